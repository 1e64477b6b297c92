//! A puzzle solved step by step.

use serde::Serialize;

use super::path::{Goal, Path};
use super::round::usable;
use super::{Ladder, Step, Technique};
use crate::board::{Grid, Position};
use crate::search::{self, Solutions};
use crate::{Control, Error};

/// How to reason. The default uses every technique and writes no proofs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The techniques that may be used.
    pub ladder: Ladder,
    /// Whether each step gets its [`proof`](Step::proof).
    pub proofs: bool,
}

impl Options {
    /// Uses the techniques of `ladder` alone.
    #[must_use]
    pub const fn using(self, ladder: Ladder) -> Self {
        Self { ladder, ..self }
    }

    /// Gives each step its proof.
    #[must_use]
    pub const fn with_proofs(self) -> Self {
        Self { proofs: true, ..self }
    }
}

/// The steps from a position to its solution, or to where the ladder stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The [version](Ladder::VERSION) of the ladder.
    #[serde(rename = "version")]
    pub ladder_version: u32,
    /// The techniques that were allowed.
    pub algorithm: Ladder,
    /// Whether every cell is filled.
    pub solved: bool,
    /// The digits that were reached.
    pub grid: Grid,
    /// The steps, in order. Each holds in the position that those before it leave.
    pub steps: Vec<Step>,
}

impl Explanation {
    /// The hardest technique that it uses.
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }
}

/// Solves `position` by reasoning, as far as the ladder goes, and drops the steps that turn out not
/// to be needed.
///
/// Fails with [`Error::NoSolution`], or with [`Error::NotUnique`] if there are several solutions
/// and the ladder [needs one](Ladder::needs_unique_solution).
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::{Options, explain};
///
/// let puzzle = ".5.........386.4.....7..5.8.4..2.61..9..4..7.36........3..5..4.6..2...5..25..49..";
/// let hidden_singles = Options::default().using("a1".parse()?);
/// assert!(!explain(&puzzle.parse()?, &hidden_singles, Control::new())?.solved);
/// assert!(explain(&puzzle.parse()?, &Options::default(), Control::new())?.solved);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn explain(
    position: &Position,
    options: &Options,
    control: Control,
) -> Result<Explanation, Error> {
    let solutions = search::solve(position);
    if solutions == Solutions::Multiple && options.ladder.needs_unique_solution() {
        return Err(Error::NotUnique);
    }
    let ladder = usable(position, solutions, options.ladder)?;
    let (steps, grid) = Path::find(position, ladder, Goal::End, control)?.steps(options.proofs);
    Ok(Explanation {
        ladder_version: Ladder::VERSION,
        algorithm: options.ladder,
        solved: grid.is_full(),
        grid,
        steps,
    })
}
