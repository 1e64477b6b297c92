//! One walk through a stage of a classic puzzle. It takes a hidden single at random, or a naked one
//! where there is none.

use rand::RngExt;

use super::walks::Offer;
use crate::bits::members_of_rank;
use crate::board::classic::*;
use crate::board::{Candidate, Digit, Grid, Position, Unit};
use crate::random::Rng;

/// Tables by cell have room for more than 81, so that no index needs a check.
const CELLS: usize = 128;
/// Stands for no cell.
const NOWHERE: u8 = 127;
/// What a hidden single in a row, a column or a box adds to a count: boxes in the low byte, and lines
/// in the high one.
const COUNTS: [u16; 3] = [256, 256, 1];

/// A digit in a unit, where it can be a hidden single.
type Slot = u8;

fn slot(digit: Digit, unit: Unit) -> Slot {
    (27 * digit.index() + unit.index()) as Slot
}

#[derive(Clone, Copy, Default)]
struct Mark {
    cell: u8,
    digit: u8,
    slots: [Slot; 3],
    /// The cells whose moves remove it, each with its place among the rivals of that move.
    removers: [(u8, u8); 4],
}

impl Mark {
    fn new(Candidate { cell, digit }: Candidate) -> Self {
        let slots = cell.units().map(|unit| slot(digit, unit));
        Self {
            cell: cell.index() as u8,
            digit: digit.index() as u8,
            slots,
            removers: [(NOWHERE, 0); 4],
        }
    }
}

/// What all the walks through one stage share.
pub(super) struct Course {
    /// The cell in which each slot's digit ends up, so that a walk need not look for the last mark.
    homes: [u8; 256],
    /// For each cell that the stage fills, its digit as a mark, and where its `rivals` begin.
    moves: [(Mark, u16); CELLS],
    /// The places in `marks` of those that each move removes: in its cell, and then in its peers.
    rivals: Vec<u16>,
    marks: Vec<Mark>,
}

#[derive(Clone)]
pub(super) struct Walker {
    /// For each move, a bit for each of its rivals that is still there.
    rivals: [u32; CELLS],
    marks_in_cell: [u8; CELLS],
    marks_in_slot: [u8; 256],
    /// The hidden singles in the order in which they arose, and the place of each slot in that list.
    arisen: [Slot; 256],
    places: [u8; 256],
    arisen_count: u8,
    /// A bit for each place in that list, until its single is used up.
    unused: [u32; 8],
    /// The [`COUNTS`] of the singles on offer, for each digit and for all.
    by_digit: [u16; 16],
    all_digits: u16,
    naked: u8,
    empty_cells: u8,
}

/// The stage from `start` to `end`, and a walker at its start.
pub(super) fn lay_out(start: &Position, end: &Grid) -> (Course, Walker) {
    let (marks, mut numbers) = (start.marks(), [[0; 9]; 81]);
    let moves = [(Mark::default(), 0); CELLS];
    let mut course = Course { homes: [NOWHERE; 256], moves, rivals: Vec::new(), marks: Vec::new() };
    let mut walker = Walker {
        rivals: [0; CELLS],
        marks_in_cell: [0; CELLS],
        marks_in_slot: [0; 256],
        arisen: [0; 256],
        places: [0; 256],
        arisen_count: 0,
        unused: [u32::MAX; 8],
        by_digit: [0; 16],
        all_digits: 0,
        naked: marks.lone_cells().len() as u8,
        empty_cells: start.empty_cells().len() as u8,
    };
    for mark in marks.iter() {
        numbers[mark.cell.index()][mark.digit.index()] = course.marks.len() as u16;
        let mark = Mark::new(mark);
        walker.marks_in_cell[usize::from(mark.cell)] += 1;
        mark.slots.into_iter().for_each(|slot| walker.marks_in_slot[usize::from(slot)] += 1);
        course.marks.push(mark);
    }
    for entry in end.digits().filter(|entry| start.empty_cells().contains(entry.cell)) {
        let (Candidate { cell, digit }, own) = (entry, Mark::new(entry));
        own.slots.into_iter().for_each(|slot| course.homes[usize::from(slot)] = own.cell);
        course.moves[cell.index()] = (own, course.rivals.len() as u16);
        let in_cell = marks.digits(cell).without(digit).iter().map(|other| (cell, other));
        let in_peers = (marks.cells(digit) & cell.peers()).iter().map(|peer| (peer, digit));
        for ((at, rival), place) in in_cell.chain(in_peers).zip(0..) {
            let number = numbers[at.index()][rival.index()];
            let removers = &mut course.marks[usize::from(number)].removers;
            removers.rotate_right(1);
            removers[0] = (own.cell, place);
            course.rivals.push(number);
            walker.rivals[cell.index()] |= 1 << place;
        }
    }
    for digit in Digit::ALL {
        for unit in Unit::ALL {
            let count = walker.note_if_single(slot(digit, unit)) * COUNTS[unit.index() / 9];
            walker.count(digit.index() as u8, count);
        }
    }
    (course, walker)
}

