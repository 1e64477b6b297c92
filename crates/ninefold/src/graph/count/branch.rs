//! Subproblems one by one, as they go into the kernel and come out of it.

use std::sync::Arc;

use super::Counter;
use super::circuit::Circuit;
use super::kernel::Kernel;
use super::planes::{COLUMNS, LANES, Plane, ROWS, Sets};
use super::summary::{Digest, Summaries};
use crate::graph::variables::Mask;
use crate::simd::Backend;

/// The formula with some variables decided. The variable to branch on next is in both sets.
#[derive(Clone, Copy, Default)]
pub(super) struct Subproblem<M> {
    pub live: M,
    pub filled: M,
}

impl<M: Mask> Subproblem<M> {
    /// The number of the variable to branch on, modulo 64. A finished subproblem gives 0.
    #[inline(always)]
    pub fn branching_variable(&self) -> usize {
        let branching = self.live & self.filled;
        (0..M::WORDS).fold(0, |all, index| all | branching.word(index)).trailing_zeros() as usize
            % 64
    }
}

/// One outcome of a branch.
pub(super) struct Child<M> {
    pub problem: Subproblem<M>,
    /// Whether the branch left its variable empty for good.
    pub forbids: bool,
    /// Available variables on which nothing depends any more. Each doubles the states, and is
    /// no part of `problem`.
    pub free: u32,
    /// The live variables of `problem`: fewer than its parent's, and none when it is finished.
    pub level: usize,
    /// The variable to branch on next, unless it is finished.
    pub variable: usize,
    /// As the [`Digest`] of the brancher says.
    pub digest: u64,
}

pub(super) struct Brancher {
    circuit: Arc<Circuit>,
    pub backend: Backend,
    pub digest: Digest,
    room: Box<Room>,
    /// See [`Kernel::run`].
    open: Vec<Plane>,
}

/// The sets that a batch goes through. They lie together, so one address serves for all.
struct Room {
    /// The live and the filled variables of the batch, packed.
    parents: [Sets; 2],
    kernel: Kernel,
    children: Summaries,
}

impl Room {
    const EMPTY: Self =
        Self { parents: [Sets::EMPTY; 2], kernel: Kernel::EMPTY, children: Summaries::EMPTY };
}

impl Brancher {
    pub fn new(Counter { circuit, backend, .. }: &Counter) -> Self {
        let (room, open) = (Box::new(Room::EMPTY), vec![Plane::NONE; circuit.most_clauses + 1]);
        Self { circuit: circuit.clone(), backend: *backend, digest: Digest::Key, room, open }
    }

    /// The whole stage, tidied.
    pub fn root<M: Mask>(&mut self) -> Child<M> {
        let whole = Subproblem { live: M::below(self.circuit.variables()), filled: M::NONE };
        self.load([whole].into_iter());
        self.run_kernel(1, false);
        child(&self.room.children, 0, 0, false)
    }

    /// Each of at most [`LANES`] `problems` as it is, with no variable decided.
    pub fn describe<M: Mask>(
        &mut self,
        problems: impl ExactSizeIterator<Item = Subproblem<M>>,
    ) -> impl Iterator<Item = Child<M>> {
        let lanes = problems.len();
        self.load(problems.map(|it| Subproblem { filled: it.filled & !it.live, ..it }));
        self.run_kernel(lanes, false);
        (0..lanes).map(|lane| child(&self.room.children, lane / COLUMNS, lane % COLUMNS, false))
    }

    /// Hands both children of each of at most [`LANES`] parents to `visit`, with the parent's
    /// place and the parent.
    #[inline(always)]
    pub fn branch<N, M: Mask>(
        &mut self,
        parents: &[N],
        problem: impl Fn(&N) -> &Subproblem<M>,
        mut visit: impl FnMut(usize, &N, Child<M>),
    ) {
        self.load(parents.iter().map(|parent| *problem(parent)));
        for forbids in [false, true] {
            self.run_kernel(parents.len(), forbids);
            let children = &self.room.children;
            self.backend.run(
                #[inline(always)]
                || {
                    // Copies of its own can stay in registers.
                    let (children, forbids) = (children, forbids);
                    for (row, parents) in parents.chunks(COLUMNS).take(ROWS).enumerate() {
                        for (column, parent) in parents.iter().enumerate() {
                            let child = child(children, row, column, forbids);
                            visit(COLUMNS * row + column, parent, child);
                        }
                    }
                },
            );
        }
    }

    fn load<M: Mask>(&mut self, problems: impl ExactSizeIterator<Item = Subproblem<M>>) {
        debug_assert!(problems.len() <= LANES);
        let [live, filled] = &mut self.room.parents;
        if problems.len() < LANES {
            live.clear(M::WORDS);
            filled.clear(M::WORDS);
        }
        for (lane, problem) in problems.enumerate() {
            for index in 0..M::WORDS {
                live.set_word(index, lane, problem.live.word(index));
                filled.set_word(index, lane, problem.filled.word(index));
            }
        }
    }

    #[inline(never)]
    fn run_kernel(&mut self, lanes: usize, forbids: bool) {
        let (Room { parents, kernel, children }, circuit) = (&mut *self.room, &*self.circuit);
        let digest = self.digest;
        let (open, wants_near) = (&mut self.open[..], digest == Digest::Outlook);
        if crate::IS_DOWNLOADED || circuit.has_long_clauses() {
            self.backend.run(
                #[inline(always)]
                || kernel.run::<true>(circuit, parents, open, forbids, wants_near),
            );
        } else {
            self.backend.run(
                #[inline(always)]
                || kernel.run::<false>(circuit, parents, open, forbids, wants_near),
            );
        }
        self.backend.run(
            #[inline(always)]
            || children.fill(parents, &kernel.residues, (lanes, circuit.words()), forbids, digest),
        );
    }
}

#[inline(always)]
fn child<M: Mask>(children: &Summaries, row: usize, column: usize, forbids: bool) -> Child<M> {
    let set = |sets: &Sets| M::from_words(|word| sets[(ROWS * word + row) as u8].0[column]);
    let counts = children.counts[row].0[column];
    Child {
        problem: Subproblem { live: set(&children.live), filled: set(&children.filled) },
        forbids,
        free: (counts as u16).into(),
        variable: ((counts >> 16) as u16).into(),
        level: (counts >> 32) as usize,
        digest: children.digests[row].0[column],
    }
}
