//! The exact sweep.

use std::ops::{Add, Mul, Shl, Shr};

use super::Size;
use super::branch::{Brancher, Child, Mask, Node, Subproblem};
use super::merge::Merger;
use crate::{Control, Error};

/// Subproblems branched between two looks at the memory and the cancel flag.
const CHUNK: usize = 4096;

/// An integer wide enough for the stage's moves.
pub(super) trait Count:
    Copy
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

pub(super) struct Limits {
    /// The count gives up at a level with more subproblems than this.
    pub widest: usize,
    pub memory_bytes: usize,
}

/// A subproblem, with the ways to decide the other cells that lead to it.
#[derive(Clone, Copy)]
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

impl<M: Mask, C: Count> Node<M> for Tally<M, C> {
    fn problem(&self) -> &Subproblem<M> {
        &self.problem
    }

    fn absorb(&mut self, other: &Self) {
        self.ways = self.ways + other.ways;
        self.passed = self.passed + other.passed;
    }
}

struct Sweep<'a, M, C> {
    brancher: &'a mut Brancher,
    merger: Merger,
    /// The waiting subproblems, by their number of live variables.
    levels: Vec<Vec<Tally<M, C>>>,
    total: Size<u128>,
    widest: usize,
    control: Control<'a>,
}

pub(super) fn count<M: Mask, C: Count>(
    brancher: &mut Brancher,
    limits: Limits,
    control: Control,
) -> Result<Option<Size<u128>>, Error> {
    let root = brancher.root::<M>();
    let mut levels = vec![Vec::new(); root.level + 1];
    levels[root.level].push(Tally::of(&root, C::from(1), C::from(0)));
    let (merger, total) = (Merger::default(), Size::default());
    let mut sweep = Sweep { brancher, merger, levels, total, widest: limits.widest, control };
    let room = limits.memory_bytes / size_of::<Tally<M, C>>();
    Ok(sweep.finish_below(root.level + 1, room)?.then_some(sweep.total))
}

impl<M: Mask, C: Count> Sweep<'_, M, C> {
    /// Works off all levels below `top`, with `room` for that many subproblems. Tells whether it
    /// kept within the width.
    fn finish_below(&mut self, top: usize, room: usize) -> Result<bool, Error> {
        for level in (1..top).rev() {
            let mut parents = std::mem::take(&mut self.levels[level]);
            self.merger.merge(&mut parents);
            if parents.len() > self.widest {
                return Ok(false);
            }
            parents.shrink_to_fit();
            let room = room.saturating_sub(parents.len());
            for chunk in parents.chunks(CHUNK) {
                self.control.check()?;
                let levels = &mut self.levels;
                self.brancher.branch(
                    chunk,
                    #[inline(always)]
                    |parent, child| {
                        levels[child.level].push(Tally::of(&child, parent.ways, parent.passed));
                    },
                );
                self.collect_finished();
                // Short of memory, finish what waits below. It can then not merge with the
                // children still to come, which costs time and changes no count.
                let waiting: usize = self.levels[..level].iter().map(Vec::len).sum();
                if waiting > room / 3 * 2 && !self.finish_below(level, room)? {
                    return Ok(false);
                }
            }
        }
        self.collect_finished();
        Ok(true)
    }

    fn collect_finished(&mut self) {
        for finished in self.levels[0].drain(..) {
            self.total.states += finished.ways.into();
            self.total.moves += finished.passed.into();
        }
    }
}
