//! Digging many full grids down to minimal puzzles, one in each lane of a vector.
//!
//! A clue can go unless the others have a solution with another digit in its cell. Each lane asks
//! that of one clue after another. Such searches are short, so they are built around what vectors do
//! cheaply: all lanes choose their guesses together, and to backtrack a lane starts again from its
//! clues and repeats the guesses that still stand.

mod clues;
mod shaft;
#[cfg(test)]
mod tests;

use self::shaft::{Givens, Shaft, lane_of};
use super::boards::{Boards, Round, set_bits};
use super::packed::{ALL_DIGITS, cell_index};
use super::rules::Triads;
use crate::board::{Cell, Grid};
use crate::simd::{Backend, Kernel, Lanes, MAX_LANES, Simd, Vector, without_lowest};

/// A question that needs more guesses than this goes to the single search, which guesses better.
const GUESS_LIMIT: usize = 48;

/// The rounds of the rules between two looks at the lanes, which cost about as much as one.
const ROUNDS: usize = 2;

/// A full grid that becomes a minimal puzzle.
pub(crate) struct Dig {
    pub givens: Grid,
    /// Every cell, in the order in which their clues are tried.
    pub order: [Cell; 81],
}

/// Clears each clue in turn if the solution stays unique without it.
pub(crate) fn dig_all(digs: &mut [Dig]) {
    Backend::current().run(Digging { digs, guess_limit: GUESS_LIMIT });
}

struct Digging<'a> {
    digs: &'a mut [Dig],
    guess_limit: usize,
}

impl Kernel for Digging<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let (mut boards, mut givens) = (Boards::<S::Wide>::new(), [[S::Wide::splat(0); 9]; 9]);
        let mut shafts: [Option<Shaft>; MAX_LANES] = Default::default();
        let mut waiting = self.digs.iter_mut();
        let mut busy = u32::MAX >> (32 - S::Wide::LANES);
        // The lanes whose question is answered, and those that go back on a guess.
        let (mut answered, mut retreating) = (busy, 0);
        loop {
            for lane in set_bits(answered) {
                loop {
                    if let Some(shaft) = &mut shafts[lane]
                        && shaft.ask_next(&mut givens, lane)
                    {
                        break;
                    }
                    let Some(dig) = waiting.next() else {
                        busy &= !(1 << lane);
                        break;
                    };
                    shafts[lane] = Some(Shaft::new(dig, &mut givens, lane));
                }
            }
            if busy == 0 {
                return;
            }
            let restarting = (answered | retreating) & busy;
            restart(&mut boards, &givens, restarting);
            for lane in set_bits(restarting) {
                for &(cell, digits) in shafts[lane].iter().flat_map(|shaft| &shaft.limits) {
                    *lane_of(&mut boards.boxes, cell.into(), lane) &= digits;
                }
            }
            let mut round = Round::default();
            for _ in 0..ROUNDS {
                round = boards.round();
            }
            let Round { dead, solved, stuck } = round;
            let choices = choose(&boards);
            (answered, retreating) = (0, 0);
            for lane in set_bits(dead & busy) {
                let Some(shaft) = &mut shafts[lane] else { continue };
                if shaft.retreat() {
                    retreating |= 1 << lane;
                } else {
                    shaft.settle(false, &mut givens, lane);
                    answered |= 1 << lane;
                }
            }
            // After a guess little more follows, and the next need not wait for a standstill.
            for lane in set_bits((solved | stuck | !restarting) & busy & !dead) {
                let Some(shaft) = &mut shafts[lane] else { continue };
                let (choice, is_solved) =
                    (choices.lanes()[lane % S::Wide::LANES], solved >> lane & 1 != 0);
                if is_solved || shaft.guesses == self.guess_limit {
                    shaft.settle(is_solved || shaft.search_alone(), &mut givens, lane);
                    answered |= 1 << lane;
                } else if choice != 0 {
                    let cell = usize::from(choice % CELLS);
                    shaft.guess(cell, lane_of(&mut boards.boxes, cell, lane));
                }
            }
        }
    }
}

/// Sets the boards of `lanes` to what their givens leave.
#[inline(always)]
fn restart<V: Lanes>(boards: &mut Boards<V>, givens: &Givens<V>, lanes: u32) {
    let (zero, mut chosen) = (V::splat(0), V::splat(0));
    for (lane, mask) in chosen.lanes_mut().iter_mut().enumerate() {
        *mask = ((lanes >> lane & 1) as u16).wrapping_neg();
    }
    let (mut rows, mut columns) = ([[zero; 3]; 3], [[zero; 3]; 3]);
    let mut in_box = [zero; 9];
    for (block, cells) in givens.iter().enumerate() {
        let triads = Triads::of(cells);
        for line in 0..3 {
            rows[block / 3][line] = rows[block / 3][line] | triads.rows[line];
            columns[block % 3][line] = columns[block % 3][line] | triads.columns[line];
            in_box[block] = in_box[block] | triads.rows[line];
        }
    }
    for (block, cells) in boards.boxes.iter_mut().enumerate() {
        let (rows, columns) = (rows[block / 3], columns[block % 3]);
        let missing = V::splat(ALL_DIGITS).without(in_box[block]);
        for (place, cell) in cells.iter_mut().enumerate() {
            let (given, left) =
                (givens[block][place], missing.without(rows[place / 3] | columns[place % 3]));
            *cell = chosen.select(given | (left & given.equals(zero)), *cell);
        }
    }
}

/// In a choice, the cell is the remainder by this, and its merit lies above.
const CELLS: u16 = 128;

/// For each lane the cell to guess in, one with two digits if possible; or 0 if none is open.
#[inline(always)]
fn choose<V: Lanes>(boards: &Boards<V>) -> V {
    let (zero, mut best) = (V::splat(0), V::splat(0));
    for (block, cells) in boards.boxes.iter().enumerate() {
        let corner = V::splat(cell_index(0, block) as u16 + CELLS);
        for (place, &cell) in cells.iter().enumerate() {
            let beyond_one = without_lowest(cell);
            let if_pair = without_lowest(beyond_one).equals(zero) & V::splat(2 * CELLS);
            let choice = corner.wrapping_add(V::splat(cell_index(place, 0) as u16)) | if_pair;
            best = best.max(choice.without(beyond_one.equals(zero)));
        }
    }
    best
}
