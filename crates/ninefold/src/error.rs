//! Why a puzzle gets no answer.

use crate::board::Clash;

/// Why a puzzle gets no answer. Text that cannot be read gives a
/// [`ReadError`](crate::format::ReadError) instead.
///
/// ```
/// use ninefold::rating::time;
/// use ninefold::{Control, Error};
///
/// let blank = ".".repeat(81).parse()?;
/// let error = time::rate(&blank, Control::new()).unwrap_err();
/// assert_eq!(error, Error::NotUnique);
/// assert_eq!(error.to_string(), "the puzzle is not unique: it has more than one solution");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A digit stands twice in a unit.
    #[error(transparent)]
    Clash(#[from] Clash),
    /// The puzzle cannot be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has several solutions where one is needed.
    #[error("the puzzle is not unique: it has more than one solution")]
    NotUnique,
    /// The caller stopped the work through its [`Control`](crate::Control).
    #[error("the work was cancelled")]
    Cancelled,
    /// The work would pass a stated limit, which the text names.
    #[error("{0}")]
    Limit(String),
    /// An option or a value makes no sense, for the reason given.
    #[error("{0}")]
    Invalid(String),
}
