//! Where to guess once the rules are stuck.
//!
//! The guess is in a cell with the fewest digits, nearly always two. Among those cells it prefers
//! one whose digits are settled in neither a row nor a column of the box, since placing such a digit
//! restricts both the band and the stack. Then it prefers the cell that sees the most open cells,
//! counting those with two digits twice, since they pass a consequence on.

use super::packed::BOXES;
use super::rules::{Triads, if_single};
use crate::simd::{Square, without_lowest};

/// What a puzzle comes to when the rules change nothing more. Lanes are boxes.
pub(super) enum Standstill<V> {
    Solved,
    Dead,
    /// It is not solved; [`Guess::split`] divides it in two.
    Open(Guess<V>),
}

/// The rank of every cell as a place to guess. No two open cells have the same.
pub(super) struct Guess<V> {
    ranks: [V; 9],
    /// The highest of them, in the lane of every box.
    best: V,
}

// A rank holds, from the top: unsettled digits (2 bits), the weight of the cells it sees (6), its
// place (4) and its box (4).
const UNSETTLED_DIGIT: u16 = 1 << 14;
const PULL: u16 = 1 << 8;
const PLACE: u16 = 1 << 4;
const BOX_NUMBERS: [u16; 16] = [0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 0, 0, 0, 0];

#[inline(always)]
pub(super) fn examine<V: Square>(cells: &[V; 9]) -> Standstill<V> {
    let (zero, one, two) = (V::splat(0), V::splat(1), V::splat(2));
    let boxes = V::from_array(&BOXES);
    let mut open_digits = zero;
    for &cell in cells {
        open_digits = open_digits | cell.without(without_lowest(cell).equals(zero));
    }
    let [in_rows, in_columns] = Triads::of(cells).unsettled();
    // The rules let two things pass: a digit solved twice in a box, and a cell that is the only place
    // for two digits. Catching both makes the outcome independent of the order the rules ran in.
    if (open_digits ^ (in_rows | in_columns)).intersects(boxes) {
        return Standstill::Dead;
    }
    if !open_digits.intersects(boxes) {
        return Standstill::Solved;
    }

    // A solved cell weighs 0, one with two digits 2, and any other 1: a set that has lost its
    // lowest digit is either empty or at least 2.
    let mut weights = *cells;
    for weight in &mut weights {
        let beyond_one = without_lowest(*weight);
        *weight = beyond_one.min(two).saturating_sub(without_lowest(beyond_one).min(one));
    }
    let every_rank = ranks(cells, &weights, in_rows & in_columns);
    let mut ranks = every_rank;
    for (rank, weight) in ranks.iter_mut().zip(weights) {
        *rank = *rank & weight.equals(two);
    }
    let best = highest(&ranks);
    Standstill::Open(if best.intersects(boxes) {
        Guess { ranks, best }
    } else {
        among_wider_cells(cells, &every_rank)
    })
}

/// The guess when no cell has two digits.
#[inline(always)]
fn among_wider_cells<V: Square>(cells: &[V; 9], every_rank: &[V; 9]) -> Guess<V> {
    let zero = V::splat(0);
    let mut peeled = *cells;
    for digits in &mut peeled {
        *digits = without_lowest(*digits);
    }
    // Take a digit from every cell until some open cell runs out.
    loop {
        let mut ranks = *every_rank;
        for (rank, digits) in ranks.iter_mut().zip(&mut peeled) {
            let fewer = without_lowest(*digits);
            *rank = (*rank & fewer.equals(zero)).without(digits.equals(zero));
            *digits = fewer;
        }
        let best = highest(&ranks);
        if best.intersects(V::from_array(&BOXES)) {
            return Guess { ranks, best };
        }
    }
}

#[inline(always)]
fn sum<V: Square>([first, second, third]: [V; 3]) -> V {
    first.wrapping_add(second).wrapping_add(third)
}

#[inline(always)]
fn ranks<V: Square>(cells: &[V; 9], weights: &[V; 9], unsettled: V) -> [V; 9] {
    let (zero, pull) = (V::splat(0), V::splat(PULL));
    let (mut along_row, mut along_column) = ([zero; 3], [zero; 3]);
    let mut in_box = V::from_array(&BOX_NUMBERS);
    for line in 0..3 {
        let row = sum([weights[3 * line], weights[3 * line + 1], weights[3 * line + 2]])
            .wrapping_mul(pull);
        let column = sum([weights[line], weights[line + 3], weights[line + 6]]).wrapping_mul(pull);
        let ([left, right], [above, below]) =
            (row.rotations_in_rows(), column.rotations_in_columns());
        along_row[line] = sum([left, right, V::splat(3 * line as u16 * PLACE)]);
        along_column[line] = sum([above, below, V::splat(line as u16 * PLACE)]);
        in_box = in_box.wrapping_add(row);
    }
    let mut ranks = *cells;
    for place in 0..9 {
        let shared = cells[place] & unsettled;
        let some = V::splat(UNSETTLED_DIGIT).without(shared.equals(zero));
        let all = V::splat(UNSETTLED_DIGIT) & shared.equals(cells[place]);
        ranks[place] =
            sum([sum([in_box, along_row[place / 3], along_column[place % 3]]), some, all]);
    }
    ranks
}

#[inline(always)]
fn highest<V: Square>(ranks: &[V; 9]) -> V {
    let mut best = ranks[0];
    for &rank in &ranks[1..] {
        best = best.max(rank);
    }
    let [left, right] = best.rotations_in_rows();
    best = best.max(left).max(right);
    let [above, below] = best.rotations_in_columns();
    best.max(above).max(below)
}

impl<V: Square> Guess<V> {
    /// The box of the best cell, which is the only one that a split changes.
    #[inline(always)]
    pub fn block(&self) -> usize {
        (self.best.to_array()[0] % PLACE).into()
    }

    /// Gives the best cell its lowest digit, and returns the puzzle in which it has any other.
    #[inline(always)]
    pub fn split(&self, cells: &mut [V; 9]) -> [V; 9] {
        let mut chosen = self.ranks;
        let mut digits = V::splat(0);
        for place in 0..9 {
            chosen[place] = self.ranks[place].equals(self.best);
            digits = digits | (cells[place] & chosen[place]);
        }
        let others = without_lowest(digits);
        let (lowest, only_other) = (digits ^ others, if_single(others));
        let mut rest = *cells;
        for place in 0..9 {
            rest[place] = chosen[place].select(others, cells[place].without(only_other));
            cells[place] = chosen[place].select(lowest, cells[place].without(lowest));
        }
        rest
    }
}
