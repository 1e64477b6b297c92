//! Solvers who pick each move at random.

use rand::RngExt;

use super::space::Space;
use crate::graph::rules::Variables;
use crate::random::Rng;

#[derive(Clone, Copy, Default)]
struct Walker {
    filled: Variables,
    moves_met: u32,
}

/// For each of `walks` walks through the stage, the moves on offer along it, summed.
pub(super) fn moves_met(space: &Space, walks: usize, rng: &mut Rng) -> impl Iterator<Item = u32> {
    let mut walkers = vec![Walker::default(); walks];
    for _ in 0..space.len() {
        space.with_moves(
            &mut walkers,
            |walker| walker.filled,
            #[inline(always)]
            |walker, mut on_offer| {
                let degree = on_offer.count_ones();
                walker.moves_met += degree;
                for _ in 0..rng.random_range(0..degree) {
                    on_offer &= on_offer - 1;
                }
                walker.filled |= on_offer & on_offer.wrapping_neg();
            },
        );
    }
    walkers.into_iter().map(|walker| walker.moves_met)
}
