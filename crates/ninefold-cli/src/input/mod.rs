//! Files, arguments and standard input as records.

mod argument;

use std::collections::VecDeque;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::format::{Format, Reader, Record};

use self::argument::{Counted, Kind};
use crate::batch::{Source, Stop};

#[derive(Default, clap::Args)]
pub struct Inputs {
    /// Puzzles or files; `-` or none is standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Read the input in this format, one of those of `convert --to` [default: detect it]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser())]
    #[arg(hide_possible_values = true, ignore_case = true)]
    pub from: Option<Format>,
}

impl Inputs {
    pub fn puzzles(&self) -> Puzzles {
        let inputs = if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() };
        Puzzles {
            total_bytes: inputs.iter().map(|input| argument::size(input)).sum(),
            input_count: inputs.len(),
            queue: inputs.into(),
            from: self.from,
            reader: None,
            name: None,
            bytes_read: Arc::default(),
        }
    }
}

/// Takes the name of a format, and lists them all in the help.
pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    let value = |format: &Format| PossibleValue::new(format.name()).help(format.summary());
    PossibleValuesParser::new(Format::ALL.iter().map(value)).try_map(|name| name.parse::<Format>())
}

/// The one puzzle in an argument, a file or standard input.
pub fn read_argument(input: &Path) -> Result<Record> {
    Ok(Reader::new(argument::open(input)?).only()?)
}

pub struct Puzzles {
    queue: VecDeque<PathBuf>,
    input_count: usize,
    from: Option<Format>,
    reader: Option<Reader<Counted>>,
    name: Option<String>,
    bytes_read: Arc<AtomicU64>,
    total_bytes: Option<u64>,
}

impl Puzzles {
    fn open(&mut self, input: &Path) -> Result<()> {
        let kind = Kind::of(input);
        self.name = match kind {
            Kind::File => Some(input.display().to_string()),
            _ if self.input_count == 1 => None,
            Kind::Puzzle => Some(format!("input {}", self.input_count - self.queue.len())),
            Kind::StandardInput => Some("standard input".to_owned()),
        };
        if kind == Kind::StandardInput && std::io::stdin().is_terminal() {
            crate::output::warn("type or paste a puzzle; Ctrl-D ends the input");
        }
        let reader = Reader::new(Counted(argument::open(input)?, Arc::clone(&self.bytes_read)));
        self.reader = Some(self.from.into_iter().fold(reader, Reader::expecting));
        Ok(())
    }
}

impl Source for Puzzles {
    type Item = Record;

    fn fill(&mut self, items: &mut Vec<Record>, limit: usize) -> Stop {
        let Some(reader) = &mut self.reader else {
            let Some(input) = self.queue.pop_front() else { return Stop::End };
            return self.open(&input).map_or_else(Stop::Unreadable, |()| Stop::Pause);
        };
        while items.len() < limit {
            match if items.is_empty() { reader.next() } else { reader.next_buffered() } {
                Some(Ok(record)) => items.push(record),
                Some(Err(error)) if error.fatal => {
                    let name = self.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
                    return Stop::Unreadable(anyhow!("{name}{error}"));
                }
                Some(Err(error)) => return Stop::Bad { line: error.line, message: error.message },
                None => {
                    self.reader.take_if(|_| items.is_empty());
                    break;
                }
            }
        }
        Stop::Pause
    }

    fn input_name(&self) -> Option<String> {
        self.name.clone()
    }

    fn share_read(&self) -> Option<f64> {
        let total = self.total_bytes.filter(|&total| total > 0)?;
        Some((self.bytes_read.load(Ordering::Relaxed) as f64 / total as f64).min(1.0))
    }

    fn files(&self) -> Vec<PathBuf> {
        self.queue.iter().filter(|input| Kind::of(input) != Kind::Puzzle).cloned().collect()
    }
}
