//! A set of marks, kept by digit alone so that whole sets combine quickly.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::Constraint;
use super::proof::marks_in;
use crate::board::{Candidate, CellSet, Digit, MAX_SIZE, Marks, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct MarkSet([CellSet; MAX_SIZE]);

impl MarkSet {
    pub(super) const EMPTY: Self = Self([CellSet::EMPTY; MAX_SIZE]);

    /// Adds all the marks of `constraint`.
    pub(super) fn add(&mut self, constraint: Constraint, rules: &Rules) {
        match constraint {
            Constraint::Cell(cell) => {
                self.0[..rules.size()].iter_mut().for_each(|cells| cells.insert(cell));
            }
            Constraint::Unit(unit, digit) => self[digit] |= rules.cells_in(unit),
        }
    }

    /// Adds those of the `live` marks that conflict with every one of `marks`.
    pub(super) fn add_against(&mut self, marks: &[Candidate], live: &Marks, rules: &Rules) {
        let &[mark @ Candidate { cell, digit }] = marks else {
            return against(marks, live, rules, |mark| self.insert(mark));
        };
        self[digit] |= live.cells(digit) & rules.peers(cell);
        live.digits(cell).without(digit).iter().for_each(|other| self[other].insert(cell));
        rules.paired_rivals(mark).filter(|&it| live.contains(it)).for_each(|it| self.insert(it));
    }

    pub(super) fn contains(&self, mark: Candidate) -> bool {
        self.0[mark.digit.index()].contains(mark.cell)
    }

    pub(super) fn insert(&mut self, mark: Candidate) {
        self.0[mark.digit.index()].insert(mark.cell);
    }

    /// The cells that hold any of its marks.
    pub(super) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Its marks, by digit and then by cell.
    pub(super) fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.0.iter().enumerate().flat_map(|(digit, &cells)| marks_in(cells, Digit::at(digit)))
    }
}

/// Visits those of the `live` marks that conflict with every one of `marks`, of which there must be
/// some. Where rules pair cells, a mark may come twice.
#[inline]
pub(crate) fn against(
    marks: &[Candidate],
    live: &Marks,
    rules: &Rules,
    mut visit: impl FnMut(Candidate),
) {
    let Some((&first, rest)) = marks.split_first() else { return };
    let is_against_rest = |rival: &Candidate| rest.iter().all(|&mark| rules.conflict(mark, *rival));
    let own = live.digits(first.cell).without(first.digit).iter();
    let own = own.map(|digit| Candidate::new(first.cell, digit));
    let peers = marks_in(live.cells(first.digit) & rules.peers(first.cell), first.digit);
    for rival in own.chain(peers) {
        if rest.is_empty() || is_against_rest(&rival) {
            visit(rival);
        }
    }
    let paired = rules.paired_rivals(first).filter(|&rival| live.contains(rival));
    paired.filter(is_against_rest).for_each(visit);
}

/// The same marks as a list, in order and each once.
pub(crate) fn victims(marks: &[Candidate], live: &Marks, rules: &Rules) -> Vec<Candidate> {
    let mut victims = Vec::new();
    against(marks, live, rules, |mark| victims.push(mark));
    crate::sort::plain(&mut victims);
    victims.dedup();
    victims
}

impl Index<Digit> for MarkSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for MarkSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOrAssign for MarkSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl From<&Marks> for MarkSet {
    fn from(marks: &Marks) -> Self {
        Self(std::array::from_fn(|digit| marks.cells(Digit::at(digit))))
    }
}

impl FromIterator<Candidate> for MarkSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(marks: I) -> Self {
        let mut set = Self::EMPTY;
        for mark in marks {
            set.insert(mark);
        }
        set
    }
}

macro_rules! operator {
    ($op:ident::$method:ident) => {
        impl $op for MarkSet {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for (cells, others) in self.0.iter_mut().zip(other.0) {
                    *cells = cells.$method(others);
                }
                self
            }
        }
    };
}
operator!(BitAnd::bitand);
operator!(BitOr::bitor);
operator!(Sub::sub);
