//! One thread's part of the exact sweep.

use super::branch::Brancher;
use super::frontier::{BLOCK, Block, Frontier, Stock};
use super::node::{Merger, Node, Share};
use super::planes::LANES;
use crate::graph::variables::Mask;
use crate::graph::whole::Whole;

/// Subproblems branched between two looks at the memory and the cancel flag.
const STINT: usize = 16 * LANES;

/// Nodes of one level that are merged together.
pub(super) type Piece<M, C> = Vec<Block<Node<M, C>>>;

pub(super) fn nodes<M, C>(piece: &Piece<M, C>) -> usize {
    piece.iter().map(Vec::len).sum()
}

/// Which bin a node waits in. A narrow level has one. A wide level has many, so that each is merged
/// within the cache and by one thread.
#[derive(Clone, Copy)]
pub(super) struct Binning {
    /// Both are powers of two.
    pub bins_in_a_level: usize,
    /// Nodes that branch on one variable are dealt among so many bins. Few make a bin's batches
    /// alike, so that the kernel passes over more gates; many share the work evenly.
    pub spread: usize,
}

impl Binning {
    pub const NARROW: Self = Self { bins_in_a_level: 1, spread: 1 };

    pub fn wide(threads: usize) -> Self {
        let spread = (threads / 2).next_power_of_two();
        Self { bins_in_a_level: (64 * spread).min(256), spread }
    }

    #[inline(always)]
    pub fn bin(self, level: usize, variable: usize, key: u64) -> usize {
        let dealt = (key >> 32) as usize & (self.spread - 1);
        let within = (variable * self.spread) | dealt;
        level * self.bins_in_a_level + (within & (self.bins_in_a_level - 1))
    }
}

pub(super) struct Worker<'a, M: Mask, C: Whole> {
    pub brancher: Brancher,
    pub frontier: Frontier<'a, Node<M, C>>,
    merger: Merger<M, C>,
    finished: Share<C>,
}

impl<'a, M: Mask, C: Whole> Worker<'a, M, C> {
    pub fn new(brancher: Brancher, stock: &'a Stock<Node<M, C>>) -> Self {
        let (frontier, merger) = (Frontier::new(stock), Merger::default());
        Self { brancher, frontier, merger, finished: Share::default() }
    }

    pub fn merge(&mut self, piece: Piece<M, C>) {
        self.merger.start(nodes(&piece));
        let mut blocks = piece.into_iter().peekable();
        while let Some(block) = blocks.next() {
            let next = blocks.peek().unwrap_or(&block);
            self.brancher.backend.run(
                #[inline(always)]
                || self.merger.add(&block, next),
            );
            self.frontier.recycle(block);
        }
    }

    /// Merges one of its own bins.
    pub fn merge_bin(&mut self, bin: usize) -> &[Node<M, C>] {
        let piece = self.frontier.take(bin).collect();
        self.merge(piece);
        self.merged()
    }

    pub fn merged(&self) -> &[Node<M, C>] {
        self.merger.nodes()
    }

    /// Branches what it has merged, a stint at a time, until `must_pause` says so. Gives what is left.
    pub fn branch(&mut self, binning: Binning, must_pause: impl Fn() -> bool) -> Vec<Piece<M, C>> {
        let mut done = 0;
        while done < self.merger.nodes().len() {
            for batch in self.merger.nodes()[done..].chunks(LANES).take(STINT / LANES) {
                let frontier = &mut self.frontier;
                self.brancher.branch(
                    batch,
                    |parent| &parent.problem,
                    #[inline(always)]
                    move |_, parent, child| {
                        let bin = binning.bin(child.level, child.variable, child.digest);
                        frontier.push(bin, Node::of(&child, parent.share));
                    },
                );
                done += batch.len();
            }
            self.add_up(binning);
            if must_pause() {
                break;
            }
        }
        let mut block_of = |nodes| {
            let mut block = self.frontier.spare();
            block.extend_from_slice(nodes);
            block
        };
        let stints = self.merger.nodes()[done..].chunks(STINT);
        stints.map(|stint| stint.chunks(BLOCK).map(&mut block_of).collect()).collect()
    }

    /// Moves what waits in the narrow levels below `end` into the bins of `binning`.
    pub fn sort_into(&mut self, binning: Binning, end: usize) {
        self.frontier.widen(end * binning.bins_in_a_level);
        // A level's new bins lie above the old ones of all lower levels.
        for level in (1..end).rev() {
            for block in self.frontier.take(level) {
                for node in &block {
                    let bin = binning.bin(level, node.problem.branching_variable(), node.key);
                    self.frontier.push(bin, *node);
                }
                self.frontier.recycle(block);
            }
        }
    }

    /// The share of all the subproblems that it has finished.
    pub fn total(&mut self) -> Share<C> {
        self.add_up(Binning::NARROW);
        self.finished
    }

    /// Empties the bins of level 0.
    fn add_up(&mut self, binning: Binning) {
        for bin in 0..binning.bins_in_a_level {
            for block in self.frontier.take(bin) {
                self.finished = block.iter().fold(self.finished, |all, node| all.plus(node.share));
                self.frontier.recycle(block);
            }
        }
    }
}
