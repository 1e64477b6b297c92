use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::memory::Pool;
use super::*;
use crate::graph::conditions::Term;
use crate::graph::formula::Formula;
use crate::graph::statistics::{Estimate, Ratio};
use crate::graph::variables::set_of;
use crate::graph::{Algorithm, Chain};
use crate::random::{Rng, seeded};

fn random_term(pool: &[usize], clauses: usize, rng: &mut Rng) -> Term {
    let mut clause = || -> Option<Variables> {
        let size = rng.random_range(1..=5);
        (0..size).try_fold(Variables::EMPTY, |all, _| Some(all | Variables::of(*pool.choose(rng)?)))
    };
    (0..clauses).filter_map(|_| clause()).collect()
}

/// Any monotone conditions in which every variable can be filled, with cycles among them.
fn random_conditions(variables: usize, rng: &mut Rng) -> Vec<Condition> {
    // The first term leans on the variables just before. A long stage must be narrow to be listed.
    let is_long = variables > 20;
    let (window, fewest_clauses) = if is_long { (1, [1, 12]) } else { (5, [0, 2]) };
    let spacing = if variables > 100 { variables / 4 } else { 8 };
    let mut conditions = Vec::new();
    for variable in 0..variables {
        let others: Vec<usize> = (0..variables).filter(|&other| other != variable).collect();
        let recent = &others[variable.saturating_sub(window)..variable];
        let clauses = rng.random_range(fewest_clauses[0]..=3);
        let mut condition = Vec::from([random_term(recent, clauses, rng)]);
        let further_terms =
            if is_long && variable % spacing > 0 { 0 } else { rng.random_range(0..=6) };
        for _ in 0..further_terms {
            let clauses = rng.random_range(fewest_clauses[1]..=15);
            condition.push(random_term(&others, clauses, rng));
        }
        conditions.push(condition);
    }
    let mut order: Vec<usize> = (0..variables).collect();
    order.shuffle(rng);
    conditions::renumber(conditions, &order)
}

/// The size, state by state, unless there are too many.
fn listed(conditions: &[Condition]) -> Option<Size<u128>> {
    let mut size = Size::default();
    let mut layer = BTreeSet::from([Variables::EMPTY.0]);
    while !layer.is_empty() {
        size.states += layer.len() as u128;
        if size.states > 20_000 {
            return None;
        }
        for state in std::mem::take(&mut layer).into_iter().map(crate::bits::Bits) {
            for variable in Variables::below(conditions.len()) - state {
                if conditions::holds(&conditions[variable], state) {
                    size.moves += 1;
                    layer.insert((state | Variables::of(variable)).0);
                }
            }
        }
    }
    Some(size)
}

const LARGE_SIZE: Size<u128> = Size { states: 33_492_304, moves: 339_682_919 };

fn large_stage() -> Vec<Condition> {
    let puzzle =
        "4...86..............5.1...2..1.......97....6...4837........3..1.1..5.63..2.7.....";
    first_stage(puzzle, &Algorithm::A1)
}

fn first_stage(puzzle: &str, algorithm: &Algorithm) -> Vec<Condition> {
    let chain = Chain::new(&puzzle.parse().unwrap(), algorithm, Control::new()).unwrap();
    Formula::new(&chain.stages[0]).conditions
}

fn count(counter: &Counter) -> Size<u128> {
    small(counted(counter, Control::new()))
}

fn counted(counter: &Counter, control: Control) -> Size<BigUint> {
    match counter.count(None, control).unwrap() {
        Outcome::Counted(size) => size,
        Outcome::TooLarge(_) => panic!("a count with no budget gave up"),
    }
}

/// The runs that go on from the first level wider than `shared`, if there is one.
fn sampled(counter: &Counter, shared: usize, runs: usize, width: usize) -> Option<Vec<Size<f64>>> {
    let budget = Budget { width: shared, subproblems: 0.0 };
    let Outcome::TooLarge(mut sampler) = counter.count(Some(budget), Control::new()).unwrap()
    else {
        return None;
    };
    Some(sampler.sample(runs, width, &mut seeded(2, 0), Control::new()).unwrap())
}

/// Gives what `work` does on so many threads.
fn on_threads<T: Send>(#[allow(unused)] threads: usize, work: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "parallel")]
    return rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work);
    #[cfg(not(feature = "parallel"))]
    work()
}

fn small(size: Size<BigUint>) -> Size<u128> {
    Size { states: size.states.try_into().unwrap(), moves: size.moves.try_into().unwrap() }
}

#[test]
fn random_formulas_count_as_listed_at_every_word_width() {
    for variables in [1, 2, 5, 9, 14, 58, 59, 64, 65, 81, 129, 256] {
        let mut rng = seeded(1, variables as u64);
        let mut compared = 0;
        for _ in 0..if variables < 20 { 60 } else { 6 } {
            let conditions = random_conditions(variables, &mut rng);
            let Some(wanted) = listed(&conditions) else { continue };
            let mut counter = Counter::new(conditions.clone(), Backend::current());
            assert_eq!(count(&counter), wanted, "{conditions:?}");
            counter.wide = 0;
            assert_eq!(count(&counter), wanted, "{conditions:?}");
            for unthinned in sampled(&counter, 0, 2, 1 << 20).into_iter().flatten() {
                assert_eq!(unthinned.states, wanted.states as f64);
                assert!(
                    (unthinned.moves / wanted.moves as f64 - 1.0).abs() < 1e-9,
                    "{unthinned:?}"
                );
            }
            compared += 1;
        }
        assert!(compared > 0, "{variables} variables");
    }
}

