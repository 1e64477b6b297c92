//! How much of a sweep is still to come, by the way in which its levels widen.

use arrayvec::ArrayVec;

/// The growth is taken over so many levels.
const SPAN: usize = 3;
/// The doublings from one level to the next that are assumed until there are two to compare.
const USUAL_GROWTH: f64 = 0.3;

/// The widths of the last few levels.
#[derive(Clone, Default)]
pub(super) struct Forecast {
    /// Each one's number and the logarithm of its width, the latest last.
    recent: ArrayVec<(usize, f64), SPAN>,
}

impl Forecast {
    /// Notes the `width` of the next level, and gives the subproblems expected in those below it.
    ///
    /// The formula comes from a regression on ordinary puzzles. It is usually right to a factor of
    /// two, and closer for a wide level.
    pub fn below(&mut self, level: usize, width: usize) -> f64 {
        let (height, doublings) = (level as f64, libm::log2(width as f64));
        let growth =
            |&(above, earlier): &(usize, f64)| (doublings - earlier) / (above - level) as f64;
        let growth = self.recent.first().map_or(USUAL_GROWTH, growth);
        if self.recent.is_full() {
            self.recent.remove(0);
        }
        self.recent.push((level, doublings));
        let by_level = 2.84 * libm::log2(height) + 0.185 * growth * (height - 10.0) - 5.66;
        libm::exp2((by_level + 0.814 * doublings).min(height + doublings))
    }
}

/// The part of the progress bar that is left for a sweep.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub from: f64,
    pub to: f64,
}

impl Stretch {
    pub const WHOLE: Self = Self { from: 0.0, to: 1.0 };

    /// The point at `share` of it.
    pub fn at(self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share
    }

    /// Splits off its first `share`.
    pub fn take(&mut self, share: f64) -> Self {
        let to = self.at(share);
        Self { from: std::mem::replace(&mut self.from, to), to }
    }
}
