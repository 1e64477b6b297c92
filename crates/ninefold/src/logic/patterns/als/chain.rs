//! ALS-XZ, ALS-XY-wing and ALS chains: two, three and more almost locked sets in a row.
//!
//! Each set is tied to the next, by a digit other than the tie before. If the first set lacks z, it
//! holds the digit of the first tie, so the second lacks that and holds the digit of the second tie,
//! and so on, until the last set holds z. A mark that sees every z of the first and the last set goes.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::ties::{LONGEST, Ties};
use super::{Als, AlsRing, FIRST_LINE, Tie, outlined};
use crate::bits::Bits;
use crate::board::{Candidate, CellSet, Digit, DigitSet, Position, Rules};
use crate::logic::finder::{DONE, Flow, Found, View};
use crate::logic::patterns::argue::{cell_constraints, digit_constraints, one_of};
use crate::logic::patterns::{Deduction, offer};
use crate::logic::proof::marks_in;
use crate::logic::{Arrow, Figure, Line, Technique};
use crate::sort;

/// Past this many sets, a forcing chain is easier to follow.
pub(super) const LONGEST_PREFERRED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AlsChain {
    pub(crate) sets: Vec<Als>,
    /// One fewer than the sets.
    pub(crate) ties: Vec<Tie>,
    /// Each digit that is removed, with its places in the first and the last set.
    pub(crate) ends: Vec<(Digit, CellSet)>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    /// The cells of all sets together.
    size: usize,
    sets: ArrayVec<usize, LONGEST>,
    /// As many as the sets if two sets are tied twice.
    ties: ArrayVec<Digit, LONGEST>,
}

/// The smallest route to each conclusion.
#[derive(Default)]
struct Best<const W: usize>(hashbrown::HashMap<Bits<W>, Route, foldhash::fast::FixedState>);

impl<const W: usize> Best<W> {
    fn note(&mut self, targets: Bits<W>, route: &Route) {
        if !targets.is_empty() {
            let best = self.0.entry(targets).or_insert_with(|| route.clone());
            if *route < *best {
                best.clone_from(route);
            }
        }
    }

    fn offer(self, view: &View, web: &Ties<W>, technique: Technique, found: &mut Found) -> Flow {
        let mut routes: Vec<_> = self.0.into_iter().collect();
        sort::by_key(&mut routes, |(targets, route)| {
            (route.size, Reverse(targets.len()), route.clone())
        });
        for (targets, route) in routes {
            let sets: Vec<Als> = route.sets.iter().map(|&set| web.sets[set].als).collect();
            let tie = |(index, &digit): (usize, &Digit)| {
                Tie::among(view, digit, sets[index].cells | sets[(index + 1) % sets.len()].cells)
            };
            let ties: Option<Vec<_>> = route.ties.iter().enumerate().map(tie).collect();
            let Some(ties) = ties else { continue };
            if let ([first, second], [one, other]) = (&sets[..], &ties[..]) {
                let ring = AlsRing::new(view, [*first, *second], [*one, *other]);
                let targets =
                    Vec::from_iter(web.list(targets).filter(|&it| ring.covers(it, view.rules)));
                offer(found, technique, ring, targets)?;
                continue;
            }
            let end_cells = sets[0].cells | sets[sets.len() - 1].cells;
            let digits: DigitSet = web.list(targets).map(|mark| mark.digit).collect();
            let ends = digits.iter().map(|digit| (digit, end_cells & view.marks().cells(digit)));
            offer(
                found,
                technique,
                AlsChain { sets, ties, ends: ends.collect() },
                web.list(targets),
            )?;
        }
        DONE
    }
}

pub(super) fn find_pairs<const W: usize>(view: &View, web: &Ties<W>, found: &mut Found) -> Flow {
    let mut best = Best::default();
    for (index, first) in web.sets.iter().enumerate() {
        for digit in first.exposed {
            let tied = web.groups[first.group(digit)].ties();
            for other in tied.flat_map(|group| web.groups[group].members()) {
                if other < index {
                    continue;
                }
                let second = &web.sets[other];
                let mut second_tie = None;
                for common in (first.exposed & second.exposed).without(digit) {
                    let seen = web.groups[first.group(common)].seen;
                    if web.groups[second.group(common)].cells.is_subset(seen) {
                        second_tie = Some(common);
                    }
                }
                let targets = match second_tie {
                    Some(last) => super::ring::targets(web, [first, second], [digit, last]),
                    None => web.forcing(first, digit) & second.seen,
                };
                if !targets.is_empty() {
                    let sets = [index, other].into_iter().collect();
                    let ties = [digit].into_iter().chain(second_tie).collect();
                    best.note(targets, &Route { size: first.size + second.size, sets, ties });
                }
            }
        }
    }
    best.offer(view, web, Technique::AlsXz, found)
}

