//! Every almost locked set of a position, and the ties between them.
//!
//! Many sets have the same places for a digit. Those places are a *group*, and ties run between
//! groups, of which there are far fewer than pairs of sets. A set of marks has a bit for each mark
//! of the position, by digit and then by cell.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::Als;
use crate::bits::{Bits, Lanes, size};
use crate::board::{Candidate, CellSet, Digit, DigitSet, MAX_SIZE, UnitKind};
use crate::logic::finder::View;
use crate::logic::patterns::scan::{Subsets, marks_of, within};

/// The most sets in a chain.
pub(super) const LONGEST: usize = 8;

pub(super) struct Set<const W: usize> {
    pub(super) als: Als,
    pub(super) size: usize,
    /// The digits whose places in the set are all seen by another mark.
    pub(super) exposed: DigitSet,
    /// The group of each exposed digit.
    groups: [u32; MAX_SIZE],
    /// For each digit, the marks that see all its places in the set.
    pub(super) seen: Bits<W>,
}

impl<const W: usize> Set<W> {
    #[inline]
    pub(super) fn group(&self, digit: Digit) -> usize {
        self.groups[digit.index()] as usize
    }
}

pub(super) struct Group {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
    /// The marks of the digit that see all of `cells`.
    pub(super) seen: CellSet,
    /// The sets that have it, the smallest first.
    members: SmallVec<[u32; 8]>,
    ties: SmallVec<[u32; 8]>,
}

impl Group {
    #[inline]
    pub(super) fn members(&self) -> impl ExactSizeIterator<Item = usize> {
        self.members.iter().map(|&set| set as usize)
    }

    /// The groups that it is tied to.
    #[inline]
    pub(super) fn ties(&self) -> impl Iterator<Item = usize> {
        self.ties.iter().map(|&group| group as usize)
    }
}

pub(in crate::logic::patterns) struct Ties<const W: usize> {
    marks: Vec<Candidate>,
    /// The marks of each digit.
    pub(super) of_digit: [Bits<W>; MAX_SIZE],
    /// The smallest first.
    pub(super) sets: Vec<Set<W>>,
    pub(super) groups: Vec<Group>,
    emptied: [OnceCell<Vec<Bits<W>>>; LONGEST],
    filled: [OnceCell<Vec<Bits<W>>>; LONGEST],
}

impl<const W: usize> Ties<W> {
    pub(super) fn new(view: &View) -> Self {
        let marks: Vec<_> =
            marks_of(view.marks(), view.empty_cells(), view.rules.digits()).collect();
        let (mut numbers, mut of_digit) =
            (vec![[0; MAX_SIZE]; view.rules.span()], [Bits::EMPTY; MAX_SIZE]);
        for (number, mark) in marks.iter().enumerate() {
            numbers[mark.cell.index()][mark.digit.index()] = number as u16;
            of_digit[mark.digit.index()].insert(number);
        }
        let (sets, groups, emptied, filled) = Default::default();
        let mut web = Self { marks, of_digit, sets, groups, emptied, filled };
        let mut seen_by_group = Vec::new();
        let mut known = hashbrown::HashMap::<_, _, foldhash::fast::FixedState>::default();
        let all = all_sets(view);
        let count: usize = all.iter().map(Vec::len).sum();
        known.reserve(2 * count);
        web.sets.reserve(count);
        web.groups.reserve(2 * count);
        for (size, &als) in
            (0..).zip(&all).flat_map(|(size, sets)| sets.iter().map(move |als| (size, als)))
        {
            let (exposed, seen) = (DigitSet::EMPTY, Bits::EMPTY);
            let mut set = Set { als, size, exposed, groups: [0; MAX_SIZE], seen };
            for digit in als.digits {
                let places = view.marks().cells(digit);
                let cells = places & als.cells;
                let group = *known.entry((cells.key(), digit)).or_insert_with(|| {
                    let seen = places & view.rules.common_peers(cells);
                    let (members, ties) = Default::default();
                    (!seen.is_empty()).then(|| {
                        let mut marks = Bits::EMPTY;
                        seen.iter().for_each(|cell| {
                            marks.insert(numbers[cell.index()][digit.index()].into())
                        });
                        seen_by_group.push(marks);
                        web.groups.push(Group { digit, cells, seen, members, ties });
                        web.groups.len() - 1
                    })
                });
                if let Some(group) = group {
                    web.groups[group].members.push(web.sets.len() as u32);
                    set.exposed.insert(digit);
                    set.groups[digit.index()] = group as u32;
                    set.seen |= seen_by_group[group];
                }
            }
            web.sets.push(set);
        }
        web.tie_groups();
        view.read(web.groups.iter().map(|group| group.ties.len()).sum());
        web
    }

