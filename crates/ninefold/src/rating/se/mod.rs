//! The Sudoku Explainer 1.2.1 scale: ER, EP and ED.
//!
//! The puzzle is solved one step at a time, always by the first technique of a fixed ladder that
//! achieves something. ER is the value of the hardest step, EP that of the hardest up to the first
//! placement, and ED that of the first.
//!
//! ```
//! use ninefold::Control;
//! use ninefold::rating::se;
//!
//! let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
//! let rating = se::rate(&puzzle.parse()?, &se::Options::default(), Control::new())?;
//! assert_eq!(rating.to_string(), "3.2/1.2/1.2");
//! # Ok::<(), ninefold::Error>(())
//! ```

mod bits;
mod cells;
mod chains;
mod groups;
mod ladder;
mod patterns;
mod score;
mod sheet;
mod sieve;
mod step;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use self::ladder::{Ladder, Stall};
pub use self::score::Score;
use self::sheet::Sheet;
pub use self::step::{RatedStep, Technique};
use crate::board::{Isomorph, Position};
use crate::{Control, Error, search};

/// The name of the scale, as results carry it.
pub const SCALE: &str = "Sudoku Explainer 1.2.1";

/// When to give up on a puzzle, for callers that only want some.
///
/// ```
/// use ninefold::Control;
/// use ninefold::rating::se::{Cutoff, Options, rate};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let options = Options::default().with_cutoff(Cutoff::Above("2.0".parse()?));
/// let rating = rate(&puzzle.parse()?, &options, Control::new())?;
/// assert!(rating.cut_off && rating.er.value() > 2.0);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cutoff {
    /// Rate every puzzle to the end.
    #[default]
    Never,
    /// As soon as ER is known to pass this value.
    Above(Score),
    /// As soon as a step after the first placement beats EP.
    NotPearl,
    /// As soon as a step beats ED.
    NotDiamond,
}

/// How to rate. The default follows the original: the puzzle as given, to the end.
///
/// ```
/// use ninefold::Control;
/// use ninefold::rating::se::{Cutoff, Options, rate};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let options = Options::default().with_canonical().with_trace().with_cutoff(Cutoff::Never);
/// let rating = rate(&puzzle.parse()?, &options, Control::new())?;
/// assert!(rating.canonical && rating.trace.is_some() && !rating.cut_off);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Rate the canonical form, so that isomorphs agree. Steps still refer to the puzzle as given.
    pub canonical: bool,
    /// Keep the steps.
    pub trace: bool,
    /// When to give up.
    pub cutoff: Cutoff,
}

impl Options {
    /// Rates the canonical form.
    #[must_use]
    pub const fn with_canonical(self) -> Self {
        Self { canonical: true, ..self }
    }

    /// Keeps the steps.
    #[must_use]
    pub const fn with_trace(self) -> Self {
        Self { trace: true, ..self }
    }

    /// Gives up as `cutoff` says.
    #[must_use]
    pub const fn with_cutoff(self, cutoff: Cutoff) -> Self {
        Self { cutoff, ..self }
    }
}

