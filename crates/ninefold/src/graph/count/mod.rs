//! The states and moves of one stage, by model counting.
//!
//! Within a stage a move stays available until it is made. So the states split on any available
//! cell: those that fill it, and those that leave it empty, in each of which it is one move on
//! offer. Each side is a smaller *subproblem* of the same kind.
//!
//! The subproblems are worked through level by level, by their number of undecided cells. Each
//! carries the count of the ways that lead to it, so equal ones merge and no cache is needed, and
//! a whole level can go through the kernel 512 at a time. A sweep that looks too long for its budget
//! stops early, and the sampler goes on from there.

mod branch;
mod circuit;
mod exact;
mod forecast;
mod frontier;
mod kernel;
mod memory;
mod node;
mod order;
mod planes;
mod sample;
mod summary;
#[cfg(test)]
mod tests;
mod wide;
mod worker;

use std::sync::Arc;

use num_bigint::BigUint;

pub(super) use self::circuit::{Circuit, Gate};
pub(super) use self::planes::{LANES, Sets};
pub(super) use self::sample::Sampler;
use super::conditions::{self, Condition};
use super::variables::Variables;
use super::whole::Long;
use crate::simd::Backend;
use crate::{Control, Error};

/// The most variables whose moves surely fit 64 bits, in halves: n × 2^n at most.
const MOST_FOR_ONE_WORD: usize = 58;
/// The levels below one as wide as this are kept in bins, and shared among the threads.
const WIDE: usize = 4000;

/// The size of a graph, or of a part of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size<N> {
    pub states: N,
    pub moves: N,
}

/// The order in which to branch on the variables, and their conditions, simplified and renumbered so.
pub(super) fn arrange(mut conditions: Vec<Condition>) -> (Vec<usize>, Circuit) {
    let needs = conditions::prerequisites(&conditions);
    conditions::simplify(&mut conditions, &needs);
    let order = order::branching_order(&conditions);
    let circuit = Circuit::new(&conditions::renumber(conditions, &order));
    (order, circuit)
}

/// When to give up counting. It goes by subproblems and not by time, so it is the same everywhere.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// A count always gets through a level that is no wider.
    pub width: usize,
    /// At a wider one, about so many subproblems may be forecast.
    pub subproblems: f64,
}

impl Budget {
    /// What is `done` counts for half: it is spent anyway, but a forecast that keeps falling short
    /// must not run on for ever.
    fn is_too_small(self, done: usize, width: usize, to_come: f64) -> bool {
        width > self.width && (done / 2 + width) as f64 + to_come > self.subproblems
    }
}

pub(super) enum Outcome {
    Counted(Size<BigUint>),
    TooLarge(Box<dyn Sampler>),
}

/// A stage, made ready for counting.
pub(super) struct Counter {
    circuit: Arc<Circuit>,
    backend: Backend,
    memory: &'static memory::Pool,
    wide: usize,
}

impl Counter {
    pub fn new(conditions: Vec<Condition>, backend: Backend) -> Self {
        let circuit = Arc::new(arrange(conditions).1);
        Self { circuit, backend, memory: &memory::PROCESS, wide: WIDE }
    }

    /// Only a count with no `budget` reports its progress, and uses more than one thread.
    pub fn count(&self, budget: Option<Budget>, control: Control) -> Result<Outcome, Error> {
        match self.circuit.variables() {
            ..=MOST_FOR_ONE_WORD if !crate::IS_DOWNLOADED => {
                exact::count::<u64, u64>(self, budget, control)
            }
            65.. => exact::count::<Variables, Long<5>>(self, budget, control),
            _ => exact::count::<u64, u128>(self, budget, control),
        }
    }
}