impl Walker {
    /// Walks to the end of the stage.
    #[inline(always)]
    pub fn walk(&mut self, course: &Course, rng: &mut Rng, offers: &mut Vec<Offer>) {
        let mut same_digit = 0_u16;
        while let Some(cell) = self.pick(course, rng) {
            offers.push(Offer {
                empty_cells: self.empty_cells,
                same_digit: same_digit.to_le_bytes(),
                other_digits: (self.all_digits - same_digit).to_le_bytes(),
                naked: self.naked,
            });
            let (own, first_rival) = &course.moves[cell % CELLS];
            self.place(own);
            let rivals = &course.rivals[usize::from(*first_rival)..];
            let mut left = self.rivals[cell % CELLS];
            while left != 0 {
                self.remove(&course.marks[usize::from(rivals[left.trailing_zeros() as usize])]);
                left &= left - 1;
            }
            self.naked -= std::mem::take(&mut self.marks_in_cell[cell % CELLS]);
            same_digit = self.by_digit[usize::from(own.digit % 16)];
        }
    }

    #[inline(always)]
    fn pick(&self, course: &Course, rng: &mut Rng) -> Option<usize> {
        let [in_boxes, in_lines] = self.all_digits.to_le_bytes();
        if self.all_digits == 0 {
            let which = rng.random_range(0..self.naked.max(1));
            return (0..81).filter(|&cell| self.marks_in_cell[cell] == 1).nth(which.into());
        }
        let rank = u32::from(rng.random_range(0..in_boxes + in_lines));
        let (mut word, mut before, mut seen) = (0, 0, 0);
        for set in &self.unused[..7] {
            seen += set.count_ones();
            word += usize::from(seen <= rank);
            before = std::hint::select_unpredictable(seen <= rank, seen, before);
        }
        let [place] = members_of_rank([self.unused[word]], [rank - before]);
        Some(course.homes[usize::from(self.arisen[(32 * word + place as usize) % 256])].into())
    }

    /// Forgets the hidden singles that the move uses up.
    #[inline(always)]
    fn place(&mut self, own: &Mark) {
        let mut used = 0;
        for (slot, count) in own.slots.map(usize::from).into_iter().zip(COUNTS) {
            // The slot is to be no single again, however many marks go.
            let was_single = std::mem::replace(&mut self.marks_in_slot[slot], u8::MAX) == 1;
            let place = usize::from(self.places[slot]);
            self.unused[place / 32] &= !(u32::from(was_single) << (place % 32));
            used += u16::from(was_single) * count;
        }
        self.count(own.digit, used.wrapping_neg());
        self.empty_cells -= 1;
    }

    /// For a false mark, so its cell keeps another.
    #[inline(always)]
    fn remove(&mut self, mark: &Mark) {
        for (cell, place) in mark.removers {
            self.rivals[usize::from(cell) % CELLS] &= !(1 << (place % 32));
        }
        let cell = usize::from(mark.cell) % CELLS;
        self.marks_in_cell[cell] -= 1;
        self.naked += u8::from(self.marks_in_cell[cell] == 1);
        let mut arisen = 0;
        for (slot, count) in mark.slots.into_iter().zip(COUNTS) {
            self.marks_in_slot[usize::from(slot)] -= 1;
            arisen += self.note_if_single(slot) * count;
        }
        self.count(mark.digit, arisen);
    }

    /// Gives 1 if it is one. It writes before it decides to keep, since that cannot be predicted.
    #[inline(always)]
    fn note_if_single(&mut self, slot: Slot) -> u16 {
        let (is_single, place) = (self.marks_in_slot[usize::from(slot)] == 1, self.arisen_count);
        (self.arisen[usize::from(place)], self.places[usize::from(slot)]) = (slot, place);
        self.arisen_count += u8::from(is_single);
        is_single.into()
    }

    #[inline(always)]
    fn count(&mut self, digit: u8, change: u16) {
        let own = &mut self.by_digit[usize::from(digit % 16)];
        (*own, self.all_digits) = (own.wrapping_add(change), self.all_digits.wrapping_add(change));
    }
}
