//! The formula laid out flat, in the order in which the bit-sliced routines read it.

use std::ops::Range;

use smallvec::SmallVec;

use super::planes::{Plane, Sets, keep_planes_whole};
use crate::graph::conditions::{self, Condition, Term};
use crate::graph::variables::Variables;

/// The kernel tells apart this many terms of a condition, which are all that classic sudoku has.
/// Any further ones share the last slot.
pub(super) const SLOTS: usize = 4;

/// The variables of a clause.
#[derive(Clone, Copy)]
pub(in crate::graph) struct Clause {
    /// A clause of classic sudoku has no more. A shorter one repeats its first.
    pub first: [u8; 3],
    /// How many more there are, and where they begin in [`Circuit::further`].
    more: u8,
    start: u32,
}

/// The condition of one variable.
pub(in crate::graph) struct Gate {
    pub variable: u8,
    /// Each term's place in [`Circuit::clauses`].
    pub terms: SmallVec<[Range<usize>; SLOTS]>,
    /// The gates that read this variable.
    pub readers: Variables,
    /// Its place in [`Circuit::overlaps`].
    pub(super) overlaps: Range<usize>,
}

/// Two terms of a condition that share a variable, so that `strong` may come to imply `weak`.
pub(super) struct Overlap {
    pub strong: u8,
    pub weak: u8,
    /// Its place in [`Circuit::links`], which has one for each clause of `weak`.
    pub links: Range<usize>,
}

/// A clause that implies another once its `extra` variables are out of reach. Both are numbered
/// within their gate.
pub(super) struct Link {
    pub strong: u16,
    pub weak: u16,
    pub extra: [u16; 2],
}

/// Stands for no variable.
const NONE: u16 = u16::MAX;

/// A stage's formula, with the variables numbered in the order in which to branch on them.
#[derive(Default)]
pub(in crate::graph) struct Circuit {
    /// One for each variable, in an order in which they can be filled, so that one pass reaches far.
    pub gates: Vec<Gate>,
    /// The first so many gates are open from the start.
    pub sources: usize,
    /// The most slots that one of the others takes.
    pub(super) slots: usize,
    /// The most clauses in one gate.
    pub(super) most_clauses: usize,
    pub clauses: Vec<Clause>,
    further: Vec<u8>,
    pub(super) overlaps: Vec<Overlap>,
    pub(super) links: Vec<Link>,
}

impl Circuit {
    pub fn new(conditions: &[Condition]) -> Self {
        let order = conditions::filling_order(conditions);
        let mut readers = vec![Variables::EMPTY; conditions.len()];
        for (gate, &variable) in order.iter().enumerate() {
            for read in conditions::support(&conditions[variable]) {
                readers[read].insert(gate);
            }
        }
        let mut circuit = Self { gates: Vec::with_capacity(order.len()), ..Self::default() };
        for variable in order {
            circuit.add_gate(variable as u8, &conditions[variable], readers[variable]);
        }
        circuit
    }

    #[inline(always)]
    pub fn variables(&self) -> usize {
        self.gates.len()
    }

    /// How many 64-bit words a set of its variables takes.
    #[inline(always)]
    pub fn words(&self) -> usize {
        self.variables().div_ceil(64)
    }

    pub(super) fn has_long_clauses(&self) -> bool {
        !self.further.is_empty()
    }

    /// The variables of `clause` beyond its first three. `LONG` may be false if no clause has any,
    /// which saves the question in the hot loops.
    #[inline(always)]
    pub fn further<const LONG: bool>(&self, clause: &Clause) -> &[u8] {
        if !LONG || clause.more == 0 {
            return &[];
        }
        &self.further[clause.start as usize..][..clause.more.into()]
    }

    /// The lanes in which `sets` has a variable of `clause`.
    #[inline(always)]
    pub fn any_of<const LONG: bool>(&self, sets: &Sets, clause: &Clause) -> Plane {
        let mut any = sets[clause.first[0]] | sets[clause.first[1]] | sets[clause.first[2]];
        for &variable in self.further::<LONG>(clause) {
            keep_planes_whole();
            any |= sets[variable];
        }
        any
    }

    /// The lanes `among` in which the gate's condition holds on the variables that are `filled`.
    #[inline(always)]
    pub fn opens<const LONG: bool>(&self, gate: &Gate, filled: &Sets, among: Plane) -> Plane {
        let mut holds = Plane::NONE;
        if among.any() {
            for term in &gate.terms {
                let mut all = among;
                for clause in &self.clauses[term.clone()] {
                    keep_planes_whole();
                    all &= self.any_of::<LONG>(filled, clause);
                }
                holds |= all;
            }
        }
        holds
    }

    fn add_gate(&mut self, variable: u8, condition: &Condition, readers: Variables) {
        if conditions::holds(condition, Variables::EMPTY) {
            self.sources += 1;
        } else {
            self.slots = self.slots.max(condition.len().min(SLOTS));
        }
        self.most_clauses = self.most_clauses.max(clauses_in(condition));
        let terms = condition.iter().map(|term| self.add_term(term)).collect();
        let first_overlap = self.overlaps.len();
        // A term that shares its slot cannot be dropped alone.
        let alone = if condition.len() > SLOTS { SLOTS - 1 } else { condition.len() };
        for strong in (0..alone).rev() {
            for weak in (0..alone).filter(|&weak| weak != strong) {
                self.add_overlap(condition, strong, weak);
            }
        }
        let overlaps = first_overlap..self.overlaps.len();
        self.gates.push(Gate { variable, terms, readers, overlaps });
    }

    fn add_term(&mut self, term: &Term) -> Range<usize> {
        let first_clause = self.clauses.len();
        for clause in term {
            let mut variables = clause.into_iter().map(|variable| variable as u8);
            let lowest = variables.next().unwrap_or_default();
            let first = [Some(lowest), variables.next(), variables.next()];
            let start = self.further.len();
            self.further.extend(variables);
            self.clauses.push(Clause {
                first: first.map(|variable| variable.unwrap_or(lowest)),
                more: (self.further.len() - start) as u8,
                start: start as u32,
            });
        }
        first_clause..self.clauses.len()
    }

    fn add_overlap(&mut self, condition: &Condition, strong: usize, weak: usize) {
        let numbered = |term: usize| {
            condition[term].iter().copied().zip(clauses_in(&condition[..term]) as u16..)
        };
        // The kernel takes the clause after the last as met, so that it implies no open one.
        let no_link = (Variables::EMPTY, clauses_in(condition) as u16);
        let (start, mut unlinked) = (self.links.len(), 0);
        for (weak_clause, weak_number) in numbered(weak) {
            let sharing = numbered(strong).filter(|(clause, _)| clause.intersects(weak_clause));
            let rests = sharing.map(|(clause, number)| (clause - weak_clause, number));
            let closest = rests.min_by_key(|(rest, _)| rest.len()).filter(|it| it.0.len() <= 2);
            // Leaving out a link or an overlap only keeps some equal subproblems apart.
            unlinked += usize::from(closest.is_none());
            if unlinked == condition[weak].len().min(2) {
                return self.links.truncate(start);
            }
            let (rest, strong_number) = closest.unwrap_or(no_link);
            let mut rest = rest.into_iter().map(|variable| variable as u16);
            let extra = [(); 2].map(|()| rest.next().unwrap_or(NONE));
            self.links.push(Link { strong: strong_number, weak: weak_number, extra });
        }
        let links = start..self.links.len();
        self.overlaps.push(Overlap { strong: strong as u8, weak: weak as u8, links });
    }
}

fn clauses_in(terms: &[Term]) -> usize {
    terms.iter().map(Term::len).sum()
}
