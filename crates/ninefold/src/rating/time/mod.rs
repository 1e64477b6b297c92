//! The time a person will need, and the level, which says what they must know.
//!
//! The time is an average over random walks through the state graph, priced by a model that was
//! fitted to players' times. They solved classic sudoku, so any other puzzle gets only a level.
//!
//! ```
//! use ninefold::Control;
//! use ninefold::rating::time;
//!
//! let puzzle = "..7..9..5...1..7..2.9....8..8..4..2.....7.1..5...186....6.....975.3......1....8.2";
//! let rating = time::rate(&puzzle.parse()?, Control::new())?;
//! assert_eq!(rating.to_string(), "easy, about 6 min (4 min to 8 min)");
//! # Ok::<(), ninefold::Error>(())
//! ```

mod effort;
mod level;
mod model;
#[cfg(test)]
mod tests;
mod walker;
mod walks;

use serde::Serialize;

// Public for the program in `bench` that fits the model; no part of the stable interface.
#[doc(hidden)]
pub use self::{model::Model, walks::Walks};
use crate::board::Position;
use crate::graph::{Algorithm, Chain};
pub use crate::logic::Level;
use crate::logic::{Ladder, Technique};
use crate::{Control, Error};

/// The clue counts of the puzzles that the model was fitted to.
const CALIBRATED_CLUES: std::ops::RangeInclusive<usize> = 23..=32;
/// For eight in ten of those puzzles, the players' mean time lay within these factors of ours.
const CALIBRATED_SPREAD: [f64; 2] = [0.78, 1.37];
/// Assumed where there are no data.
const ASSUMED_SPREAD: [f64; 2] = [0.5, 2.0];

/// The level of a puzzle, and how long it takes an ordinary player.
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::Technique;
/// use ninefold::rating::time::rate;
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let rating = rate(&puzzle.parse()?, Control::new())?;
/// assert!(rating.level.seconds().contains(&rating.seconds.unwrap()));
/// assert_eq!((rating.hardest, rating.calibrated), (Some(Technique::XWing), false));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LevelAndTime"))]
#[non_exhaustive]
pub struct Rating {
    /// The expected time, for classic sudoku.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    /// Where the mean time of a group of players is likely to fall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_range: Option<[u32; 2]>,
    /// What one must know: the level of the hardest technique. Among singles it goes by the time, or
    /// without one by how long they wait for each other.
    pub level: Level,
    /// Whether the model was fitted to puzzles like this one: singles alone, and 23 to 32 clues.
    pub calibrated: bool,
    /// The hardest technique that it needs beyond singles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
    /// The [version](Ladder::VERSION) of the ladder, which holds the levels and prices.
    pub ladder_version: u32,
}

/// Rates a puzzle with one solution. Isomorphs get the same rating.
///
/// ```
/// use ninefold::Control;
/// use ninefold::board::Isomorph;
/// use ninefold::rating::time::rate;
///
/// let puzzle = "..7..9..5...1..7..2.9....8..8..4..2.....7.1..5...186....6.....975.3......1....8.2";
/// let position = puzzle.parse()?;
/// let shuffled = Isomorph::from_seed(7).position(&position);
/// assert_eq!(rate(&position, Control::new())?, rate(&shuffled, Control::new())?);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn rate(position: &Position, control: Control) -> Result<Rating, Error> {
    Ok(rate_chain(&Chain::new(position, &Algorithm::HUMAN, control)?))
}

/// Rates a solve that reaches the solution by singles and the explainer's simplest steps.
pub(crate) fn rate_chain(chain: &Chain) -> Rating {
    let (source, attempts) = (&chain.source, chain.stages.iter().flat_map(|stage| &stage.attempts));
    let hardest = attempts.filter_map(|attempt| attempt.technique).max();
    let seconds = (source.rules().is_classic())
        .then(|| Model::FITTED.seconds(&Walks::through(chain)).round() as u32);
    let calibrated = seconds.is_some()
        && hardest.is_none()
        && CALIBRATED_CLUES.contains(&source.grid().filled().len());
    let spread = if calibrated { CALIBRATED_SPREAD } else { ASSUMED_SPREAD };
    Rating {
        seconds,
        seconds_range: seconds.map(|mean| spread.map(|by| (f64::from(mean) * by).round() as u32)),
        level: match (hardest, seconds) {
            (Some(technique), _) => technique.level(),
            (None, Some(seconds)) => Level::of_time(seconds),
            (None, None) => Level::of_waves(source),
        },
        calibrated,
        hardest,
        ladder_version: Ladder::VERSION,
    }
}
