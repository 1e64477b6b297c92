//! Many puzzles at once, one in each lane of a vector.
//!
//! A round applies the rules to every box of every lane. Then each lane that has come to an end is
//! served alone: it guesses, backtracks through its own stack, or takes the next puzzle.

use super::boards::{Boards, set_bits};
use super::branch::{Standstill, examine};
use super::packed::Packed;
use super::problem::Form;
use super::rules::apply_naked_singles;
use super::{Problem, Solutions};
use crate::simd::{Kernel, Lanes, MAX_LANES, Simd};

/// A puzzle that needs more guesses than this leaves its lane for the single search, which can be
/// cancelled and knows how to get out of a barren subtree.
const GUESS_LIMIT: u32 = 2048;

/// The search of one puzzle.
#[derive(Default)]
pub(super) struct Job {
    /// The puzzle's place among the answers.
    pub index: usize,
    /// The parts of the puzzle not yet searched, the last one first.
    pub pending: Vec<Packed>,
    guesses: u32,
}

/// Solves `problems` into `answers`, and returns the jobs that it leaves unfinished. The answer of
/// such a job stands for the parts searched so far.
pub(super) struct Batch<'a> {
    pub problems: &'a mut dyn Iterator<Item = Problem>,
    /// The number of answers at which it takes no further problem.
    pub end: usize,
    pub answers: &'a mut Vec<Solutions>,
    /// The problems that are not classic, each with its place among the answers.
    pub others: &'a mut Vec<(usize, Problem)>,
}

impl Kernel for Batch<'_> {
    type Output = Vec<Job>;

    #[inline(always)]
    fn run<S: Simd>(mut self) -> Vec<Job> {
        let mut boards = Boards::<S::Wide>::new();
        let mut jobs: [Job; MAX_LANES] = Default::default();
        let mut copies = [Packed::from_fn(|_, _| 0); MAX_LANES];
        let mut unfinished = Vec::new();
        let all = u32::MAX >> (32 - S::Wide::LANES);
        // At the start every lane is a dead end with nothing pending, and so takes a puzzle.
        let (mut busy, mut dead, mut stuck, mut solved) = (all, all, 0, 0);
        // With most lanes idle, the single search is the faster.
        while busy.count_ones() as usize * 3 > S::Wide::LANES {
            // Reading a vector just after its lanes were written stalls, so copy all of them first.
            for lane in set_bits(stuck) {
                boards.get(lane, &mut copies[lane]);
            }
            for lane in set_bits(stuck) {
                if !serve::<S>(&mut boards, lane, &copies[lane], &mut jobs[lane], &mut unfinished) {
                    dead |= 1 << lane;
                }
            }
            for lane in set_bits(solved) {
                let answer = &mut self.answers[jobs[lane].index];
                if matches!(answer, Solutions::None) {
                    *answer = Solutions::Unique(boards.solution(lane));
                } else {
                    *answer = Solutions::Multiple;
                    jobs[lane].pending.clear();
                }
            }
            for lane in set_bits(dead | solved) {
                if let Some(problem) = jobs[lane].pending.last() {
                    boards.put(lane, problem);
                    jobs[lane].pending.pop();
                } else if let Some(index) = self.take_next::<S>(&mut boards, lane) {
                    (jobs[lane].index, jobs[lane].guesses) = (index, 0);
                } else {
                    busy &= !(1 << lane);
                }
            }
            let round = boards.round();
            (dead, stuck, solved) = (round.dead & busy, round.stuck & busy, round.solved & busy);
        }
        for lane in set_bits(busy) {
            boards.get(lane, &mut copies[lane]);
            jobs[lane].pending.push(copies[lane]);
            unfinished.push(std::mem::take(&mut jobs[lane]));
        }
        unfinished
    }
}

impl Batch<'_> {
    /// Puts the next classic problem into a lane, and returns its place among the answers.
    #[inline(always)]
    fn take_next<S: Simd>(&mut self, boards: &mut Boards<S::Wide>, lane: usize) -> Option<usize> {
        while self.answers.len() < self.end {
            let (index, next) = (self.answers.len(), self.problems.next());
            match &next {
                None => break,
                Some(Problem(Form::Givens(values))) => boards.put_values(lane, values),
                Some(Problem(Form::Classic(packed))) => {
                    let mut cells = packed.load::<S::Square>();
                    apply_naked_singles(&mut cells);
                    boards.put(lane, &Packed::store(&cells));
                }
                Some(other) => {
                    self.others.push((index, other.clone()));
                    self.answers.push(Solutions::None);
                    continue;
                }
            }
            self.answers.push(Solutions::None);
            return Some(index);
        }
        // An iterator that has ended is not asked again.
        self.end = 0;
        None
    }
}

/// Deals with a lane where the rules are stuck. True if the lane goes on with a guess.
#[inline(always)]
fn serve<S: Simd>(
    boards: &mut Boards<S::Wide>,
    lane: usize,
    problem: &Packed,
    job: &mut Job,
    unfinished: &mut Vec<Job>,
) -> bool {
    let mut cells = problem.load::<S::Square>();
    let Standstill::Open(guess) = examine(&cells) else { return false };
    if job.guesses == GUESS_LIMIT {
        job.pending.push(*problem);
        unfinished.push(std::mem::take(job));
        return false;
    }
    job.guesses += 1;
    job.pending.push(Packed::store(&guess.split(&mut cells)));
    boards.put_box(lane, guess.block(), &Packed::store(&cells));
    true
}
