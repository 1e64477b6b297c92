//! Spreads independent pieces of one job over the current rayon pool, under the feature `parallel`.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// How many pieces can run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// `work` on each of `pieces`, with the results in their order.
pub(crate) fn map<Piece: Send, Output: Send>(
    pieces: impl IntoIterator<Item = Piece>,
    work: impl Fn(Piece) -> Output + Send + Sync,
) -> Vec<Output> {
    #[cfg(feature = "parallel")]
    if threads() > 1 {
        use rayon::prelude::*;
        let pieces: Vec<Piece> = pieces.into_iter().collect();
        return pieces.into_par_iter().with_max_len(1).map(work).collect();
    }
    pieces.into_iter().map(work).collect()
}

/// Locks what the pieces share. A panic in another piece ends the whole job, so it is not told here.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
