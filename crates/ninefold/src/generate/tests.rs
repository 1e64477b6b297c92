use super::*;
use crate::board::{CellSet, Position};
use crate::graph::{self, Algorithm};
use crate::logic::{self, Ladder, Technique};
use crate::rating::se;
use crate::rating::time::{self, Level};
use crate::search;

const GO: Control = Control::new();
const PATTERN: &str =
    "..x.x.x..x..x.x..x..xx.xx....xx.xx..x.......x..xx.xx....xx.xx..x..x.x..x..x.x.x..";

fn order(fill: impl FnOnce(&mut Order)) -> Order {
    let mut order = Order::default();
    fill(&mut order);
    order
}

/// Each is checked to have its stated solution and no other.
fn puzzles(order: Order, count: usize) -> Vec<Position> {
    let mut generator = Generator::new(order, 1).unwrap();
    let next = |_| {
        let Puzzle { givens, solution, .. } = generator.next_puzzle(GO).unwrap();
        assert_eq!(search::solve_grid(&givens).unique(), Ok(solution));
        Position::new(givens).unwrap()
    };
    (0..count).map(next).collect()
}

fn clues(position: &Position) -> CellSet {
    position.givens().filled()
}

fn refusal(fill: impl FnOnce(&mut Order)) -> String {
    order(fill).check().unwrap_err().to_string()
}

#[test]
fn plain_puzzles_are_minimal() {
    assert!(
        puzzles(Order::default(), 200).iter().all(|puzzle| search::is_minimal(puzzle.givens()))
    );
}

#[test]
fn the_sequence_does_not_depend_on_how_it_is_taken() {
    for (order, count) in
        [(order(|order| order.clues = Some(22..=22)), 20), (Order::default(), 300)]
    {
        let mut generator = Generator::new(order.clone(), 1).unwrap();
        let mut in_bulk = Vec::new();
        while in_bulk.len() < count {
            in_bulk.extend(generator.next_puzzles(count - in_bulk.len(), GO).unwrap());
        }
        let singly = puzzles(order, count);
        assert!(
            in_bulk.iter().map(|puzzle| &puzzle.givens).eq(singly.iter().map(Position::givens))
        );
    }
}

#[test]
fn clue_counts_are_met() {
    for (range, minimal) in [(21..=21, false), (28..=29, true), (35..=40, false), (81..=81, false)]
    {
        let order = order(|order| (order.clues, order.minimal) = (Some(range.clone()), minimal));
        for puzzle in puzzles(order, 3) {
            assert!(range.contains(&clues(&puzzle).len()));
            assert!(!minimal || search::is_minimal(puzzle.givens()));
        }
    }
}

#[test]
fn symmetries_are_kept() {
    let turned = |cells: CellSet| {
        cells.iter().map(|cell| 80 - cell.index()).all(|at| cells.bits() >> at & 1 != 0)
    };
    for &symmetry in Symmetry::ALL {
        for puzzle in puzzles(order(|order| order.symmetry = symmetry), 5) {
            let cells = clues(&puzzle);
            assert!(
                cells.iter().all(|cell| symmetry.closure(CellSet::of(cell), 9).is_subset(cells)),
                "{symmetry}"
            );
        }
    }
    let both = order(|order| (order.symmetry, order.minimal) = (Symmetry::HalfTurn, true));
    for puzzle in puzzles(both, 5) {
        assert!(turned(clues(&puzzle)) && search::is_minimal(puzzle.givens()));
    }
}

#[test]
fn patterns_are_filled() {
    let pattern = read_pattern(PATTERN).unwrap();
    let order = order(|order| (order.pattern, order.beyond) = (Some(pattern), Some(Algorithm::A2)));
    assert!(puzzles(order, 5).iter().all(|puzzle| clues(puzzle) == pattern));
}

#[test]
fn patterns_read_with_or_without_frames() {
    let rows = PATTERN.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    let framed: String = rows.map(|row| format!("+---+---+----+\r\n| {row} |\r\n")).collect();
    assert_eq!(read_pattern(&framed), read_pattern(PATTERN));
    assert_eq!(read_pattern(&PATTERN.replace('.', "-")), read_pattern(PATTERN));
    assert!(read_pattern(&PATTERN[1..]).unwrap_err().to_string().contains("80 cells"));
    assert!(read_pattern("x.o").unwrap_err().to_string().contains("character 3"));
}

