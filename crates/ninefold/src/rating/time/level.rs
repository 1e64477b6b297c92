//! Six named bands of solving time.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::effort;
use crate::Error;
use crate::board::serde_as_text;
use crate::logic::Technique;

/// A band of expected solving time. Easier levels compare as less.
///
/// ```
/// use ninefold::rating::time::Level;
///
/// let level: Level = "medium".parse()?;
/// assert_eq!((level.name(), level.seconds()), ("medium", 360..=719));
/// assert!(Level::Easy < level);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Under 4 minutes.
    Beginner,
    /// Under 6 minutes. Up to here singles are enough.
    Easy,
    /// Under 12 minutes.
    Medium,
    /// Under 30 minutes.
    Hard,
    /// Under 90 minutes.
    Expert,
    /// Longer.
    Extreme,
}

serde_as_text!(Level);

/// Each level's name and its first minute.
const BANDS: [(&str, u32); 6] =
    [("beginner", 0), ("easy", 4), ("medium", 6), ("hard", 12), ("expert", 30), ("extreme", 90)];

impl Level {
    /// Every level, from the easiest up.
    pub const ALL: &[Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        BANDS[self as usize].0
    }

    /// The times that it covers.
    pub fn seconds(self) -> RangeInclusive<u32> {
        let next = BANDS.get(self as usize + 1);
        BANDS[self as usize].1 * 60..=next.map_or(u32::MAX, |(_, minute)| minute * 60 - 1)
    }

    /// The hardest technique that a puzzle of this level can need.
    pub(crate) fn hardest_technique(self) -> Technique {
        let fits = |technique: &&Technique| {
            effort::with_techniques(0.0, &[**technique]) < f64::from(*self.seconds().end()) + 0.5
        };
        let beyond_singles = Technique::ALL.iter().filter(|technique| !technique.is_single());
        beyond_singles.take_while(fits).last().copied().unwrap_or(Technique::NakedSingle)
    }

    pub(super) fn of_seconds(seconds: u32) -> Self {
        let covering = Self::ALL.iter().find(|level| level.seconds().contains(&seconds));
        covering.copied().unwrap_or(Self::Extreme)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| {
            let names = BANDS.map(|(name, _)| name).join(", ");
            Error::Invalid(format!("{name:?} is no level; the levels are {names}"))
        })
    }
}
