use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::*;
use crate::graph::rules::{Term, Variables};
use crate::graph::{Algorithm, Chain};
use crate::random::seeded;

/// Any monotone rules in which every variable can be filled, with cycles among them.
fn random_rules(variables: usize, rng: &mut Rng) -> Vec<Rule> {
    let mut rules = Vec::new();
    for variable in 0..variables {
        let others: Vec<usize> = (0..variables).filter(|&other| other != variable).collect();
        // The first term leans on the few variables before, which keeps long stages narrow.
        let recent = &others[variable.saturating_sub(4)..variable];
        let mut rule = Rule::new();
        for place in 0..rng.random_range(1..=4) {
            let (pool, clauses) = match place {
                0 => (recent, rng.random_range(usize::from(variables > 20)..=2)),
                _ => (&others[..], rng.random_range(2..=8)),
            };
            let mut clause = || -> Variables {
                let size = rng.random_range(1..=3);
                (0..size).fold(0, |all, _| all | 1 << pool[rng.random_range(0..pool.len())])
            };
            rule.push(if pool.is_empty() {
                Term::new()
            } else {
                (0..clauses).map(|_| clause()).collect()
            });
        }
        rules.push(rule);
    }
    let mut order: Vec<usize> = (0..variables).collect();
    order.shuffle(rng);
    rules::renumber(&rules, &order)
}

/// The size, state by state, unless there are too many.
fn listed(rules: &[Rule]) -> Option<Size<u128>> {
    let mut size = Size::default();
    let mut layer = BTreeSet::from([0]);
    while !layer.is_empty() {
        size.states += layer.len() as u128;
        if size.states > 20_000 {
            return None;
        }
        for state in std::mem::take(&mut layer) {
            for variable in (0..rules.len()).filter(|variable| state >> variable & 1 == 0) {
                if rules::holds(&rules[variable], state) {
                    size.moves += 1;
                    layer.insert(state | 1 << variable);
                }
            }
        }
    }
    Some(size)
}

fn large_stage() -> Vec<Rule> {
    let puzzle =
        "4...86..............5.1...2..1.......97....6...4837........3..1.1..5.63..2.7.....";
    let mut chain = Chain::new(&puzzle.parse().unwrap(), &Algorithm::A1, Control::new()).unwrap();
    chain.stages.remove(0).formula.rules
}

fn count(counter: &mut Counter) -> Size<u128> {
    counter.count(&|_| usize::MAX, Control::new()).unwrap().unwrap()
}

#[test]
fn random_formulas_count_as_listed_at_every_word_width() {
    for variables in [1, 2, 5, 9, 14, 58, 59, 64, 65, 81] {
        let mut rng = seeded(1, variables as u64);
        let mut compared = 0;
        while compared < if variables < 20 { 100 } else { 3 } {
            let rules = random_rules(variables, &mut rng);
            let Some(wanted) = listed(&rules) else { continue };
            let mut counter = Counter::new(&rules, Backend::current());
            assert_eq!(count(&mut counter), wanted, "{rules:?}");
            let unthinned = counter.sample(2, 1 << 15, &mut rng, Control::new()).unwrap();
            let wanted = Size { states: wanted.states as f64, moves: wanted.moves as f64 };
            assert_eq!(unthinned, [wanted; 2]);
            compared += 1;
        }
    }
}

#[test]
fn every_back_end_gives_the_results_of_the_scalar_one() {
    let results = |backend| {
        let mut counter = Counter::new(&large_stage(), backend);
        (count(&mut counter), counter.sample(3, 50, &mut seeded(2, 0), Control::new()).unwrap())
    };
    let scalar = results("scalar".parse().unwrap());
    assert_eq!(scalar.0, Size { states: 33_492_304, moves: 339_682_919 });
    for backend in Backend::available() {
        assert_eq!(results(backend), scalar, "{backend}");
    }
}

#[test]
fn a_count_that_is_short_of_memory_is_still_exact() {
    let mut counter = Counter::new(&large_stage(), Backend::current());
    let wanted = count(&mut counter);
    for memory_bytes in [0, 40_000, 100_000] {
        counter.memory_bytes = memory_bytes;
        assert_eq!(count(&mut counter), wanted);
    }
}

#[test]
fn a_count_gives_up_beyond_its_width() {
    let mut counter = Counter::new(&large_stage(), Backend::current());
    assert_eq!(counter.count(&|_| 100, Control::new()), Ok(None));
}
