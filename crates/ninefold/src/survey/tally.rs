//! The sums that a survey keeps, and that two surveys can add.

use serde::{Deserialize, Serialize};

use crate::graph::Interval;
use crate::graph::statistics::{NORMAL_975, Ratio};

/// An average over minimal puzzles.
///
/// ```
/// use ninefold::Control;
/// use ninefold::survey::{Options, survey};
///
/// let found = survey(&Options::default().using([]).with_samples(40), Control::new())?;
/// let clues = found.clues().unwrap();
/// assert!(clues.interval.contains(clues.value) && clues.effective_samples > 1.0);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Average {
    /// The estimate.
    pub value: f64,
    /// Its 95% interval.
    pub interval: Interval,
    /// How many puzzles, drawn independently and uniformly, would give as narrow an interval.
    pub effective_samples: f64,
}

/// The weighted mean of a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    #[serde(flatten)]
    ratio: Ratio,
    /// The weighted sum of the figure's square, which gives its spread among puzzles.
    spread: f64,
}

impl Tally {
    /// Adds one run, whose `values` each have this `weight`.
    pub fn add_run(&mut self, weight: f64, values: impl IntoIterator<Item = f64>) {
        let (mut sum, mut weights) = (0.0, 0.0);
        for value in values {
            sum += weight * value;
            weights += weight;
            self.spread += weight * value * value;
        }
        self.ratio.add(sum, weights);
    }

    pub fn merge(&mut self, other: &Self) {
        self.ratio.merge(&other.ratio);
        self.spread += other.spread;
    }

    /// `None` until two runs have had a puzzle for it.
    pub fn mean(&self) -> Option<Average> {
        let runs = self.ratio.effective_runs();
        let estimate = (runs > 1.0 + 1e-9).then(|| self.ratio.estimate())?;
        let among_puzzles = self.spread / self.ratio.below - estimate.value * estimate.value;
        let varies = among_puzzles > 1e-12 * estimate.value * estimate.value;
        let variance = self.ratio.variance();
        let effective_samples =
            if varies && variance > 0.0 { among_puzzles / variance } else { runs };
        Some(Average { value: estimate.value, interval: estimate.interval(), effective_samples })
    }

    /// The mean of a figure that is never negative and has a long upper tail.
    pub fn skewed_mean(&self) -> Option<Average> {
        self.mean()
            .map(|mean| Average { interval: self.ratio.estimate().factor_interval(), ..mean })
    }

    /// The mean of a figure that is 0 or 1. Wilson's interval stays sound near both ends.
    pub fn share(&self) -> Option<Average> {
        let mean = self.mean()?;
        let (share, samples) = (mean.value.clamp(0.0, 1.0), mean.effective_samples);
        let pull = NORMAL_975 * NORMAL_975 / samples;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let interval = Interval {
            low: (centre - margin).clamp(0.0, share),
            high: (centre + margin).clamp(share, 1.0),
        };
        Some(Average { value: share, interval, ..mean })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_within_a_run_count_as_one_sample() {
        let mut tally = Tally::default();
        for run in 0..100 {
            tally.add_run(3.0, [f64::from(run % 2); 10]);
        }
        let share = tally.share().unwrap();
        assert_eq!((share.value, share.effective_samples.round()), (0.5, 99.0));
        assert!((share.interval.half_width() - 0.0966).abs() < 0.001, "{share:?}");
    }

    #[test]
    fn a_share_that_never_failed_still_has_an_interval() {
        let mut tally = Tally::default();
        (0..100).for_each(|_| tally.add_run(1.0, [1.0]));
        let interval = tally.share().unwrap().interval;
        assert!((interval.low - 0.963).abs() < 0.001 && interval.high == 1.0, "{interval:?}");
    }
}
