//! The chain and forcing engines against plain oracles, on positions from random puzzles.

use crate::board::classic::*;
use std::collections::BTreeSet;

use super::{all_of, around, assert_proven, marks_of, stalls};
use crate::Control;
use crate::board::{Candidate, Digit, Grid, Marks, Position};
use crate::logic::premises::unproven;
use crate::logic::{Family, Ladder, Line, Pattern, Technique, simplest_step};

fn conflict(one: Candidate, other: Candidate) -> bool {
    one != other
        && (one.cell == other.cell || one.digit == other.digit && one.cell.sees(other.cell))
}

/// The fewest strong links by which `mark` refutes itself, one mark at a time.
fn shortest_aic(mark: Candidate, marks: &Marks) -> Option<usize> {
    let mut on = BTreeSet::from([mark]);
    for links in 1.. {
        let off = marks.iter().filter(|&other| on.iter().any(|&known| conflict(known, other)));
        let pairs = off.flat_map(|off| around(off).map(|within| (off, marks_of(within, marks))));
        let next: Vec<_> = (pairs.filter(|(_, pair)| pair.len() == 2))
            .map(|(off, pair)| pair[usize::from(pair[0] == off)])
            .collect();
        if next.iter().any(|&other| conflict(mark, other)) {
            return Some(links);
        }
        let before = on.len();
        on.extend(next);
        if on.len() == before {
            break;
        }
    }
    None
}

/// Stalls in which locked candidates have nothing to add either.
fn locked_stalls() -> impl Iterator<Item = Position> {
    stalls().filter_map(|(mut position, _)| {
        let ladder = Ladder::up_to(Technique::Claiming);
        while let Some(step) = simplest_step(&position, ladder, Control::new()).unwrap().steps.pop()
        {
            step.apply(&mut position);
        }
        (!position.grid().is_full()).then_some(position)
    })
}

#[test]
fn the_first_aic_is_the_shortest_for_a_mark_it_removes() {
    let mut chains = 0;
    for position in locked_stalls().take(25) {
        let marks = position.marks();
        let step = simplest_step(&position, Ladder::of(Technique::Aic), Control::new())
            .unwrap()
            .steps
            .pop();
        let Some(step) = step else {
            assert!(marks.iter().all(|mark| shortest_aic(mark, marks).is_none()));
            continue;
        };
        let lengths: Vec<_> =
            step.eliminations.iter().map(|&mark| shortest_aic(mark, marks).unwrap()).collect();
        assert_eq!(lengths.into_iter().max(), Some(step.pattern.size()), "{step:?}");
        chains += 1;
    }
    assert!(chains > 15);
}

/// Whether singles and locked candidates meet a contradiction after placing `mark`.
fn is_refuted(mark: Candidate, mut position: Position) -> bool {
    position.place(mark);
    let ladder = Ladder::up_to(Technique::Claiming);
    while let Some(step) = simplest_step(&position, ladder, Control::new()).unwrap().steps.pop() {
        step.apply(&mut position);
    }
    let placed: BTreeSet<_> = position.grid().digits().flat_map(around).collect();
    let open: BTreeSet<_> = position.marks().iter().flat_map(around).collect();
    placed.len() + open.len() < 324
}

