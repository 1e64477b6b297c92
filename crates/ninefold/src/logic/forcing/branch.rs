//! One supposition followed to its end, and the lines that come of it.

use super::trace::{Inference, Trace};
use super::web::Web;
use crate::bits::Bits;
use crate::board::Candidate;
use crate::logic::finder::View;
use crate::logic::mark_set::MarkSet;
use crate::logic::{Case, Line};

/// What is worth keeping of a trace. The supposition is its first fact, and gives no line.
pub(super) struct Branch<const W: usize> {
    supposed: u16,
    /// Each fact with its support, itself included.
    facts: Vec<(Inference, Bits<W>)>,
    /// For each mark, the first fact that removes it, or a number past them all.
    removers: Vec<u16>,
    /// With its support.
    contradiction: Option<(Inference, Bits<W>)>,
    pub(super) reads: usize,
}

impl<const W: usize> Branch<W> {
    pub(super) fn new(root: &Trace<W>, supposed: u16) -> Self {
        let mut trace = root.clone();
        trace.suppose(supposed);
        trace.follow(usize::MAX);
        Self::of(&trace, supposed)
    }

    /// For a trace that has followed `supposed` alone.
    pub(super) fn of(trace: &Trace<W>, supposed: u16) -> Self {
        Self {
            supposed,
            facts: trace.inferences().collect(),
            removers: trace.first_removers().collect(),
            contradiction: trace.contradiction.map(|it| (trace.inference(it.fact), it.support)),
            reads: trace.reads(),
        }
    }

    fn lines(&self, support: Bits<W>, web: &Web) -> Vec<Line> {
        let mut lines = Vec::with_capacity(support.len());
        let drawn = (support - Bits::of(0)).into_iter();
        lines.extend(drawn.map(|index| self.facts[index].0.line(web)));
        lines
    }

    /// The lines that lead to its contradiction.
    pub(super) fn refutation(&self, web: &Web) -> Option<Vec<Line>> {
        let (contradiction, support) = self.contradiction.as_ref()?;
        let mut lines = self.lines(*support, web);
        lines.push(contradiction.line(web));
        Some(lines)
    }

    /// The support of the cheapest fact that removes `victim`, if any does.
    fn removal(&self, victim: u16) -> Option<Bits<W>> {
        Some(self.facts.get(usize::from(self.removers[usize::from(victim)]))?.1)
    }

    fn removal_cost(&self, victim: u16) -> Option<usize> {
        self.removal(victim).map(|support| (support - Bits::of(0)).len())
    }

    /// The lines it takes to remove `victim` or to reach a contradiction, whichever is less.
    pub(super) fn cost(&self, victim: u16) -> Option<usize> {
        let refuted = self.contradiction.as_ref().map(|it| (it.1 - Bits::of(0)).len() + 1);
        self.removal_cost(victim).into_iter().chain(refuted).min()
    }
}

/// A case for each branch that removes `victim`, or that ends in a contradiction if those `may_fail`
/// and that is shorter; and all the marks that the cases agree to remove.
pub(super) fn agree<'a, const W: usize>(
    (view, web): (&View, &Web),
    branches: impl IntoIterator<Item = &'a Branch<W>>,
    victim: u16,
    may_fail: bool,
) -> Option<(Vec<Case>, Vec<Candidate>)> {
    let (mut cases, mut victims) = (Vec::new(), MarkSet::from(view.marks()));
    for branch in branches {
        let marks = vec![web.mark(branch.supposed)];
        if may_fail && branch.cost(victim) != branch.removal_cost(victim) {
            cases.push(Case { marks, lines: branch.refutation(web)? });
            continue;
        }
        let lines = branch.lines(branch.removal(victim)?, web);
        let mut cleared = MarkSet::EMPTY;
        for (taken, removes) in lines.iter().map(Line::conclusion).chain([(&marks[..], &[][..])]) {
            cleared.add_against(taken, view.marks(), view.rules);
            removes.iter().for_each(|&mark| cleared.insert(mark));
        }
        victims = victims & cleared;
        cases.push(Case { marks, lines });
    }
    let mut removes: Vec<Candidate> = victims.iter().collect();
    crate::sort::plain(&mut removes);
    Some((cases, removes))
}
