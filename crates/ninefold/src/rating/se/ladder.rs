//! The order in which techniques are tried.

use super::chains::Chains;
use super::patterns::{aligned, bug, locking, loops, singles, subsets, wings};
use super::sheet::Sheet;
use super::{RatedStep, Score, Technique};
use crate::{Control, Error};

/// Each rung by its cheapest technique. The order decides, not the value: a 7.6 simple chain is
/// taken although a 7.5 triplet exclusion exists.
const RUNGS: [Technique; 31] = {
    use Technique::*;
    [
        LastCell,
        DirectPointing,
        DirectHiddenPair,
        NakedSingle,
        DirectHiddenTriple,
        Pointing,
        Claiming,
        NakedPair,
        XWing,
        HiddenPair,
        NakedTriple,
        Swordfish,
        HiddenTriple,
        XyWing,
        XyzWing,
        UniqueRectangle,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
        Bug,
        AlignedPairExclusion,
        XCycle,
        AlignedTripletExclusion,
        Nishio,
        MultipleChains,
        DynamicChains,
        DynamicChainsPlus,
        NestedChains2,
        NestedChains3,
        NestedChains4,
        NestedChains5,
    ]
};

/// Why there is no next step.
pub enum Stall {
    /// It would be worth at least this, which is above the ceiling.
    Above(Score),
    /// No technique applies.
    Stuck,
}

/// Finds the steps along one path, keeping what it learns from one to the next.
#[derive(Default)]
pub struct Ladder {
    pairs_searched: aligned::Searched,
    triplets_searched: aligned::Searched,
    chains: Chains,
}

impl Ladder {
    /// The next step. Rungs that begin above `ceiling` are not searched.
    pub fn next_step(
        &mut self,
        sheet: &Sheet,
        ceiling: Score,
        control: &Control<'_>,
    ) -> Result<Result<RatedStep, Stall>, Error> {
        for rung in RUNGS {
            if rung.base() > ceiling {
                return Ok(Err(Stall::Above(rung.base())));
            }
            if let Some(step) = self.search(rung, sheet, control)? {
                return Ok(Ok(step));
            }
        }
        Ok(Err(Stall::Stuck))
    }

    #[inline]
    fn search(
        &mut self,
        rung: Technique,
        sheet: &Sheet,
        control: &Control<'_>,
    ) -> Result<Option<RatedStep>, Error> {
        use Technique::*;
        Ok(match rung {
            LastCell => singles::hidden(sheet),
            DirectPointing => locking::direct_pointing(sheet),
            DirectHiddenPair => subsets::direct_hidden(sheet, 2, rung),
            NakedSingle => singles::naked(sheet),
            DirectHiddenTriple => subsets::direct_hidden(sheet, 3, rung),
            Pointing | Claiming => locking::first(sheet, rung),
            NakedPair => subsets::naked(sheet, 2, rung),
            XWing => subsets::fish(sheet, 2, rung),
            HiddenPair => subsets::hidden(sheet, 2, rung),
            NakedTriple => subsets::naked(sheet, 3, rung),
            Swordfish => subsets::fish(sheet, 3, rung),
            HiddenTriple => subsets::hidden(sheet, 3, rung),
            XyWing => wings::xy(sheet),
            XyzWing => wings::xyz(sheet),
            UniqueRectangle => loops::best(sheet, control)?,
            NakedQuad => subsets::naked(sheet, 4, rung),
            Jellyfish => subsets::fish(sheet, 4, rung),
            HiddenQuad => subsets::hidden(sheet, 4, rung),
            Bug => bug::first(sheet),
            AlignedPairExclusion => aligned::pair(sheet, &mut self.pairs_searched),
            AlignedTripletExclusion => aligned::triplet(sheet, &mut self.triplets_searched),
            _ => {
                control.check()?;
                self.chains.best(sheet, rung, control)?
            }
        })
    }
}