#[test]
fn algorithms_bound_the_puzzle_from_both_sides() {
    let order =
        order(|order| (order.using, order.beyond) = (Some(Algorithm::A2), Some(Algorithm::A3)));
    for puzzle in puzzles(order, 5) {
        let solved = |name: &str| {
            let options = logic::Options::default().using(name.parse().unwrap());
            logic::explain(&puzzle, &options, GO).unwrap().solved
        };
        assert!(solved("a2") && !solved("a3"));
    }
}

#[test]
fn the_technique_is_the_hardest_step() {
    for technique in
        [Technique::FullHouse, Technique::NakedSingle, Technique::XWing, Technique::Aic]
    {
        for puzzle in puzzles(order(|order| order.technique = Some(Ladder::of(technique))), 2) {
            let explanation = logic::explain(&puzzle, &logic::Options::default(), GO).unwrap();
            assert_eq!(explanation.hardest(), Some(technique));
        }
    }
}

#[test]
fn levels_hold_when_rated_afresh() {
    for &level in Level::ALL {
        for puzzle in puzzles(order(|order| order.level = Some(level)), 2) {
            assert_eq!(time::rate(&puzzle, GO).unwrap().level, level);
        }
    }
}

#[test]
fn means_hold_when_measured_afresh() {
    for puzzle in puzzles(order(|order| order.mean = Some(8.0..=9.0)), 2) {
        let mean = graph::measure(&puzzle, &graph::Options::default(), GO).unwrap().mean;
        assert!((8.0..=9.0).contains(&mean), "{mean}");
    }
}

#[test]
fn ratings_hold_when_rated_afresh() {
    for range in [1.2..=1.2, 3.0..=4.0, 8.3..=8.5, 9.0..=f64::INFINITY] {
        for puzzle in puzzles(order(|order| order.se = Some(range.clone())), 2) {
            let rating = se::rate(&puzzle, &se::Options::default(), GO).unwrap();
            assert!(range.contains(&rating.er.value()), "{range:?}");
        }
    }
}

#[test]
fn impossible_orders_are_refused_with_the_reason() {
    assert!(refusal(|order| order.clues = Some(10..=16)).contains("at least 17"));
    assert!(
        refusal(|order| (order.clues, order.minimal) = (Some(50..=60), true)).contains("minimal")
    );
    let turned =
        |order: &mut Order| (order.clues, order.symmetry) = (Some(26..=27), Symmetry::QuarterTurn);
    assert!(refusal(turned).contains("quarter-turn"));
    let top_blank =
        Some(CellSet::from_bits(u128::MAX << 18) & crate::board::Rules::classic().cells());
    assert!(refusal(|order| order.pattern = Some(CellSet::from_bits(1 << 81))).contains("outside"));
    assert!(refusal(|order| order.pattern = top_blank).contains("rows 1 and 2"));
    assert!(refusal(|order| order.beyond = Some(Algorithm::HUMAN)).contains("every puzzle"));
    let within = |order: &mut Order| {
        (order.using, order.beyond) = (Some(Algorithm::A1), Some(Algorithm::A3))
    };
    assert!(refusal(within).contains("beyond a3"));
    let easy_fish = |order: &mut Order| {
        (order.level, order.technique) = (Some(Level::Easy), Some(Ladder::of(Technique::XWing)))
    };
    assert!(refusal(easy_fish).contains("x-wing"));
    assert!(refusal(|order| order.mean = Some(40.0..=50.0)).contains("between"));
    assert!(refusal(|order| order.se = Some(1.8..=1.9)).contains("no rating"));
    assert!(
        refusal(|order| (order.se, order.using) = (Some(7.0..=8.0), Some(Algorithm::A1)))
            .contains("1.5")
    );
}

#[test]
fn a_rare_order_ends_at_its_budget() {
    let order = order(|order| (order.clues, order.budget) = (Some(17..=17), 300));
    let error = Generator::new(order, 1).unwrap().next_puzzle(GO).unwrap_err();
    assert!(matches!(&error, Error::Limit(message) if message.contains("300")), "{error}");
}

