//! Forcing chains and nets: what follows from each mark alone.

use super::branch::{Branch, agree};
use super::trace::{Reach, Trace};
use super::web::{Web, constraint, mark};
use crate::logic::chains::is_paired;
use crate::logic::finder::View;
use crate::logic::{Constraint, Line, Pattern, Step, Technique};

/// An argument that leaves no single counts as this many inferences longer.
const PROGRESS_BONUS: usize = 6;
const UNREACHED: u8 = u8::MAX;

/// The [`PROGRESS_BONUS`], unless removing `victim` leaves a single.
pub(super) fn delay(victim: u16, view: &View) -> usize {
    if is_paired(mark(victim), view.marks()) { 0 } else { PROGRESS_BONUS }
}

/// The cell, unit and contradiction techniques of each reach.
pub(super) fn techniques(reach: Reach) -> [Technique; 3] {
    use Technique::*;
    match reach {
        Reach::Chains => [CellForcingChain, UnitForcingChain, ContradictionForcingChain],
        Reach::Nets => [CellForcingNet, UnitForcingNet, ContradictionForcingNet],
    }
}

/// An argument that is known to exist, before its lines are written out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lead {
    /// Its inferences, and the [`PROGRESS_BONUS`].
    cost: usize,
    pub(super) technique: Technique,
    pub(super) victim: u16,
    /// The constraint whose marks are the cases, unless it is a contradiction.
    cases: Option<u16>,
}

/// The arguments of the `wanted` techniques, cheapest first. Unless `all` are asked for, those that
/// cannot be the cheapest are left out.
pub(super) fn leads(
    view: &View,
    web: &Web,
    reach: Reach,
    wanted: impl Fn(Technique) -> bool,
    all: bool,
) -> Vec<Lead> {
    let [by_cell, by_unit, by_contradiction] = techniques(reach);
    let root = Trace::new(web, reach);
    let mut trace = root.clone();
    let mut leads = Vec::new();
    let mut limit = usize::from(UNREACHED);
    // For each mark in turn, the inferences it needs to remove each other mark.
    let count = web.marks.len();
    let mut costs = Vec::with_capacity(count * count);
    for &source in &web.marks {
        trace.reset(&root);
        trace.suppose(source);
        if let Some(found) = trace.follow(limit).filter(|_| wanted(by_contradiction)) {
            let cost = usize::from(found.cost) + delay(source, view);
            leads.push(Lead { cost, technique: by_contradiction, victim: source, cases: None });
            limit = if all { limit } else { limit.min(cost) };
        }
        view.read(trace.reads());
        trace.removal_costs(&web.marks, UNREACHED, &mut costs);
    }
    let mut totals = vec![0; count];
    for &within in web.open.iter().filter(|&&within| web.size(within) > 1) {
        let technique =
            if matches!(constraint(within), Constraint::Cell(_)) { by_cell } else { by_unit };
        if !wanted(technique) {
            continue;
        }
        totals.fill(0u8);
        for source in web.members(within).filter_map(|source| web.marks.binary_search(&source).ok())
        {
            for (total, &cost) in totals.iter_mut().zip(&costs[source * count..]) {
                *total = total.saturating_add(cost);
            }
        }
        if totals.iter().fold(UNREACHED, |least, &total| least.min(total)) == UNREACHED {
            continue;
        }
        // With no inference at all it would be locked candidates.
        let victims =
            web.marks.iter().zip(&totals).filter(|&(_, total)| (1..UNREACHED).contains(total));
        leads.extend(victims.map(|(&victim, &total)| Lead {
            cost: usize::from(total) + delay(victim, view),
            technique,
            victim,
            cases: Some(within),
        }));
    }
    leads.sort_unstable();
    leads
}

impl Lead {
    pub(super) fn step(&self, view: &View, web: &Web, reach: Reach) -> Option<Step> {
        let root = Trace::new(web, reach);
        let Some(within) = self.cases else {
            let lines = Branch::new(&root, self.victim).refutation()?;
            return Some(super::refuting(self.technique, mark(self.victim), lines, view));
        };
        let branches: Vec<_> =
            web.members(within).map(|source| Branch::new(&root, source)).collect();
        let (cases, removes) = agree(view, &branches, self.victim, false)?;
        let otherwise = vec![Line::Only { within: constraint(within), marks: Vec::new() }];
        let mut argument = Line::Cases { cases, otherwise, removes: removes.clone() };
        super::tighten(&mut argument, view);
        Some(Step::eliminating(self.technique, Pattern::Argument(Box::new(argument)), removes))
    }
}
