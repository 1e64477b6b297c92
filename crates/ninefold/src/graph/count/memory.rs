//! One bound on the memory of all the exact counts that run at the same time.
//!
//! A count never waits for memory. With less than it wants it merges less, which costs time and
//! changes no result, and it takes more as soon as another count has ended.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::frontier::KEPT_BYTES;

/// With what the allocator holds back, this comes to about 700. WebAssembly runs on phones too.
const MEBIBYTES: usize = if cfg!(target_family = "wasm") { 150 } else { 660 };

/// What the waiting subproblems of this process may take up.
pub(super) static PROCESS: Pool = Pool::new(MEBIBYTES << 20, KEPT_BYTES);

pub(super) struct Pool {
    free_bytes: AtomicUsize,
    /// What a count has even when nothing is free, so that it still gets on.
    least_bytes: usize,
}

impl Pool {
    pub const fn new(bytes: usize, least_bytes: usize) -> Self {
        Self { free_bytes: AtomicUsize::new(bytes), least_bytes }
    }

    pub fn lease(&self) -> Lease<'_> {
        Lease { pool: self, taken_bytes: 0 }
    }
}

/// The part of a pool that one count holds. It only grows, as the count's stock of blocks does.
pub(super) struct Lease<'a> {
    pool: &'a Pool,
    taken_bytes: usize,
}

impl Lease<'_> {
    /// Grows to `wanted_bytes` as far as the pool allows, and tells how much it has then.
    pub fn grow_to(&mut self, wanted_bytes: usize) -> usize {
        let lacking = wanted_bytes.saturating_sub(self.pool.least_bytes + self.taken_bytes);
        if lacking > 0 {
            let take = |free: usize| Some(free.saturating_sub(lacking));
            let (Ok(free) | Err(free)) =
                self.pool.free_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
            self.taken_bytes += free.min(lacking);
        }
        self.pool.least_bytes + self.taken_bytes
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.pool.free_bytes.fetch_add(self.taken_bytes, Ordering::Relaxed);
    }
}
