//! Branches a batch of subproblems at once, bit-sliced.
//!
//! A subproblem is the stage's formula with some variables *filled*, some *live* (undecided and
//! still within reach) and the rest left empty for good. The kernel finds what stays live in
//! each child and describes what is left of the formula, so that equal children can be merged.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::circuit::{Circuit, Gate, SLOTS};
use super::planes::{Plane, Sets, keep_planes_whole};
use crate::graph::variables::Variables;

/// What is left of the formula in each lane, in packed form.
pub(super) struct Residues {
    pub live: Sets,
    /// The variables, live or empty for good, in the open clauses of the terms below.
    pub read: Sets,
    /// For each slot: the live, unavailable variables whose terms there still matter.
    pub terms: [Sets; SLOTS],
    /// The variables for which one of those terms has just one open clause.
    pub near: Sets,
}

pub(super) struct Kernel {
    /// The variable to branch on is in both sets.
    parent_live: Sets,
    parent_filled: Sets,
    pub residues: Residues,
    filled: Sets,
    /// Filled or live.
    reached: Sets,
}

impl Kernel {
    pub const EMPTY: Self = Self {
        parent_live: Sets::EMPTY,
        parent_filled: Sets::EMPTY,
        residues: Residues {
            live: Sets::EMPTY,
            read: Sets::EMPTY,
            terms: [Sets::EMPTY; SLOTS],
            near: Sets::EMPTY,
        },
        filled: Sets::EMPTY,
        reached: Sets::EMPTY,
    };

    /// Describes the children that fill the branching variable, or in a second call those that
    /// leave it empty. Filling puts nothing out of reach, so the first call does not give `live`.
    ///
    /// `open` is room for each clause of a gate and one more: whether none of its variables is filled.
    /// `LONG` is as for [`Circuit::further`].
    #[inline(always)]
    pub fn run<const LONG: bool>(
        &mut self,
        circuit: &Circuit,
        parents: &[Sets; 2],
        open: &mut [Plane],
        forbids: bool,
        wants_near: bool,
    ) {
        let words = circuit.words();
        if forbids {
            self.forbid::<LONG>(circuit);
        } else {
            for (own, packed) in
                [&mut self.parent_live, &mut self.parent_filled].into_iter().zip(parents)
            {
                own.copy_from(packed, words);
                own.transpose(words);
            }
            self.fill(circuit);
        }
        self.describe::<LONG>(circuit, open, wants_near);
        let Residues { live, read, terms, near } = &mut self.residues;
        let mut results = ArrayVec::<_, 7>::from_iter(&mut terms[..circuit.slots]);
        results.push(read);
        results.extend(forbids.then_some(live));
        results.extend(wants_near.then_some(near));
        transpose_all(results, words);
    }

    #[inline(always)]
    fn fill(&mut self, circuit: &Circuit) {
        for variable in (0..circuit.variables()).map(|variable| variable as u8) {
            keep_planes_whole();
            let (live, filled) = (self.parent_live[variable], self.parent_filled[variable]);
            self.filled[variable] = filled;
            self.reached[variable] = live | filled;
            self.residues.live[variable] = live & !filled;
        }
    }

    #[inline(always)]
    fn forbid<const LONG: bool>(&mut self, circuit: &Circuit) {
        for variable in (0..circuit.variables()).map(|variable| variable as u8) {
            keep_planes_whole();
            let (live, filled) = (self.parent_live[variable], self.parent_filled[variable]);
            self.filled[variable] = filled & !live;
            self.reached[variable] = filled & !live;
        }
        self.reach::<LONG>(circuit);
        self.residues.live.clear(circuit.words());
        for variable in (0..circuit.variables()).map(|variable| variable as u8) {
            keep_planes_whole();
            self.residues.live[variable] = self.reached[variable] & !self.filled[variable];
        }
    }

