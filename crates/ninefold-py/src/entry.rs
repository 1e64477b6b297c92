//! The answer to one puzzle, as it is kept until Python asks for it.

use std::borrow::Cow;

use ninefold::board::{Grid, Position};
use ninefold::search::Solutions;
use ninefold_bind::{Answer, Failure, Solved};

use crate::json;

/// An entry for Python: its JSON, its words if it has any, and whether it is a failure.
pub type Parts<'a> = (Cow<'a, str>, Option<&'a str>, bool);

#[derive(Clone)]
pub enum Entry {
    /// Bare givens with one solution. Writing JSON would take longer than solving them.
    Unique(Unique),
    Written {
        json: String,
        words: Option<String>,
        failed: bool,
    },
}

impl Entry {
    pub fn of(value: &impl serde::Serialize) -> Self {
        Self::Written { json: json(value), words: None, failed: false }
    }

    pub fn answered(answer: &Answer) -> Self {
        let words = match answer {
            Answer::Explain(explanation) => Some(explanation.to_string()),
            Answer::Hint(hint) => Some(hint.to_string()),
            Answer::Steps(steps) => Some(steps.to_string()),
            _ => None,
        };
        Self::Written { json: json(answer), words, failed: false }
    }

    pub fn failed(failure: &Failure) -> Self {
        Self::Written { json: json(failure), words: None, failed: true }
    }

    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Written { failed: true, .. })
    }

    pub fn parts(&self) -> Parts<'_> {
        match self {
            Self::Unique(unique) => (unique.json().into(), None, false),
            Self::Written { json, words, failed } => (json.into(), words.as_deref(), *failed),
        }
    }
}

/// For each cell, the given in the high half of a byte and the solution in the low half. Fresh
/// memory is a large part of the cost of an easy puzzle.
#[derive(Clone)]
pub struct Unique([u8; 81]);

impl Unique {
    #[inline]
    pub fn new(givens: &Grid, solution: &Grid) -> Self {
        let mut cells = *solution.values();
        cells.iter_mut().zip(givens.values()).for_each(|(cell, given)| *cell |= given << 4);
        Self(cells)
    }

    pub fn givens(&self) -> Grid {
        self.half(4)
    }

    pub fn solution(&self) -> Grid {
        self.half(0)
    }

    #[inline]
    fn half(&self, shift: u8) -> Grid {
        let mut values = self.0;
        values.iter_mut().for_each(|value| *value = *value >> shift & 15);
        Grid::from_values(values).expect("both halves came from grids")
    }

    fn json(&self) -> String {
        let position = Position::new(self.givens()).expect("givens with a solution do not clash");
        json(&Solved { position, report: Solutions::Unique(self.solution()).into(), advice: None })
    }
}
