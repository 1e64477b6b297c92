//! The exact sweep while its levels are narrow. From there it is shared among threads, or sampled.

use super::branch::Brancher;
use super::forecast::Forecast;
use super::frontier::Stock;
use super::node::{Node, Share};
use super::sample::Particles;
use super::worker::{Binning, Worker};
use super::{Budget, Counter, Outcome, wide};
use crate::graph::variables::Mask;
use crate::graph::whole::Whole;
use crate::{Control, Error};

pub(super) fn count<M: Mask, C: Whole>(
    counter: &Counter,
    budget: Option<Budget>,
    control: Control,
) -> Result<Outcome, Error> {
    // The lease comes first, so that it goes back to the pool only after the blocks are freed.
    let mut memory = counter.memory.lease();
    let stock = Stock::new();
    let mut worker = Worker::<M, C>::new(Brancher::new(counter), &stock);
    let root = worker.brancher.root::<M>();
    worker.frontier.widen(root.level + 1);
    worker.frontier.push(root.level, Node::of(&root, Share::whole()));
    let (mut forecast, mut done) = (Forecast::default(), 0);
    for level in (1..=root.level).rev() {
        let width = worker.merge_bin(level).len();
        if width == 0 {
            continue;
        }
        let to_come = forecast.below(level, width);
        if budget.is_some_and(|budget| budget.is_too_small(done, width, to_come)) {
            return Ok(Outcome::TooLarge(Box::new(left_to_sample(worker, level))));
        }
        control.check()?;
        worker.branch(Binning::NARROW, || false);
        done += width;
        // A count on a budget stays small, and where it gives up must not depend on the threads.
        if budget.is_none() && width > counter.wide {
            let total = wide::finish(counter, worker, level, &mut memory, control)?;
            return Ok(Outcome::Counted(total.size()));
        }
    }
    Ok(Outcome::Counted(worker.total().size()))
}

/// All that waits, where `worker` has just merged `level`.
fn left_to_sample<M: Mask, C: Whole>(mut worker: Worker<M, C>, level: usize) -> Particles<M> {
    let mut nodes = worker.merged().to_vec();
    for below in (1..level).rev() {
        nodes.extend_from_slice(worker.merge_bin(below));
    }
    let finished = worker.total();
    let shares = nodes.iter().map(|node| (node.problem, node.share.roughly()));
    Particles::new(worker.brancher, shares.collect(), finished.roughly())
}
