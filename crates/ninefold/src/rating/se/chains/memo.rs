//! What inner chains found, remembered by state.

use std::sync::{Arc, Mutex};

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::inner::Rule;
use super::podium::Instance;
use crate::parallel::lock;
use crate::rating::se::bits::Bits;

/// The memory that remembered instances may take.
const MOST_REMEMBERED_BYTES: usize = 64 << 20;

/// What a rule yields in one state.
#[derive(Clone)]
pub struct Yield<const W: usize> {
    pub removes: Bits<W>,
    /// The instances, best first, once they have been ranked.
    pub ranked: Option<Arc<[Instance<W>]>>,
}

/// Yields by state. Equivalent assumptions pass through the same states, and so does a branch in
/// which the last step's removal was false anyway.
#[derive(Default)]
pub struct Memo<const W: usize>(Mutex<Remembered<W>>);

#[derive(Default)]
struct Remembered<const W: usize> {
    yields: HashMap<(Bits<W>, Rule), Yield<W>, FixedState>,
    bytes: usize,
}

impl<const W: usize> Yield<W> {
    fn bytes(&self) -> usize {
        let instances = self.ranked.as_ref().map_or(0, |ranked| size_of_val(&**ranked));
        2 * size_of::<(Bits<W>, Self)>() + instances
    }
}

impl<const W: usize> Memo<W> {
    /// Forgets the states that hold a candidate outside `alive`, since none can come again.
    pub fn keep_within(&self, alive: Bits<W>) {
        let mut remembered = lock(&self.0);
        remembered.yields.retain(|&(state, _), _| (state - alive).is_empty());
        remembered.bytes = remembered.yields.values().map(Yield::bytes).sum();
    }

    pub fn recall(&self, key: (Bits<W>, Rule)) -> Option<Yield<W>> {
        lock(&self.0).yields.get(&key).cloned()
    }

    pub fn remember(&self, key: (Bits<W>, Rule), found: &Yield<W>) {
        let mut remembered = lock(&self.0);
        if remembered.bytes > MOST_REMEMBERED_BYTES {
            *remembered = Remembered::default();
        }
        remembered.bytes += found.bytes();
        remembered.yields.insert(key, found.clone());
    }
}
