//! Why a call gives no answer.

use ninefold::advice::{Advice, advise_after};
use ninefold::board::Grid;
use ninefold::format::{ReadError, Record};
use ninefold::wording::Style;
use ninefold::{Control, Error};
use serde::Serialize;

/// The command line's error record, with its kind and any advice as data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{error}")]
pub struct Failure {
    /// The cause, in the call's language where it is advice.
    pub error: String,
    /// What a program can tell it by.
    pub kind: Kind,
    /// The line of the input, from 1, unless the options are at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The givens, if they were read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Box<Grid>>,
    /// What would mend a broken puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Box<Advice>>,
}

/// A kind of [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The text is no puzzle.
    Unreadable,
    /// A given stands twice in a unit.
    Clash,
    /// The puzzle cannot be completed.
    NoSolution,
    /// It has several solutions where one is needed.
    NotUnique,
    /// The caller stopped the work.
    Cancelled,
    /// The work would pass a stated limit.
    Limit,
    /// An option makes no sense.
    Invalid,
}

impl Failure {
    /// The `error` that work on `record` ended in, with advice if the puzzle is to blame.
    pub fn advised(error: Error, record: &Record, style: Style, control: Control) -> Self {
        let mut advice = advise_after(&error, record, control).map(Box::new);
        let mut failure = Self::plain(error, record);
        if let Some(advice) = &mut advice {
            advice.message = style.advice(advice);
            failure.error.clone_from(&advice.message);
        }
        Self { advice, ..failure }
    }

    /// The `error` that work on `record` ended in.
    pub(crate) fn plain(error: Error, record: &Record) -> Self {
        let (line, puzzle) = (Some(record.line()), Some(Box::new(*record.givens())));
        Self { line, puzzle, ..error.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let kind = match error {
            Error::Clash(_) => Kind::Clash,
            Error::NoSolution => Kind::NoSolution,
            Error::NotUnique => Kind::NotUnique,
            Error::Cancelled => Kind::Cancelled,
            Error::Limit(_) => Kind::Limit,
            _ => Kind::Invalid,
        };
        Self { error: error.to_string(), kind, line: None, puzzle: None, advice: None }
    }
}

impl From<ReadError> for Failure {
    fn from(ReadError { line, message, .. }: ReadError) -> Self {
        Self {
            error: message,
            kind: Kind::Unreadable,
            line: Some(line),
            puzzle: None,
            advice: None,
        }
    }
}
