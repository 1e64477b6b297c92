//! One attempt at a classic puzzle: a few fresh drafts, and then a climb from the nearest of them.

mod draft;
mod pattern;

use rand::RngExt;

pub(super) use self::draft::Drafter;
use super::judge::{Judge, Miss, Wish};
use super::{Attempt, Order, Puzzle};
use crate::random::Rng;
use crate::{Control, Error};

/// Common orders are met by these alone, free of any bias that climbing brings.
const FRESH_DRAFTS: u32 = 6;
/// A climb that gets no nearer for this many changes starts again elsewhere.
const PATIENCE: u32 = 1_500;

pub(super) fn attempt(
    order: &Order,
    drafter: &Drafter,
    rng: Rng,
    control: Control,
) -> Result<Attempt, Error> {
    let mut climber = Climber { order, drafter, rng, judge: Judge { order, control, cost: 1 } };
    Ok(Attempt { puzzle: climber.climb()?, cost: climber.judge.cost })
}

/// The same for each of `rngs`, for an order that [any minimal puzzle](Drafter::takes_any_minimal)
/// meets.
pub(super) fn attempts_together(rngs: impl Iterator<Item = Rng>) -> impl Iterator<Item = Attempt> {
    // One for the attempt, and one for its only draft.
    Drafter::fresh_together(rngs)
        .into_iter()
        .map(|puzzle| Attempt { puzzle: Some(puzzle), cost: 2 })
}

struct Climber<'a> {
    order: &'a Order,
    drafter: &'a Drafter<'a>,
    judge: Judge<'a>,
    rng: Rng,
}

impl Climber<'_> {
    fn climb(&mut self) -> Result<Option<Puzzle>, Error> {
        let mut best: Option<(Puzzle, Miss)> = None;
        let (mut drafts, mut since_progress) = (0, 0);
        while since_progress < PATIENCE && self.judge.cost <= self.order.budget {
            drafts += 1;
            since_progress += 1;
            let fresh_drafts = if self.order.pattern.is_some() { 1 } else { FRESH_DRAFTS };
            let next = match &best {
                Some((puzzle, miss)) if drafts > fresh_drafts => self.changed(puzzle, miss.wish),
                _ => self.fresh(),
            };
            let Some(next) = next else {
                if best.is_none() {
                    break;
                }
                continue;
            };
            let to_beat = best.as_ref().map(|&(_, miss)| miss);
            if best.as_ref().is_some_and(|(puzzle, _)| *puzzle == next) {
                continue;
            }
            let Some(miss) = self.judge.miss(&next, to_beat)? else { return Ok(Some(next)) };
            if to_beat.is_none_or(|to_beat| miss < to_beat) {
                since_progress = 0;
            }
            // Taking ties lets the climb drift along a plateau.
            if to_beat.is_none_or(|to_beat| miss <= to_beat) {
                best = Some((next, miss));
            }
        }
        Ok(None)
    }

    fn fresh(&mut self) -> Option<Puzzle> {
        match self.order.pattern {
            Some(cells) => {
                let (grid, kept) = (self.drafter.grid(&mut self.rng), self.drafter.kept);
                pattern::fresh(grid, cells, kept, &mut self.rng, &mut self.judge.cost)
            }
            None => Some(self.drafter.fresh(&mut self.rng)),
        }
    }

    fn changed(&mut self, puzzle: &Puzzle, wish: Wish) -> Option<Puzzle> {
        let rng = &mut self.rng;
        if self.order.pattern.is_some() {
            return pattern::neighbour(puzzle, self.drafter.kept, rng, &mut self.judge.cost);
        }
        let clues = puzzle.givens.filled().len();
        let (adds_in_four, aim) = match wish {
            Wish::Easier => (3, clues),
            Wish::Harder => (0, 0),
            Wish::Either => (1, clues - usize::from(rng.random::<bool>())),
        };
        let eased = rng.random_ratio(adds_in_four, 4).then(|| self.drafter.eased(puzzle, rng));
        Some(eased.flatten().unwrap_or_else(|| self.drafter.swapped(puzzle, aim, rng)))
    }
}
