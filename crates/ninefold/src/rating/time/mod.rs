//! The time a person will need, and the level that goes with it.
//!
//! The time is an average over random walks through the state graph, priced by a model that was
//! fitted to players' times.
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
mod walks;

use std::fmt;

use serde::Serialize;

pub use self::level::Level;
// Public for the program in `bench` that fits the model; no part of the stable interface.
#[doc(hidden)]
pub use self::{model::Model, walks::Walks};
use crate::board::Position;
use crate::logic::Technique;
use crate::{Control, Error};

/// The clue counts of the puzzles that the model was fitted to.
const CALIBRATED_CLUES: std::ops::RangeInclusive<usize> = 23..=32;
/// For eight in ten of those puzzles, the players' mean time lay within these factors of ours.
const CALIBRATED_SPREAD: [f64; 2] = [0.78, 1.37];
/// Assumed where there are no data.
const ASSUMED_SPREAD: [f64; 2] = [0.5, 2.0];

/// How long a puzzle takes an ordinary player.
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::Technique;
/// use ninefold::rating::time::rate;
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let rating = rate(&puzzle.parse()?, Control::new())?;
/// assert!(rating.level.seconds().contains(&rating.seconds));
/// assert_eq!((rating.hardest, rating.calibrated), (Some(Technique::XWing), false));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The expected time.
    pub seconds: u32,
    /// Where the mean time of a group of players is likely to fall.
    pub seconds_range: [u32; 2],
    /// The level that [`seconds`](Self::seconds) falls in.
    pub level: Level,
    /// Whether the model was fitted to puzzles like this one: singles alone, and 23 to 32 clues.
    pub calibrated: bool,
    /// The hardest technique that it needs beyond singles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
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
    let walks = Walks::new(position, control)?;
    let seconds = Model::FITTED.seconds(&walks).round();
    let hardest = walks.hardest();
    let calibrated =
        hardest.is_none() && CALIBRATED_CLUES.contains(&position.grid().filled().len());
    let spread = if calibrated { CALIBRATED_SPREAD } else { ASSUMED_SPREAD };
    Ok(Rating {
        seconds: seconds as u32,
        seconds_range: spread.map(|factor| (seconds * factor).round() as u32),
        level: Level::of_seconds(seconds as u32),
        calibrated,
        hardest,
    })
}

/// The level and the time in words: `easy, about 5 min (4 min to 7 min)`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.seconds_range.map(in_words);
        write!(f, "{}, about {} ({low} to {high}", self.level, in_words(self.seconds))?;
        f.write_str(if self.calibrated { ")" } else { "; outside the calibrated range)" })
    }
}

fn in_words(seconds: u32) -> String {
    match seconds {
        0..100 => format!("{seconds} s"),
        100..6000 => format!("{} min", (seconds + 30) / 60),
        _ => format!("{:.1} h", f64::from(seconds) / 3600.0),
    }
}