#[test]
fn isomorphs_share_a_fingerprint() {
    let drawn = puzzles(Order::default(), 50);
    let prints: HashSet<u64, FixedState> = (0..150)
        .map(|seed| {
            let givens =
                crate::board::Isomorph::from_seed(seed).grid(drawn[seed as usize % 50].givens());
            fingerprint(&Puzzle::classic(givens, givens))
        })
        .collect();
    assert_eq!(prints.len(), 50);
}

#[test]
fn drafts_for_a_hard_order_resist_far_more_often() {
    let resistant = |order: Order| {
        let (drafter, mut rng) = (Drafter::new(&order), crate::random::seeded(1, 0));
        let resists = |_: &u32| {
            let Puzzle { givens, solution, .. } = drafter.fresh(&mut rng);
            resistance::resistance(&Position::unchecked(givens), &solution, 4) >= 4.0
        };
        (0..1500).filter(resists).count()
    };
    let plain = resistant(Order::default());
    let spread = resistant(order(|order| order.se = Some(9.0..=12.0)));
    assert!(spread > 5 * plain.max(1), "{spread} against {plain}");
}

#[test]
fn one_seed_gives_different_orders_different_grids_whatever_the_budget() {
    let solutions = |fill: fn(&mut Order)| -> Vec<_> {
        puzzles(order(fill), 12).iter().map(|at| search::solve(at).unique().unwrap()).collect()
    };
    let orders: [fn(&mut Order); 6] = [
        |_| {},
        |order| order.minimal = true,
        |order| order.level = Some(Level::ALL[0]),
        |order| order.level = Some(Level::ALL[1]),
        |order| order.clues = Some(30..=30),
        |order| order.clues = Some(30..=31),
    ];
    let distinct: std::collections::HashSet<_> = orders.into_iter().flat_map(solutions).collect();
    assert_eq!(distinct.len(), 6 * 12);
    assert_eq!(solutions(|order| order.budget = 5_000), solutions(|_| {}));
}

#[test]
fn kept_digits_stay_whatever_else_is_ordered() {
    let own: Position = format!("{:.<81}", "..2.4.6..8").parse().unwrap();
    let orders: [fn(&mut Order); 3] = [
        |order| order.level = Some(Level::Hard),
        |order| (order.symmetry, order.clues) = (Symmetry::HalfTurn, Some(28..=30)),
        |order| order.pattern = read_pattern(PATTERN).ok(),
    ];
    for fill in orders {
        for puzzle in puzzles(Order { keep: Some(own.clone()), ..order(fill) }, 3) {
            assert!(own.givens().digits().all(|it| puzzle.givens().get(it.cell) == Some(it.digit)));
        }
    }
    let broken = format!("{:.<81}", "12345678.........9").parse().ok();
    assert!(refusal(|order| order.keep = broken).contains("no solution"));
}

#[test]
fn the_techniques_of_a_list_take_turns() {
    let order = order(|order| order.technique = "pointing+xy-wing+rule-of-45".parse().ok());
    let hardest =
        |it: &Position| logic::explain(it, &logic::Options::default(), GO).unwrap().hardest();
    let found = Vec::from_iter(puzzles(order, 4).iter().filter_map(hardest));
    assert_eq!(found, [Technique::Pointing, Technique::XyWing].repeat(2));
}

#[test]
fn steps_lists_the_technique_of_a_practice_position_first() {
    let common = "singles+locked+naked-pair+hidden-pair+locked-pair+naked-triple+hidden-triple+\
        locked-triple+x-wing+single-digit+xy-wing+xyz-wing+w-wing+remote-pairs+swordfish+bug+\
        unique-rectangle-1+unique-rectangle-2+unique-rectangle-4+hidden-rectangle+finned-x-wing+\
        wxyz-wing+x-chain+xy-chain+aic+sue-de-coq";
    let techniques: Ladder = common.parse().unwrap();
    assert!(techniques.techniques().count() >= 30);
    for technique in techniques.techniques() {
        let order = order(|it| (it.technique, it.practice) = (Some(Ladder::of(technique)), true));
        let line = Generator::new(order, 1).unwrap().next_puzzle(GO).unwrap().line().unwrap();
        let position = crate::format::read_one(&line).unwrap().position().unwrap();
        let options = logic::Options::default().using(Ladder::up_to(Technique::GroupedAic));
        assert_eq!(logic::steps(&position, &options, GO).unwrap()[0].technique, technique);
    }
}
