//! A subproblem with its share of the exact count, and the merging of equal ones.

use std::hint::select_unpredictable;

use num_bigint::BigUint;

use super::Size;
use super::branch::{Child, Subproblem};
use super::frontier::BLOCK;
use crate::graph::variables::Mask;
use crate::graph::whole::Whole;
use crate::simd::prefetch;

/// The ways to decide the other cells that lead to a subproblem.
#[derive(Clone, Copy, Default)]
pub(super) struct Share<C> {
    ways: C,
    /// The moves passed over, in halves and summed over those ways.
    passed: C,
}

impl<C: Whole> Share<C> {
    pub fn whole() -> Self {
        Self { ways: C::ONE, passed: C::default() }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { ways: self.ways.plus(other.ways), passed: self.passed.plus(other.passed) }
    }

    /// The states and moves that it makes, if its subproblem is finished.
    pub fn size(self) -> Size<BigUint> {
        Size { states: self.ways.to_big(), moves: self.passed.to_big() / 2_u8 }
    }

    pub fn roughly(self) -> Size<f64> {
        Size { states: self.ways.to_f64(), moves: self.passed.to_f64() / 2.0 }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node<M, C> {
    pub problem: Subproblem<M>,
    /// A hash of what is left of the formula.
    pub key: u64,
    pub share: Share<C>,
}

impl<M: Mask, C: Whole> Node<M, C> {
    /// `child`, whose parent has this share.
    #[inline(always)]
    pub fn of(child: &Child<M>, Share { ways, passed }: Share<C>) -> Self {
        // A cell that is left empty is on offer in all of the states, and a free one in half.
        let passed = passed.plus(ways.times(child.free + 2 * u32::from(child.forbids), 0));
        let share = Share { ways: ways.times(1, child.free), passed: passed.times(1, child.free) };
        Self { problem: child.problem, key: child.digest, share }
    }

    /// The live variables are compared in full, the rest of the formula by its hash.
    #[inline(always)]
    fn is_same_as(&self, other: &Self) -> bool {
        self.key == other.key && self.problem.live == other.problem.live
    }
}

/// Gathers the nodes of one bin, with one for each subproblem.
#[derive(Default)]
pub(super) struct Merger<M, C> {
    nodes: Vec<Node<M, C>>,
    /// An open-addressed index. A slot has a node's place in its low bits, and some of its key in
    /// the others. It is zero while it is vacant.
    slots: Vec<u32>,
}

impl<M: Mask, C: Whole> Merger<M, C> {
    pub fn nodes(&self) -> &[Node<M, C>] {
        &self.nodes
    }

    /// Starts afresh, for at most `count` nodes.
    pub fn start(&mut self, count: usize) {
        self.nodes.clear();
        self.slots.clear();
        self.slots.resize((3 * count).next_power_of_two(), 0);
    }

    /// Half the nodes are repeats, so a branch on that would often be mispredicted. They are first
    /// sorted into two lists without one. The `next` block is fetched meanwhile.
    #[inline(always)]
    pub fn add(&mut self, block: &[Node<M, C>], next: &[Node<M, C>]) {
        let (slots, nodes) = (&mut self.slots[..], &mut self.nodes);
        let (wrap, mut place) = (slots.len() - 1, nodes.len() as u32);
        let (mut firsts, mut repeats, mut repeated) = ([0; BLOCK], [(0, 0); BLOCK], 0);
        for (index, node) in block.iter().take(BLOCK).enumerate() {
            prefetch(next.as_ptr().wrapping_add(index));
            let (tag, mut slot) =
                ((node.key as u32 | 1 << 31) & !wrap as u32, node.key as usize & wrap);
            while slots[slot].min(slots[slot] ^ tag) > wrap as u32 {
                slot = (slot + 1) & wrap;
            }
            let is_repeat = slots[slot] != 0;
            slots[slot] = select_unpredictable(is_repeat, slots[slot], tag | place);
            firsts[(index - repeated) % BLOCK] = index as u16;
            repeats[repeated % BLOCK] = (index as u32, slots[slot] & wrap as u32);
            repeated += usize::from(is_repeat);
            place += u32::from(!is_repeat);
        }
        nodes.extend(firsts[..block.len() - repeated].iter().map(|&at| block[usize::from(at)]));
        for &(index, place) in &repeats[..repeated] {
            let (node, first) = (&block[index as usize], &mut nodes[place as usize]);
            if first.is_same_as(node) {
                first.share = first.share.plus(node.share);
            } else {
                // Only its tag agrees. That is so rare that it may as well stay unmerged.
                nodes.push(*node);
            }
        }
    }
}
