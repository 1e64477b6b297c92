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

/// Clause learning may meet this many conflicts for each stretch that passed without a solution,
/// which gives it about as much time as the guessing had.
const CONFLICTS_PER_STRETCH: u32 = 64;

/// Bounds the clauses that one attempt keeps, and the time between two looks at the `Control`.
const MAX_PATIENCE: u32 = 128;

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
    /// Stretches since the last solution or pruning.
    barren: u32,
    /// How many of those it takes to try pruning.
    patience: u32,
}

impl Search {
    /// Prepares to search givens (`&Grid`), a `&Position` or a [`Problem`].
    #[inline]
    pub fn new(puzzle: impl Into<Problem>) -> Self {
        Self::on(Backend::current(), Some(puzzle.into()), Vec::new())
    }

    #[inline]
    pub(super) fn on(backend: Backend, root: Option<Problem>, pending: Vec<Problem>) -> Self {
        Self { backend, root, pending, guesses_left: STRETCH, barren: 0, patience: 1 }
    }

    /// The next solution. After [`Error::Cancelled`] the search can go on where it stopped.
    pub fn try_next(&mut self, control: &Control) -> Result<Option<Grid>, Error> {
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
                    self.barren = 0;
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
        self.barren += 1;
        // The first stretch counted may have held a solution.
        if self.barren > self.patience {
            self.barren = 0;
            self.prune();
        }
    }

    /// Drops the next parts for as long as they provably have no solution. The solutions, and their
    /// order, stay the same.
    fn prune(&mut self) {
        let mut conflicts_left = self.patience * CONFLICTS_PER_STRETCH;
        while let Some(part) = self.pending.last() {
            match decide(part, &mut conflicts_left) {
                Verdict::Unsolvable => _ = self.pending.pop(),
                Verdict::Solvable => return,
                Verdict::OutOfConflicts => {
                    self.patience = (2 * self.patience).min(MAX_PATIENCE);
                    return;
                }
            }
        }
    }
}

impl Iterator for Search {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        // This control never cancels.
        self.try_next(&Control::new()).unwrap_or(None)
    }
}

impl FusedIterator for Search {}
