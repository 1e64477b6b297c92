//! The exact solver: uniqueness, counting, listing and minimality.
//!
//! ```
//! use ninefold::search::{Solutions, solve_grid};
//!
//! let givens = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
//! let Solutions::Unique(solution) = solve_grid(&givens.parse()?) else { panic!("it is unique") };
//! assert!(solution.to_string().starts_with("483921657"));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! No result depends on the [back end](crate::simd). The functions that take no [`Control`] run for
//! microseconds on a puzzle of givens; to be able to cancel one, use [`Search`].

mod batch;
mod branch;
mod clauses;
mod descent;
mod iter;
mod lanes;
mod minimal;
mod problem;
mod report;
mod rules;
#[cfg(test)]
mod tests;

pub use batch::solve_batch;
pub use iter::Search;
pub use minimal::{Redundant, is_minimal, redundant_givens};
pub use problem::Problem;
pub use report::{Query, Report, Status, report};

use crate::board::{Grid, Position};
use crate::{Control, Error};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    fn completed_by(mut self, search: &mut Search, control: Control) -> Result<Self, Error> {
        while !matches!(self, Self::Multiple)
            && let Some(solution) = search.try_next(control)?
        {
            self = self.and(solution);
        }
        Ok(self)
    }
}

/// Solves `position`, with its entries and marks, and checks uniqueness.
pub fn solve(position: &Position) -> Solutions {
    Search::new(position).take(2).fold(Solutions::None, Solutions::and)
}

/// Solves bare givens and checks uniqueness. Givens that clash have no solution.
pub fn solve_grid(givens: &Grid) -> Solutions {
    Search::new(givens).take(2).fold(Solutions::None, Solutions::and)
}

/// One solution, always the same one: the first of the puzzle's [`Search`].
pub fn first_solution(puzzle: impl Into<Problem>) -> Option<Grid> {
    Search::new(puzzle).next()
}

/// Whether givens (`&Grid`), a `&Position` or a [`Problem`] can be completed.
pub fn has_solution(puzzle: impl Into<Problem>) -> bool {
    Search::new(puzzle).next().is_some()
}

/// The number of solutions, or `limit` if there are at least that many.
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
