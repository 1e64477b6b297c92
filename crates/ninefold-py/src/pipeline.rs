//! Spreads a batch over a pool. The caller's thread cuts the input into blocks, keeps a few of them
//! waiting for each worker, and puts the answers back in order.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ninefold::graph::Standings;
use pyo3::prelude::*;
use rayon::ThreadPool;

use crate::entries::Entries;
use crate::entry::Entry;
use crate::source::Source;
use crate::threads::{SIGNAL_WAIT, Watch, lost_worker};
use crate::work::{Done, Input, Work};

/// Long enough to hide the handing over, short enough that the workers end together.
const BLOCK_TIME: Duration = Duration::from_millis(5);
/// Small enough that a run of hard puzzles after easy ones is still shared among the threads.
const LARGEST_BLOCK: usize = 128;
const LARGEST_BLOCK_IN_LANES: usize = 2048;
const BLOCKS_FOR_A_WORKER: usize = 4;
/// With the round's time, this bounds the memory of a stream.
const LARGEST_ROUND: usize = 1 << 18;

pub struct Pipeline<'a> {
    pub work: &'a Work,
    pub source: &'a mut Source,
    pub standings: Option<&'a mut Standings>,
    /// Whether the first failure is the last entry.
    pub stops_at_failure: bool,
    /// For a stream: no input is taken after this long.
    pub round: Option<Duration>,
}

struct Block {
    number: u64,
    inputs: Vec<Input>,
    reading: Duration,
}

struct Answered {
    number: u64,
    /// `None` after a panic.
    done: Option<Done>,
    /// The longer of reading and answering.
    time: Duration,
}

impl Pipeline<'_> {
    pub fn run(mut self, pool: &ThreadPool, watch: &Watch) -> PyResult<Entries> {
        let (blocks, waiting) = mpsc::channel();
        let (answers, answered) = mpsc::channel();
        let (work, waiting) = (self.work, Mutex::new(waiting));
        pool.in_place_scope(|scope| {
            // A worker that runs out of blocks goes back to the pool, and helps with the last ones.
            scope.spawn_broadcast(|_, _| serve(work, &waiting, &answers, watch));
            let entries = self.direct(blocks, &answered, pool.current_num_threads(), watch);
            watch.cancel();
            entries
        })
    }

    fn direct(
        &mut self,
        blocks: Sender<Block>,
        answered: &Receiver<Answered>,
        threads: usize,
        watch: &Watch,
    ) -> PyResult<Entries> {
        let lanes = self.work.uses_lanes(watch);
        let largest = if lanes { LARGEST_BLOCK_IN_LANES } else { LARGEST_BLOCK };
        let (started, mut looked) = (Instant::now(), Instant::now());
        let (mut blocks, mut size, mut taken) = (Some(blocks), 1, 0);
        let (mut sent, mut received, mut kept) = (0, 0, 0);
        let (mut early, mut entries) = (BTreeMap::new(), Entries::default());
        loop {
            while let Some(sender) = &blocks
                && sent - received < (threads * BLOCKS_FOR_A_WORKER) as u64
            {
                let reading = Instant::now();
                let inputs = self.source.take(size)?;
                taken += inputs.len();
                let is_over = |round| started.elapsed() > round || taken >= LARGEST_ROUND;
                let is_last = inputs.len() < size || self.round.is_some_and(is_over);
                let block = Block { number: sent, inputs, reading: reading.elapsed() };
                sender.send(block).map_err(|_| lost_worker())?;
                sent += 1;
                blocks.take_if(|_| is_last);
            }
            if received == sent {
                return Ok(entries);
            }
            let first = answered.recv_timeout(SIGNAL_WAIT).ok();
            for Answered { number, done, time } in first.into_iter().chain(answered.try_iter()) {
                let done = done.ok_or_else(lost_worker)?;
                size = next_size(size, done.entries.len(), time).min(largest);
                early.insert(number, done);
                received += 1;
            }
            while let Some(done) = early.remove(&kept) {
                kept += 1;
                if self.keep(done, &mut entries) {
                    return Ok(entries);
                }
            }
            if looked.elapsed() >= SIGNAL_WAIT {
                Python::attach(|py| py.check_signals())?;
                looked = Instant::now();
            }
        }
    }

    /// Adds the next block in order, and tells whether the batch ends with it.
    fn keep(&mut self, mut done: Done, entries: &mut Entries) -> bool {
        if let Some(standings) = &mut self.standings {
            done.comparisons.iter().for_each(|comparison| standings.add(comparison));
        }
        let failure = || done.entries.iter().position(Entry::is_failure);
        let last = self.stops_at_failure.then(failure).flatten();
        done.entries.truncate(last.map_or(usize::MAX, |last| last + 1));
        entries.push(done.entries);
        last.is_some()
    }
}

fn serve(work: &Work, waiting: &Mutex<Receiver<Block>>, answers: &Sender<Answered>, watch: &Watch) {
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).recv();
    while let Ok(Block { number, inputs, reading }) = next() {
        let started = Instant::now();
        let answer = |done| {
            let time = started.elapsed().max(reading);
            // The receiver outlives the workers.
            let _ = answers.send(Answered { number, done, time });
        };
        match catch_unwind(AssertUnwindSafe(|| work.answer_block(inputs, watch))) {
            Ok(done) => answer(Some(done)),
            Err(panic) => {
                answer(None);
                resume_unwind(panic);
            }
        }
    }
}

fn next_size(size: usize, answered: usize, time: Duration) -> usize {
    let fitting = answered as f64 * BLOCK_TIME.as_secs_f64() / time.as_secs_f64().max(1e-9);
    (fitting as usize).clamp(1, size * 2)
}
