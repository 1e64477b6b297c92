//! Forcing chains and nets: what follows from each mark alone.

use std::cell::OnceCell;

use super::branch::{Branch, agree};
use super::trace::{FEW, Reach, Trace};
use crate::board::Candidate;
use crate::logic::chains::is_paired;
use crate::logic::finder::View;
use crate::logic::{Line, Pattern, Step, Technique};

/// An argument that leaves no single counts as this many inferences longer.
const PROGRESS_BONUS: usize = 6;
const MOST_LEADS: usize = 1 << 19;

const UNREACHED: u8 = u8::MAX;

/// The [`PROGRESS_BONUS`], unless removing `victim` leaves a single.
pub(super) fn delay(victim: Candidate, view: &View) -> usize {
    if is_paired(victim, view) { 0 } else { PROGRESS_BONUS }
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

/// What follows from each mark alone.
#[derive(Default)]
pub(super) struct Effects<const W: usize> {
    /// For each mark in turn, the inferences it needs to remove each other mark.
    costs: Vec<u8>,
    contradictions: Vec<Lead>,
    reads: usize,
    /// For each mark, its branch once a step has needed it.
    branches: Vec<OnceCell<Box<Branch<W>>>>,
}

/// What [`Effects`] are worked out for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    EveryStep,
    Cheapest,
    /// Contradictions count too, so nothing is followed further than the cheapest of them so far.
    CheapestOfAll,
}

impl<const W: usize> Effects<W> {
    /// They are empty if the work is cancelled.
    pub(super) fn new(view: &View, root: &Trace<W>, aim: Aim) -> Self {
        let [.., technique] = techniques(root.reach);
        let (web, mut trace) = (root.web, root.clone());
        let mut limit = usize::from(UNREACHED);
        let mut effects =
            Self { costs: Vec::with_capacity(web.marks.len().pow(2)), ..Self::default() };
        for source in web.numbers() {
            if view.check().is_break() {
                return Self::default();
            }
            trace.reset(root);
            trace.suppose(source);
            if let Some(found) = trace.follow(limit) {
                let cost = usize::from(found.cost) + delay(web.mark(source), view);
                effects.contradictions.push(Lead { cost, technique, victim: source, cases: None });
                limit = if aim == Aim::CheapestOfAll { limit.min(cost) } else { limit };
            }
            // Most nets will be needed again, and on a small grid the limit has cut none short.
            let is_kept = aim == Aim::EveryStep && root.reach == Reach::Nets && W == FEW;
            let kept = is_kept.then(|| Box::new(Branch::of(&trace, source)));
            effects.branches.push(kept.map_or_else(OnceCell::new, OnceCell::from));
            effects.reads += trace.reads();
            trace.removal_costs(UNREACHED, &mut effects.costs);
        }
        effects
    }

    /// The arguments of the `wanted` techniques, cheapest first. Each call pays for the search.
    pub(super) fn leads(
        &self,
        view: &View,
        root: &Trace<W>,
        wanted: impl Fn(Technique) -> bool,
    ) -> Vec<Lead> {
        let [by_cell, by_unit, by_contradiction] = techniques(root.reach);
        let (web, costs, count) = (root.web, &self.costs, root.web.marks.len());
        if costs.is_empty() {
            return Vec::new();
        }
        view.read(self.reads);
        let mut leads =
            if wanted(by_contradiction) { self.contradictions.clone() } else { Vec::new() };
        // On a small grid every lead gives a step, so a victim needs only those that beat its best.
        let (mut totals, mut best) = (vec![0; count], vec![UNREACHED; count]);
        for within in
            (0..web.constraints.len() as u16).filter(|&within| web.members(within).len() > 1)
        {
            let technique = if within < web.cells { by_cell } else { by_unit };
            if !wanted(technique) {
                continue;
            }
            totals.fill(0u8);
            for source in web.members(within).iter().map(|&source| usize::from(source)) {
                for (total, &cost) in totals.iter_mut().zip(&costs[source * count..]) {
                    *total = total.saturating_add(cost);
                }
            }
            // With no inference at all it would be locked candidates.
            let is_better = |total: u8, best: u8| (total > 0) & (total < best);
            if !totals
                .iter()
                .zip(&best)
                .fold(false, |any, (&total, &best)| any | is_better(total, best))
            {
                continue;
            }
            for (victim, (&total, best)) in web.numbers().zip(totals.iter().zip(&mut best)) {
                if is_better(total, *best) {
                    *best = if W == FEW { total } else { UNREACHED };
                    let cost = usize::from(total) + delay(web.mark(victim), view);
                    leads.push(Lead { cost, technique, victim, cases: Some(within) });
                }
            }
            // A large grid has millions, of which only the cheapest are ever used.
            if leads.len() > MOST_LEADS {
                crate::sort::plain(&mut leads);
                leads.truncate(MOST_LEADS / 2);
            }
        }
        crate::sort::plain(&mut leads);
        leads
    }

    /// Writes out the argument of one of its leads.
    pub(super) fn step(&self, lead: Lead, view: &View, root: &Trace<W>) -> Option<Step> {
        let web = root.web;
        let branch = |&source: &u16| {
            &**self.branches[usize::from(source)]
                .get_or_init(|| Box::new(Branch::new(root, source)))
        };
        let Some(within) = lead.cases else {
            let lines = branch(&lead.victim).refutation(web)?;
            return Some(super::refuting(lead.technique, web.mark(lead.victim), lines, view));
        };
        let branches = web.members(within).iter().map(branch);
        let (cases, removes) = agree((view, web), branches, lead.victim, false)?;
        let otherwise = vec![Line::Only { within: web.constraint(within), marks: Vec::new() }];
        let mut argument = Line::Cases { cases, otherwise, removes: removes.clone() };
        super::trim(&mut argument, view);
        Some(Step::eliminating(lead.technique, Pattern::Argument(Box::new(argument)), removes))
    }
}
