//! The marks and constraints of a position, by number.
//!
//! A mark is `9 * cell + digit`. A constraint is a cell, or else `81 + 9 * unit + digit`. Its nine
//! marks have *slots*, so that any set of them is nine bits.

use crate::board::{Candidate, Cell, Digit, Marks, Unit};
use crate::logic::Constraint;

pub(super) const MARKS: usize = 729;
pub(super) const CONSTRAINTS: usize = 324;
pub(super) const FIRST_ROW: u16 = 81;
pub(super) const FIRST_BOX: u16 = 81 + 18 * 9;

/// A set of the marks of one constraint.
pub(super) type Slots = u16;

struct Tables {
    /// For each mark, its constraints, each with the bit of its slot.
    around: [[(u16, Slots); 4]; MARKS],
    members: [[u16; 9]; CONSTRAINTS],
}

static TABLES: Tables = {
    let mut tables = Tables { around: [[(0, 0); 4]; MARKS], members: [[0; 9]; CONSTRAINTS] };
    let mut filled = [0; CONSTRAINTS];
    let mut entry = 0;
    while entry < 4 * MARKS {
        let (index, side) = (entry / 4, entry % 4);
        let within = match side {
            0 => index / 9,
            _ => 81 + 9 * Cell::at(index / 9).units()[side - 1].index() + index % 9,
        };
        tables.around[index][side] = (within as u16, 1 << filled[within]);
        tables.members[within][filled[within]] = index as u16;
        filled[within] += 1;
        entry += 1;
    }
    tables
};

/// The cell, row, column and box constraints of a mark, each with its slot there.
#[inline(always)]
pub(super) fn around(index: u16) -> &'static [(u16, Slots); 4] {
    &TABLES.around[usize::from(index)]
}

/// The marks in some slots of a constraint.
#[inline(always)]
pub(super) fn in_slots(within: u16, mut slots: Slots) -> impl Iterator<Item = u16> {
    let members = &TABLES.members[usize::from(within)];
    std::iter::from_fn(move || {
        let index = *members.get(slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(index)
    })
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
    /// The marks of each constraint.
    pub(super) slots: [Slots; CONSTRAINTS],
    /// The constraints that have marks, in order.
    pub(super) open: Vec<u16>,
}

impl Web {
    pub(super) fn new(marks: &Marks) -> Self {
        let marks: Vec<u16> = marks.iter().map(number).collect();
        let mut slots = [0; CONSTRAINTS];
        for &(within, slot) in marks.iter().flat_map(|&index| around(index)) {
            slots[usize::from(within)] |= slot;
        }
        let open = (0..CONSTRAINTS as u16).filter(|&within| slots[usize::from(within)] != 0);
        Self { open: open.collect(), marks, slots }
    }

    #[inline(always)]
    pub(super) fn members(&self, within: u16) -> impl Iterator<Item = u16> {
        in_slots(within, self.slots[usize::from(within)])
    }

    #[inline(always)]
    pub(super) fn size(&self, within: u16) -> usize {
        self.slots[usize::from(within)].count_ones() as usize
    }
}
