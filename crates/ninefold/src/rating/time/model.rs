//! From what is on offer to seconds.

use super::walks::{Offer, WALKS};
use super::{Walks, effort};

/// How fast a player spots things. Searching takes longer the more cells are empty, so the three
/// kinds of single and the stall are priced in seconds for each empty cell.
///
/// The singles on offer race each other: their rates add up, and the first one seen is played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Seconds to enter a digit.
    pub entry: f64,
    /// The price of spotting a lone hidden single in a box.
    pub box_single: f64,
    /// The price of spotting a lone hidden single in a row or column.
    pub line_single: f64,
    /// The price of spotting a lone naked single.
    pub naked_single: f64,
    /// How many times sooner a hidden single of the digit just entered is seen.
    pub same_digit: f64,
    /// The price of searching the whole grid, which is what a stall costs, and the most that any
    /// move does.
    pub stall: f64,
}

impl Model {
    /// Fitted to the players of the Cloud Sudoku app by `bench/src/bin/fit-time`.
    pub const FITTED: Self = Self {
        entry: 3.10,
        box_single: 1.22,
        line_single: 3.71,
        naked_single: 7.29,
        same_digit: 20.95,
        stall: 2.52,
    };

    /// The expected solving time.
    pub fn seconds(&self, walks: &Walks) -> f64 {
        let [in_box, in_line, naked, stall] =
            [self.box_single, self.line_single, self.naked_single, self.stall].map(f64::recip);
        let searching = |offer: &Offer| {
            let hidden =
                |[boxes, lines]: [u8; 2]| f64::from(boxes) * in_box + f64::from(lines) * in_line;
            let rate = stall
                + self.same_digit * hidden(offer.same_digit)
                + hidden(offer.other_digits)
                + f64::from(offer.naked) * naked;
            f64::from(offer.empty_cells) / rate
        };
        let singles = walks.offers.iter().map(searching).sum::<f64>() / f64::from(WALKS)
            + self.entry * f64::from(walks.moves);
        effort::with_techniques(singles, &walks.techniques)
    }
}
