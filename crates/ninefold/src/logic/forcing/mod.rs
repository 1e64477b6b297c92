//! Forcing chains, nets and nested chains: arguments that follow a supposition to its end.

mod branch;
mod figures;
mod findings;
mod leads;
mod nested;
mod outline;
mod trace;
mod trail;
mod trim;
mod web;

use std::cell::OnceCell;

use branch::{Branch, agree};
pub(super) use figures::{case_figures, figures};
use findings::Findings;
use leads::{Aim, Effects, Lead, delay, techniques};
pub(crate) use outline::{Choice, Claim, Statement, outline, outline_cases};
use trace::{FEW, MANY, Reach, Trace};
pub(crate) use trail::Fact;
use trim::trim;
use web::Web;

use super::finder::{DONE, Flow, Found, View};
use super::mark_set::MarkSet;
use super::{Case, Line, Pattern, Step, Technique};
use crate::board::Candidate;

#[derive(Default)]
pub(super) struct Cache {
    web: OnceCell<(Web, Findings)>,
    few: [Known<FEW>; 2],
    many: [Known<MANY>; 2],
}

/// What the three techniques of one reach share.
#[derive(Default)]
struct Known<const W: usize> {
    effects: OnceCell<Effects<W>>,
    /// The cheapest argument in any of the forms that the ladder allows.
    cheapest: OnceCell<Option<Lead>>,
}

/// The position of `view`, with nothing supposed yet.
fn root<'a, const W: usize>(view: &'a View, reach: Reach) -> Trace<'a, W> {
    let (web, findings) = view.forcing.web.get_or_init(|| {
        let web = Web::new(view);
        let findings = Findings::new(&web, view);
        (web, findings)
    });
    Trace::new(web, findings, reach)
}

fn has_few_facts(view: &View) -> bool {
    view.rules.size() <= 9 && view.rules.ruled_cells().is_empty()
}

pub(super) fn find(view: &View, technique: Technique, found: &mut Found) -> Flow {
    let reach =
        if techniques(Reach::Chains).contains(&technique) { Reach::Chains } else { Reach::Nets };
    let Cache { few, many, .. } = &view.forcing;
    match has_few_facts(view) {
        true => find_from(&root(view, reach), &few[reach as usize], view, technique, found),
        false => find_from(&root(view, reach), &many[reach as usize], view, technique, found),
    }
}

fn find_from<const W: usize>(
    root: &Trace<W>,
    known: &Known<W>,
    view: &View,
    technique: Technique,
    found: &mut Found,
) -> Flow {
    let allowed = |wanted| wanted == technique || view.ladder.contains(wanted);
    let aim = match techniques(root.reach) {
        _ if found.wants_all() => Aim::EveryStep,
        [.., by_contradiction] if allowed(by_contradiction) => Aim::CheapestOfAll,
        _ => Aim::Cheapest,
    };
    let effects = known.effects.get_or_init(|| Effects::new(view, root, aim));
    let leads = if found.wants_all() {
        effects.leads(view, root, |wanted| wanted == technique)
    } else {
        let cheapest =
            known.cheapest.get_or_init(|| effects.leads(view, root, allowed).first().copied());
        cheapest.iter().copied().filter(|lead| lead.technique == technique).collect()
    };
    // Most marks have hundreds of arguments against them, so each gets only its shortest.
    let mut removed = MarkSet::EMPTY;
    for lead in leads {
        view.check()?;
        if !removed.contains(root.web.mark(lead.victim))
            && let Some(step) = effects.step(lead, view, root)
        {
            step.eliminations.iter().for_each(|&mark| removed.insert(mark));
            found.offer(step)?;
        }
    }
    DONE
}

pub(super) fn nested(view: &View, _: Technique, found: &mut Found) -> Flow {
    let step = match has_few_facts(view) {
        true => nested::shortest(view, &root::<FEW>(view, Reach::Nets)),
        false => nested::shortest(view, &root::<MANY>(view, Reach::Nets)),
    };
    step.map_or(DONE, |step| found.offer(step))
}

/// Given that one of `marks` of a classic puzzle is true, the shortest nets from them that agree on removing something:
/// a case for each, which ends in a contradiction or with the returned marks gone.
pub(super) fn from_alternatives(
    view: &View,
    marks: &[Candidate],
) -> Option<(Vec<Case>, Vec<Candidate>)> {
    let root = root::<FEW>(view, Reach::Nets);
    let web = root.web;
    let branches: Vec<_> = marks.iter().map(|&mark| Branch::new(&root, web.number(mark))).collect();
    view.read(branches.iter().map(|branch| branch.reads).sum());
    let cost = |victim| {
        let each: Option<usize> = branches.iter().map(|branch| branch.cost(victim)).sum();
        Some((each? + delay(web.mark(victim), view), victim))
    };
    let (_, victim) = web.numbers().filter_map(cost).min()?;
    agree((view, web), &branches, victim, true)
}

/// The step that removes `mark` because `lines` refute it.
fn refuting(technique: Technique, mark: Candidate, lines: Vec<Line>, view: &View) -> Step {
    let mut argument = Line::Suppose { mark, lines };
    trim(&mut argument, view);
    Step::eliminating(technique, Pattern::Argument(Box::new(argument)), [mark])
}
