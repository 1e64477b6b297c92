//! The deductions, written for one box.
//!
//! A box is nine vectors, one for each cell in reading order, and a lane is a set of digits. The
//! lanes may be the nine boxes of one puzzle or the same box of many puzzles: nothing here looks
//! across lanes.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Boxes tell each other only
//! which digits each of their six triads may hold. That is enough, because a digit takes each row of
//! a band in a different box: it can stand in a triad only if the other two boxes can share the other
//! two rows. With singles inside the box, this gives naked and hidden singles in every unit and
//! both kinds of locked candidates.

use super::packed::ALL_DIGITS;
use crate::simd::Vector;

/// A set of digits for each row of a box, and for each column.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

impl<V: Vector> Triads<V> {
    /// The digits that each triad of the box may hold.
    #[inline(always)]
    pub fn of(cells: &[V; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = *cells;
        Self { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
    }

    /// The digits that may stand in more than one row, and those that may in more than one column.
    #[inline(always)]
    pub fn unsettled(&self) -> [V; 2] {
        [in_two_or_more(self.rows), in_two_or_more(self.columns)]
    }
}

#[inline(always)]
fn in_two_or_more<V: Vector>([first, second, third]: [V; 3]) -> V {
    (first & second) | (third & (first | second))
}

/// The digits that a box may put in each line, given the triads that the other two boxes along
/// those lines have.
#[inline(always)]
pub(super) fn left_by<V: Vector>(one: [V; 3], other: [V; 3]) -> [V; 3] {
    [
        (one[1] & other[2]) | (one[2] & other[1]),
        (one[2] & other[0]) | (one[0] & other[2]),
        (one[0] & other[1]) | (one[1] & other[0]),
    ]
}

/// Keeps the sets of one digit and empties the others.
#[inline(always)]
pub(super) fn if_single<V: Vector>(digits: V) -> V {
    // The exclusive or is twice the lowest bit, less one: more than `less` only if that bit is alone.
    let less = digits.wrapping_add(V::splat(u16::MAX));
    (digits ^ less).saturating_sub(less)
}

/// Clears the digit of each solved cell from the rest of the box.
#[inline(always)]
pub(super) fn apply_naked_singles<V: Vector>(cells: &mut [V; 9]) {
    let mut singles = *cells;
    let mut solved = V::splat(0);
    for single in &mut singles {
        *single = if_single(*single);
        solved = solved | *single;
    }
    for (cell, single) in cells.iter_mut().zip(singles) {
        *cell = cell.without(solved) | single;
    }
}

/// Applies every rule once to a box whose neighbours leave it the digits `allowed`.
#[inline(always)]
pub(super) fn narrow<V: Vector>(cells: &mut [V; 9], allowed: &Triads<V>) {
    for (place, cell) in cells.iter_mut().enumerate() {
        *cell = *cell & allowed.rows[place / 3] & allowed.columns[place % 3];
    }
    let [in_rows, in_columns] = Triads::of(cells).unsettled();
    let repeated = in_rows | in_columns;
    apply_naked_singles(cells);
    for cell in cells {
        let hidden = cell.without(repeated);
        *cell = hidden.equals(V::splat(0)).select(*cell, hidden);
    }
}

/// Not zero where a cell has no digit left, or a digit no cell.
#[inline(always)]
pub(super) fn contradiction<V: Vector>(cells: &[V; 9], triads: &Triads<V>) -> V {
    let mut least = cells[0];
    for &cell in &cells[1..] {
        least = least.min(cell);
    }
    let present = triads.rows[0] | triads.rows[1] | triads.rows[2];
    least.equals(V::splat(0)) | (present ^ V::splat(ALL_DIGITS))
}

/// A sum that falls whenever a candidate goes. It stays below 2^16 over all 81 cells.
#[inline(always)]
pub(super) fn checksum<V: Vector>(cells: &[V; 9]) -> V {
    let mut sum = cells[0];
    for &cell in &cells[1..] {
        sum = sum.wrapping_add(cell);
    }
    sum
}
