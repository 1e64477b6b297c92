//! The one source of randomness: seeded, and the same on every platform.

use rand::SeedableRng;
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

pub(crate) type Rng = Xoshiro256PlusPlus;

/// The generator for one piece of a seeded job. Giving each piece its own `stream` makes the
/// result independent of how the pieces are shared among threads.
pub(crate) fn seeded(seed: u64, stream: u64) -> Rng {
    // Mixing first keeps (seed + 1, stream) apart from (seed, stream + 1).
    let mixed = rand::Rng::next_u64(&mut SplitMix64::seed_from_u64(seed));
    Rng::seed_from_u64(mixed ^ stream)
}
