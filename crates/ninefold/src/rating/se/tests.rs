use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::board::Grid;
use crate::generate::{Generator, Order};

const GO: Control<'_> = Control::new();
/// By Arto Inkala.
pub(super) const AI_ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
/// By jpf.
pub(super) const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
/// By tarek.
const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

pub(super) fn steps_of(position: &Position) -> Vec<RatedStep> {
    rate(position, &Options::default().with_trace(), GO).unwrap().trace.unwrap()
}

fn generated(count: usize, seed: u64) -> Vec<Position> {
    let mut generator = Generator::new(Order::default(), seed).unwrap();
    (0..count).map(|_| Position::new(generator.next_puzzle(GO).unwrap().givens).unwrap()).collect()
}

/// Checks each step against the solution, and that together they reach it.
pub(super) fn assert_solves(start: &Position, steps: &[RatedStep]) {
    let solution = search::solve(start).unique().unwrap();
    let mut position = start.clone();
    for step in steps {
        assert_ne!(step.placement.is_some(), !step.eliminations.is_empty(), "{step}");
        for &mark in &step.eliminations {
            assert!(
                position.eliminate(mark) && solution.get(mark.cell) != Some(mark.digit),
                "{step}"
            );
        }
        if let Some(entry) = step.placement {
            assert!(position.marks().contains(entry), "{step}");
            position.place(entry);
        }
    }
    assert_eq!(*position.grid(), solution);
}

/// `paths.txt` holds puzzles from our generator, each followed by the steps above 2.5 that serate
/// 1.2.1.3 took: value, size of the chain, and effect.
#[test]
fn each_step_is_the_one_that_serate_takes() {
    let mut techniques = std::collections::BTreeSet::new();
    for record in include_str!("paths.txt").split("\n\n") {
        let (puzzle, expected) = record.split_once('\n').unwrap_or((record, ""));
        let mut steps = steps_of(&puzzle.parse().unwrap());
        techniques.extend(steps.iter().map(|step| step.technique));
        steps.retain(|step| step.value > Score::from_tenths(25));
        let ours = steps.iter().map(|step| {
            let text = step.to_string();
            format!("{} {}{}", step.value, step.size.unwrap_or(0), text.split_once(':').unwrap().1)
        });
        assert_eq!(Vec::from_iter(ours), Vec::from_iter(expected.lines()), "{puzzle}");
    }
    assert!(techniques.len() >= 33, "{techniques:?}");
}

#[test]
fn famous_puzzles_get_their_published_ratings() {
    let published = [
        (AI_ESCARGOT, "10.5/1.2/1.2", Technique::NestedChains2),
        (EASTER_MONSTER, "11.6/11.6/10.8", Technique::NestedChains3),
        (GOLDEN_NUGGET, "11.9/11.9/11.3", Technique::NestedChains4),
    ];
    for (puzzle, numbers, technique) in published {
        let position = puzzle.parse().unwrap();
        let rating = rate(&position, &Options::default().with_trace(), GO).unwrap();
        assert_eq!((rating.to_string().as_str(), rating.er_technique), (numbers, Some(technique)));
        assert_solves(&position, &rating.trace.unwrap());
    }
}

#[test]
fn the_steps_are_sound_and_give_the_three_numbers() {
    for position in generated(500, 1) {
        let steps = steps_of(&position);
        assert_solves(&position, &steps);
        let hardest = |steps: &[RatedStep]| steps.iter().map(|step| step.value).max().unwrap();
        let first_placement = steps.iter().position(|step| step.placement.is_some()).unwrap();
        let rating = rate(&position, &Options::default(), GO).unwrap();
        let expected = (hardest(&steps), hardest(&steps[..=first_placement]), steps[0].value);
        assert_eq!((rating.er, rating.ep, rating.ed), expected);
        assert!(Score::possible().any(|score| score == rating.er));
    }
}

#[test]
fn what_is_kept_between_steps_changes_no_step() {
    let hard = [AI_ESCARGOT, EASTER_MONSTER].map(|puzzle| puzzle.parse().unwrap());
    for start in generated(100, 2).into_iter().chain(hard) {
        let mut position = start.clone();
        for step in steps_of(&start) {
            let afresh = Sheet::new(&position);
            let found = Ladder::default().next_step(&afresh, Score::UNSOLVED, &GO).unwrap();
            assert_eq!(found.ok().as_ref(), Some(&step));
            step.eliminations.iter().for_each(|&mark| _ = position.eliminate(mark));
            step.placement.into_iter().for_each(|entry| position.place(entry));
        }
    }
}

#[test]
fn isomorphs_agree_in_canonical_form_though_not_as_given() {
    let (canonical, mut differing) = (Options::default().with_canonical().with_trace(), 0);
    for (seed, position) in generated(400, 3).iter().enumerate() {
        let twin = Isomorph::from_seed(seed as u64).position(position);
        let [one, other] = [position, &twin].map(|it| rate(it, &canonical, GO).unwrap());
        assert_eq!(one.to_string(), other.to_string());
        assert_solves(&twin, other.trace.as_ref().unwrap());
        let values = |it| Vec::from_iter(steps_of(it).iter().map(|step| step.value));
        differing += usize::from(values(position) != values(&twin));
    }
    assert!(differing > 0);
}

#[test]
fn a_cutoff_stops_just_the_puzzles_that_fail_it() {
    for position in generated(150, 4) {
        let full = rate(&position, &Options::default(), GO).unwrap();
        let ceilings = [12, 26, 45, 66, 72, 83].map(Score::from_tenths);
        let cutoffs = ceilings.map(|ceiling| (Cutoff::Above(ceiling), ceiling));
        let named = [(Cutoff::NotPearl, full.ep), (Cutoff::NotDiamond, full.ed)];
        for (cutoff, ceiling) in cutoffs.into_iter().chain(named) {
            let rating = rate(&position, &Options::default().with_cutoff(cutoff), GO).unwrap();
            if full.er > ceiling {
                assert!(rating.cut_off && rating.er > ceiling && rating.er <= full.er);
            } else {
                assert_eq!(rating, full);
            }
        }
        for range in [1.5..=1.5, 2.0..=4.25, 6.6..=f64::INFINITY, 0.0..=20.0] {
            let side = |er: Score| (er.value() < *range.start(), er.value() > *range.end());
            assert_eq!(side(rate_within(&position, &range, GO).unwrap()), side(full.er));
        }
    }
}

#[test]
fn only_a_unique_puzzle_is_rated() {
    let rated = |position: Position| rate(&position, &Options::default(), GO);
    let puzzle: Position = AI_ESCARGOT.parse().unwrap();
    let solution = search::solve(&puzzle).unique().unwrap();
    assert_eq!(rated(Position::new(solution).unwrap()).unwrap().to_string(), "0.0/0.0/0.0");
    assert_eq!(rated(Position::new(Grid::EMPTY).unwrap()), Err(Error::NotUnique));
    let mut spoilt = puzzle.clone();
    spoilt.eliminate(
        puzzle.marks().iter().find(|it| solution.get(it.cell) == Some(it.digit)).unwrap(),
    );
    assert_eq!(rated(spoilt), Err(Error::NoSolution));
}

#[test]
fn the_work_can_be_cancelled_inside_a_nested_chain() {
    let asked = AtomicUsize::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) >= 100;
    let rating = rate(&GOLDEN_NUGGET.parse().unwrap(), &Options::default(), GO.stop_when(&stop));
    assert_eq!(rating, Err(Error::Cancelled));
    assert!(asked.into_inner() < 200);
}
