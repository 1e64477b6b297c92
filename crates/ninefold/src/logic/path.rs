//! The way from a position to a goal, without the steps that turn out not to be needed.
//!
//! Singles are made whenever there is one, so a path is given by its other steps. Leaving one of
//! them out only ever leaves more marks, so a later step still holds if its premises are met. A step
//! is dropped if the rest, less those that lose a premise, still reach the goal.

use std::cmp::Reverse;

use super::mark_set::MarkSet;
use super::premises::premises;
use super::{Ladder, Step, simplest_step, singles};
use crate::board::{CellSet, Grid, Position};
use crate::{Control, Error};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Any one digit.
    NextDigit,
    /// As many digits as the ladder reaches.
    End,
}

pub(super) struct Path {
    start: Position,
    ladder: Ladder,
    goal: Goal,
    /// The steps beyond singles, each with the marks that must be gone before it.
    steps: Vec<(Step, MarkSet)>,
    /// The cells that are empty at the end.
    left: CellSet,
}

impl Path {
    pub(super) fn find(
        start: &Position,
        ladder: Ladder,
        goal: Goal,
        control: Control,
    ) -> Result<Self, Error> {
        control.check()?;
        let mut path =
            Self { start: *start, ladder, goal, steps: Vec::new(), left: CellSet::EMPTY };
        let mut position = *start;
        singles::fill(&mut position, ladder);
        let beyond_singles = ladder.without(Ladder::SINGLES);
        while !path.has_arrived(&position) {
            let Some(step) = simplest_step(&position, beyond_singles, control)?.steps.pop() else {
                break;
            };
            let needs = premises(&step, &position, start.marks().into());
            step.apply(&mut position);
            singles::fill(&mut position, ladder);
            path.steps.push((step, needs));
            control.report(1.0 - position.marks().len() as f64 / start.marks().len() as f64);
        }
        path.left = position.empty_cells();
        path.prune();
        Ok(path)
    }

    fn has_arrived(&self, position: &Position) -> bool {
        position.empty_cells() == self.left
            || self.goal == Goal::NextDigit && position.empty_cells() != self.start.empty_cells()
    }

    /// Tries to do without each step, the hardest first.
    fn prune(&mut self) {
        let mut stall = self.start;
        if self.steps.is_empty() {
            return;
        }
        singles::fill(&mut stall, self.ladder);
        let mut order: Vec<usize> = (0..self.steps.len()).collect();
        order.sort_by_cached_key(|&index| {
            let step = &self.steps[index].0;
            Reverse((step.technique, step.pattern.size()))
        });
        let mut kept = vec![true; self.steps.len()];
        for dropped in order {
            if kept[dropped] {
                let mut rest = kept.clone();
                rest[dropped] = false;
                if self.arrives(stall, &mut rest) {
                    kept = rest;
                }
            }
        }
        let mut kept = kept.into_iter();
        self.steps.retain(|_| kept.next() == Some(true));
    }

    /// Whether the `kept` steps reach the goal. Those that cannot be made are no longer kept.
    fn arrives(&self, mut position: Position, kept: &mut [bool]) -> bool {
        for ((step, needs), kept) in self.steps.iter().zip(kept) {
            *kept = *kept
                && !self.has_arrived(&position)
                && (*needs & position.marks().into()).is_empty();
            if *kept {
                step.apply(&mut position);
                singles::fill(&mut position, self.ladder);
            }
        }
        self.has_arrived(&position)
    }

    /// All its steps, singles included, and the grid that they reach.
    pub(super) fn steps(mut self, proofs: bool) -> (Vec<Step>, Grid) {
        let mut position = self.start;
        let mut steps = Vec::with_capacity(self.steps.len() + position.empty_cells().len());
        let mut others = std::mem::take(&mut self.steps).into_iter().map(|(step, _)| step);
        while !self.has_arrived(&position) {
            let single = singles::next(&position, self.ladder).map(Step::from);
            let Some(mut step) = single.or_else(|| others.next()) else { break };
            step.proof = proofs.then(|| step.prove(&position));
            step.apply(&mut position);
            steps.push(step);
        }
        (steps, *position.grid())
    }
}
