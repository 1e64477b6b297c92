//! Intervals from independent runs of the sampler.
//!
//! Each run estimates the states and the moves. The mean is the ratio of their averages,
//! and its error follows from the runs' spread by the delta method, with Student's t.

use super::count::{Sampler, Size};
use super::statistics::{Estimate, Ratio};
use super::{Count, Figure, Measure, Options};
use crate::random::seeded;
use crate::{Control, Error};

/// Runs in a batch. At the default precision they fill one batch of the kernel.
const RUNS: usize = 16;
/// The runs are skewed, and stopping as soon as their spread looks small favours narrow intervals. So
/// Student's t alone holds the value only about 94 times in 100.
const ALLOWANCE: f64 = 1.06;
/// At a precision of 1, the width of a run, and that of the exact sweep from which all runs start.
/// Widths go with the inverse square of the precision.
const RUN_WIDTH: f64 = 0.003_05;
const SHARED_WIDTH: f64 = 0.019;
/// Narrower runs are too skewed for an interval.
const NARROWEST: f64 = 24.0;
/// Bounds the memory. More runs make up for it.
const WIDEST: f64 = 32768.0;
/// What an estimate usually branches in all, at a precision of 1.
const SUBPROBLEMS: f64 = 2.5;

fn scaled(width: f64, precision: f64) -> usize {
    (width / (precision * precision)).clamp(NARROWEST, WIDEST) as usize
}

/// The widest level that is counted exactly before sampling starts.
pub(super) fn shared_width(precision: f64) -> usize {
    scaled(SHARED_WIDTH, precision)
}

/// A count of so many subproblems is no slower than an estimate. It has a bound, as the widths do.
pub(super) fn usual_subproblems(precision: f64) -> f64 {
    (SUBPROBLEMS / (precision * precision)).min(WIDEST * 128.0)
}

/// Adds estimates of `stages` to the exact figures of the other stages in `measure`.
pub(super) fn add_stages(
    measure: &mut Measure,
    stages: &mut [Box<dyn Sampler>],
    options: &Options,
    control: Control,
) -> Result<(), Error> {
    let counted = Size { states: measure.states.to_f64(), moves: measure.moves.to_f64() };
    let mut rng = seeded(options.seed, 0);
    let [mut states, mut moves, mut mean] = [Ratio::default(); 3];
    let width = scaled(RUN_WIDTH, options.precision);
    loop {
        let mut runs = vec![counted; RUNS];
        for stage in stages.iter_mut() {
            let sizes = stage.sample(RUNS, width, &mut rng, control)?;
            for (run, size) in runs.iter_mut().zip(sizes) {
                run.states += size.states - 1.0;
                run.moves += size.moves;
            }
        }
        for run in runs {
            states.add(run.states, 1.0);
            moves.add(run.moves, 1.0);
            mean.add(run.moves, run.states);
        }
        let shortfall = widened(mean).margin / mean.value() / options.precision;
        if shortfall <= 1.0 {
            break;
        }
        control.report(1.0 / (shortfall * shortfall));
    }
    measure.intervals.extend([
        (Figure::States, widened(states).count_interval()),
        (Figure::Moves, widened(moves).count_interval()),
        (Figure::Mean, widened(mean).interval()),
    ]);
    measure.states = Count::nearest(states.value());
    measure.moves = Count::nearest(moves.value());
    measure.mean = mean.value();
    Ok(())
}

fn widened(runs: Ratio) -> Estimate {
    let Estimate { value, margin } = runs.estimate();
    Estimate { value, margin: margin * ALLOWANCE }
}
