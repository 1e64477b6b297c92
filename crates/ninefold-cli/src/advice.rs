//! Advice in place of a bare error, for a puzzle with clashing givens, no solution or several.

use anyhow::{Result, anyhow};
use ninefold::advice::{Advice, advise, advise_givens};
use ninefold::board::Position;
use ninefold::format::Record;
use ninefold::wording::{Language, Style};
use ninefold::{Control, Error};

#[derive(Clone, Copy, Default)]
pub struct Adviser {
    style: Style,
    names_algorithms: bool,
}

impl Adviser {
    pub fn new(style: Style) -> Self {
        Self { style, names_algorithms: false }
    }

    /// For a command with `--using`: also names the algorithms that work on several solutions.
    pub fn naming_algorithms(self) -> Self {
        Self { names_algorithms: true, ..self }
    }

    /// Runs `job` on the position of `record`.
    pub fn on<T>(
        self,
        record: &Record,
        control: Control<'_>,
        job: impl FnOnce(&Position) -> Result<T, Error>,
    ) -> Result<T> {
        let position = self.position(record, control)?;
        job(&position).map_err(|error| self.advise(error, &position, control))
    }

    pub fn position(self, record: &Record, control: Control<'_>) -> Result<Position> {
        let advice = || advise_givens(record.givens(), &control);
        record.position().map_err(|error| self.advised(error, advice))
    }

    pub fn advise(self, error: Error, position: &Position, control: Control<'_>) -> anyhow::Error {
        self.advised(error, || advise(position, &control))
    }

    fn advised(
        self,
        error: Error,
        advice: impl FnOnce() -> Result<Option<Advice>, Error>,
    ) -> anyhow::Error {
        if !matches!(error, Error::Clash(_) | Error::NoSolution | Error::NotUnique) {
            return error.into();
        }
        // The error stands even if the time runs out on the advice.
        let advice = advice().unwrap_or(None);
        let message = advice.map_or_else(|| error.to_string(), |advice| self.style.advice(&advice));
        if !self.names_algorithms || error != Error::NotUnique {
            return anyhow!(message);
        }
        let algorithms = "--using a1, singles, a2, a3";
        match self.style.language {
            Language::Russian => {
                anyhow!("{message}; с такой таблицей работает {algorithms} или a2+a3")
            }
            _ => anyhow!("{message}; {algorithms} or a2+a3 works on such a grid"),
        }
    }
}
