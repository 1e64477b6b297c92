//! The whole input, read before any work, so that too much of it is refused at once.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ninefold::format::Record;

use crate::batch::{Source, Stop};

pub struct Gathered {
    /// Each record or failure, with the name of its input.
    waiting: VecDeque<(Option<Record>, Stop, Option<String>)>,
    total: usize,
    name: Option<String>,
}

impl Gathered {
    /// Fails with `too_many` if there are more than `most` records, or if an input is unreadable.
    pub fn read(
        mut source: impl Source<Item = Record>,
        most: usize,
        too_many: &str,
    ) -> Result<Self> {
        let (mut waiting, mut items) = (VecDeque::new(), Vec::new());
        loop {
            let stop = source.fill(&mut items, 1);
            waiting
                .extend(items.drain(..).map(|item| (Some(item), Stop::Pause, source.input_name())));
            let has_ended = matches!(stop, Stop::End);
            match stop {
                Stop::Pause | Stop::End => {}
                Stop::Bad { .. } => waiting.push_back((None, stop, source.input_name())),
                Stop::Unreadable(error) => return Err(error),
            }
            ensure!(waiting.len() <= most, "{too_many}");
            if has_ended {
                return Ok(Self { total: waiting.len(), waiting, name: None });
            }
        }
    }
}

impl Source for Gathered {
    type Item = Record;

    fn fill(&mut self, items: &mut Vec<Record>, _limit: usize) -> Stop {
        let Some((record, stop, name)) = self.waiting.pop_front() else { return Stop::End };
        items.extend(record);
        self.name = name;
        stop
    }

    fn input_name(&self) -> Option<String> {
        self.name.clone()
    }

    fn share_read(&self) -> Option<f64> {
        Some(1.0 - self.waiting.len() as f64 / self.total.max(1) as f64)
    }

    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}
