//! What a call gives for one puzzle.

use ninefold::advice::Advice;
use ninefold::board::Position;
use ninefold::format::Converted;
use ninefold::graph::{Comparison, Measure};
use ninefold::rating::Ratings;
use ninefold::search::Report;
use ninefold::wording::{Explanation, Hint, Steps};
use serde::Serialize;

/// Each variant serialises as the `--json` line of the command of its name.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, clippy::large_enum_variant)]
pub enum Answer {
    Solve(Solved),
    Explain(Explanation),
    Hint(Hint),
    Steps(Steps),
    Measure(Measure),
    Compare(Comparison),
    Rate(Ratings),
    Convert(Converted),
}

/// The answer of `solve`.
#[derive(Clone, Debug, Serialize)]
pub struct Solved {
    /// What was solved.
    #[serde(flatten)]
    pub position: Position,
    /// Its status and solutions.
    #[serde(flatten)]
    pub report: Report,
    /// What would mend it, if it is not unique.
    pub advice: Option<Advice>,
}
