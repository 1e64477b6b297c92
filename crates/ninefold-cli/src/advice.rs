//! Advice in place of a bare error, for a puzzle with clashing givens, no solution or several.

use anyhow::{Result, anyhow};
use ninefold::advice::advise_after;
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
        let answer = record.position().and_then(|position| job(&position));
        answer.map_err(|error| self.advise(error, record, control))
    }

    pub fn advise(self, error: Error, record: &Record, control: Control<'_>) -> anyhow::Error {
        let Some(advice) = advise_after(&error, record, control) else { return error.into() };
        let message = self.style.advice(&advice);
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
