//! The formula laid out flat, in the order in which the kernel reads it.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::graph::rules::{self, Rule, Term, Variables, members};

/// Stands where a variable is wanted and there is none. Its planes are always empty.
pub(super) const NO_VARIABLE: u8 = 127;

/// The variables of a clause; a short clause repeats its first.
pub(super) type Clause = [u8; 3];

/// The rule of one variable that is not available from the start.
pub(super) struct Gate {
    pub variable: u8,
    /// Each term's place in [`Circuit::clauses`].
    pub terms: ArrayVec<Range<usize>, 4>,
    /// The gates that read this variable.
    pub readers: u128,
    /// Its place in [`Circuit::overlaps`].
    pub overlaps: Range<usize>,
}

/// Two terms of a rule that share a variable, so that `strong` may come to imply `weak`.
pub(super) struct Overlap {
    pub strong: u8,
    pub weak: u8,
    /// Its place in [`Circuit::links`], sorted by the weak clause.
    pub links: Range<usize>,
}

/// A clause that implies another once its `extra` variables are out of reach.
/// Clauses are numbered within their gate, eight to a term.
pub(super) struct Link {
    pub strong: u8,
    pub weak: u8,
    pub extra: [u8; 2],
}

/// A stage's formula, with the variables numbered in the order in which to branch on them.
pub(super) struct Circuit {
    pub variables: u8,
    /// The most terms that a rule has.
    pub most_terms: usize,
    /// Available from the start.
    pub sources: Vec<u8>,
    /// In an order in which they can be filled, so that one pass reaches far.
    pub gates: Vec<Gate>,
    pub clauses: Vec<Clause>,
    pub overlaps: Vec<Overlap>,
    pub links: Vec<Link>,
}

impl Circuit {
    pub fn new(rules: &[Rule]) -> Self {
        let (sources, gated): (Vec<usize>, Vec<usize>) = rules::filling_order(rules)
            .into_iter()
            .partition(|&variable| rules::holds(&rules[variable], 0));
        let mut readers = vec![0; rules.len()];
        for (gate, &variable) in gated.iter().enumerate() {
            for read in members(rules::support(&rules[variable])) {
                readers[read] |= 1 << gate;
            }
        }
        let mut circuit = Self {
            variables: rules.len() as u8,
            most_terms: gated.iter().map(|&variable| rules[variable].len()).max().unwrap_or(0),
            sources: sources.into_iter().map(|variable| variable as u8).collect(),
            gates: Vec::with_capacity(gated.len()),
            clauses: Vec::new(),
            overlaps: Vec::new(),
            links: Vec::new(),
        };
        for variable in gated {
            circuit.add_gate(variable as u8, &rules[variable], readers[variable]);
        }
        circuit
    }

    /// How many 64-bit words a set of its variables takes.
    pub fn halves(&self) -> usize {
        if self.variables > 64 { 2 } else { 1 }
    }

    fn add_gate(&mut self, variable: u8, rule: &Rule, readers: u128) {
        let terms = rule.iter().map(|term| self.add_term(term)).collect();
        let first_overlap = self.overlaps.len();
        for strong in (0..rule.len()).rev() {
            for weak in (0..rule.len()).filter(|&weak| weak != strong) {
                self.add_overlap(rule, strong, weak);
            }
        }
        let overlaps = first_overlap..self.overlaps.len();
        self.gates.push(Gate { variable, terms, readers, overlaps });
    }

    fn add_term(&mut self, term: &Term) -> Range<usize> {
        let start = self.clauses.len();
        let pad = |&clause: &Variables| padded(clause, clause.trailing_zeros() as u8);
        self.clauses.extend(term.iter().map(pad));
        start..self.clauses.len()
    }

    fn add_overlap(&mut self, rule: &Rule, strong: usize, weak: usize) {
        let start = self.links.len();
        for (weak_index, weak_clause) in rule[weak].iter().enumerate() {
            for (strong_index, strong_clause) in rule[strong].iter().enumerate() {
                if strong_clause & weak_clause != 0 {
                    self.links.push(Link {
                        strong: (8 * strong + strong_index) as u8,
                        weak: (8 * weak + weak_index) as u8,
                        extra: padded(strong_clause & !weak_clause, NO_VARIABLE),
                    });
                }
            }
        }
        let links = start..self.links.len();
        if !links.is_empty() {
            self.overlaps.push(Overlap { strong: strong as u8, weak: weak as u8, links });
        }
    }
}

fn padded<const N: usize>(set: Variables, padding: u8) -> [u8; N] {
    debug_assert!(set.count_ones() as usize <= N);
    let mut variables = members(set);
    std::array::from_fn(|_| variables.next().map_or(padding, |variable| variable as u8))
}
