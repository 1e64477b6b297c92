//! One classic puzzle in each lane of a vector, and the rules applied to all of them.

use super::packed::{ALL_DIGITS, BOX_LANES, Packed, cell_index, digits_of, solution_of};
use super::rules::{Triads, checksum, contradiction, left_by, narrow};
use crate::board::Grid;
use crate::simd::Lanes;

/// Each box with the others of its band and of its stack. Boxes that follow each other
/// mostly share no line, so the CPU overlaps their work.
const VISITS: [[usize; 5]; 9] = [
    [0, 1, 2, 3, 6],
    [4, 5, 3, 7, 1],
    [8, 6, 7, 2, 5],
    [1, 2, 0, 4, 7],
    [5, 3, 4, 8, 2],
    [6, 7, 8, 0, 3],
    [2, 0, 1, 5, 8],
    [3, 4, 5, 6, 0],
    [7, 8, 6, 1, 4],
];

#[inline(always)]
pub(super) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The lanes that a round of the rules has brought to an end, as bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    /// Those with a contradiction.
    pub dead: u32,
    pub solved: u32,
    /// The others that did not change.
    pub stuck: u32,
}

/// The cells of one puzzle in each lane, by box and by place within it.
pub(super) struct Boards<V> {
    pub boxes: [[V; 9]; 9],
    /// Only of use within a round; kept to save clearing it for each.
    triads: [Triads<V>; 9],
}

impl<V: Lanes> Boards<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let cells = [V::splat(0); 9];
        Self { boxes: [cells; 9], triads: [Triads::of(&cells); 9] }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize, problem: &mut Packed) {
        for (cells, box_lane) in self.boxes.iter().zip(BOX_LANES) {
            for (cell, lanes) in cells.iter().zip(&mut problem.cells) {
                lanes[box_lane] = cell.lanes()[lane % V::LANES];
            }
        }
    }

    #[inline(always)]
    pub fn put_box(&mut self, lane: usize, block: usize, problem: &Packed) {
        for (cell, lanes) in self.boxes[block].iter_mut().zip(&problem.cells) {
            cell.lanes_mut()[lane % V::LANES] = lanes[BOX_LANES[block]];
        }
    }

    #[inline(always)]
    pub fn put(&mut self, lane: usize, problem: &Packed) {
        for block in 0..9 {
            self.put_box(lane, block, problem);
        }
    }

    #[inline(always)]
    pub fn put_values(&mut self, lane: usize, values: &[u8; 81]) {
        for (block, cells) in self.boxes.iter_mut().enumerate() {
            for (place, cell) in cells.iter_mut().enumerate() {
                cell.lanes_mut()[lane % V::LANES] = digits_of(values[cell_index(place, block)]);
            }
        }
    }

    /// The grid in a lane that is solved.
    #[inline(always)]
    pub fn solution(&self, lane: usize) -> Grid {
        solution_of(|place, block| self.boxes[block][place].lanes()[lane % V::LANES])
    }

    /// Applies the rules to each box in turn.
    #[inline(always)]
    pub fn round(&mut self) -> Round {
        let zero = V::splat(0);
        let triads = &mut self.triads;
        let (mut before, mut after, mut broken) = (zero, zero, zero);
        for (triads, cells) in triads.iter_mut().zip(&self.boxes) {
            *triads = Triads::of(cells);
            before = before.wrapping_add(checksum(cells));
        }
        for [block, left, right, above, below] in VISITS {
            let allowed = Triads {
                rows: left_by(triads[left].rows, triads[right].rows),
                columns: left_by(triads[above].columns, triads[below].columns),
            };
            let mut cells = self.boxes[block];
            narrow(&mut cells, &allowed);
            self.boxes[block] = cells;
            triads[block] = Triads::of(&cells);
            broken = broken | contradiction(&cells, &triads[block]);
            after = after.wrapping_add(checksum(&cells));
        }
        let unchanged = (broken | (before ^ after)).zero_lanes();
        // A box that has all the digits adds up to their sum just when it has each of them once.
        let full = (after ^ V::splat(9 * ALL_DIGITS)).zero_lanes();
        Round { dead: !broken.zero_lanes(), solved: unchanged & full, stuck: unchanged & !full }
    }
}
