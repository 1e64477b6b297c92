//! What the techniques beyond singles cost. These figures are assumed, not fitted: the players'
//! data hold too few such puzzles.

use super::Level;
use crate::logic::Technique;

/// Seconds to find a technique the first time. Between two anchors they grow by the same factor at
/// each rung, so a harder technique always costs more.
const ANCHORS: [(Technique, f64); 8] = [
    (Technique::Pointing, 40.0),
    (Technique::XWing, 200.0),
    (Technique::XyWing, 360.0),
    (Technique::XChain, 900.0),
    (Technique::Aic, 1_400.0),
    (Technique::CellForcingChain, 3_600.0),
    (Technique::ContradictionForcingNet, 6_000.0),
    (Technique::NestedChain, 14_400.0),
];

/// The hardest step is paid in full. The others are easier or repeat a search already learnt.
const SHARE_OF_OTHER_STEPS: f64 = 0.15;

/// The time for a puzzle whose singles take `singles` seconds and whose stalls need `steps`.
pub(super) fn with_techniques(singles: f64, steps: &[Technique]) -> f64 {
    let Some(hardest) = steps.iter().copied().max().map(seconds_to_find) else { return singles };
    let all: f64 = steps.iter().copied().map(seconds_to_find).sum();
    // However quick its singles, a puzzle that needs a technique is not an easy one.
    let singles = singles.max(f64::from(*Level::Medium.seconds().start()));
    singles + hardest + SHARE_OF_OTHER_STEPS * (all - hardest)
}

pub(super) fn seconds_to_find(technique: Technique) -> f64 {
    let above = ANCHORS.iter().position(|&(anchor, _)| anchor >= technique);
    let above = above.unwrap_or(usize::MAX).clamp(1, ANCHORS.len() - 1);
    let [(low, from), (high, to)] = [ANCHORS[above - 1], ANCHORS[above]];
    let rung = |technique: Technique| f64::from(technique as u8);
    from * libm::pow(to / from, (rung(technique) - rung(low)) / (rung(high) - rung(low)))
}
