//! The subproblems that wait to be branched, level by level.

use std::hint::{black_box, select_unpredictable};

use super::branch::Node;
use super::planes::LANES;

/// A block holds one batch for the kernel.
const BLOCK: usize = LANES;
const VACANT: u32 = u32::MAX;
/// A level with more nodes than this outgrows the CPU's nearer caches.
const FITS_CACHE: usize = 1 << 14;

#[derive(Clone, Default)]
struct Level {
    /// Where each of its blocks begins in the arena. All but the last are full.
    blocks: Vec<u32>,
    /// Where its next node goes. At the start of a block, a new block is needed.
    next: usize,
}

impl Level {
    fn len(&self) -> usize {
        self.blocks.len() * BLOCK - self.next.wrapping_neg() % BLOCK
    }

    fn ranges(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let len = self.len();
        self.blocks.iter().enumerate().map(move |(number, &start)| {
            start as usize..start as usize + BLOCK.min(len - number * BLOCK)
        })
    }
}

/// All levels share one arena of blocks. A block that has been branched takes the next children
/// while it is still in the cache, and little fresh memory is ever touched.
pub(super) struct Frontier<N> {
    arena: Vec<N>,
    spare_blocks: Vec<u32>,
    levels: Vec<Level>,
    /// An open-addressed index of the level being merged.
    slots: Vec<u32>,
}

impl<N: Node> Frontier<N> {
    /// For levels from 0 to `top`.
    pub fn new(top: usize) -> Self {
        let levels = vec![Level::default(); top + 1];
        Self { arena: Vec::new(), spare_blocks: Vec::new(), levels, slots: Vec::new() }
    }

    /// How many nodes wait in the levels below `level`.
    pub fn waiting_below(&self, level: usize) -> usize {
        self.levels[..level].iter().map(Level::len).sum()
    }

    pub fn len(&self, level: usize) -> usize {
        self.levels[level].len()
    }

    pub fn nodes(&self, level: usize) -> impl Iterator<Item = &N> {
        self.levels[level].ranges().flat_map(|range| &self.arena[range])
    }

    #[inline(always)]
    pub fn push(&mut self, level: usize, node: N) {
        let mut place = self.levels[level].next;
        if place.is_multiple_of(BLOCK) {
            place = self.add_block(level);
        }
        self.arena[place] = node;
        self.levels[level].next = place + 1;
    }

    #[cold]
    fn add_block(&mut self, level: usize) -> usize {
        let start = self.spare_blocks.pop().unwrap_or_else(|| {
            let end = self.arena.len();
            self.arena.resize(end + BLOCK, N::default());
            end as u32
        });
        self.levels[level].blocks.push(start);
        start as usize
    }

    /// Moves the last block of `level` into `batch`, and tells whether there was one.
    pub fn pop_batch(&mut self, level: usize, batch: &mut Vec<N>) -> bool {
        let len = self.len(level);
        let Some(&start) = self.levels[level].blocks.last() else { return false };
        let last = (len - 1) % BLOCK + 1;
        batch.clear();
        batch.extend_from_slice(&self.arena[start as usize..][..last]);
        self.truncate(level, len - last);
        true
    }

    pub fn truncate(&mut self, level: usize, len: usize) {
        let Level { blocks, next } = &mut self.levels[level];
        self.spare_blocks.extend(blocks.drain(len.div_ceil(BLOCK)..));
        *next = blocks.last().map_or(0, |&start| start as usize + (len - 1) % BLOCK + 1);
    }

    /// Keeps the first node of each subproblem in `level`, and has it absorb the others.
    pub fn merge(&mut self, level: usize) {
        let Self { arena, levels, slots, .. } = self;
        let (arena, own) = (&mut arena[..], &levels[level]);
        let len = own.len();
        slots.clear();
        slots.resize((2 * len).next_power_of_two(), VACANT);
        let wrap = slots.len() - 1;
        let mut kept = 0;
        for range in own.ranges() {
            if len > FITS_CACHE {
                warm_up(arena, slots, range.clone());
            }
            for place in range {
                // Half the nodes are repeats, so a branch on that would be mispredicted often.
                // Each node is given an empty copy, which is kept only if it is the first.
                let node = arena[place];
                let copy = own.blocks[kept / BLOCK] + (kept % BLOCK) as u32;
                arena[copy as usize] = node.emptied();
                let mut slot = node.problem().key as usize & wrap;
                let first = loop {
                    let first = select_unpredictable(slots[slot] == VACANT, copy, slots[slot]);
                    if arena[first as usize].problem().same_as(node.problem()) {
                        break first;
                    }
                    slot = (slot + 1) & wrap;
                };
                arena[first as usize].absorb(&node);
                slots[slot] = first;
                kept += usize::from(first == copy);
            }
        }
        self.truncate(level, kept);
    }
}

/// Reads what merging a block will read, in loops whose cache misses overlap.
fn warm_up<N: Node>(arena: &[N], slots: &[u32], block: std::ops::Range<usize>) {
    let mut earlier = [0; BLOCK];
    for (place, node) in earlier.iter_mut().zip(&arena[block]) {
        let slot = slots[node.problem().key as usize & (slots.len() - 1)];
        *place = select_unpredictable(slot == VACANT, 0, slot);
    }
    black_box(earlier.iter().fold(0, |all, &place| all ^ arena[place as usize].problem().key));
}
