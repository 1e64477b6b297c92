use super::branch::{Consequences, Literal};
use super::inner::{Detail, rules_of};
use super::*;
use crate::board::Position;
use crate::rating::se::tests::{AI_ESCARGOT, EASTER_MONSTER, steps_of};
use crate::search;

const GO: Control<'_> = Control::new();

/// The positions of a puzzle's path that need `lowest` or more, each with its step.
fn stalls(puzzle: &str, lowest: Technique) -> Vec<(Sheet, RatedStep)> {
    let start: Position = puzzle.parse().unwrap();
    let (mut sheet, mut stalls) = (Sheet::new(&start), Vec::new());
    for step in steps_of(&start) {
        if step.technique >= lowest {
            stalls.push((sheet.clone(), step.clone()));
        }
        sheet.apply(&step);
    }
    assert!(!stalls.is_empty());
    stalls
}

#[test]
fn the_wide_engine_takes_the_same_steps() {
    let mut engine = Engine::<12>::new();
    for (sheet, step) in stalls(EASTER_MONSTER, Technique::XCycle) {
        let rung = match step.technique {
            Technique::AlignedTripletExclusion => continue,
            simple if simple < Technique::Nishio => Technique::XCycle,
            other => other,
        };
        assert_eq!(engine.best(&sheet, sheet.mark_count(), rung, &GO), Ok(Some(step)));
    }
}

#[test]
fn an_outline_has_the_consequences_of_the_exact_branch() {
    let (sheet, _) = &stalls(EASTER_MONSTER, Technique::NestedChains2)[0];
    let mut engine = Engine::<4>::new();
    engine.follow(sheet, sheet.mark_count());
    engine.web.list_rivals();
    let Engine { web, state, desk, .. } = &mut *engine;
    desk.pen.prepare(state);
    let mut outlined = 0;
    for (candidate, holds) in state.alive.into_iter().flat_map(|at| [(at, false), (at, true)]) {
        let [outline, exact] = [Detail::Outline, Detail::Exact].map(|detail| {
            let context = Context { web, memo: &Memo::default(), control: &GO };
            let (task, mut branch) =
                ((Literal { candidate, holds }, rules_of(3), detail), Consequences::new());
            let reached = desk.draw((context, state), task, &mut branch).unwrap();
            outlined += usize::from(reached == Detail::Outline);
            branch.clash.is_none().then_some(branch.drawn)
        });
        assert_eq!(outline, exact);
    }
    assert!(outlined > 50);
}

/// No known puzzle needs level 5, so it is tried where a lower level would do.
#[test]
fn level_five_draws_only_true_consequences_from_a_true_assumption() {
    let solution = search::solve(&AI_ESCARGOT.parse::<Position>().unwrap()).unique().unwrap();
    let (sheet, _) = &stalls(AI_ESCARGOT, Technique::NestedChains2)[0];
    let mut engine = Engine::<4>::new();
    engine.follow(sheet, sheet.mark_count());
    engine.web.list_rivals();
    let Engine { web, state, desk, memo, .. } = &mut *engine;
    let is_true =
        |at: usize| solution.get(web.candidates[at].cell) == Some(web.candidates[at].digit);
    desk.pen.prepare(state);
    let mut beyond_level_four = 0;
    for candidate in state.alive.into_iter().step_by(40) {
        let assumption = Literal { candidate, holds: is_true(candidate) };
        let [four, five] = [4, 5].map(|level| {
            let (context, mut branch) = (Context { web, memo, control: &GO }, Consequences::new());
            let task = (assumption, rules_of(level), Detail::Exact);
            desk.draw((context, state), task, &mut branch).unwrap();
            branch
        });
        assert!(five.clash.is_none() && five.drawn[1].into_iter().all(is_true));
        assert!(!five.drawn[0].into_iter().any(is_true));
        beyond_level_four += usize::from(five.drawn[0].len() > four.drawn[0].len());
    }
    assert!(beyond_level_four > 0);
}
