//! The work of one lane: its clues, the clue in question, and its guesses.

use arrayvec::ArrayVec;

use super::clues::{Clues, site};
use super::{Dig, GUESS_LIMIT};
use crate::board::classic::*;
use crate::board::{Candidate, Digit};
use crate::search::packed::ALL_DIGITS;
use crate::search::{Problem, has_solution};
use crate::simd::Lanes;

pub(super) struct Shaft<'a> {
    dig: &'a mut Dig,
    solution: [u8; 81],
    clues: Clues,
    /// The place in the order of the clue in question.
    turn: usize,
    /// A cell and the digits that it may hold, first for the clue in question and then for each guess.
    /// A guess is one digit, and once that has failed, all the others.
    pub limits: ArrayVec<(u8, u16), { GUESS_LIMIT + 1 }>,
    pub guesses: usize,
}

/// The digit of each clue as a bit, or 0, by box and by place within it.
pub(super) type Givens<V> = [[V; 9]; 9];

#[inline(always)]
pub(super) fn lane_of<V: Lanes>(boxes: &mut [[V; 9]; 9], cell: usize, lane: usize) -> &mut u16 {
    let [.., block, place] = site(cell);
    &mut boxes[block][place].lanes_mut()[lane % V::LANES]
}

impl<'a> Shaft<'a> {
    #[inline(always)]
    pub fn new<V: Lanes>(dig: &'a mut Dig, givens: &mut Givens<V>, lane: usize) -> Self {
        let solution = dig.givens.values().map(|value| value - 1);
        for (cell, digit) in solution.into_iter().enumerate() {
            *lane_of(givens, cell, lane) = 1 << digit;
        }
        Self { dig, solution, clues: Clues::FULL, turn: 0, limits: ArrayVec::new(), guesses: 0 }
    }

    /// Takes out clues up to one that is no single, and so needs a search. False if none is left.
    #[inline(always)]
    pub fn ask_next<V: Lanes>(&mut self, givens: &mut Givens<V>, lane: usize) -> bool {
        while let Some(&cell) = self.dig.order.get(self.turn) {
            let (site, digit) = (site(cell.index()), self.solution[cell.index()].into());
            self.clues.toggle(site, digit);
            self.dig.givens.clear(cell);
            *lane_of(givens, cell.index(), lane) = 0;
            if !self.clues.is_single(site, digit) {
                self.limits.clear();
                self.limits.push((cell.index() as u8, !(1 << digit)));
                self.guesses = 0;
                return true;
            }
            self.turn += 1;
        }
        false
    }

    fn in_question(&self) -> Candidate {
        let cell = self.dig.order[self.turn];
        Candidate::new(cell, Digit::at(self.solution[cell.index()].into()))
    }

    /// Ends the question, and puts the clue back if it `is_needed`.
    #[inline(always)]
    pub fn settle<V: Lanes>(&mut self, is_needed: bool, givens: &mut Givens<V>, lane: usize) {
        if is_needed {
            let Candidate { cell, digit } = self.in_question();
            self.clues.toggle(site(cell.index()), digit.index());
            self.dig.givens.set(cell, digit);
            *lane_of(givens, cell.index(), lane) = 1 << digit.index();
        }
        self.turn += 1;
    }

    /// Narrows the `digits` of a cell to one. Another solution mostly agrees with the known one.
    #[inline(always)]
    pub fn guess(&mut self, cell: usize, digits: &mut u16) {
        let known = *digits & 1 << self.solution[cell];
        *digits = if known != 0 { known } else { *digits & digits.wrapping_neg() };
        self.limits.push((cell as u8, *digits));
        self.guesses += 1;
    }

    /// Reverses the last guess that has not failed yet. False if there is none.
    #[inline(always)]
    pub fn retreat(&mut self) -> bool {
        while let Some((cell, digits)) = self.limits.pop() {
            if digits <= ALL_DIGITS {
                self.limits.push((cell, !digits));
                return true;
            }
        }
        false
    }

    #[cold]
    pub fn search_alone(&self) -> bool {
        has_solution(Problem::from(&self.dig.givens).without(self.in_question()))
    }
}
