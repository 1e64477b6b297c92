//! The order in which to branch.

use crate::graph::rules::{Rule, Variables, members};

/// The variables, those that the rules lean on most first.
pub(super) fn branching_order(rules: &[Rule], _needs: &[Variables]) -> Vec<usize> {
    let mut scores = vec![0.0; rules.len()];
    for term in rules.iter().flatten() {
        for &clause in term {
            for variable in members(clause) {
                scores[variable] += 1.0 / f64::from(clause.count_ones()) / term.len() as f64;
            }
        }
    }
    let mut order: Vec<usize> = (0..rules.len()).collect();
    order.sort_by(|&left, &right| scores[right].total_cmp(&scores[left]));
    order
}