pub(super) fn find<const W: usize>(
    view: &View,
    web: &Ties<W>,
    technique: Technique,
    lengths: RangeInclusive<usize>,
    found: &mut Found,
) -> Flow {
    for length in lengths {
        let mut search = Search {
            view,
            web,
            length,
            route: Route::default(),
            targets: Bits::EMPTY,
            visited: Vec::new(),
            best: Best::default(),
        };
        let emptied = web.emptied(view, length - 1);
        for (index, first) in web.sets.iter().enumerate() {
            for digit in first.exposed {
                search.targets = web.forcing(first, digit) & emptied[first.group(digit)];
                if !search.targets.is_empty() {
                    view.check()?;
                    search.visited.clear();
                    search.visited.resize(web.groups.len(), 0);
                    search.leave(index, digit);
                }
            }
        }
        search.best.offer(view, web, technique, found)?;
    }
    DONE
}

struct Search<'a, const W: usize> {
    view: &'a View<'a>,
    web: &'a Ties<W>,
    length: usize,
    route: Route,
    /// The marks that a chain from the first set can remove.
    targets: Bits<W>,
    /// For each group, a bit for each depth at which it was entered from this first set.
    visited: Vec<u8>,
    best: Best<W>,
}

impl<const W: usize> Search<'_, W> {
    /// Adds the set at `index` to the route, and follows its ties on `digit`.
    fn leave(&mut self, index: usize, digit: Digit) {
        let web = self.web;
        let set = &web.sets[index];
        self.route.size += set.size;
        self.route.sets.push(index);
        self.route.ties.push(digit);
        let depth = 1 << self.route.sets.len();
        let (to_go, mut reads) = (self.length - self.route.sets.len() - 1, 0);
        // A group is passed over if no chain from any of its sets ends in a target.
        let filled = web.filled(self.view, to_go + 1);
        for group in web.groups[set.group(digit)].ties() {
            if self.visited[group] & depth != 0 {
                continue;
            }
            self.visited[group] |= depth;
            reads += web.groups[group].members().len();
            if !self.targets.intersects(filled[group]) {
                continue;
            }
            for next in web.groups[group].members() {
                if to_go == 0 { self.end(next, digit) } else { self.pass(next, digit, to_go) }
            }
        }
        self.view.read(reads);
        self.route.size -= set.size;
        self.route.sets.pop();
        self.route.ties.pop();
    }

    /// Ends the route with the set at `index`, which has `lost` a digit.
    #[inline]
    fn end(&mut self, index: usize, lost: Digit) {
        let set = &self.web.sets[index];
        let targets = self.web.forcing(set, lost) & self.targets;
        if !targets.is_empty() && !self.route.sets.contains(&index) {
            self.route.size += set.size;
            self.route.sets.push(index);
            self.best.note(targets, &self.route);
            self.route.sets.pop();
            self.route.size -= set.size;
        }
    }

    /// Goes on through that set to `to_go` more.
    #[inline]
    fn pass(&mut self, index: usize, lost: Digit, to_go: usize) {
        let (set, emptied) = (&self.web.sets[index], self.web.emptied(self.view, to_go));
        for digit in set.exposed.without(lost) {
            if self.targets.intersects(emptied[set.group(digit)])
                && !self.route.sets.contains(&index)
            {
                self.leave(index, digit);
            }
        }
    }
}

impl AlsChain {
    /// The contradiction if neither end holds `digit`.
    fn without(&self, digit: Digit) -> Vec<Line> {
        let mut lost = digit;
        let mut lines = Vec::new();
        for (set, tie) in self.sets.iter().zip(&self.ties) {
            lines.push(set.pass_on(lost, tie));
            lost = tie.digit;
        }
        lines.extend(self.sets.last().map(|last| Line::Count {
            bases: cell_constraints(last.cells),
            covers: digit_constraints(last.unit, last.digits.without(lost).without(digit)),
            removes: Vec::new(),
        }));
        lines
    }
}

impl Deduction for AlsChain {
    fn prove(&self, eliminations: &[Candidate], _: &Rules) -> Vec<Line> {
        let for_end = |&(digit, cells): &(Digit, CellSet)| {
            let removes: Vec<_> =
                eliminations.iter().copied().filter(|mark| mark.digit == digit).collect();
            (!removes.is_empty())
                .then(|| one_of(marks_in(cells, digit), self.without(digit), &removes))
        };
        self.ends.iter().filter_map(for_end).collect()
    }

    /// Within a set, a strong link leads from the digit that it lacks to the one that it then holds.
    fn figure(&self, _: &Position) -> Figure {
        let mut figure = outlined(&self.sets);
        for (index, set) in self.sets.iter().enumerate() {
            let line = FIRST_LINE + index;
            let marks = |tie: Option<&Tie>| match tie {
                Some(tie) => vec![set.marks(tie.digit, tie.cells)],
                None => self.ends.iter().map(|&(digit, cells)| set.marks(digit, cells)).collect(),
            };
            let entry = index.checked_sub(1).map(|last| (&self.sets[last], &self.ties[last]));
            if let Some((last, &Tie { digit, cells, .. })) = entry {
                figure.link(Arrow::dashed(last.marks(digit, cells), set.marks(digit, cells), line));
            }
            for lost in marks(entry.map(|(_, tie)| tie)) {
                for held in marks(self.ties.get(index)) {
                    figure.link(Arrow::solid(lost.clone(), held, line));
                }
            }
        }
        figure
    }
}
