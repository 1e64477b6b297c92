//! `work` and the narrowest point: exact over the stages that are listed, and from walks over the
//! rest. The walks run on the canonical form, so that isomorphs get the same estimate.

use super::effort::{Allowance, Effort};
use super::list::Listing;
use super::passes::{Course, IN_STEP, Met};
use super::scan;
use crate::Error;
use crate::graph::statistics::{Estimate, Ratio};
use crate::graph::{Chain, Narrowest, Placing};

const WALKS: Allowance = Allowance { stream: 5, width: 16.0, batches: 128.0 };

/// What the solver of `work` meets.
pub(super) struct Work {
    pub looks: Estimate,
    /// Whether every stage was listed.
    pub is_exact: bool,
    pub narrowest: Option<Narrowest>,
}

/// `listings` has an entry for each stage of `chain`.
pub(super) fn of(
    chain: &Chain,
    placing: Placing,
    listings: &[Option<Listing>],
    effort: &Effort,
) -> Result<Work, Error> {
    let stalls = chain.stages.iter().filter_map(|stage| scan::stall(stage, placing));
    let listed = listings.iter().flatten().map(|listing| listing.work);
    // An empty `sum` would be a negative zero, and print as one.
    let known = stalls.map(|stall| stall.steps).chain(listed).fold(0.0, |all, looks| all + looks);
    let unlisted = chain.stages.iter().zip(listings).filter(|(_, listing)| listing.is_none());
    let mut courses: Vec<Course> =
        unlisted.map(|(stage, _)| Course::new(&chain.canonical(stage), placing)).collect();
    let mut met: Vec<Vec<Met>> = courses.iter().map(|course| vec![[0; 2]; course.len()]).collect();
    let (mut walks, mut looks) = (Ratio::default(), Estimate::exact(known));
    if !courses.is_empty() {
        looks = effort.refine(WALKS, |runs, rng| {
            // Each walk counts as a run of its own, so half of the usual batch shows their spread.
            for _ in 0..(runs * effort.width(WALKS) / 2).div_ceil(IN_STEP) {
                let mut taken = [0.0; IN_STEP];
                for (course, met) in courses.iter_mut().zip(&mut met) {
                    course.walk(rng, &mut taken, met);
                }
                taken.into_iter().for_each(|taken| walks.add(taken, 1.0));
            }
            looks.plus(walks.estimate())
        })?;
    }
    let mut met = met.into_iter();
    let mut offers = Vec::new();
    for listing in listings {
        let sampled = |[sum, squares]: Met| Ratio::of_sums(walks.runs, sum as f64, squares as f64);
        match listing {
            Some(listing) => offers.extend(listing.offers.iter().copied().map(Estimate::exact)),
            None => {
                offers.extend(met.next().into_iter().flatten().map(|met| sampled(met).estimate()))
            }
        }
    }
    let narrowest = narrowest(&offers, chain.source.grid().filled().len());
    Ok(Work { looks, is_exact: courses.is_empty(), narrowest })
}

/// The first of the layers with the fewest moves on offer. The closing run, in which they only
/// dwindle because the cells run out, does not count.
fn narrowest(offers: &[Estimate], filled: usize) -> Option<Narrowest> {
    let offers: Vec<Estimate> = offers.iter().map(|offer| offer.rounded()).collect();
    let closing = offers.windows(2).rev().take_while(|pair| pair[1].value < pair[0].value).count();
    let before = offers[..offers.len() - closing].iter().enumerate();
    let (depth, moves) = before.min_by(|one, other| one.1.value.total_cmp(&other.1.value))?;
    let interval = (moves.margin > 0.0).then(|| moves.interval());
    Some(Narrowest { filled: filled + depth, moves: moves.value, interval })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn narrowest_of(offers: &[f64]) -> Option<(usize, f64)> {
        let offers: Vec<_> = offers.iter().copied().map(Estimate::exact).collect();
        narrowest(&offers, 70).map(|point| (point.filled, point.moves))
    }

    #[test]
    fn the_last_cells_are_no_narrow_point() {
        assert_eq!(narrowest_of(&[3.0, 2.0, 2.0, 5.0, 4.0, 3.0, 2.0, 1.0]), Some((71, 2.0)));
        assert_eq!(narrowest_of(&[3.0, 2.0, 1.0]), Some((70, 3.0)));
        assert_eq!(narrowest_of(&[]), None);
    }
}
