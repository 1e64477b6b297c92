//! Branches a batch of subproblems at once, bit-sliced.
//!
//! A subproblem is the stage's formula with some variables *filled*, some *live* (undecided and
//! still within reach) and the rest left empty for good. The kernel finds what stays live in
//! each child and describes what is left of the formula, so that equal children can be merged.

use arrayvec::ArrayVec;

use super::circuit::{Circuit, Clause, Gate};
use super::planes::{Plane, Sets, keep_planes_whole};

/// What is left of the formula in each lane, in packed form.
pub(super) struct Residues {
    pub live: Sets,
    /// The variables, live or empty for good, in the open clauses of the terms below.
    pub read: Sets,
    /// For each place in a rule: the live, unavailable variables whose term there still matters.
    pub terms: [Sets; 4],
    /// The variables for which one of those terms has just one open clause.
    pub near: Sets,
}

pub(super) struct Kernel {
    /// Input, packed. The variable to branch on is in both sets.
    pub parent_live: Sets,
    pub parent_filled: Sets,
    pub residues: Residues,
    filled: Sets,
    /// Filled or live.
    reached: Sets,
}

impl Kernel {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            parent_live: Sets::EMPTY,
            parent_filled: Sets::EMPTY,
            residues: Residues {
                live: Sets::EMPTY,
                read: Sets::EMPTY,
                terms: [Sets::EMPTY; 4],
                near: Sets::EMPTY,
            },
            filled: Sets::EMPTY,
            reached: Sets::EMPTY,
        })
    }

    /// Describes the children that fill the branching variable, or in a second call those that
    /// leave it empty. Filling puts nothing out of reach, so the first call does not give `live`.
    #[inline(always)]
    pub fn run(&mut self, circuit: &Circuit, forbids: bool, wants_near: bool) {
        let halves = circuit.halves();
        if forbids {
            self.forbid(circuit);
        } else {
            transpose_all([&mut self.parent_live, &mut self.parent_filled], halves);
            self.fill(circuit);
        }
        self.describe(circuit);
        let Residues { live, read, terms, near } = &mut self.residues;
        let mut results = ArrayVec::<_, 7>::from_iter(&mut terms[..circuit.most_terms]);
        results.push(read);
        results.extend(forbids.then_some(live));
        results.extend(wants_near.then_some(near));
        transpose_all(results, halves);
    }

    #[inline(always)]
    fn fill(&mut self, circuit: &Circuit) {
        for variable in 0..circuit.variables {
            keep_planes_whole();
            let (live, filled) = (self.parent_live[variable], self.parent_filled[variable]);
            self.filled[variable] = filled;
            self.reached[variable] = live | filled;
            self.residues.live[variable] = live & !filled;
        }
    }

    #[inline(always)]
    fn forbid(&mut self, circuit: &Circuit) {
        for variable in 0..circuit.variables {
            keep_planes_whole();
            let (live, filled) = (self.parent_live[variable], self.parent_filled[variable]);
            self.filled[variable] = filled & !live;
            self.reached[variable] = filled & !live;
        }
        self.reach(circuit);
        self.residues.live.clear(circuit.halves());
        for variable in 0..circuit.variables {
            keep_planes_whole();
            self.residues.live[variable] = self.reached[variable] & !self.filled[variable];
        }
    }

    /// Grows `reached` by every undecided variable that some sequence of moves can fill.
    #[inline(always)]
    fn reach(&mut self, circuit: &Circuit) {
        for &source in &circuit.sources {
            self.reached[source] |= self.parent_live[source] & !self.parent_filled[source];
        }
        let mut stale: u128 = (1 << circuit.gates.len()) - 1;
        while stale != 0 {
            for (index, gate) in circuit.gates.iter().enumerate() {
                if stale >> index & 1 == 0 {
                    continue;
                }
                stale ^= 1 << index;
                let variable = gate.variable;
                let decided = self.parent_filled[variable] | self.reached[variable];
                let waiting = self.parent_live[variable] & !decided;
                if !waiting.any() {
                    continue;
                }
                let mut holds = Plane::NONE;
                for term in &gate.terms {
                    let mut all = waiting;
                    for &clause in &circuit.clauses[term.clone()] {
                        keep_planes_whole();
                        all &= any_of(&self.reached, clause);
                    }
                    holds |= all;
                }
                if holds.any() {
                    self.reached[variable] |= holds;
                    stale |= gate.readers;
                }
            }
        }
    }

    #[inline(always)]
    fn describe(&mut self, circuit: &Circuit) {
        let halves = circuit.halves();
        self.residues.read.clear(halves);
        self.residues.near.clear(halves);
        for terms in &mut self.residues.terms[..circuit.most_terms] {
            terms.clear(halves);
        }
        let mut scratch = Scratch { open: [Plane::NONE; 32], unmet: [Plane::NONE; 32] };
        for gate in &circuit.gates {
            if self.residues.live[gate.variable].any() {
                self.describe_gate(circuit, gate, &mut scratch);
            }
        }
    }

    #[inline(always)]
    fn describe_gate(&mut self, circuit: &Circuit, gate: &Gate, scratch: &mut Scratch) {
        let Residues { live, read, terms, near } = &mut self.residues;
        let mut matters = [Plane::NONE; 4];
        let mut blocked = live[gate.variable];
        for (place, term) in gate.terms.iter().enumerate() {
            let (mut holds, mut can_hold) = (Plane::ALL, Plane::ALL);
            for (index, &clause) in circuit.clauses[term.clone()].iter().enumerate() {
                let met = any_of(&self.filled, clause);
                scratch.open[(8 * place + index) % 32] = !met;
                holds &= met;
                can_hold &= any_of(&self.reached, clause);
            }
            blocked &= !holds;
            matters[place % 4] = can_hold;
        }
        if !blocked.any() {
            return;
        }

        // A term that implies another adds nothing to the rule.
        for overlap in &circuit.overlaps[gate.overlaps.clone()] {
            let (strong, weak) = (usize::from(overlap.strong % 4), usize::from(overlap.weak % 4));
            let mut implied = blocked & matters[strong] & matters[weak];
            if !implied.any() {
                continue;
            }
            let weak_clauses = 8 * weak..8 * weak + gate.terms[weak].len();
            for clause in weak_clauses.clone() {
                keep_planes_whole();
                scratch.unmet[clause % 32] = scratch.open[clause % 32];
            }
            for link in &circuit.links[overlap.links.clone()] {
                let wider = live[link.extra[0]] | live[link.extra[1]];
                let covers = scratch.open[usize::from(link.strong % 32)] & !wider;
                scratch.unmet[usize::from(link.weak % 32)] &= !covers;
            }
            for clause in weak_clauses {
                keep_planes_whole();
                implied &= !scratch.unmet[clause % 32];
            }
            matters[strong] &= !implied;
        }

        for (place, term) in gate.terms.iter().enumerate() {
            let kept = matters[place % 4] & blocked;
            terms[place % 4][gate.variable] = kept;
            let (mut once, mut twice) = (Plane::NONE, Plane::NONE);
            for (index, &clause) in circuit.clauses[term.clone()].iter().enumerate() {
                let open = kept & scratch.open[(8 * place + index) % 32];
                for variable in clause {
                    read[variable] |= open;
                }
                twice |= once & open;
                once |= open;
            }
            near[gate.variable] |= once & !twice;
        }
    }
}

/// For each clause of the gate at hand, eight to a term.
struct Scratch {
    /// None of its variables is filled.
    open: [Plane; 32],
    /// Open, and implied by no clause of the term that it is compared with.
    unmet: [Plane; 32],
}

#[inline(always)]
fn transpose_all<'a>(all: impl IntoIterator<Item = &'a mut Sets>, halves: usize) {
    for sets in all {
        sets.transpose(halves);
    }
}

#[inline(always)]
fn any_of(sets: &Sets, [first, second, third]: Clause) -> Plane {
    sets[first] | sets[second] | sets[third]
}
