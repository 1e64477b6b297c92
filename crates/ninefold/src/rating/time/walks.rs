//! Random walks through the state graph, noting what is on offer in each state.

use super::walker::lay_out;
use crate::board::Position;
use crate::graph::{Algorithm, Chain};
use crate::logic::Technique;
use crate::simd::Backend;
use crate::{Control, Error, random};

/// Enough to bring the sampling error of the time to about 1%.
pub(super) const WALKS: u8 = 128;

/// What a player meets on the way through a puzzle, before any price is put on it.
///
/// Each walk takes a hidden single at random, or a naked one where there is none, and passes the
/// stalls of the `human` algorithm. It runs on the canonical form with a fixed seed.
#[derive(Clone, Debug)]
pub struct Walks {
    /// The states of all walks, stalls included.
    pub(super) offers: Vec<Offer>,
    /// The moves of one walk.
    pub(super) moves: u8,
    /// The steps that one walk needs at its stalls.
    pub(super) techniques: Vec<Technique>,
}

/// The singles on offer in one state. A cell counts once for each way to see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Offer {
    pub empty_cells: u8,
    /// Hidden singles of the digit just entered: in boxes, and in lines.
    pub same_digit: [u8; 2],
    /// The other hidden singles: in boxes, and in lines.
    pub other_digits: [u8; 2],
    pub naked: u8,
}

impl Walks {
    /// Walks through a classic puzzle with one solution.
    pub fn new(position: &Position, control: Control) -> Result<Self, Error> {
        position.require_classic("the expected time")?;
        Ok(Self::through(&Chain::new(position, &Algorithm::HUMAN, control)?))
    }

    /// Walks through a graph whose moves are hidden and naked singles.
    pub(super) fn through(chain: &Chain) -> Self {
        let moves = chain.source.empty_cells().len() as u8;
        let offers = Vec::with_capacity(usize::from(WALKS) * usize::from(moves));
        let mut walks = Self { offers, moves, techniques: Vec::new() };
        let mut rng = random::seeded(0, 0);
        for stage in chain.stages.iter().map(|stage| chain.canonical(stage)) {
            let empty_cells = stage.start.empty_cells().len() as u8;
            let stalled = !stage.attempts.is_empty();
            walks.techniques.extend(stage.attempts.iter().filter_map(|attempt| attempt.technique));
            let (course, start) = lay_out(&stage.start, stage.end.grid());
            for _ in 0..WALKS {
                if stalled {
                    walks.offers.push(Offer { empty_cells, ..Offer::default() });
                }
                Backend::current().run(
                    #[inline(always)]
                    || start.clone().walk(&course, &mut rng, &mut walks.offers),
                );
            }
        }
        walks
    }

    /// The hardest technique needed beyond singles.
    pub fn hardest(&self) -> Option<Technique> {
        self.techniques.iter().copied().max()
    }
}
