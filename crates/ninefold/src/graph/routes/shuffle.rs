//! Turns one route into many: each cell in turn is moved to a random place among those that keep
//! the route legal. That is a Gibbs step, so routes of equal weight stay so.
//!
//! Resampling leaves the routes of a run with the same first moves, which cost the most. Shuffling
//! restores their variety. A batch of routes goes through it side by side, one byte each.

use rand::Rng as _;

use crate::graph::count::{Circuit, Gate};
use crate::random::Rng;
use crate::simd::Backend;

/// Routes in a batch.
pub(super) const ROUTES: usize = 128;
const NEVER: u8 = u8::MAX;
/// The longest routes whose moves a byte can number, with room for one more and for [`NEVER`].
pub(super) const LONGEST: usize = 253;

/// When each route of the batch does something, as the number of the move, from 1.
type Turns = [u8; ROUTES];

pub(super) struct Shuffler<'a> {
    circuit: &'a Circuit,
    /// For each variable, when it is filled.
    turns: Vec<Turns>,
}

impl<'a> Shuffler<'a> {
    /// Takes `ROUTES` routes, each as its variables in order.
    pub fn new(circuit: &'a Circuit, routes: &[Vec<u8>]) -> Self {
        let mut turns = vec![[0; ROUTES]; circuit.variables()];
        for (lane, route) in routes.iter().enumerate() {
            for (&variable, turn) in route.iter().zip(1..=u8::MAX) {
                turns[usize::from(variable)][lane] = turn;
            }
        }
        Self { circuit, turns }
    }

    /// Moves every cell once.
    pub fn sweep(&mut self, rng: &mut Rng) {
        Backend::current().run(
            #[inline(always)]
            || {
                for gate in &self.circuit.gates {
                    self.move_cell(gate, rng);
                }
            },
        );
    }

    /// Writes each route as it stands now into `routes`.
    pub fn write(&self, routes: &mut [Vec<u8>]) {
        for (lane, route) in routes.iter_mut().enumerate().take(ROUTES) {
            for (variable, turns) in self.turns.iter().enumerate() {
                route[usize::from(turns[lane] - 1)] = variable as u8;
            }
        }
    }

    #[inline(always)]
    fn move_cell(&mut self, gate: &Gate, rng: &mut Rng) {
        let variable = usize::from(gate.variable);
        let old = std::mem::replace(&mut self.turns[variable], [NEVER; ROUTES]);
        let opened = self.opening(gate);
        let mut needed = [self.turns.len() as u8 + 1; ROUTES];
        for reader in gate.readers.into_iter().map(|index| &self.circuit.gates[index]) {
            let without_it = self.opening(reader);
            let own = &self.turns[usize::from(reader.variable)];
            for lane in 0..ROUTES {
                let deadline = if without_it[lane] > own[lane] { own[lane] } else { NEVER };
                needed[lane] = needed[lane].min(deadline);
            }
        }

        let mut tickets = [[0; 2]; ROUTES];
        rng.fill_bytes(tickets.as_flattened_mut());
        let mut new = [0; ROUTES];
        for lane in 0..ROUTES {
            let places = u32::from(needed[lane].wrapping_sub(opened[lane]).wrapping_sub(1));
            let place = u32::from(u16::from_le_bytes(tickets[lane])).wrapping_mul(places) >> 16;
            new[lane] = opened[lane].wrapping_add(1).wrapping_add(place as u8);
        }
        for turns in &mut self.turns {
            for lane in 0..ROUTES {
                let closed_up = turns[lane].wrapping_sub(u8::from(turns[lane] > old[lane]));
                turns[lane] = closed_up.wrapping_add(u8::from(closed_up >= new[lane]));
            }
        }
        self.turns[variable] = new;
    }

    /// The move after which the gate's cell is on offer, or 0 if it is from the start.
    #[inline(always)]
    fn opening(&self, gate: &Gate) -> Turns {
        let mut soonest = [NEVER; ROUTES];
        for term in &gate.terms {
            let mut latest = [0; ROUTES];
            for clause in &self.circuit.clauses[term.clone()] {
                let [first, second, third] = clause.first.map(|it| &self.turns[usize::from(it)]);
                let mut met = [0; ROUTES];
                for lane in 0..ROUTES {
                    met[lane] = first[lane].min(second[lane]).min(third[lane]);
                }
                for &further in self.circuit.further::<true>(clause) {
                    let further = &self.turns[usize::from(further)];
                    for lane in 0..ROUTES {
                        met[lane] = met[lane].min(further[lane]);
                    }
                }
                for lane in 0..ROUTES {
                    latest[lane] = latest[lane].max(met[lane]);
                }
            }
            for lane in 0..ROUTES {
                soonest[lane] = soonest[lane].min(latest[lane]);
            }
        }
        soonest
    }
}