/// A puzzle's three numbers. They print as `7.3/1.2/1.2`.
///
/// ```
/// use ninefold::Control;
/// use ninefold::rating::se::{Options, Score, Technique, rate};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let rating = rate(&puzzle.parse()?, &Options::default(), Control::new())?;
/// assert_eq!([rating.er, rating.ep, rating.ed].map(Score::value), [3.2, 1.2, 1.2]);
/// assert_eq!(rating.er_technique, Some(Technique::XWing));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SeFigures"))]
#[non_exhaustive]
pub struct Rating {
    /// [`SCALE`].
    pub scale: &'static str,
    /// The hardest step. It is [`Score::UNSOLVED`] if no technique applies at some point.
    pub er: Score,
    /// The pearl rating: the hardest step up to and including the first placement.
    pub ep: Score,
    /// The diamond rating: the first step.
    pub ed: Score,
    /// The technique of the first step that is worth ER.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub er_technique: Option<Technique>,
    /// Whether the canonical form was rated.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub canonical: bool,
    /// Whether the [`Cutoff`] ended the work. ER is then a lower bound that fails the cutoff, and
    /// a number that was not reached is 0.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cut_off: bool,
    /// The steps, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Vec<RatedStep>>,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

/// Rates a position, from its entries and marks if it has any. A full grid gets 0.0/0.0/0.0.
///
/// With the `parallel` feature, nested chains are spread over the current rayon pool.
///
/// # Errors
///
/// [`Error::NoSolution`] or [`Error::NotUnique`] unless there is exactly one solution,
/// [`Error::Invalid`] unless it is classic sudoku, and [`Error::Cancelled`] if `control` says so.
///
/// ```
/// use ninefold::Control;
/// use ninefold::board::Position;
/// use ninefold::rating::se::{Options, Score, rate};
/// use ninefold::search::solve_grid;
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let solved = Position::new(solve_grid(&puzzle.parse()?).unique()?)?;
/// assert_eq!(rate(&puzzle.parse()?, &Options::default(), Control::new())?.er.value(), 3.2);
/// assert_eq!(rate(&solved, &Options::default(), Control::new())?.er, Score::ZERO);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn rate(position: &Position, options: &Options, control: Control<'_>) -> Result<Rating, Error> {
    position.require_classic("the Sudoku Explainer scale")?;
    let solution = search::solve(position).unique()?;
    if !options.canonical {
        return follow_path(position, options, &control);
    }
    // Marks may break symmetries that the digits have, and all of them if there is no digit.
    let isomorph = Isomorph::to_canonical(if position.has_removed_marks() {
        &solution
    } else {
        position.grid()
    });
    let mut rating = follow_path(&isomorph.position(position), options, &control)?;
    let back = isomorph.inverse();
    for step in rating.trace.iter_mut().flatten() {
        let marks = step.placement.iter_mut().chain(&mut step.eliminations);
        marks.for_each(|mark| *mark = back.candidate(*mark));
        crate::sort::plain(&mut step.eliminations);
    }
    Ok(rating)
}

/// For a position known to have one solution, a value that lies below, in or above `range` as its
/// ER does. The work stops as soon as that is known.
pub(crate) fn rate_within(
    position: &Position,
    range: &RangeInclusive<f64>,
    control: Control<'_>,
) -> Result<Score, Error> {
    let is_undecided = |score: &Score| match *range.end() < Score::UNSOLVED.value() {
        true => score.value() <= *range.end(),
        false => score.value() < *range.start(),
    };
    let ceiling = (0..=Score::UNSOLVED.tenths()).map(Score::from_tenths).rfind(is_undecided);
    let options = Options::default().with_cutoff(Cutoff::Above(ceiling.unwrap_or(Score::ZERO)));
    Ok(follow_path(position, &options, &control)?.er)
}

fn follow_path(
    start: &Position,
    options: &Options,
    control: &Control<'_>,
) -> Result<Rating, Error> {
    let (mut sheet, mut ladder) = (Sheet::new(start), Ladder::default());
    let mut rating = Rating {
        scale: SCALE,
        er: Score::ZERO,
        ep: Score::ZERO,
        ed: Score::ZERO,
        er_technique: None,
        canonical: options.canonical,
        cut_off: false,
        trace: options.trace.then(Vec::new),
    };
    control.check()?;
    let (mut left, at_start) = (start.empty_cells().len(), start.empty_cells().len());
    while left > 0 {
        let ceiling = match options.cutoff {
            Cutoff::Above(ceiling) => ceiling,
            Cutoff::NotPearl if rating.ep > Score::ZERO => rating.ep,
            Cutoff::NotDiamond if rating.ed > Score::ZERO => rating.ed,
            _ => Score::UNSOLVED,
        };
        let step = match ladder.next_step(&sheet, ceiling, control)? {
            Ok(step) if step.value <= ceiling => step,
            Ok(RatedStep { value: er, .. }) | Err(Stall::Above(er)) => {
                return Ok(Rating { er, er_technique: None, cut_off: true, ..rating });
            }
            Err(Stall::Stuck) => {
                return Ok(Rating { er: Score::UNSOLVED, er_technique: None, ..rating });
            }
        };
        sheet.apply(&step);
        left -= usize::from(step.placement.is_some());
        rating.count(step);
        control.report(1.0 - left as f64 / at_start as f64);
    }
    Ok(rating)
}

impl Rating {
    fn count(&mut self, step: RatedStep) {
        if step.value > self.er {
            (self.er, self.er_technique) = (step.value, Some(step.technique));
        }
        if self.ed == Score::ZERO {
            self.ed = step.value;
        }
        if self.ep == Score::ZERO && step.placement.is_some() {
            self.ep = self.er;
        }
        if let Some(trace) = &mut self.trace {
            trace.push(step);
        }
    }
}
