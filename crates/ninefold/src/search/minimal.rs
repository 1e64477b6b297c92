//! Whether a puzzle needs all of its givens.

use super::{Problem, has_solution, solve_grid};
use crate::Error;
use crate::board::{Candidate, CellSet, Grid};

/// Whether the puzzle is unique, and would not be without any one of its givens.
pub fn is_minimal(givens: &Grid) -> bool {
    let problem = Problem::from(givens);
    solve_grid(givens).unique().is_ok() && givens.digits().all(|given| is_needed(problem, given))
}

/// The givens that could each be left out, alone, with the puzzle staying unique.
///
/// Fails with [`Error::NoSolution`] or [`Error::NotUnique`] unless the puzzle is unique.
pub fn redundant_givens(givens: &Grid) -> Result<CellSet, Error> {
    solve_grid(givens).unique()?;
    let problem = Problem::from(givens);
    Ok(givens
        .digits()
        .filter(|&given| !is_needed(problem, given))
        .map(|given| given.cell)
        .collect())
}

/// Any new solution must differ in the given's cell, so one search for a first solution settles it.
fn is_needed(unique: Problem, given: Candidate) -> bool {
    has_solution(unique.with_blank(given.cell).without(given))
}
