//! The wide levels of an exact sweep. The threads share each of them, bin by bin.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::Counter;
use super::branch::Brancher;
use super::forecast::{Forecast, Stretch};
use super::frontier::{BLOCK, Stock};
use super::memory::Lease;
use super::node::{Node, Share};
use super::planes::LANES;
use super::worker::{Binning, Piece, Worker, nodes};
use crate::graph::variables::Mask;
use crate::graph::whole::Whole;
use crate::parallel::{self, lock};
use crate::{Control, Error, sort};

/// Each thread has a block open in most bins, so more threads would take much of the memory.
const MOST_THREADS: usize = 32;
/// Small bins are joined into pieces of so many nodes, which fill the kernel's batches.
const LEAST_PIECE: usize = 8 * LANES;
/// A thread needs room of its own, so one is added only for so many nodes in a level.
const NODES_FOR_A_THREAD: usize = 32 * LANES;

struct Sweep<'a, 'm, M: Mask, C: Whole> {
    counter: &'m Counter,
    threads: usize,
    workers: Vec<Worker<'a, M, C>>,
    stock: &'a Stock<Node<M, C>>,
    binning: Binning,
    /// The blocks of the largest piece so far. Each worker keeps room to merge one like it.
    largest_piece: usize,
    memory: Mutex<&'m mut Lease<'static>>,
    control: Control<'m>,
}

/// Works off what `first` has left in its narrow bins below the level `end`.
pub(super) fn finish<M: Mask, C: Whole>(
    counter: &Counter,
    mut first: Worker<M, C>,
    end: usize,
    memory: &mut Lease<'static>,
    control: Control,
) -> Result<Share<C>, Error> {
    let (threads, stock) = (parallel::threads().min(MOST_THREADS), first.frontier.stock);
    let binning = Binning::wide(threads);
    first.sort_into(binning, end);
    let (workers, memory) = (vec![first], Mutex::new(memory));
    let mut sweep =
        Sweep { counter, threads, workers, stock, binning, largest_piece: 0, memory, control };
    sweep.finish_below(end, 0, Stretch::WHOLE)?;
    Ok(sweep.workers.iter_mut().map(Worker::total).fold(Share::default(), Share::plus))
}

impl<M: Mask, C: Whole> Sweep<'_, '_, M, C> {
    /// Works off all levels below `end`, while `held_above` blocks wait in the others.
    fn finish_below(
        &mut self,
        end: usize,
        held_above: usize,
        mut stretch: Stretch,
    ) -> Result<(), Error> {
        let mut forecast = Forecast::default();
        for level in (1..end).rev() {
            let mut pieces = self.take_level(level);
            if pieces.is_empty() {
                continue;
            }
            let waiting: usize = pieces.iter().map(nodes).sum();
            self.add_workers(waiting / NODES_FOR_A_THREAD);
            // About half of the nodes are repeats.
            let width = waiting.div_ceil(2);
            let own_share = width as f64 / (width as f64 + forecast.below(level, width));
            loop {
                let before = blocks(&pieces);
                let own = Stretch { to: stretch.at(own_share), ..stretch };
                let taken = self.work_off(&mut pieces, held_above, own);
                self.control.check()?;
                stretch.from = own.at(taken);
                if pieces.is_empty() {
                    break;
                }
                // Short of memory, finish what waits below. It can then not merge with the
                // children still to come, which costs time and changes no count.
                let done = 1.0 - blocks(&pieces) as f64 / before as f64;
                let held = held_above + blocks(&pieces);
                self.finish_below(level, held, stretch.take(done.max(0.0)))?;
                forecast = Forecast::default();
            }
        }
        Ok(())
    }

    /// Brings the workers up to `wanted`, as far as there are threads.
    fn add_workers(&mut self, wanted: usize) {
        while self.workers.len() < wanted.min(self.threads) {
            let mut worker = Worker::new(Brancher::new(self.counter), self.stock);
            worker.frontier.widen(self.workers[0].frontier.bins());
            self.workers.push(worker);
        }
    }

    /// Empties the bins of `level`. The largest piece comes last.
    fn take_level(&mut self, level: usize) -> Vec<Piece<M, C>> {
        let bins = self.binning.bins_in_a_level;
        let (mut pieces, mut piece) = (Vec::new(), Piece::new());
        for bin in level * bins..(level + 1) * bins {
            self.workers.iter_mut().for_each(|worker| piece.extend(worker.frontier.take(bin)));
            if nodes(&piece) >= LEAST_PIECE {
                pieces.push(std::mem::take(&mut piece));
            }
        }
        pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
        sort::by_key(&mut pieces, Vec::len);
        self.largest_piece = self.largest_piece.max(pieces.last().map_or(0, Vec::len));
        pieces
    }

    /// Branches `pieces` until none is left, or memory is short, or the caller stops the count.
    /// Gives the share of `stretch` that it has reported.
    fn work_off(
        &mut self,
        pieces: &mut Vec<Piece<M, C>>,
        held_above: usize,
        stretch: Stretch,
    ) -> f64 {
        let Self { workers, stock, binning, largest_piece, memory, control, .. } = self;
        let (all, busy) = (blocks(pieces), pieces.len().min(workers.len()));
        let merged = workers.len() * *largest_piece;
        let (queued, is_paused) = (AtomicUsize::new(all), AtomicBool::new(false));
        let must_pause = || {
            // What waits below needs a third as much again, to leave room for its own children.
            let below = stock.lent().saturating_sub(held_above + queued.load(Relaxed));
            let wanted = (stock.lent() + merged + below / 3) * BLOCK * size_of::<Node<M, C>>();
            let must = control.check().is_err() || lock(memory).grow_to(wanted) < wanted;
            is_paused.fetch_or(must, Relaxed) || must
        };
        let (queue, reported) = (Mutex::new(pieces), Mutex::new(0.0));
        parallel::map(&mut workers[..busy], |worker| {
            while !is_paused.load(Relaxed) {
                let Some(piece) = lock(&queue).pop() else { break };
                let taken = piece.len();
                queued.fetch_sub(taken, Relaxed);
                worker.merge(piece);
                let left = worker.branch(*binning, must_pause);
                queued.fetch_add(blocks(&left), Relaxed);
                let mut reported = lock(&reported);
                *reported += taken.saturating_sub(blocks(&left)) as f64 / all as f64;
                control.report(stretch.at(*reported).min(stretch.to));
                lock(&queue).extend(left);
            }
        });
        *lock(&reported)
    }
}

fn blocks<M, C>(pieces: &[Piece<M, C>]) -> usize {
    pieces.iter().map(Vec::len).sum()
}