    pub(super) fn list(&self, marks: Bits<W>) -> impl Iterator<Item = Candidate> {
        marks.into_iter().map(|number| self.marks[number])
    }

    /// The marks that, if true, would make `set` hold `digit`.
    #[inline]
    pub(super) fn forcing(&self, set: &Set<W>, digit: Digit) -> Bits<W> {
        set.seen - self.of_digit[digit.index()]
    }

    fn tie_groups(&mut self) {
        let mut by_digit: [Vec<(Lanes, u32)>; MAX_SIZE] = Default::default();
        for (index, group) in self.groups.iter().enumerate() {
            by_digit[group.digit.index()].push((group.cells.lanes(), index as u32));
        }
        let mut tied = vec![0; self.groups.len()];
        for group in &mut self.groups {
            let count = within(&by_digit[group.digit.index()], group.seen, &mut tied);
            group.ties = SmallVec::from_slice(&tied[..count]);
        }
    }

    /// For each group, the marks that, if true, would empty it through a chain of `length` sets.
    /// This follows the chains from all marks at once, so that a search goes only where it will end
    /// in an elimination.
    pub(super) fn emptied(&self, view: &View, length: usize) -> &[Bits<W>] {
        self.emptied[length - 1].get_or_init(|| {
            let filled = self.filled(view, length);
            let through_ties = |group: &Group| {
                let mut marks = Bits::EMPTY;
                group.ties().for_each(|other| marks |= filled[other]);
                view.read(group.ties.len());
                marks
            };
            self.groups.iter().map(through_ties).collect()
        })
    }

    /// For each group, the marks that would put its digit into it, as the last of `length` sets.
    pub(super) fn filled(&self, view: &View, length: usize) -> &[Bits<W>] {
        self.filled[length - 1].get_or_init(|| self.fill(view, length))
    }

    fn fill(&self, view: &View, length: usize) -> Vec<Bits<W>> {
        let mut filled = vec![Bits::EMPTY; self.groups.len()];
        let emptied = (length > 1).then(|| self.emptied(view, length - 1));
        for set in &self.sets {
            for digit in set.exposed {
                let marks = &mut filled[set.group(digit)];
                let Some(emptied) = emptied else {
                    *marks |= self.forcing(set, digit);
                    continue;
                };
                for lost in set.exposed.without(digit) {
                    *marks |= emptied[set.group(lost)];
                }
            }
        }
        filled
    }
}

/// Each set once, by its number of cells.
fn all_sets(view: &View) -> [Vec<Als>; MAX_SIZE] {
    let open = view.empty_cells() - view.cells_sized(0, 1);
    let mut subsets = Subsets::new(view.rules);
    let mut by_size: [Vec<Als>; MAX_SIZE] = Default::default();
    for unit in view.rules.units() {
        let subsets = subsets.of(view.marks(), open & view.rules.cells_in(unit));
        view.read(subsets.len());
        for &(cells, digits, count) in subsets {
            let is_new = || {
                unit.kind() == UnitKind::Row || view.rules.shared_units(cells).first() == Some(unit)
            };
            if size(digits.bits()) == count + 1 && is_new() {
                by_size[count].push(Als { unit, cells, digits });
            }
        }
    }
    by_size
}