    /// Grows `reached` by every undecided variable that some sequence of moves can fill.
    #[inline(always)]
    fn reach<const LONG: bool>(&mut self, circuit: &Circuit) {
        for source in circuit.gates[..circuit.sources].iter().map(|gate| gate.variable) {
            self.reached[source] |= self.parent_live[source] & !self.parent_filled[source];
        }
        let mut stale = Variables::below(circuit.variables()) - Variables::below(circuit.sources);
        while !stale.is_empty() {
            for (index, gate) in circuit.gates.iter().enumerate().skip(circuit.sources) {
                if !stale.contains(index) {
                    continue;
                }
                stale ^= Variables::of(index);
                let variable = gate.variable;
                let decided = self.parent_filled[variable] | self.reached[variable];
                let waiting = self.parent_live[variable] & !decided;
                if !waiting.any() {
                    continue;
                }
                let holds = circuit.opens::<LONG>(gate, &self.reached, waiting);
                if holds.any() {
                    self.reached[variable] |= holds;
                    stale |= gate.readers;
                }
            }
        }
    }

    #[inline(always)]
    fn describe<const LONG: bool>(
        &mut self,
        circuit: &Circuit,
        open: &mut [Plane],
        wants_near: bool,
    ) {
        let words = circuit.words();
        self.residues.read.clear(words);
        if wants_near {
            self.residues.near.clear(words);
        }
        for terms in &mut self.residues.terms[..circuit.slots] {
            terms.clear(words);
        }
        for gate in &circuit.gates[circuit.sources..] {
            if self.residues.live[gate.variable].any() {
                self.describe_gate::<LONG>(circuit, gate, open, wants_near);
            }
        }
    }

    #[inline(always)]
    fn describe_gate<const LONG: bool>(
        &mut self,
        circuit: &Circuit,
        gate: &Gate,
        open: &mut [Plane],
        wants_near: bool,
    ) {
        let Residues { live, read, terms, near } = &mut self.residues;
        let own = &gate.terms[..];
        let within_gate = |term: &Range<usize>| term.start - own[0].start..term.end - own[0].start;
        let mut matters = [Plane::NONE; SLOTS];
        let mut blocked = live[gate.variable];
        for (place, term) in own.iter().enumerate() {
            let (mut holds, mut can_hold) = (Plane::ALL, Plane::ALL);
            let clauses = &circuit.clauses[term.clone()];
            for (clause, open) in clauses.iter().zip(&mut open[within_gate(term)]) {
                let met = circuit.any_of::<LONG>(&self.filled, clause);
                *open = !met;
                holds &= met;
                can_hold &= circuit.any_of::<LONG>(&self.reached, clause);
            }
            blocked &= !holds;
            matters[place.min(SLOTS - 1)] |= can_hold;
        }
        if !blocked.any() {
            return;
        }
        open[own[own.len() - 1].end - own[0].start] = Plane::NONE;

        // A term that implies another adds nothing to the condition.
        for overlap in &circuit.overlaps[gate.overlaps.clone()] {
            let mut implied = matters[usize::from(overlap.weak) % SLOTS];
            for link in &circuit.links[overlap.links.clone()] {
                keep_planes_whole();
                let wider = live.or_none(link.extra[0]) | live.or_none(link.extra[1]);
                implied &= !open[usize::from(link.weak)] | open[usize::from(link.strong)] & !wider;
            }
            matters[usize::from(overlap.strong) % SLOTS] &= !implied;
        }

        // Terms that share a slot are kept together, so that the slot still tells what is left.
        for (place, term) in own.iter().enumerate() {
            let kept = matters[place.min(SLOTS - 1)] & blocked;
            terms[place.min(SLOTS - 1)][gate.variable] = kept;
            let (mut once, mut twice) = (Plane::NONE, Plane::NONE);
            for (clause, open) in circuit.clauses[term.clone()].iter().zip(&open[within_gate(term)])
            {
                let open = kept & *open;
                for variable in clause.first {
                    read[variable] |= open;
                }
                for &variable in circuit.further::<LONG>(clause) {
                    read[variable] |= open;
                }
                twice |= once & open;
                once |= open;
            }
            if wants_near {
                near[gate.variable] |= once & !twice;
            }
        }
    }
}

#[inline(always)]
fn transpose_all<'a>(all: impl IntoIterator<Item = &'a mut Sets>, words: usize) {
    for sets in all {
        sets.transpose(words);
    }
}
