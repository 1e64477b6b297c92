//! What to explain with, and how to say it.

use super::Style;
use crate::logic::{self, Ladder};
use crate::{Error, graph};

/// The default uses every technique, writes proofs and English, and measures the difficulty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The techniques, and whether steps carry proofs.
    pub logic: logic::Options,
    /// The language and the notation.
    pub style: Style,
    /// How [`explain`](super::explain) measures the difficulty, if it does.
    pub measure: Option<graph::Options>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            logic: logic::Options::default().with_proofs(),
            style: Style::default(),
            measure: Some(graph::Options::default()),
        }
    }
}

impl Options {
    /// Explains and measures with an algorithm such as `a2` or `hidden+locked+x-wing`.
    pub fn using(mut self, algorithm: &str) -> Result<Self, Error> {
        if algorithm.parse() == Ok(graph::Algorithm::BRUTE) {
            return Err(Error::Invalid(
                "brute only searches, so it has no steps to explain".into(),
            ));
        }
        self.logic.ladder = algorithm.parse()?;
        if let Some(measure) = &mut self.measure {
            measure.algorithm = algorithm.parse()?;
        }
        Ok(self)
    }

    /// Leaves `techniques` out of the steps. The difficulty stays that of the whole algorithm.
    #[must_use]
    pub fn excluding(mut self, techniques: Ladder) -> Self {
        self.logic.ladder = self.logic.ladder.without(techniques);
        self
    }

    /// Writes in `style`.
    #[must_use]
    pub fn in_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Leaves out the proofs, which only the JSON shows.
    #[must_use]
    pub fn without_proofs(mut self) -> Self {
        self.logic.proofs = false;
        self
    }

    /// Leaves out the difficulty, which takes longer than the steps.
    #[must_use]
    pub fn without_measure(self) -> Self {
        Self { measure: None, ..self }
    }
}
