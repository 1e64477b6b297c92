//! The solutions of one puzzle, one after another.

use std::iter::FusedIterator;

use super::classic::Classic;
use super::general::General;
use super::packed::Packed;
use super::problem::{Form, Problem};
use crate::board::Grid;
use crate::simd::Backend;
use crate::{Control, Error};

/// The solutions of a puzzle, each once, in an order that depends on the puzzle alone.
///
/// Its memory does not grow with the number of solutions.
///
/// ```
/// use ninefold::board::Grid;
/// use ninefold::search::Search;
///
/// let grids: Vec<Grid> = Search::new(&Grid::EMPTY).take(3).collect();
/// assert!(grids.iter().all(Grid::is_full) && grids[0] != grids[1]);
/// ```
#[derive(Clone, Debug)]
pub struct Search(pub(super) Solver);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "an easy classic puzzle takes no allocation")]
pub(super) enum Solver {
    Classic(Classic),
    General(Box<General>),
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
        let packed = match puzzle.into().0 {
            Form::Classic(packed) => packed,
            Form::Givens(values) => Packed::of_values(&values),
            Form::General(model, cells) => {
                return Self(Solver::General(General::new(model, &cells)));
            }
        };
        Self(Solver::Classic(Classic::on(Backend::current(), Some(packed), Vec::new())))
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
    #[inline]
    pub fn try_next(&mut self, control: Control) -> Result<Option<Grid>, Error> {
        match &mut self.0 {
            Solver::Classic(solver) => solver.try_next(control),
            Solver::General(solver) => solver.try_next(control),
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
