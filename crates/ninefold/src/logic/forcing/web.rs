//! The marks and constraints of a position, by number.
//!
//! A mark is `9 * cell + digit`. A constraint is a cell, or else `81 + 9 * unit + digit`.

use arrayvec::ArrayVec;

use crate::board::{Candidate, Cell, Digit, Marks, Unit};
use crate::logic::Constraint;

pub(super) const MARKS: usize = 729;
pub(super) const CONSTRAINTS: usize = 324;

static AROUND: [[u16; 4]; MARKS] = {
    let mut around = [[0; 4]; MARKS];
    let mut index = 0;
    while index < MARKS {
        let units = Cell::at(index / 9).units();
        around[index][0] = (index / 9) as u16;
        let mut side = 0;
        while side < 3 {
            around[index][side + 1] = (81 + 9 * units[side].index() + index % 9) as u16;
            side += 1;
        }
        index += 1;
    }
    around
};

/// The cell, row, column and box constraints of a mark.
#[inline(always)]
pub(super) fn around(index: u16) -> [u16; 4] {
    AROUND[usize::from(index)]
}

pub(super) fn mark(index: u16) -> Candidate {
    Candidate::new(Cell::at(usize::from(index / 9)), Digit::at(usize::from(index % 9)))
}

pub(super) fn number(mark: Candidate) -> u16 {
    (9 * mark.cell.index() + mark.digit.index()) as u16
}

pub(super) fn constraint(index: u16) -> Constraint {
    match usize::from(index) {
        cell @ ..81 => Constraint::Cell(Cell::at(cell)),
        other => Constraint::Unit(Unit::at(other / 9 - 9), Digit::at(other % 9)),
    }
}

pub(super) struct Web {
    /// The marks, in order.
    pub(super) marks: Vec<u16>,
    members: Vec<ArrayVec<u16, 9>>,
    open: Vec<u16>,
}

impl Web {
    pub(super) fn new(marks: &Marks) -> Self {
        let marks: Vec<u16> = marks.iter().map(number).collect();
        let mut members = vec![ArrayVec::new(); CONSTRAINTS];
        for &index in &marks {
            for within in around(index) {
                members[usize::from(within)].push(index);
            }
        }
        let open =
            (0..CONSTRAINTS as u16).filter(|&within| !members[usize::from(within)].is_empty());
        Self { open: open.collect(), marks, members }
    }

    /// The constraints that have marks.
    pub(super) fn open(&self) -> impl Iterator<Item = u16> {
        self.open.iter().copied()
    }

    #[inline(always)]
    pub(super) fn members(&self, within: u16) -> &[u16] {
        &self.members[usize::from(within)]
    }
}
