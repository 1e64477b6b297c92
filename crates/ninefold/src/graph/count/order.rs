//! The order in which to branch.
//!
//! One fixed order serves all subproblems of a stage, since those that decide the same variables
//! merge far more often. It is an order in which the variables can be filled, so that the decided
//! part grows behind one front. Next comes the variable with the most influence on the conditions,
//! and whose own condition is the most settled by those before it. The constants were fitted on
//! ordinary puzzles, and change only the speed.

use std::ops::Range;

use crate::graph::conditions::{Condition, Term, support};
use crate::graph::variables::Variables;

/// The chance that a variable is taken to stay empty, until it has its place in the order.
const EMPTY_BEFORE: f32 = 0.38;
/// The same afterwards. It is higher, which draws in the variables that share its clauses.
const EMPTY_AFTER: f32 = 0.59;
/// The weight of a condition whose own variable has its place. Until it holds, that one is overdue.
const OVERDUE_WEIGHT: f32 = 1.5;
/// The score for the chance that the variables before it make this one available.
const AVAILABLE_SCORE: f32 = 0.25;
/// The score for the share of its literals that come before it.
const SETTLED_SCORE: f32 = 0.1;
/// The loss for each later variable that it reads, unless an earlier one reads that too.
const WIDENING_LOSS: f32 = 0.05;

/// The variables in branching order.
pub(super) fn branching_order(conditions: &[Condition]) -> Vec<usize> {
    let count = conditions.len();
    let supports: Vec<Variables> = conditions.iter().map(support).collect();
    let mut conditions: Vec<Listed> = conditions.iter().map(Listed::new).collect();
    let (mut empty, mut scores) = ([EMPTY_BEFORE; 256], [0.0; 256]);
    let (mut placed, mut in_view) = (Variables::EMPTY, Variables::EMPTY);
    for condition in &mut conditions {
        condition.update_influence(&empty, 1.0, &mut scores);
    }
    let mut readiness: Vec<_> = conditions.iter().map(|it| it.readiness(placed)).collect();
    let mut order = Vec::with_capacity(count);
    loop {
        let scored = (Variables::below(count) - placed).into_iter().filter_map(|own| {
            let ready = readiness[own]?;
            let widening = WIDENING_LOSS * (supports[own] - in_view).len() as f32;
            Some((scores[own] + ready - widening, own))
        });
        let Some((_, next)) = scored.max_by(|one, other| one.0.total_cmp(&other.0)) else {
            return order;
        };
        order.push(next);
        empty[next] = EMPTY_AFTER;
        placed.insert(next);
        in_view |= placed | supports[next];
        for own in (0..count).filter(|&own| own == next || supports[own].contains(next)) {
            if placed.contains(own) {
                conditions[own].update_influence(&empty, OVERDUE_WEIGHT, &mut scores);
            } else {
                conditions[own].update_influence(&empty, 1.0, &mut scores);
                readiness[own] = conditions[own].readiness(placed);
            }
        }
    }
}

/// A condition as flat lists, which are quicker to go through than sets.
struct Listed {
    literals: Vec<u8>,
    clauses: Vec<Clause>,
    /// Each term's place in `clauses`, and the chance that it holds.
    terms: Vec<(Range<usize>, f32)>,
}

struct Clause {
    literals: Range<usize>,
    /// The chance that none of them is filled.
    open: f32,
    /// What it has added to the score of each.
    influence: f32,
}

impl Listed {
    fn new(condition: &Condition) -> Self {
        let (mut literals, mut terms) = (Vec::with_capacity(32), Vec::new());
        let mut clauses = Vec::with_capacity(condition.iter().map(Term::len).sum());
        for term in condition {
            terms.push((clauses.len()..clauses.len() + term.len(), 0.0));
            for clause in term {
                let start = literals.len();
                literals.extend(clause.into_iter().map(|variable| variable as u8));
                clauses.push(Clause { literals: start..literals.len(), open: 0.0, influence: 0.0 });
            }
        }
        Self { literals, clauses, terms }
    }

    /// What its own variable scores for coming after `placed`, or `None` if those cannot make it hold.
    fn readiness(&self, placed: Variables) -> Option<f32> {
        let (mut none_holds, mut can_hold, mut settled) = (1.0, false, 0);
        for (term, _) in &self.terms {
            let (mut holds, mut is_within_reach) = (1.0, true);
            for clause in &self.clauses[term.clone()] {
                let literals = self.literals[clause.literals.clone()].iter();
                let before = literals.filter(|&&it| placed.contains(it.into())).count();
                holds *= [0.0, 0.5, 0.75, 0.875][before.min(3)];
                is_within_reach &= before > 0;
                settled += before;
            }
            can_hold |= is_within_reach;
            none_holds *= 1.0 - holds;
        }
        let share = settled as f32 / self.literals.len().max(1) as f32;
        can_hold.then_some(AVAILABLE_SCORE * (1.0 - none_holds) + SETTLED_SCORE * share)
    }

    /// Has each variable's score hold the chance that it decides the condition, taking the clauses as
    /// independent. That is right only for those that have no place yet, and no others need one.
    fn update_influence(&mut self, empty: &[f32; 256], weight: f32, scores: &mut [f32; 256]) {
        let mut none_holds = weight / EMPTY_BEFORE;
        for (term, holds) in &mut self.terms {
            *holds = 1.0;
            for clause in &mut self.clauses[term.clone()] {
                let literals = self.literals[clause.literals.clone()].iter();
                clause.open = literals.map(|&it| empty[usize::from(it)]).product();
                *holds *= 1.0 - clause.open;
            }
            none_holds *= 1.0 - *holds;
        }
        for (term, holds) in self.terms.iter().filter(|(_, holds)| *holds < 1.0) {
            for clause in &mut self.clauses[term.clone()] {
                let decides =
                    none_holds * holds * clause.open / ((1.0 - holds) * (1.0 - clause.open));
                let gain = decides - std::mem::replace(&mut clause.influence, decides);
                for &variable in &self.literals[clause.literals.clone()] {
                    scores[usize::from(variable)] += gain;
                }
            }
        }
    }
}
