//! Forcing chains, nets and nested chains: arguments that follow a supposition to its end.

mod lookahead;
mod nested;
mod survey;
mod trace;
mod web;

use std::cell::OnceCell;

use survey::{Lead, leads, techniques};
use trace::Reach;
use web::Web;

use super::finder::{DONE, Flow, Found, View};
use super::mark_set::MarkSet;
use super::premises::unproven;
use super::{Arrow, Figure, Line, Pattern, Step, Technique};
use crate::board::Candidate;

#[derive(Default)]
pub(super) struct Cache {
    web: OnceCell<Web>,
    /// The cheapest argument by chains, and by nets, in any of the forms that the ladder allows.
    cheapest: [OnceCell<Option<Lead>>; 2],
}

fn web<'a>(view: &'a View) -> &'a Web {
    view.forcing.web.get_or_init(|| Web::new(view.marks()))
}

pub(super) fn find(view: &View, technique: Technique, found: &mut Found) -> Flow {
    let reach =
        if techniques(Reach::Chains).contains(&technique) { Reach::Chains } else { Reach::Nets };
    let web = web(view);
    let leads = if found.wants_all() {
        leads(view, web, reach, |wanted| wanted == technique, true)
    } else {
        let allowed = |wanted| wanted == technique || view.ladder.contains(wanted);
        let cheapest = view.forcing.cheapest[reach as usize]
            .get_or_init(|| leads(view, web, reach, allowed, false).first().copied());
        cheapest.iter().copied().filter(|lead| lead.technique == technique).collect()
    };
    for step in leads.iter().filter_map(|lead| lead.step(view, web, reach)) {
        view.check()?;
        found.offer(step)?;
    }
    DONE
}

pub(super) fn nested(view: &View, _: Technique, found: &mut Found) -> Flow {
    nested::shortest(view, web(view)).map_or(DONE, |step| found.offer(step))
}

/// The step that removes `mark` because `lines` refute it, less any line that the rest can spare.
fn refuting(technique: Technique, mark: Candidate, lines: Vec<Line>, view: &View) -> Step {
    let mut argument = Line::Suppose { mark, lines };
    tighten(&mut argument, &mut Vec::new(), view.marks().into());
    Step::eliminating(technique, Pattern::Argument(Box::new(argument)), [mark])
}

/// Tries to drop each line of the supposition at `path`, from the last but one back.
fn tighten(argument: &mut Line, path: &mut Vec<usize>, live: MarkSet) {
    fn body<'a>(line: &'a mut Line, path: &[usize]) -> Option<&'a mut Vec<Line>> {
        let Line::Suppose { lines, .. } = line else { return None };
        match path.split_first() {
            Some((&next, rest)) => body(&mut lines[next], rest),
            None => Some(lines),
        }
    }
    let count = body(argument, path).map_or(0, |lines| lines.len());
    for index in (0..count.saturating_sub(1)).rev() {
        let Some(dropped) = body(argument, path).map(|lines| lines.remove(index)) else { return };
        if !unproven(argument, live).is_empty() {
            if let Some(lines) = body(argument, path) {
                lines.insert(index, dropped);
            }
            path.push(index);
            tighten(argument, path, live);
            path.pop();
        }
    }
}

/// The suppositions of an argument, and what follows from them at the first level, in order.
pub(super) fn figure(argument: &Line) -> Figure {
    let mut figure = Figure::default();
    let mut branch = |supposed: Vec<Candidate>, lines: &[Line]| {
        figure.others.extend(&supposed);
        let mut taken = vec![supposed];
        for line in lines {
            let Line::Only { within, marks } = line else { continue };
            if marks.is_empty() {
                figure.show(*within);
                continue;
            }
            // It is drawn from the latest fact that clears a rival of it.
            let rivals = MarkSet::within(*within) - marks.iter().copied().collect();
            let clears = |cause: &&Vec<Candidate>| {
                !(MarkSet::against(cause.iter().copied()) & rivals).is_empty()
            };
            let from = taken.iter().rev().find(clears).unwrap_or(&taken[0]).clone();
            figure.arrows.push(Arrow { from, to: marks.clone(), strong: true });
            figure.marks.extend(marks);
            taken.push(marks.clone());
        }
    };
    match argument {
        Line::Suppose { mark, lines } => branch(vec![*mark], lines),
        Line::Cases { cases, otherwise, .. } => {
            for case in cases {
                branch(case.marks.clone(), &case.lines);
            }
            branch(Vec::new(), otherwise);
        }
        _ => {}
    }
    figure
}
