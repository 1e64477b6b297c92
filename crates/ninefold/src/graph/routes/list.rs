//! The exact figures of a stage, by listing its states a layer at a time.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use num_bigint::BigUint;

use super::space::Space;
use crate::graph::rules::Variables;
use crate::{Control, Error};

/// States worked off between two looks at the cancel flag.
const CHUNK: usize = 4096;

/// States and moves of each layer of a stage but the last.
pub(super) type LayerSizes = Vec<(u64, u64)>;

/// What a stage adds to the figures, without the cost of its stall.
pub(super) struct Listing {
    pub layers: LayerSizes,
    pub routes: BigUint,
    /// The moves on offer along a random walk, summed.
    pub walk_moves: f64,
    pub costs: u128,
    pub route_steps: f64,
}

/// A number of routes. A state with d moves has 2^d states after it, so in a stage small enough
/// to list there are fewer than 26^81 routes, which is under 2^384.
#[derive(Clone, Copy, Default)]
struct Wide([u64; 6]);

impl Wide {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        let mut carry = false;
        for (word, &more) in self.0.iter_mut().zip(&other.0) {
            (*word, carry) = word.carrying_add(more, carry);
        }
    }

    fn to_big(self) -> BigUint {
        self.0.iter().rev().fold(BigUint::ZERO, |high, &word| (high << 64_u32) + word)
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    filled: Variables,
    exact_routes: Wide,
    /// The routes that lead here, and the sum of their costs.
    routes: f64,
    steps: f64,
    /// The chance that a random walk comes here.
    chance: f64,
}

/// The states of a layer, in the order in which they were first reached.
#[derive(Default)]
struct Frontier {
    states: Vec<State>,
    index: HashTable<u32>,
}

impl Frontier {
    #[inline(always)]
    fn state(&mut self, filled: Variables) -> &mut State {
        let hash = |filled: Variables| FixedState::default().hash_one(filled);
        let states = &mut self.states;
        let found = self.index.find(hash(filled), |&at| states[at as usize].filled == filled);
        let at = found.copied().unwrap_or_else(|| {
            let at = states.len() as u32;
            states.push(State { filled, ..State::default() });
            self.index.insert_unique(hash(filled), at, |&at| hash(states[at as usize].filled));
            at
        });
        &mut states[at as usize]
    }
}

pub(super) fn list(space: &Space, control: Control) -> Result<Listing, Error> {
    let one = Wide([1, 0, 0, 0, 0, 0]);
    let mut layer = vec![State { exact_routes: one, routes: 1.0, chance: 1.0, ..State::default() }];
    let mut next = Frontier::default();
    let (mut layers, mut walk_moves, mut costs) = (Vec::new(), 0.0, 0);
    for _ in 0..space.len() {
        let mut moves = 0;
        for chunk in layer.chunks_mut(CHUNK) {
            control.check()?;
            space.with_moves(
                chunk,
                |state| state.filled,
                #[inline(always)]
                |state, on_offer| {
                    let degree = on_offer.count_ones();
                    moves += u64::from(degree);
                    walk_moves += state.chance * f64::from(degree);
                    let chance = state.chance / f64::from(degree);
                    space.costs.of_moves(
                        state.filled,
                        on_offer,
                        #[inline(always)]
                        |variable, cost| {
                            costs += u128::from(cost);
                            let child = next.state(state.filled | 1 << variable);
                            child.exact_routes.add(&state.exact_routes);
                            child.routes += state.routes;
                            child.steps += state.steps + state.routes * f64::from(cost);
                            child.chance += chance;
                        },
                    );
                },
            );
        }
        layers.push((layer.len() as u64, moves));
        std::mem::swap(&mut layer, &mut next.states);
        next.states.clear();
        next.index.clear();
    }
    let last = layer[0];
    let (routes, route_steps) = (last.exact_routes.to_big(), last.steps / last.routes);
    Ok(Listing { layers, routes, walk_moves, costs, route_steps })
}
