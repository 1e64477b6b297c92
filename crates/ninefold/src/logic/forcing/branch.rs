//! One supposition followed to its end, and the lines that come of it.

use super::trace::{Consequence, Facts, Trace};
use super::web::mark;
use crate::bits::members;
use crate::board::Candidate;
use crate::logic::finder::View;
use crate::logic::mark_set::MarkSet;
use crate::logic::{Case, Line};

/// The supposition is the first fact of a branch, and gives no line.
const SUPPOSED: Facts = 1;

pub(super) struct Branch<'a> {
    trace: Trace<'a>,
    contradiction: Option<Consequence>,
}

impl<'a> Branch<'a> {
    pub(super) fn new(root: &Trace<'a>, supposed: u16) -> Self {
        let mut trace = root.clone();
        trace.suppose(supposed);
        Self { contradiction: trace.follow(usize::MAX), trace }
    }

    pub(super) fn reads(&self) -> usize {
        self.trace.reads()
    }

    fn lines(&self, support: Facts) -> Vec<Line> {
        members(support & !SUPPOSED).map(|index| self.trace.fact(index).line()).collect()
    }

    /// The lines that lead to its contradiction.
    pub(super) fn refutation(&self) -> Option<Vec<Line>> {
        let contradiction = self.contradiction?;
        let mut lines = self.lines(contradiction.support);
        lines.push(contradiction.fact.line());
        Some(lines)
    }

    fn removal_cost(&self, victim: u16) -> Option<usize> {
        self.trace.removal(victim).map(|support| (support & !SUPPOSED).count_ones() as usize)
    }

    /// The lines it takes to remove `victim` or to reach a contradiction, whichever is less.
    pub(super) fn cost(&self, victim: u16) -> Option<usize> {
        let refuted = self.contradiction.map(|found| usize::from(found.cost) + 1);
        self.removal_cost(victim).into_iter().chain(refuted).min()
    }
}

/// A case for each branch that removes `victim`, or that ends in a contradiction if those `may_fail`
/// and that is shorter; and all the marks that the cases agree to remove.
pub(super) fn agree(
    view: &View,
    branches: &[Branch],
    victim: u16,
    may_fail: bool,
) -> Option<(Vec<Case>, Vec<Candidate>)> {
    let mut victims = MarkSet::from(view.marks());
    let mut cases = Vec::new();
    for branch in branches {
        let taken = |index| branch.trace.fact(index).marks().map(mark).collect::<Vec<_>>();
        let lines = if may_fail && branch.cost(victim) != branch.removal_cost(victim) {
            branch.refutation()?
        } else {
            let support = branch.trace.removal(victim)?;
            let cleared = members(support | SUPPOSED).map(|index| MarkSet::against(taken(index)));
            victims = victims & cleared.fold(MarkSet::EMPTY, |all, one| all | one);
            branch.lines(support)
        };
        cases.push(Case { marks: taken(0), lines });
    }
    let mut removes: Vec<Candidate> = victims.iter().collect();
    removes.sort_unstable();
    Some((cases, removes))
}
