//! Estimates for the stages that are too large to list: independent runs and their intervals.

use super::effort::{Allowance, Effort};
use super::space::Space;
use super::{paths, states, walks};
use crate::Error;
use crate::graph::statistics::{Estimate, Ratio};
use crate::graph::variables::Mask;
use crate::random::seeded;

const WALKS: Allowance = Allowance { stream: 1, width: 32.0, batches: 16.0 };
const ROUTES: Allowance = Allowance { stream: 2, width: 128.0, batches: 2.0 };
const STATES: Allowance = Allowance { stream: 3, width: 192.0, batches: 1.0 };
const HOOKS_STREAM: u64 = 4;
/// One heavy run can leave the number of routes known to no better than a factor of two. The runs
/// are then given their allowance once more.
const WIDEST_ROUTES_MARGIN: f64 = 0.7;
const SECOND_ROUTES_STREAM: u64 = 7;

/// The moves on offer along a random walk, summed, with `known` added.
pub(super) fn walk_moves<M: Mask>(
    spaces: &[Space<M>],
    known: f64,
    effort: &Effort,
) -> Result<Estimate, Error> {
    let mut means = vec![Ratio::default(); spaces.len()];
    let width = effort.width(WALKS);
    effort.refine(WALKS, |runs, rng| {
        for (space, mean) in spaces.iter().zip(&mut means) {
            walks::moves_met(space, runs * width, rng).for_each(|met| mean.add(met.into(), 1.0));
        }
        means.iter().map(Ratio::estimate).fold(Estimate::exact(known), Estimate::plus)
    })
}

/// The number of routes, as an estimate and a power of two to multiply it by, and their mean cost with `known` added.
pub(super) fn routes<M: Mask>(
    spaces: &[Space<M>],
    known: f64,
    effort: &Effort,
) -> Result<((Estimate, i32), Estimate), Error> {
    let mut rng = seeded(effort.seed, HOOKS_STREAM);
    let mut samplers: Vec<_> =
        spaces.iter().map(|space| paths::Sampler::new(space, &mut rng)).collect();
    let mut counts = vec![Ratio::default(); spaces.len()];
    let mut costs = counts.clone();
    let width = effort.width(ROUTES);
    let tours = (width / 16).min(32);
    let [mut count, mut steps] = [Estimate::default(); 2];
    for stream in [ROUTES.stream, SECOND_ROUTES_STREAM] {
        steps = effort.refine(Allowance { stream, ..ROUTES }, |runs, rng| {
            for ((sampler, count), cost) in samplers.iter_mut().zip(&mut counts).zip(&mut costs) {
                for run in sampler.runs(runs, width, tours, rng) {
                    count.add(run.routes, 1.0);
                    cost.add(run.steps, run.weight);
                }
            }
            costs.iter().map(Ratio::estimate).fold(Estimate::exact(known), Estimate::plus)
        })?;
        count = counts.iter().map(Ratio::estimate).fold(Estimate::exact(1.0), Estimate::times);
        if count.margin <= WIDEST_ROUTES_MARGIN * count.value {
            break;
        }
    }
    Ok(((count, samplers.iter().filter_map(|sampler| sampler.doublings).sum()), steps))
}

/// The states of a sampled layer, and their mean number of moves.
#[derive(Clone, Copy, Default)]
pub(super) struct LayerTally {
    pub states: Ratio,
    pub mean: Ratio,
}

/// Each stage's layers but its last, and the costs for each state, with `known` states and costs
/// added.
pub(super) fn states<M: Mask>(
    spaces: &[Space<M>],
    (known_states, known_costs): (f64, f64),
    effort: &Effort,
) -> Result<(Vec<Vec<LayerTally>>, Estimate), Error> {
    let mut layers: Vec<_> =
        spaces.iter().map(|space| vec![LayerTally::default(); space.len()]).collect();
    let mut weighted = Ratio::default();
    let width = effort.width(STATES);
    let weighted = effort.refine(STATES, |runs, rng| {
        let mut totals = vec![(known_states, known_costs); runs];
        for (space, tallies) in spaces.iter().zip(&mut layers) {
            for (run, total) in states::runs(space, runs, width, rng).iter().zip(&mut totals) {
                total.1 += run.costs;
                for (tally, &(states, moves)) in tallies.iter_mut().zip(&run.layers) {
                    total.0 += states;
                    tally.states.add(states, 1.0);
                    tally.mean.add(moves, states);
                }
            }
        }
        totals.iter().for_each(|&(states, costs)| weighted.add(costs, states));
        weighted.estimate()
    })?;
    Ok((layers, weighted))
}
