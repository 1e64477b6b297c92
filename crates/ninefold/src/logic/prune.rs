//! The way from a position to a goal.

use super::{Ladder, Step, simplest_step, singles};
use crate::board::{Grid, Position};
use crate::{Control, Error};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    NextDigit,
    End,
}

pub(super) struct Path {
    start: Position,
    steps: Vec<Step>,
}

impl Path {
    pub(super) fn find(
        start: &Position,
        ladder: Ladder,
        goal: Goal,
        control: Control,
    ) -> Result<Self, Error> {
        let mut position = *start;
        let mut steps = Vec::new();
        while !position.empty_cells().is_empty()
            && (goal == Goal::End || position.empty_cells() == start.empty_cells())
        {
            let step = match singles::next(&position, ladder) {
                Some(single) => Some(single.into()),
                None => simplest_step(&position, ladder, control)?.steps.pop(),
            };
            let Some(step) = step else { break };
            step.apply(&mut position);
            steps.push(step);
        }
        Ok(Self { start: *start, steps })
    }

    pub(super) fn steps(mut self, proofs: bool) -> (Vec<Step>, Grid) {
        for step in &mut self.steps {
            step.proof = proofs.then(|| step.prove(&self.start));
            step.apply(&mut self.start);
        }
        (self.steps, *self.start.grid())
    }
}
