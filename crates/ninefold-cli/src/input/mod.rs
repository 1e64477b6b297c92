//! Files, arguments and standard input as records.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use anyhow::Context;
use ninefold::format::{Reader, Record};

use crate::batch::{Source, Stop};

#[derive(clap::Args)]
pub struct Inputs {
    /// Puzzles or files; `-` or none is standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
}

impl Inputs {
    pub fn puzzles(&self) -> Puzzles {
        let inputs = if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() };
        Puzzles { queue: inputs.into(), reader: None, name: None }
    }
}

pub struct Puzzles {
    queue: VecDeque<PathBuf>,
    reader: Option<Reader<Box<dyn Read + Send>>>,
    name: Option<String>,
}

impl Puzzles {
    fn open(&mut self, input: PathBuf) -> anyhow::Result<Box<dyn Read + Send>> {
        let text = input.display().to_string();
        self.name = None;
        if text == "-" {
            return Ok(Box::new(io::stdin()));
        }
        if !input.exists() && text.len() >= 81 {
            return Ok(Box::new(Cursor::new(text)));
        }
        let file = File::open(&input).with_context(|| format!("cannot read {text}"))?;
        self.name = Some(text);
        Ok(Box::new(file))
    }
}

impl Source for Puzzles {
    type Item = Record;

    fn fill(&mut self, items: &mut Vec<Record>, limit: usize) -> Stop {
        let Some(reader) = &mut self.reader else {
            let Some(input) = self.queue.pop_front() else { return Stop::End };
            return match self.open(input) {
                Ok(input) => {
                    self.reader = Some(Reader::new(input));
                    Stop::Pause
                }
                Err(error) => Stop::Unreadable(error),
            };
        };
        while items.len() < limit && (items.is_empty() || reader.has_buffered()) {
            match reader.next() {
                Some(Ok(record)) => items.push(record),
                Some(Err(error)) => return Stop::Bad { line: error.line, message: error.message },
                None => {
                    self.reader = None;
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
        None
    }

    fn files(&self) -> Vec<PathBuf> {
        self.queue.iter().cloned().collect()
    }
}
