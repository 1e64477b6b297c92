//! Where to guess once the rules are stuck.
//!
//! The guess is in a cell with the fewest digits, nearly always two. Among those cells it prefers
//! one whose digits are settled in neither a row nor a column of the box, since placing such a digit
//! restricts both the band and the stack. Then it prefers the cell that sees the most open cells,
//! counting those with two digits three times, since they pass a consequence on.

use super::problem::BOXES;
use super::rules::{Triads, if_single, without_lowest};
use crate::simd::Square;

/// What a puzzle comes to when the rules change nothing more. Lanes are boxes.
pub(super) enum Branch<V> {
    Solved,
    Dead,
    /// It is not solved; [`Guess::split`] divides it in two.
    Open(Guess<V>),
}

/// The rank of every cell as a place to guess. No two open cells have the same.
pub(super) struct Guess<V> {
    ranks: [V; 9],
}

// A rank holds, from the top: unsettled digits (2 bits), pull (6), place (4), lane (4).
const UNSETTLED_DIGIT: u16 = 1 << 14;
const PULL: u16 = 1 << 8;
const PLACE: u16 = 1 << 4;
const LANE_NUMBERS: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
pub(super) fn examine<V: Square>(cells: &[V; 9]) -> Branch<V> {
    let (zero, boxes) = (V::splat(0), V::from_array(&BOXES));
    let (mut surplus, mut open) = (*cells, *cells);
    let mut open_digits = zero;
    for place in 0..9 {
        surplus[place] = without_lowest(cells[place]);
        open[place] = boxes.without(surplus[place].equals(zero));
        open_digits = open_digits | (cells[place] & open[place]);
    }
    let [in_rows, in_columns] = Triads::of(cells).unsettled();
    // The rules let two things pass: a digit solved twice in a box, and a cell that is the only place
    // for two digits. Catching both makes the outcome independent of the order the rules ran in.
    if (open_digits ^ (in_rows | in_columns)).intersects(boxes) {
        return Branch::Dead;
    }
    if !open_digits.intersects(boxes) {
        return Branch::Solved;
    }

    let mut fewest = peel(&mut surplus, &open);
    let mut ranks = ranks(cells, &open, &fewest, in_rows & in_columns);
    while !any(&fewest) {
        fewest = peel(&mut surplus, &open);
    }
    for place in 0..9 {
        ranks[place] = ranks[place] & fewest[place];
    }
    Branch::Open(Guess { ranks })
}

/// Takes a digit from each set, and gives the masks of the open cells that have none left.
#[inline(always)]
fn peel<V: Square>(surplus: &mut [V; 9], open: &[V; 9]) -> [V; 9] {
    let mut emptied = *open;
    for place in 0..9 {
        surplus[place] = without_lowest(surplus[place]);
        emptied[place] = open[place] & surplus[place].equals(V::splat(0));
    }
    emptied
}

#[inline(always)]
fn any<V: Square>(masks: &[V; 9]) -> bool {
    let [first, second, third] = Triads::of(masks).rows;
    (first | second | third).intersects(V::splat(u16::MAX))
}

#[inline(always)]
fn sum<V: Square>([first, second, third]: [V; 3]) -> V {
    first.wrapping_add(second).wrapping_add(third)
}

#[inline(always)]
fn ranks<V: Square>(cells: &[V; 9], open: &[V; 9], pairs: &[V; 9], unsettled: V) -> [V; 9] {
    // A mask is minus one, so these sums are negative until they are scaled.
    let mut weights = *open;
    for place in 0..9 {
        weights[place] = sum([open[place], pairs[place], pairs[place]]);
    }
    let scale = V::splat(PULL.wrapping_neg());
    let (mut along_row, mut along_column) = ([scale; 3], [scale; 3]);
    let mut in_box = V::from_array(&LANE_NUMBERS);
    for line in 0..3 {
        let row = sum([weights[3 * line], weights[3 * line + 1], weights[3 * line + 2]])
            .wrapping_mul(scale);
        let column = sum([weights[line], weights[line + 3], weights[line + 6]]).wrapping_mul(scale);
        let ([left, right], [above, below]) =
            (row.rotations_in_rows(), column.rotations_in_columns());
        along_row[line] = sum([left, right, V::splat(3 * line as u16 * PLACE)]);
        along_column[line] = sum([above, below, V::splat(line as u16 * PLACE)]);
        in_box = in_box.wrapping_add(row);
    }
    let mut ranks = *cells;
    for place in 0..9 {
        let shared = cells[place] & unsettled;
        let some = V::splat(UNSETTLED_DIGIT).without(shared.equals(V::splat(0)));
        let all = V::splat(UNSETTLED_DIGIT) & shared.equals(cells[place]);
        ranks[place] =
            sum([sum([in_box, along_row[place / 3], along_column[place % 3]]), some, all]);
    }
    ranks
}

impl<V: Square> Guess<V> {
    /// Gives the best cell its lowest digit, and returns the puzzle in which it has any other.
    #[inline(always)]
    pub fn split(&self, cells: &mut [V; 9]) -> [V; 9] {
        let mut best = self.ranks[0];
        for &rank in &self.ranks[1..] {
            best = best.max(rank);
        }
        let [left, right] = best.rotations_in_rows();
        best = best.max(left).max(right);
        let [above, below] = best.rotations_in_columns();
        best = best.max(above).max(below);

        let mut chosen = self.ranks;
        let mut digits = V::splat(0);
        for place in 0..9 {
            chosen[place] = self.ranks[place].equals(best);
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
