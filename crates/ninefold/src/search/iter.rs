//! The solutions of one puzzle, one after another.

use std::iter::FusedIterator;

use super::clauses::{Verdict, decide};
use super::descent::{Descent, Stop};
use super::problem::Problem;
use crate::board::Grid;
use crate::simd::Backend;
use crate::{Control, Error};

/// Guesses between two looks at the `Control`: about half a millisecond, and more than the hardest
/// known puzzles need.
const STRETCH: u32 = 2048;

/// One attempt at a proof may meet this many conflicts, which is enough for nearly any sparse grid,
const BASE_CONFLICTS: u32 = 64;
/// and this many more for each barren stretch, so that guessing keeps most of the time on a puzzle
/// that is simply hard.
const CONFLICTS_PER_STRETCH: u32 = 4;

/// Bounds the clauses that one attempt keeps, and the time between two looks at the `Control`.
const MAX_PATIENCE: u32 = 1024;

/// The solutions of a puzzle, each once, in an order that depends on the puzzle alone.
///
/// It keeps a few kilobytes however many solutions there are.
///
/// ```
/// use ninefold::board::Grid;
/// use ninefold::search::Search;
///
/// let grids: Vec<Grid> = Search::new(&Grid::EMPTY).take(3).collect();
/// assert!(grids.iter().all(Grid::is_full) && grids[0] != grids[1]);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    backend: Backend,
    /// The whole puzzle, until the search starts. Keeping it here spares easy puzzles an allocation.
    root: Option<Problem>,
    /// The parts of the puzzle not yet searched, the last one first.
    pending: Vec<Problem>,
    guesses_left: u32,
    /// Whether this stretch has had a solution.
    fruitful: bool,
    /// Stretches without one since the last solution or pruning.
    barren: u32,
    /// How many of those it takes to try pruning.
    patience: u32,
}

impl Search {
    /// Prepares to search givens (`&Grid`), a `&Position` or a [`Problem`].
    ///
    /// ```
    /// use ninefold::board::Position;
    /// use ninefold::search::Search;
    ///
    /// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
    /// assert_eq!(Search::new(&puzzle.parse::<Position>()?).count(), 1);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[inline]
    pub fn new(puzzle: impl Into<Problem>) -> Self {
        Self::on(Backend::current(), Some(puzzle.into()), Vec::new())
    }

    #[inline]
    pub(super) fn on(backend: Backend, root: Option<Problem>, pending: Vec<Problem>) -> Self {
        Self {
            backend,
            root,
            pending,
            guesses_left: STRETCH,
            fruitful: false,
            barren: 0,
            patience: 1,
        }
    }

    /// The next solution. After [`Error::Cancelled`] the search can go on where it stopped.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use ninefold::Control;
    /// use ninefold::board::Grid;
    /// use ninefold::search::Search;
    ///
    /// let deadline = Instant::now() + Duration::from_secs(60);
    /// let is_late = || Instant::now() > deadline;
    /// let first = Search::new(&Grid::EMPTY).try_next(Control::new().stop_when(&is_late))?;
    /// assert!(first.is_some_and(|grid| grid.is_full()));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn try_next(&mut self, control: Control) -> Result<Option<Grid>, Error> {
        loop {
            if self.guesses_left == 0 {
                control.check()?;
                self.end_stretch();
            }
            let Some(next) = self.root.take().or_else(|| self.pending.pop()) else {
                return Ok(None);
            };
            let (pending, guesses_left) = (&mut self.pending, &mut self.guesses_left);
            match self.backend.run(Descent { next: &next, pending, guesses_left }) {
                Stop::Solution(solution) => {
                    self.fruitful = true;
                    return Ok(Some(solution));
                }
                Stop::Exhausted => return Ok(None),
                Stop::OutOfGuesses => {}
            }
        }
    }

    #[cold]
    fn end_stretch(&mut self) {
        self.guesses_left = STRETCH;
        self.barren = if std::mem::take(&mut self.fruitful) { 0 } else { self.barren + 1 };
        if self.barren >= self.patience {
            self.barren = 0;
            self.prune();
        }
    }

    /// Drops as many of the next parts as provably have no solution. The solutions, and their order,
    /// stay the same.
    ///
    /// Parts that follow each other share their first guesses, so their union is about the node they
    /// all came from, and one proof serves for all of them. Bisection finds the largest such union.
    fn prune(&mut self) {
        let (mut kept, mut gave_up) = (0, false);
        while kept < self.pending.len() {
            // The whole first: a puzzle without a solution then takes one proof.
            let from = if kept == 0 { 0 } else { kept.midpoint(self.pending.len()) };
            let union = Problem::union(&self.pending[from..]);
            match decide(&union, BASE_CONFLICTS + self.patience * CONFLICTS_PER_STRETCH) {
                Verdict::Unsolvable => self.pending.truncate(from),
                verdict => {
                    gave_up |= verdict == Verdict::OutOfConflicts;
                    kept = from + 1;
                }
            }
        }
        if gave_up {
            self.patience = (2 * self.patience).min(MAX_PATIENCE);
        }
    }
}

impl Iterator for Search {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        // This control never cancels.
        self.try_next(Control::new()).unwrap_or(None)
    }
}

impl FusedIterator for Search {}
