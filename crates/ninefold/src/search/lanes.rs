//! Many puzzles at once, one in each lane of a vector.
//!
//! A round applies the rules to every box of every lane. Then each lane that is stuck or dead is
//! served alone: it guesses, backtracks through its own stack, or takes the next puzzle.

use super::Solutions;
use super::branch::{Branch, examine};
use super::problem::{BOX_LANES, Problem};
use super::rules::{Triads, apply_naked_singles, checksum, contradiction, left_by, narrow};
use crate::simd::{Kernel, Lanes, MAX_LANES, Simd};

/// A puzzle that needs more guesses than this leaves its lane for the single search, which can be
/// cancelled and knows how to get out of a barren subtree.
const GUESS_LIMIT: u32 = 2048;

/// Boxes that follow each other share no line where that can be, so the CPU overlaps their work.
const BOX_ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];

/// The search of one puzzle.
#[derive(Default)]
pub(super) struct Job {
    /// The puzzle's place among the answers.
    pub index: usize,
    /// The parts of the puzzle not yet searched, the last one first.
    pub pending: Vec<Problem>,
    guesses: u32,
}

/// Solves `problems` into `answers`, and returns the jobs that it leaves unfinished. The answer of
/// such a job stands for the parts searched so far.
pub(super) struct Batch<'a> {
    pub problems: &'a mut dyn Iterator<Item = Problem>,
    pub answers: &'a mut Vec<Solutions>,
}

impl Kernel for Batch<'_> {
    type Output = Vec<Job>;

    #[inline(always)]
    fn run<S: Simd>(mut self) -> Vec<Job> {
        let mut boards = Boards::<S::Wide>::new();
        let mut jobs: [Job; MAX_LANES] = Default::default();
        let mut unfinished = Vec::new();
        let all = u32::MAX >> (32 - S::Wide::LANES);
        // At the start every lane is a dead end with nothing pending, and so takes a puzzle.
        let (mut busy, mut dead, mut stuck) = (all, all, 0);
        // With most lanes idle, the single search is the faster.
        while busy.count_ones() as usize * 3 > S::Wide::LANES {
            for lane in set_bits(stuck) {
                if !self.serve::<S>(&mut boards, lane, &mut jobs[lane], &mut unfinished) {
                    dead |= 1 << lane;
                }
            }
            for lane in set_bits(dead) {
                if let Some(problem) = jobs[lane].pending.last() {
                    boards.put(lane, problem);
                    jobs[lane].pending.pop();
                } else if let Some(problem) = self.problems.next() {
                    (jobs[lane].index, jobs[lane].guesses) = (self.answers.len(), 0);
                    self.answers.push(Solutions::None);
                    let mut cells = problem.load::<S::Square>();
                    apply_naked_singles(&mut cells);
                    boards.put(lane, &Problem::store(&cells));
                } else {
                    busy &= !(1 << lane);
                }
            }
            (dead, stuck) = boards.round();
            (dead, stuck) = (dead & busy, stuck & busy & !dead);
        }
        for lane in set_bits(busy) {
            jobs[lane].pending.push(boards.get(lane));
            unfinished.push(std::mem::take(&mut jobs[lane]));
        }
        unfinished
    }
}

impl Batch<'_> {
    /// Deals with a lane where the rules are stuck. True if the lane goes on with a guess.
    #[inline(always)]
    fn serve<S: Simd>(
        &mut self,
        boards: &mut Boards<S::Wide>,
        lane: usize,
        job: &mut Job,
        unfinished: &mut Vec<Job>,
    ) -> bool {
        let problem = boards.get(lane);
        let mut cells = problem.load::<S::Square>();
        match examine(&cells) {
            Branch::Dead => {}
            Branch::Solved => {
                let answer = &mut self.answers[job.index];
                *answer = answer.and(problem.to_solution());
                if matches!(answer, Solutions::Multiple) {
                    job.pending.clear();
                }
            }
            Branch::Open(_) if job.guesses == GUESS_LIMIT => {
                job.pending.push(problem);
                unfinished.push(std::mem::take(job));
            }
            Branch::Open(guess) => {
                job.guesses += 1;
                job.pending.push(Problem::store(&guess.split(&mut cells)));
                boards.put(lane, &Problem::store(&cells));
                return true;
            }
        }
        false
    }
}

#[inline(always)]
fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The cells of one puzzle in each lane, by box and by place within it.
struct Boards<V> {
    boxes: [[V; 9]; 9],
}

impl<V: Lanes> Boards<V> {
    #[inline(always)]
    fn new() -> Self {
        Self { boxes: [[V::splat(0); 9]; 9] }
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Problem {
        Problem::from_fn(|place, block| self.boxes[block][place].lanes()[lane % V::LANES])
    }

    #[inline(always)]
    fn put(&mut self, lane: usize, problem: &Problem) {
        for (cells, box_lane) in self.boxes.iter_mut().zip(BOX_LANES) {
            for (cell, lanes) in cells.iter_mut().zip(&problem.cells) {
                cell.lanes_mut()[lane % V::LANES] = lanes[box_lane];
            }
        }
    }

    /// Applies the rules to each box in turn. Returns the lanes with a contradiction, and those that
    /// did not change.
    #[inline(always)]
    fn round(&mut self) -> (u32, u32) {
        let zero = V::splat(0);
        let mut triads = [Triads { rows: [zero; 3], columns: [zero; 3] }; 9];
        let (mut before, mut after, mut broken) = (zero, zero, zero);
        for (triads, cells) in triads.iter_mut().zip(&self.boxes) {
            *triads = Triads::of(cells);
            before = before.wrapping_add(checksum(cells));
        }
        for block in BOX_ORDER {
            let band = block / 3 * 3;
            let allowed = Triads {
                rows: left_by(
                    triads[band + (block + 1) % 3].rows,
                    triads[band + (block + 2) % 3].rows,
                ),
                columns: left_by(triads[(block + 3) % 9].columns, triads[(block + 6) % 9].columns),
            };
            let mut cells = self.boxes[block];
            narrow(&mut cells, &allowed);
            self.boxes[block] = cells;
            triads[block] = Triads::of(&cells);
            broken = broken | contradiction(&cells, &triads[block]);
            after = after.wrapping_add(checksum(&cells));
        }
        (!broken.zero_lanes(), (before ^ after).zero_lanes())
    }
}
