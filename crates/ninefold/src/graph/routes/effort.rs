//! How much to sample: batches of independent runs, until the precision asked is reached.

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

impl Effort<'_> {
    /// The population of a run. Work goes with the inverse square of the precision.
    pub fn width(&self, at_one_percent: f64) -> usize {
        let share = 0.01 / self.precision;
        (at_one_percent * share * share).clamp(NARROWEST, WIDEST) as usize
    }

    /// Has `add_runs` add that many runs and give the figure, until the figure is precise enough.
    /// Each figure draws from its own `stream`.
    pub fn refine(
        &self,
        stream: u64,
        mut add_runs: impl FnMut(usize, &mut Rng) -> Estimate,
    ) -> Result<Estimate, Error> {
        let mut rng = seeded(self.seed, stream);
        loop {
            self.control.check()?;
            let figure = add_runs(RUNS, &mut rng);
            if figure.margin <= self.precision * figure.value {
                return Ok(figure);
            }
        }
    }
}
