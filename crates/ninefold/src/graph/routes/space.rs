//! The states of one stage, as sets of variables, and the moves on offer in many of them at once.

use super::cost::Costs;
use crate::board::Candidate;
use crate::graph::conditions;
use crate::graph::count::{self, Circuit, LANES, Sets};
use crate::graph::formula::Formula;
use crate::graph::variables::Mask;
use crate::graph::{Placing, Stage};
use crate::simd::Backend;

/// One stage. Its variables are numbered in the order in which to branch on them.
pub(super) struct Space<M> {
    /// Each variable's cell and digit.
    pub entries: Vec<Candidate>,
    /// Empty cells in its first state.
    pub empty_cells: usize,
    pub costs: Costs<M>,
    pub circuit: Circuit,
}

impl<M: Mask> Space<M> {
    pub fn new(stage: &Stage, placing: Placing) -> Self {
        let formula = Formula::new(stage);
        let (order, circuit) = count::arrange(formula.conditions.clone());
        let entries: Vec<Candidate> = order.iter().map(|&old| formula.entries[old]).collect();
        let in_full = conditions::renumber(formula.conditions, &order);
        let costs = Costs::new(&stage.start, &entries, &in_full, placing);
        Self { entries, empty_cells: stage.start.empty_cells().len(), costs, circuit }
    }

    /// The number of cells that the stage fills.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The moves on offer in its first state.
    pub fn first_moves(&self) -> M {
        let sources = self.circuit.gates[..self.circuit.sources].iter();
        sources.fold(M::NONE, |all, gate| all | M::of(gate.variable.into()))
    }

    /// The variable and the cost of each move on offer in one state.
    pub fn moves_with_costs(&self, filled: M) -> Vec<(usize, u32)> {
        let mut moves = Vec::new();
        self.with_moves(
            &mut [filled],
            |&filled| filled,
            |_, on_offer| {
                self.costs
                    .of_moves(filled, on_offer, |variable, cost| moves.push((variable, cost)));
            },
        );
        moves
    }

    /// Hands each of `items` to `visit` with the moves on offer in its state, which is `filled`.
    #[inline(always)]
    pub fn with_moves<T>(
        &self,
        items: &mut [T],
        filled: impl Fn(&T) -> M,
        mut visit: impl FnMut(&mut T, M),
    ) {
        let (mut states, mut moves) = (Sets::EMPTY, Sets::EMPTY);
        for batch in items.chunks_mut(LANES) {
            self.pack(&mut states, batch.iter().map(&filled));
            find_moves(&self.circuit, &mut states, &mut moves);
            Backend::current().run(
                #[inline(always)]
                || {
                    for (lane, item) in batch.iter_mut().enumerate() {
                        visit(item, unpack(&moves, lane));
                    }
                },
            );
        }
    }

    /// Hands each of `items` to `visit` with the last state that it can reach. `sets` gives its
    /// state and the variables that it may fill.
    #[inline(always)]
    pub fn with_reach<T>(
        &self,
        items: &[T],
        sets: impl Fn(&T) -> (M, M),
        mut visit: impl FnMut(&T, M),
    ) {
        let (mut states, mut allowed) = (Sets::EMPTY, Sets::EMPTY);
        for batch in items.chunks(LANES) {
            self.pack(&mut states, batch.iter().map(|item| sets(item).0));
            self.pack(&mut allowed, batch.iter().map(|item| sets(item).1));
            fill_allowed(&self.circuit, &mut states, &mut allowed);
            Backend::current().run(
                #[inline(always)]
                || {
                    for (lane, item) in batch.iter().enumerate() {
                        visit(item, unpack(&states, lane));
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn pack(&self, sets: &mut Sets, lanes: impl ExactSizeIterator<Item = M>) {
        if lanes.len() < LANES {
            sets.clear(self.circuit.words());
        }
        for (lane, set) in lanes.enumerate() {
            (0..M::WORDS).for_each(|index| sets.set_word(index, lane, set.word(index)));
        }
    }
}

/// The words beyond the stage's variables are never transposed, and stay empty.
#[inline(always)]
fn unpack<M: Mask>(sets: &Sets, lane: usize) -> M {
    M::from_words(|index| sets.word(index, lane))
}

#[inline(never)]
fn find_moves(circuit: &Circuit, states: &mut Sets, moves: &mut Sets) {
    Backend::current().run(
        #[inline(always)]
        || {
            states.transpose(circuit.words());
            moves.clear(circuit.words());
            for gate in &circuit.gates {
                moves[gate.variable] = circuit.opens::<true>(gate, states, !states[gate.variable]);
            }
            moves.transpose(circuit.words());
        },
    );
}

#[inline(never)]
fn fill_allowed(circuit: &Circuit, states: &mut Sets, allowed: &mut Sets) {
    Backend::current().run(
        #[inline(always)]
        || {
            states.transpose(circuit.words());
            allowed.transpose(circuit.words());
            let mut grew = true;
            while std::mem::take(&mut grew) {
                for gate in &circuit.gates {
                    let waiting = allowed[gate.variable] & !states[gate.variable];
                    let opened = circuit.opens::<true>(gate, states, waiting);
                    states[gate.variable] |= opened;
                    grew |= opened.any();
                }
            }
            states.transpose(circuit.words());
        },
    );
}
