//! The order in which to branch.
//!
//! One fixed order serves all subproblems of a stage, since those that decide the same variables
//! merge far more often. It is built greedily: next comes the variable with the most influence on
//! the rules, given those before it. The constants were fitted on ordinary puzzles, and change
//! only the speed.

use arrayvec::ArrayVec;

use crate::graph::rules::{Rule, Variables, members, support};

/// The chance that a variable is taken to stay empty, until it has its place in the order.
const EMPTY_BEFORE: f32 = 0.38;
/// The same afterwards. It is higher, which draws in the variables that share its clauses.
const EMPTY_AFTER: f32 = 0.59;
/// The weight of a rule whose own variable has its place. Until it holds, that one is overdue.
const OVERDUE_WEIGHT: f32 = 1.5;
/// The score for each variable that cannot be filled without this one.
const PREREQUISITE_SCORE: f32 = 0.3;

/// The variables in branching order. `needs` are their prerequisites.
pub(super) fn branching_order(rules: &[Rule], needs: &[Variables]) -> Vec<usize> {
    let count = rules.len();
    let supports: Vec<Variables> = rules.iter().map(support).collect();
    let mut empty = vec![EMPTY_BEFORE; count];
    let mut weights = vec![1.0; count];
    let mut scores = vec![0.0; count];
    for (rule, &needed) in rules.iter().zip(needs) {
        members(needed).for_each(|variable| scores[variable] += PREREQUISITE_SCORE);
        add_influence(rule, &empty, 1.0, &mut scores);
    }
    let mut waiting: Variables = (1 << count) - 1;
    let mut order = Vec::with_capacity(count);
    while let Some(next) = members(waiting).max_by(|&a, &b| scores[a].total_cmp(&scores[b])) {
        waiting ^= 1 << next;
        order.push(next);
        let changed = (0..count).filter(|&rule| rule == next || supports[rule] >> next & 1 == 1);
        for rule in changed.clone() {
            add_influence(&rules[rule], &empty, -weights[rule], &mut scores);
        }
        (empty[next], weights[next]) = (EMPTY_AFTER, OVERDUE_WEIGHT);
        for rule in changed {
            add_influence(&rules[rule], &empty, weights[rule], &mut scores);
        }
    }
    order
}

/// Adds to each variable's score the chance that it decides `rule`, taking the clauses as
/// independent.
fn add_influence(rule: &Rule, empty: &[f32], weight: f32, scores: &mut [f32]) {
    let open = |clause: Variables| members(clause).map(|variable| empty[variable]).product::<f32>();
    let holds: ArrayVec<f32, 4> =
        rule.iter().map(|term| term.iter().map(|&clause| 1.0 - open(clause)).product()).collect();
    let none_holds: f32 = holds.iter().map(|holds| 1.0 - holds).product();
    for (term, holds) in rule.iter().zip(holds) {
        for &clause in term {
            let open = open(clause);
            let decides = weight * none_holds * holds * open / ((1.0 - holds) * (1.0 - open));
            members(clause).for_each(|variable| scores[variable] += decides / empty[variable]);
        }
    }
}