/// The large stage with an independent part of so many `variables`, and the size of the whole.
fn with_random_part(variables: usize) -> (Vec<Condition>, Size<u128>) {
    let (mut conditions, extra) = (large_stage(), random_conditions(variables, &mut seeded(3, 0)));
    let (first, second) = (LARGE_SIZE, listed(&extra).unwrap());
    let offset = conditions.len();
    let shifted =
        |term: &Term| term.iter().map(|it| set_of(it.into_iter().map(|x| x + offset))).collect();
    conditions.extend(extra.iter().map(|own| own.iter().map(shifted).collect::<Condition>()));
    let moves = first.moves * second.states + first.states * second.moves;
    (conditions, Size { states: first.states * second.states, moves })
}

#[test]
fn independent_parts_multiply_beyond_one_word() {
    for variables in [4, 12] {
        let (conditions, wanted) = with_random_part(variables);
        assert!(conditions.len() > MOST_FOR_ONE_WORD);
        assert_eq!(count(&Counter::new(conditions, Backend::current())), wanted);
    }
}

#[test]
fn counts_pass_128_bits() {
    // In each of 128 pairs one variable waits for the other: three states and two moves.
    let pair = |pair: usize| [vec![Term::new()], vec![Term::from_iter([Variables::of(2 * pair)])]];
    let counter = Counter::new((0..128).flat_map(pair).collect(), Backend::current());
    let others = BigUint::from(3_u8).pow(127);
    let wanted = Size { states: &others * 3_u8, moves: others * 2_u8 * 128_u8 };
    assert_eq!(counted(&counter, Control::new()), wanted);
}

#[test]
fn every_back_end_gives_the_results_of_the_scalar_one() {
    let results = |backend| {
        let counter = Counter::new(large_stage(), backend);
        (count(&counter), sampled(&counter, 50, 3, 50).unwrap())
    };
    let scalar = results("scalar".parse().unwrap());
    assert_eq!(scalar.0, LARGE_SIZE);
    for backend in Backend::available() {
        assert_eq!(results(backend), scalar, "{backend}");
    }
}

#[test]
fn a_count_is_exact_and_its_progress_only_rises_with_any_threads_and_memory() {
    static POOLS: [Pool; 4] =
        [Pool::new(1 << 30, 0), Pool::new(0, 0), Pool::new(400_000, 0), Pool::new(0, 1_000_000)];
    // Its levels are wide enough for several pieces, and its size is the reference's.
    let puzzle =
        "...1......4...936.8..3.4..1....16.3.3...926...7.438.2.29.8534...14.2.8.3..8.4..52";
    let wanted = Size { states: 1_950_712_442, moves: 25_390_208_711 };
    let mut counter = Counter::new(first_stage(puzzle, &Algorithm::A2), Backend::current());
    for (pool, threads) in POOLS.iter().zip([3, 1, 2, 8]) {
        (counter.memory, counter.wide) = (pool, 100);
        let shares = Mutex::new(Vec::new());
        let note = |share| shares.lock().unwrap().push(share);
        let size = on_threads(threads, || counted(&counter, Control::new().on_progress(&note)));
        assert_eq!(small(size), wanted);
        let shares = shares.into_inner().unwrap();
        assert!(shares.is_sorted() && shares[0] < 0.1 && shares[shares.len() - 1] <= 1.0);
        assert!(shares.iter().any(|share| (0.3..0.7).contains(share)), "{shares:?}");
    }
}

#[test]
fn counts_at_the_same_time_share_one_bound_and_give_it_back() {
    static POOL: Pool = Pool::new(100_000, 10);
    let mut other = POOL.lease();
    assert_eq!(other.grow_to(70_010), 70_010);
    let left_during_count = AtomicUsize::new(usize::MAX);
    let look = || {
        left_during_count.fetch_min(POOL.lease().grow_to(usize::MAX), Ordering::Relaxed);
        false
    };
    let mut counter = Counter::new(large_stage(), Backend::current());
    (counter.memory, counter.wide) = (&POOL, 100);
    let size = on_threads(1, || counted(&counter, Control::new().stop_when(&look)));
    assert_eq!((small(size), left_during_count.into_inner()), (LARGE_SIZE, 10));
    assert_eq!(other.grow_to(usize::MAX), 100_010);
}

#[test]
fn a_count_gives_up_only_if_its_forecast_is_beyond_the_budget() {
    let counter = Counter::new(large_stage(), Backend::current());
    let finishes = |width, subproblems| {
        let outcome = counter.count(Some(Budget { width, subproblems }), Control::new());
        matches!(outcome, Ok(Outcome::Counted(_)))
    };
    assert_eq!(
        [finishes(10, 1e9), finishes(10_000, 0.0), finishes(10, 1000.0)],
        [true, true, false]
    );
}

#[test]
fn narrow_runs_are_right_on_average() {
    let runs = sampled(&Counter::new(large_stage(), Backend::current()), 20, 4000, 24).unwrap();
    let (mut states, mut mean) = (Ratio::default(), Ratio::default());
    for run in runs {
        states.add(run.states, 1.0);
        mean.add(run.moves, run.states);
    }
    let (true_states, true_moves) = (LARGE_SIZE.states as f64, LARGE_SIZE.moves as f64);
    for (found, wanted, widest) in
        [(states, true_states, 0.05), (mean, true_moves / true_states, 0.005)]
    {
        let Estimate { value, margin } = found.estimate();
        assert!((value - wanted).abs() < 1.5 * margin, "{value} ± {margin}, not {wanted}");
        assert!(margin < widest * wanted, "{value} ± {margin}");
    }
}
