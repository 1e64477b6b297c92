//! A set of marks, kept by digit alone so that whole sets combine quickly.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::Constraint;
use super::proof::marks_in;
use crate::board::{Candidate, CellSet, Digit, Marks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct MarkSet([CellSet; 9]);

impl MarkSet {
    pub(super) const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub(super) const ALL: Self = Self([CellSet::ALL; 9]);

    /// All nine marks of `constraint`.
    pub(super) fn within(constraint: Constraint) -> Self {
        match constraint {
            Constraint::Cell(cell) => Self([CellSet::of(cell); 9]),
            Constraint::Unit(unit, digit) => Self::EMPTY.with(digit, unit.cells()),
        }
    }

    /// The marks that conflict with every one of `marks`.
    pub(super) fn against(marks: impl IntoIterator<Item = Candidate>) -> Self {
        let mut marks = marks.into_iter();
        let Some(first) = marks.next() else { return Self::ALL };
        let of = |Candidate { cell, digit }| Self([CellSet::of(cell); 9]).with(digit, cell.peers());
        marks.fold(of(first), |common, mark| common & of(mark))
    }

    fn with(mut self, digit: Digit, cells: CellSet) -> Self {
        self.0[digit.index()] = cells;
        self
    }

    pub(super) fn contains(&self, mark: Candidate) -> bool {
        self.0[mark.digit.index()].contains(mark.cell)
    }

    pub(super) fn insert(&mut self, mark: Candidate) {
        self.0[mark.digit.index()].insert(mark.cell);
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// The cells that hold any of its marks.
    pub(super) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(super) fn to_vec(self) -> Vec<Candidate> {
        let mut marks = Vec::with_capacity(self.len());
        for digit in Digit::ALL {
            for cell in self[digit] {
                marks.push(Candidate::new(cell, digit));
            }
        }
        marks
    }

    /// Its marks, by digit and then by cell.
    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::ALL.into_iter().flat_map(move |digit| marks_in(self.0[digit.index()], digit))
    }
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
        Self(Digit::ALL.map(|digit| marks.cells(digit)))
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
