//! How much to sample: batches of independent runs, up to the precision asked or a bound on work.

use crate::graph::statistics::Estimate;
use crate::random::{Rng, seeded};
use crate::{Control, Error};

/// Runs in a batch: enough for their spread to be known fairly well.
const RUNS: usize = 16;
/// Narrower runs are too skewed for an interval.
const NARROWEST: f64 = 16.0;
/// Bounds the memory, and the time between two looks at the cancel flag. More runs make up for it.
const WIDEST: f64 = 1024.0;

pub(super) struct Effort<'a> {
    pub precision: f64,
    pub seed: u64,
    pub control: Control<'a>,
}

/// What a figure may take at a precision of 1%. Work goes with the precision's inverse square.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// Each figure draws from its own stream of random numbers.
    pub stream: u64,
    /// The population of a run.
    pub width: f64,
    pub batches: f64,
}

impl Effort<'_> {
    pub fn width(&self, allowance: Allowance) -> usize {
        self.wanted_width(allowance).clamp(NARROWEST, WIDEST) as usize
    }

    fn wanted_width(&self, allowance: Allowance) -> f64 {
        let share = 0.01 / self.precision;
        allowance.width * share * share
    }

    /// Has `add_runs` add that many runs and give the figure, until the figure is precise enough
    /// or its allowance is spent.
    pub fn refine(
        &self,
        allowance: Allowance,
        mut add_runs: impl FnMut(usize, &mut Rng) -> Estimate,
    ) -> Result<Estimate, Error> {
        let mut rng = seeded(self.seed, allowance.stream);
        let mut batches_left = allowance.batches * (self.wanted_width(allowance) / WIDEST).max(1.0);
        loop {
            self.control.check()?;
            let figure = add_runs(RUNS, &mut rng);
            batches_left -= 1.0;
            if figure.margin <= self.precision * figure.value || batches_left <= 0.0 {
                return Ok(figure);
            }
        }
    }
}
