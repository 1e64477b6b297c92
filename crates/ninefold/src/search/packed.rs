//! A classic puzzle, laid out for the solver's vectors.

use crate::board::classic::*;
use crate::board::{Cell, Grid, Position};
use crate::simd::Square;

/// One bit for each digit.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The lane of a [`Square`] that holds each box.
pub(super) const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// The mask of those lanes.
pub(super) const BOXES: [u16; 16] = {
    let mut mask = [0; 16];
    let mut block = 0;
    while block < 9 {
        mask[BOX_LANES[block]] = u16::MAX;
        block += 1;
    }
    mask
};

/// The digits that each cell of a classic puzzle may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Packed {
    /// By place within the box, then by the box's lane. The other lanes are zero.
    pub(super) cells: [[u16; 16]; 9],
}

/// The place within its box, and the box, of the cell with this index.
#[inline(always)]
pub(super) const fn locate(index: usize) -> (usize, usize) {
    let (row, column) = (index / 9, index % 9);
    (row % 3 * 3 + column % 3, row / 3 * 3 + column / 3)
}

/// The index of the cell at `place` within the box `block`.
#[inline(always)]
pub(super) const fn cell_index(place: usize, block: usize) -> usize {
    (block / 3 * 3 + place / 3) * 9 + block % 3 * 3 + place % 3
}

/// The digits that a cell with this value may hold; a blank is 0.
#[inline(always)]
pub(super) fn digits_of(value: u8) -> u16 {
    // As long as a byte can index, so that no bounds are checked.
    static DIGITS: [u16; 256] = {
        let mut digits = [ALL_DIGITS; 256];
        let mut value = 1;
        while value <= 9 {
            digits[value] = 1 << (value - 1);
            value += 1;
        }
        digits
    };
    DIGITS[usize::from(value)]
}

/// The grid that has the one digit left at each place within each box.
#[inline(always)]
pub(super) fn solution_of(digit: impl Fn(usize, usize) -> u16) -> Grid {
    let mut values = [0; 81];
    for place in 0..9 {
        for block in 0..9 {
            values[cell_index(place, block)] =
                u32::from(digit(place, block)).trailing_zeros() as u8 + 1;
        }
    }
    Grid::from_valid(values)
}

impl Packed {
    /// The problem in which each cell may hold whatever it may in any of `parts`.
    pub(super) fn union(parts: &[Self]) -> Self {
        Self::from_fn(|place, block| {
            parts.iter().fold(0, |digits, part| digits | part.cells[place][BOX_LANES[block]])
        })
    }

    pub(super) fn digits_mut(&mut self, cell: Cell) -> &mut u16 {
        let (place, block) = locate(cell.index());
        &mut self.cells[place][BOX_LANES[block]]
    }

    /// Builds it from the digits at each place within each box.
    #[inline(always)]
    pub(super) fn from_fn(digits: impl Fn(usize, usize) -> u16) -> Self {
        let mut cells = [[0; 16]; 9];
        for (place, lanes) in cells.iter_mut().enumerate() {
            for (block, lane) in BOX_LANES.into_iter().enumerate() {
                lanes[lane] = digits(place, block);
            }
        }
        Self { cells }
    }

    #[inline(always)]
    pub(super) fn load<V: Square>(&self) -> [V; 9] {
        let mut cells = [V::splat(0); 9];
        for (cell, lanes) in cells.iter_mut().zip(&self.cells) {
            *cell = V::from_array(lanes);
        }
        cells
    }

    #[inline(always)]
    pub(super) fn store<V: Square>(vectors: &[V; 9]) -> Self {
        let mut cells = [[0; 16]; 9];
        for (lanes, vector) in cells.iter_mut().zip(vectors) {
            *lanes = vector.to_array();
        }
        Self { cells }
    }

    /// The grid of a problem that has one digit left in every cell.
    #[inline(always)]
    pub(super) fn to_solution(self) -> Grid {
        solution_of(|place, block| self.cells[place][BOX_LANES[block]])
    }

    /// For the values of a 9×9 grid.
    #[inline]
    pub(super) fn of_values(values: &[u8; 81]) -> Self {
        Self::from_fn(|place, block| digits_of(values[cell_index(place, block)]))
    }

    /// For a classic position.
    pub(super) fn of_position(position: &Position) -> Self {
        Self::from_fn(|place, block| {
            let cell = Cell::ALL[cell_index(place, block)];
            // A filled cell has no marks, and a blank shifts its bit away.
            let entry = (1 << position.grid().values()[cell.index()]) >> 1;
            entry | position.marks().digits(cell).bits()
        })
    }
}
