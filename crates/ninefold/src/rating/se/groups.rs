//! The 324 groups of candidates of which exactly one is true: the digits of a cell, and the places
//! of a digit in a house.
//!
//! Houses are numbered in the order in which the scale searches them: boxes, columns, rows. Groups
//! are numbered with the cells first, then by house and digit.

use crate::board::classic::*;
use std::ops::Range;

use super::bits::Bits;
use crate::board::{Candidate, Cell, Digit, Unit};

pub const GROUPS: usize = 324;
pub const CELL_GROUPS: usize = 81;
pub const BOXES: Range<usize> = 0..9;
pub const COLUMNS: Range<usize> = 9..18;
pub const ROWS: Range<usize> = 18..27;
pub const HOUSES: Range<usize> = 0..27;
/// [`GROUPS`], rounded up to whole vectors.
const PADDED: usize = 352;

/// The options left in each group, as nine bits. A group that is decided has none.
pub type Open = [u16; PADDED];
pub type GroupSet = Bits<6>;

pub const ALL_DECIDED: Open = [0; PADDED];

/// Where a candidate stands in its cell, box, row and column, in that order.
#[derive(Clone, Copy)]
pub struct Seats {
    pub groups: [u16; 4],
    pub bits: [u16; 4],
}

static SEATS: [Seats; 729] = {
    let mut seats = [Seats { groups: [0; 4], bits: [0; 4] }; 729];
    let mut index = 0;
    while index < 729 {
        let (cell, digit) = (Cell::at(index / 9), index % 9);
        let [block, row, column] = houses_of(cell);
        let in_box = box_and_place(cell).1;
        seats[index] = Seats {
            groups: [
                cell.index() as u16,
                group(block, digit) as u16,
                group(row, digit) as u16,
                group(column, digit) as u16,
            ],
            bits: [1 << digit, 1 << in_box, 1 << cell.column(), 1 << cell.row()],
        };
        index += 1;
    }
    seats
};

#[inline]
pub fn seats(mark: Candidate) -> &'static Seats {
    &SEATS[mark.cell.index() * 9 + mark.digit.index()]
}

/// The group of the places of a digit, counted from 0, in a house.
#[inline(always)]
pub const fn group(house: usize, digit: usize) -> usize {
    CELL_GROUPS + 9 * house + digit
}

/// The inverse of [`group`].
#[inline(always)]
pub const fn house_and_digit(group: usize) -> (usize, usize) {
    ((group - CELL_GROUPS) / 9, (group - CELL_GROUPS) % 9)
}

/// A cell's box, row and column.
#[inline(always)]
pub const fn houses_of(cell: Cell) -> [usize; 3] {
    static HOUSES_OF: [[u8; 3]; 81] = {
        let (mut houses, mut index) = ([[0; 3]; 81], 0);
        while index < 81 {
            let (block, _) = box_and_place(Cell::at(index));
            let (row, column) = (ROWS.start + index / 9, COLUMNS.start + index % 9);
            houses[index] = [block as u8, row as u8, column as u8];
            index += 1;
        }
        houses
    };
    // The remainders change nothing, and spare the tables of houses a check of their bounds.
    let [block, row, column] = HOUSES_OF[cell.index()];
    [block as usize % 32, row as usize % 32, column as usize % 32]
}

#[inline(always)]
pub const fn unit(house: usize) -> Unit {
    Unit::at(18 - house / 9 * 9 + house % 9)
}

/// The candidate at a place in a house.
#[inline]
pub fn candidate(house: usize, place: usize, digit: usize) -> Candidate {
    Candidate::new(unit(house).members()[place], Digit::at(digit))
}

/// The house that shares all of `places` with `house`, if there is one. Needs two places or more.
#[inline(always)]
pub fn crossing(house: usize, places: u16) -> Option<usize> {
    let first = places.trailing_zeros() as usize;
    let (third, number) = (first / 3, house % 9);
    let in_one_third = places >> (3 * third) < 8;
    if house >= ROWS.start {
        in_one_third.then_some(number / 3 * 3 + third)
    } else if house >= COLUMNS.start {
        in_one_third.then_some(third * 3 + number / 3)
    } else if in_one_third {
        Some(ROWS.start + number / 3 * 3 + third)
    } else {
        (places & !(0o111 << (first % 3)) == 0)
            .then_some(COLUMNS.start + number % 3 * 3 + first % 3)
    }
}

#[cfg(test)]
mod tests {
    use super::super::bits::{count, ones};
    use super::*;
    use crate::board::CellSet;

    #[test]
    fn the_crossing_house_is_the_other_one_that_holds_all_the_places() {
        for house in HOUSES {
            for places in (0..512).filter(|&places| count(places) > 1) {
                let cells: CellSet = ones(places).map(|at| unit(house).members()[at]).collect();
                let holds = |&other: &usize| other != house && cells.is_subset(unit(other).cells());
                assert_eq!(crossing(house, places), HOUSES.into_iter().find(holds));
            }
        }
    }
}
