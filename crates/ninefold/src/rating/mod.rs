//! Difficulty on the scales that people quote: the Sudoku Explainer's, and solving time.

pub mod se;
pub mod time;

use serde::Serialize;

use crate::board::Position;
use crate::{Control, Error};

/// The scales to rate on. The default is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How to rate on the Sudoku Explainer scale, or `None` to leave it out.
    pub se: Option<se::Options>,
    /// Whether to rate on the time scale.
    pub time: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { se: Some(se::Options::default()), time: true }
    }
}

/// A puzzle with the ratings that were asked for. In JSON their fields stand side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ratings {
    /// What was rated.
    #[serde(flatten)]
    pub position: Position,
    /// ER, EP and ED.
    #[serde(flatten)]
    pub se: Option<se::Rating>,
    /// The expected time and the level.
    #[serde(flatten)]
    pub time: Option<time::Rating>,
}

/// Rates a puzzle with one solution on the scales that `options` names.
pub fn rate(position: &Position, options: &Options, control: Control) -> Result<Ratings, Error> {
    Ok(Ratings {
        position: *position,
        se: options.se.map(|options| se::rate(position, &options, control)).transpose()?,
        time: options.time.then(|| time::rate(position, control.silent())).transpose()?,
    })
}
