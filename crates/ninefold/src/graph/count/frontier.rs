//! The subproblems that wait to be branched, in bins of small blocks that threads can hand on.

use std::any::Any;
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::parallel::lock;
use crate::simd::prefetch;

/// The nodes in a full block.
pub(super) const BLOCK: usize = 256;
/// The memory of a block is fetched so far ahead of its filling.
const NODES_AHEAD: usize = 16;
/// A thread keeps so many empty blocks for itself, since they are still in its cache.
const OWN_SPARES: usize = 32;

pub(super) type Block<N> = Vec<N>;

/// A thread keeps empty blocks of so many bytes for its next count, since fresh memory is slow.
pub(super) const KEPT_BYTES: usize = 8 << 20;

thread_local! {
    /// Those blocks, for whichever kind of node it counted last.
    static KEPT: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

/// The empty blocks of one count. Little fresh memory is touched, since each is used again.
pub(super) struct Stock<N: 'static> {
    spares: Mutex<Vec<Block<N>>>,
    lent: AtomicUsize,
}

impl<N> Drop for Stock<N> {
    fn drop(&mut self) {
        let mut spares = std::mem::take(&mut *lock(&self.spares));
        spares.truncate(KEPT_BYTES / (BLOCK * size_of::<N>()));
        KEPT.set(Some(Box::new(spares)));
    }
}

impl<N> Stock<N> {
    pub fn new() -> Self {
        let kept = KEPT.take().and_then(|kept| kept.downcast().ok());
        Self {
            spares: Mutex::new(kept.map_or_else(Vec::new, |kept| *kept)),
            lent: AtomicUsize::new(0),
        }
    }

    /// The blocks that the threads hold, with or without nodes.
    pub fn lent(&self) -> usize {
        self.lent.load(Ordering::Relaxed)
    }

    fn lend(&self, to: &mut Vec<Block<N>>) {
        let mut spares = lock(&self.spares);
        let some = (0..OWN_SPARES / 8).map(|_| spares.pop());
        to.extend(some.map(|spare| spare.unwrap_or_else(|| Vec::with_capacity(BLOCK))));
        self.lent.fetch_add(OWN_SPARES / 8, Ordering::Relaxed);
    }

    fn take_back(&self, from: &mut Vec<Block<N>>) {
        let mut spares = lock(&self.spares);
        spares.extend(from.drain(..OWN_SPARES / 2));
        self.lent.fetch_sub(OWN_SPARES / 2, Ordering::Relaxed);
    }
}

/// What one thread has put into each bin.
pub(super) struct Frontier<'a, N: 'static> {
    /// The block that takes a bin's next node. It has no capacity until the first one comes.
    open: Vec<Block<N>>,
    full: Vec<Vec<Block<N>>>,
    spares: Vec<Block<N>>,
    pub stock: &'a Stock<N>,
}

impl<N> Drop for Frontier<'_, N> {
    fn drop(&mut self) {
        lock(&self.stock.spares).append(&mut self.spares);
    }
}

impl<'a, N: Copy> Frontier<'a, N> {
    pub fn new(stock: &'a Stock<N>) -> Self {
        Self { open: Vec::new(), full: Vec::new(), spares: Vec::new(), stock }
    }

    pub fn bins(&self) -> usize {
        self.open.len()
    }

    /// Makes room for at least so many bins.
    pub fn widen(&mut self, bins: usize) {
        self.open.resize_with(bins.max(self.open.len()), Vec::new);
        self.full.resize_with(self.open.len(), Vec::new);
    }

    #[inline(always)]
    pub fn push(&mut self, bin: usize, node: N) {
        let block = &mut self.open[bin];
        if block.len() < block.capacity() {
            prefetch(block.as_ptr().wrapping_add(block.len() + NODES_AHEAD));
            block.push(node);
        } else {
            self.add_block(bin).push(node);
        }
    }

    #[cold]
    fn add_block(&mut self, bin: usize) -> &mut Block<N> {
        let spare = self.spare();
        let full = std::mem::replace(&mut self.open[bin], spare);
        self.full[bin].extend((!full.is_empty()).then_some(full));
        &mut self.open[bin]
    }

    /// An empty block.
    pub fn spare(&mut self) -> Block<N> {
        if self.spares.is_empty() {
            self.stock.lend(&mut self.spares);
        }
        self.spares.pop().unwrap_or_default()
    }

    /// Empties `bin`.
    pub fn take(&mut self, bin: usize) -> impl Iterator<Item = Block<N>> + use<N> {
        let open = Some(std::mem::take(&mut self.open[bin])).filter(|open| !open.is_empty());
        std::mem::take(&mut self.full[bin]).into_iter().chain(open)
    }

    pub fn recycle(&mut self, mut block: Block<N>) {
        block.clear();
        self.spares.push(block);
        if self.spares.len() > OWN_SPARES {
            self.stock.take_back(&mut self.spares);
        }
    }
}
