//! Intervals from independent runs of the sampler.
//!
//! Each run is unbiased for the states and the moves. The mean is the ratio of their averages,
//! and its error follows from the runs' spread by the delta method, with Student's t.

use super::count::{Counter, Size};
use super::{Figure, Interval, Measure, Options};
use crate::random::seeded;
use crate::{Control, Error};

/// Enough runs for their spread to be known fairly well.
const FIRST_RUNS: usize = 12;
/// Runs are added this many at a time.
const MORE_RUNS: usize = 6;
/// The width that usually reaches a precision of 1 in the first runs. Width goes with its
/// inverse square.
const WIDTH_AT_UNIT_PRECISION: f64 = 0.0085;
/// Narrower runs are too skewed for an interval.
const NARROWEST: f64 = 16.0;
/// Bounds the memory. More runs make up for it.
const WIDEST: f64 = 32768.0;

/// How many subproblems a run keeps in each level.
pub(super) fn width(precision: f64) -> usize {
    (WIDTH_AT_UNIT_PRECISION / (precision * precision)).clamp(NARROWEST, WIDEST) as usize
}

/// Adds estimates of `stages` to the exact figures of the other stages in `measure`.
pub(super) fn add_stages(
    measure: &mut Measure,
    stages: &mut [Counter],
    options: &Options,
    control: Control,
) -> Result<(), Error> {
    let counted = Size { states: measure.states as f64, moves: measure.moves as f64 };
    let mut rng = seeded(options.seed, 0);
    let mut runs: Vec<Size<f64>> = Vec::new();
    loop {
        let done = runs.len();
        let batch = if done == 0 { FIRST_RUNS } else { MORE_RUNS };
        runs.resize(done + batch, counted);
        for stage in stages.iter_mut() {
            let sizes = stage.sample(batch, width(options.precision), &mut rng, control)?;
            for (run, size) in runs[done..].iter_mut().zip(sizes) {
                run.states += size.states - 1.0;
                run.moves += size.moves;
            }
        }
        let average =
            |part: fn(&Size<f64>) -> f64| runs.iter().map(part).sum::<f64>() / runs.len() as f64;
        let (states, moves) = (average(|run| run.states), average(|run| run.moves));
        let mean = moves / states;
        let error = margin(&runs, |run| run.moves / moves - run.states / states);
        if error > options.precision {
            control.report((options.precision / error) * (options.precision / error));
            continue;
        }
        // A count's error is a factor, so its interval is symmetric in the logarithm.
        let within_factor = |count: f64, margin: f64| {
            let factor = libm::exp(margin);
            Interval { low: (count / factor).floor(), high: (count * factor).ceil() }
        };
        measure.intervals.extend([
            (Figure::States, within_factor(states, margin(&runs, |run| run.states / states - 1.0))),
            (Figure::Moves, within_factor(moves, margin(&runs, |run| run.moves / moves - 1.0))),
            (Figure::Mean, Interval { low: mean * (1.0 - error), high: mean * (1.0 + error) }),
        ]);
        measure.states = states.round() as u128;
        measure.moves = moves.round() as u128;
        measure.mean = mean;
        return Ok(());
    }
}

/// The 95% margin of an average over the runs, from each one's `deviation` from it.
fn margin(runs: &[Size<f64>], deviation: impl Fn(&Size<f64>) -> f64) -> f64 {
    let count = runs.len() as f64;
    let squares: f64 = runs.iter().map(deviation).map(|one| one * one).sum();
    student_975(count - 1.0) * (squares / (count - 1.0) / count).sqrt()
}

/// The 97.5% point of Student's t, by Fisher's series: within 0.001 from 7 degrees of freedom.
pub(crate) fn student_975(freedom: f64) -> f64 {
    1.959_964 + (2.372_272 + (2.822_499 + 2.555_850 / freedom) / freedom) / freedom
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_matches_the_table_of_students_t() {
        for (freedom, table) in [(7.0, 2.365), (15.0, 2.131), (30.0, 2.042), (120.0, 1.980)] {
            assert!((student_975(freedom) - table).abs() < 0.002, "{freedom}");
        }
    }
}
