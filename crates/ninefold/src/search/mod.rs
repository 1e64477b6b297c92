//! The exact solver: uniqueness, counting, listing and minimality.
//!
//! ```
//! use ninefold::search::solve_grid;
//!
//! let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
//! let solution = solve_grid(&puzzle.parse()?).unique()?;
//! assert!(solution.to_string().starts_with("941376285"));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! Every function takes a puzzle of any size and rules. No result depends on the
//! [back end](crate::simd). Those that take no [`Control`] run for microseconds on classic givens,
//! but a variant can take long; to be able to cancel one, use [`try_solve`] or [`Search`].

mod batch;
mod boards;
mod bounded;
mod branch;
mod candidates;
mod classic;
mod clauses;
mod descent;
mod dig;
mod general;
mod iter;
mod lanes;
mod minimal;
mod packed;
mod problem;
mod report;
mod rules;
#[cfg(test)]
mod tests;

pub use batch::solve_batch;
pub(crate) use bounded::{Listed, list_within};
pub use candidates::candidates;
pub(crate) use dig::{Dig, dig_all};
pub(crate) use general::Trials;
pub use iter::Search;
pub use minimal::{Redundant, is_minimal, redundant_givens};
pub use problem::Problem;
pub use report::{Query, Report, Status, report};

use crate::board::{Grid, Position};
use crate::{Control, Error};

/// How many solutions a puzzle has.
///
/// ```
/// use ninefold::Error;
/// use ninefold::board::Grid;
/// use ninefold::search::{Solutions, solve_grid};
///
/// assert_eq!(solve_grid(&Grid::EMPTY), Solutions::Multiple);
/// assert_eq!(solve_grid(&Grid::EMPTY).unique(), Err(Error::NotUnique));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "an easy classic puzzle takes no allocation")]
pub enum Solutions {
    /// It cannot be completed.
    None,
    /// It has this solution alone.
    Unique(Grid),
    /// It has more than one.
    Multiple,
}

impl Solutions {
    /// The one solution, or else [`Error::NoSolution`] or [`Error::NotUnique`].
    ///
    /// ```
    /// use ninefold::Error;
    /// use ninefold::search::solve_grid;
    ///
    /// assert_eq!(solve_grid(&format!("{:.<81}", "11").parse()?).unique(), Err(Error::NoSolution));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn unique(self) -> Result<Grid, Error> {
        match self {
            Self::None => Err(Error::NoSolution),
            Self::Unique(solution) => Ok(solution),
            Self::Multiple => Err(Error::NotUnique),
        }
    }

    /// The answer once `solution` is found as well.
    #[inline]
    fn and(self, solution: Grid) -> Self {
        if matches!(self, Self::None) { Self::Unique(solution) } else { Self::Multiple }
    }

    /// The answer once what is left of `search` is taken into account.
    #[inline]
    pub(crate) fn completed_by(
        mut self,
        search: &mut Search,
        control: Control,
    ) -> Result<Self, Error> {
        while !matches!(self, Self::Multiple)
            && let Some(solution) = search.try_next(control)?
        {
            self = self.and(solution);
        }
        Ok(self)
    }
}

/// Solves `position`, with its entries and marks, and checks uniqueness.
///
/// ```
/// use ninefold::board::{Candidate, Position};
/// use ninefold::search::{Solutions, solve};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let mut position: Position = puzzle.parse()?;
/// assert!(matches!(solve(&position), Solutions::Unique(_)));
/// position.eliminate(Candidate::new("r1c1".parse()?, 9.try_into()?));
/// assert_eq!(solve(&position), Solutions::None);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn solve(position: &Position) -> Solutions {
    Search::new(position).take(2).fold(Solutions::None, Solutions::and)
}

/// The same, for a caller that may want to stop: a variant can take long.
pub fn try_solve(position: &Position, control: Control) -> Result<Solutions, Error> {
    Solutions::None.completed_by(&mut Search::new(position), control)
}

/// Solves bare givens and checks uniqueness. Givens that clash have no solution.
///
/// ```
/// use ninefold::search::{Solutions, solve_grid};
///
/// assert_eq!(solve_grid(&format!("{:.<81}", "12").parse()?), Solutions::Multiple);
/// assert_eq!(solve_grid(&format!("{:.<81}", "11").parse()?), Solutions::None);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn solve_grid(givens: &Grid) -> Solutions {
    Search::new(givens).take(2).fold(Solutions::None, Solutions::and)
}

/// One solution, always the same one: the first of the puzzle's [`Search`].
///
/// ```
/// use ninefold::board::Grid;
/// use ninefold::search::first_solution;
///
/// let givens: Grid = format!("{:.<81}", "12345678").parse()?;
/// assert!(first_solution(&givens).unwrap().to_string().starts_with("123456789"));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn first_solution(puzzle: impl Into<Problem>) -> Option<Grid> {
    Search::new(puzzle).next()
}

/// Whether givens (`&Grid`), a `&Position` or a [`Problem`] can be completed.
///
/// ```
/// use ninefold::board::Grid;
/// use ninefold::board::classic::*;
/// use ninefold::search::has_solution;
///
/// // The 9 in r2c9 leaves nothing for r1c9.
/// let givens: Grid = format!("{:.<81}", "12345678.........9").parse()?;
/// assert!(givens.clashes().next().is_none() && !has_solution(&givens));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn has_solution(puzzle: impl Into<Problem>) -> bool {
    Search::new(puzzle).next().is_some()
}

/// The number of solutions, or `limit` if there are at least that many.
///
/// ```
/// use ninefold::Control;
/// use ninefold::board::Grid;
/// use ninefold::search::count_solutions;
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// assert_eq!(count_solutions(&puzzle.parse::<Grid>()?, 100, Control::new())?, 1);
/// assert_eq!(count_solutions(&Grid::EMPTY, 100, Control::new())?, 100);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn count_solutions(
    puzzle: impl Into<Problem>,
    limit: u64,
    control: Control,
) -> Result<u64, Error> {
    let mut search = Search::new(puzzle);
    let mut count = 0;
    while count < limit && search.try_next(control)?.is_some() {
        count += 1;
    }
    Ok(count)
}