#[test]
fn contradiction_nets_remove_exactly_what_singles_and_locked_candidates_refute() {
    for position in locked_stalls().take(25) {
        let steps = all_of(Technique::ContradictionForcingNet, &position);
        let found: BTreeSet<_> = steps.into_iter().flat_map(|step| step.eliminations).collect();
        let expected =
            position.marks().iter().filter(|&mark| is_refuted(mark, position.clone())).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn every_instance_spares_the_solution_and_has_a_valid_proof() {
    let families = [Family::Chain, Family::Forcing, Family::Nested];
    let mut unseen: BTreeSet<_> =
        families.into_iter().flat_map(|family| Ladder::family(family).techniques()).collect();
    let techniques = unseen.clone();
    unseen.remove(&Technique::RemotePairs);
    for (position, solution) in stalls().take(12) {
        for &technique in &techniques {
            let steps = all_of(technique, &position);
            for mark in steps.iter().flat_map(|step| &step.eliminations) {
                assert!(
                    position.marks().contains(*mark) && solution.get(mark.cell) != Some(mark.digit)
                );
            }
            for step in steps.iter().step_by(steps.len() / 40 + 1) {
                assert_proven(step, &position);
                assert!(!step.figure(&position).cells.is_empty());
                unseen.remove(&technique);
            }
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

/// Pencil marks that nothing but nested chains can get on with.
const WIDE: &str = "\
    1234567.9123.5.789.23456.891234.678912345678912..56...123456789.23..6...1.3.56789\
    1.34.67.9123.5678912....7..1234..78.123.5678912345.78.1.3.5.....23.56...12345.78.\
    1234.678912..56789....56789123456789123...78..2..5678.1234567.9.234567..1234.6789\
    ..34567.91.3456.8.1.345678..234.67..1.3.56.89..3456.8.1.3.567.9123456.891234.6.89\
    1234.678.12...6789.234.678912.456.8.1.3456789.2..56...12345678..23.56..91234.67.9\
    1234.67..12345.7.9123456.89123..6.891.3..6.89.2345..891..45.78..234.6.89123...7..\
    1234.67..1.345...9123.5....1..456..91.34.678...34567.91..45.7.9...456.8.123.5.7..\
    .2.4567891.34567891234567891.34567.9..34567.....456..91.3.56..9123..678912....789\
    .2.456789.2..567..1234567...2345678......67..12345678912..5.7...234567.9.23456789";

fn wide() -> Position {
    crate::format::read_one(WIDE).unwrap().position().unwrap()
}

/// Each way to drop one line of `lines`, at any depth, but for the last of a branch.
fn shortened(lines: &[Line]) -> Vec<Vec<Line>> {
    let mut ways = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let with =
            |line: Option<Line>| [&lines[..index], line.as_slice(), &lines[index + 1..]].concat();
        ways.extend((index + 1 < lines.len()).then(|| with(None)));
        match line {
            Line::Suppose { mark, lines } => {
                let suppose = |lines| with(Some(Line::Suppose { mark: *mark, lines }));
                ways.extend(shortened(lines).into_iter().map(suppose));
            }
            Line::Cases { cases, otherwise, removes } => {
                for (place, case) in cases.iter().enumerate() {
                    for lines in shortened(&case.lines) {
                        let (mut cases, otherwise, removes) =
                            (cases.clone(), otherwise.clone(), removes.clone());
                        cases[place].lines = lines;
                        ways.push(with(Some(Line::Cases { cases, otherwise, removes })));
                    }
                }
            }
            _ => {}
        }
    }
    ways
}

#[test]
fn a_classic_argument_can_spare_no_line() {
    let nets = [Technique::UnitForcingNet, Technique::ContradictionForcingNet];
    let cases = locked_stalls().take(3).flat_map(|at| nets.map(|net| (net, at.clone())));
    let mut tried = 0;
    for (technique, position) in cases.chain([(Technique::NestedChain, wide())]) {
        let holds = |line: &Line| unproven(line, position.marks(), position.rules()).is_empty();
        for step in all_of(technique, &position) {
            let Pattern::Argument(argument) = step.pattern else { panic!("{step:?}") };
            assert!(holds(&argument));
            for lines in shortened(&[*argument]) {
                assert!(!holds(&lines[0]), "{lines:?}");
                tried += 1;
            }
        }
    }
    assert!(tried > 500, "{tried}");
}

#[test]
fn a_nested_chain_and_its_reads_do_not_depend_on_earlier_searches() {
    let search = |position: &Position| {
        let round = simplest_step(position, Ladder::of(Technique::NestedChain), Control::new());
        round.map(|round| (round.steps, round.reads)).unwrap()
    };
    let mut position = wide();
    for lines in [38, 39, 32, 51] {
        let (steps, reads) = search(&position);
        assert!(steps[0].pattern.size() <= lines);
        assert_proven(&steps[0], &position);
        let afresh = std::thread::scope(|scope| scope.spawn(|| search(&position)).join().unwrap());
        steps[0].apply(&mut position);
        assert_eq!((steps, reads), afresh);
    }
}

#[test]
fn a_fish_is_found_among_more_places_than_a_word_has_bits() {
    let mut position = Position::new(Grid::EMPTY).unwrap();
    let ones = Vec::from_iter(position.marks().iter().filter(|mark| mark.digit == Digit::ALL[0]));
    let (in_bases, in_covers) = (
        |it: &Candidate| [3, 8].contains(&it.cell.row()),
        |it: &Candidate| [2, 8].contains(&it.cell.column()),
    );
    ones.iter()
        .filter(|it| in_bases(it) && !in_covers(it))
        .for_each(|&it| _ = position.eliminate(it));
    assert_eq!(position.marks().cells(Digit::ALL[0]).len(), 67);
    let expected = Vec::from_iter(ones.into_iter().filter(|it| in_covers(it) && !in_bases(it)));
    assert_eq!(all_of(Technique::XWing, &position)[0].eliminations, expected);
}
