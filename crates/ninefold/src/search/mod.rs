//! The exact solver.

use crate::Error;
use crate::board::{Candidate, Grid, Position};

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
}

/// Solves `position`, with its entries and marks, and checks uniqueness.
pub fn solve(position: &Position) -> Solutions {
    let mut found = Vec::new();
    if position.grid().clashes().next().is_none() {
        collect(*position, 2, &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [solution] => Solutions::Unique(solution),
        _ => Solutions::Multiple,
    }
}

/// Solves bare givens and checks uniqueness. Givens that clash have no solution.
pub fn solve_grid(givens: &Grid) -> Solutions {
    Position::new(*givens).map_or(Solutions::None, |position| solve(&position))
}

/// One solution of `position`, always the same one.
pub fn first_solution(position: &Position) -> Option<Grid> {
    let mut found = Vec::new();
    if position.grid().clashes().next().is_none() {
        collect(*position, 1, &mut found);
    }
    found.pop()
}

fn collect(position: Position, limit: usize, found: &mut Vec<Grid>) {
    let marks = position.marks();
    let Some(cell) = position.empty_cells().iter().min_by_key(|&cell| marks.digits(cell).len())
    else {
        return found.push(*position.grid());
    };
    let mut options: Vec<_> = marks.digits(cell).iter().map(|d| Candidate::new(cell, d)).collect();
    for unit in crate::board::Unit::ALL {
        let present: crate::board::DigitSet =
            unit.members().iter().filter_map(|&cell| position.grid().get(cell)).collect();
        for digit in !present {
            let places = marks.cells(digit) & unit.cells();
            if options.len() > 1 && places.len() < options.len() {
                options = places.iter().map(|cell| Candidate::new(cell, digit)).collect();
            }
        }
    }
    for option in options {
        if found.len() < limit {
            let mut next = position;
            next.place(option);
            collect(next, limit, found);
        }
    }
}
