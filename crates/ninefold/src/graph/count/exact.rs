//! The exact sweep.

use std::ops::{Add, Mul, Shl, Shr};

use super::Size;
use super::branch::{Brancher, Child, Mask, Node, Subproblem};
use super::frontier::Frontier;
use crate::{Control, Error};

/// Batches branched between two looks at the memory and the cancel flag.
const BATCHES_BETWEEN_LOOKS: usize = 16;

/// An integer wide enough for the stage's moves.
pub(super) trait Count:
    Copy
    + Default
    + From<u32>
    + Into<u128>
    + Add<Output = Self>
    + Mul<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}
impl Count for u64 {}
impl Count for u128 {}

pub(super) struct Limits<'a> {
    /// The count gives up at a level with more subproblems than this gives for it.
    pub widest: &'a dyn Fn(usize) -> usize,
    pub memory_bytes: usize,
}

/// A subproblem, with the ways to decide the other cells that lead to it.
#[derive(Clone, Copy, Default)]
struct Tally<M, C> {
    problem: Subproblem<M>,
    ways: C,
    /// The moves passed over, summed over those ways.
    passed: C,
}

impl<M: Mask, C: Count> Tally<M, C> {
    #[inline(always)]
    fn of(child: &Child<M>, ways: C, passed: C) -> Self {
        let passed = if child.forbids { passed + ways } else { passed };
        let ways = ways << child.free;
        // Each free cell is on offer in half of the states.
        let passed = (passed << child.free) + (ways >> 1) * C::from(child.free);
        Self { problem: child.problem, ways, passed }
    }
}

impl<M: Mask, C: Count> Node for Tally<M, C> {
    type Mask = M;
    const WANTS_NEAR: bool = false;

    fn problem(&self) -> &Subproblem<M> {
        &self.problem
    }

    fn emptied(&self) -> Self {
        Self { problem: self.problem, ..Self::default() }
    }

    fn absorb(&mut self, other: &Self) {
        self.ways = self.ways + other.ways;
        self.passed = self.passed + other.passed;
    }
}

struct Sweep<'a, M, C> {
    brancher: &'a mut Brancher,
    frontier: Frontier<Tally<M, C>>,
    batch: Vec<Tally<M, C>>,
    total: Size<u128>,
    /// Just above the level of the whole stage.
    top: usize,
    widest: &'a dyn Fn(usize) -> usize,
    control: Control<'a>,
}

pub(super) fn count<M: Mask, C: Count>(
    brancher: &mut Brancher,
    Limits { widest, memory_bytes }: Limits,
    control: Control,
) -> Result<Option<Size<u128>>, Error> {
    let root = brancher.root::<M>();
    let mut frontier = Frontier::new(root.level);
    frontier.push(root.level, Tally::of(&root, C::from(1), C::from(0)));
    let (batch, total, top) = (Vec::new(), Size::default(), root.level + 1);
    let mut sweep = Sweep { brancher, frontier, batch, total, top, widest, control };
    let room = memory_bytes / size_of::<Tally<M, C>>();
    Ok(sweep.finish_below(top, room)?.then_some(sweep.total))
}

impl<M: Mask, C: Count> Sweep<'_, M, C> {
    /// Works off all levels below `top`, with `room` for that many subproblems. Tells whether it
    /// kept within the width.
    fn finish_below(&mut self, top: usize, room: usize) -> Result<bool, Error> {
        for level in (1..top).rev() {
            self.frontier.merge(level);
            if self.frontier.len(level) > (self.widest)(level) {
                return Ok(false);
            }
            while self.frontier.len(level) > 0 {
                self.control.check()?;
                self.branch_some(level);
                // Short of memory, finish what waits below. It can then not merge with the
                // children still to come, which costs time and changes no count.
                let room = room.saturating_sub(self.frontier.len(level));
                let is_crowded = self.frontier.waiting_below(level) > room / 4 * 3;
                if is_crowded && !self.finish_below(level, room)? {
                    return Ok(false);
                }
            }
            if top == self.top {
                self.control.report((top - level) as f64 / top as f64);
            }
        }
        self.collect_finished();
        Ok(true)
    }

    fn branch_some(&mut self, level: usize) {
        let frontier = &mut self.frontier;
        for _ in 0..BATCHES_BETWEEN_LOOKS {
            if !frontier.pop_batch(level, &mut self.batch) {
                break;
            }
            self.brancher.branch(
                &self.batch,
                #[inline(always)]
                |parent, child| {
                    frontier.push(child.level, Tally::of(&child, parent.ways, parent.passed));
                },
            );
        }
        self.collect_finished();
    }

    fn collect_finished(&mut self) {
        for finished in self.frontier.nodes(0) {
            self.total.states += finished.ways.into();
            self.total.moves += finished.passed.into();
        }
        self.frontier.truncate(0, 0);
    }
}
