//! Text in, text out.

use std::io::{BufRead, BufReader, Read};

use crate::Error;
use crate::board::{Grid, Position};

/// One puzzle as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    line: u64,
    givens: Grid,
}

impl Record {
    /// The line on which it begins, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its givens, which may clash.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Whether it is givens alone, with no entries and no pencil marks.
    pub fn is_bare(&self) -> bool {
        true
    }

    /// Its givens, entries and marks. Fails if the givens clash.
    pub fn position(&self) -> Result<Position, Error> {
        Position::new(self.givens)
    }
}

/// Text that is no puzzle.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: u64,
    /// The place within the line, and the cause.
    pub message: String,
}

/// Reads puzzles one at a time.
pub struct Reader<R> {
    input: BufReader<R>,
    line: u64,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), line: 0 }
    }

    /// Whether the next record can be had without waiting for input.
    pub fn has_buffered(&self) -> bool {
        self.input.buffer().contains(&b'\n')
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut text = String::new();
        self.input.read_line(&mut text).ok().filter(|&length| length > 0)?;
        self.line += 1;
        let line = self.line;
        Some(match text.split_whitespace().next().unwrap_or("").parse::<Grid>() {
            Ok(givens) => Ok(Record { line, givens }),
            Err(error) => Err(ReadError { line, message: error.to_string() }),
        })
    }
}
