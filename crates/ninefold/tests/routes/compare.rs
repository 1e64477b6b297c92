use ninefold::Control;
use ninefold::board::Position;
use ninefold::graph::{Algorithm, Method, Standings, compare};
use ninefold::search;

use super::{BEYOND_SPLIT, EASY, options, position};

#[test]
fn steps_are_paired_on_the_puzzles_that_both_finish() {
    let solution = search::solve(&position(EASY)).unique().unwrap().to_string();
    let blanked = |cells: usize| position(&format!("{:.>81}", &solution[cells..]));
    let puzzles: [Position; 4] = [blanked(5), position(BEYOND_SPLIT), blanked(8), blanked(11)];
    let algorithms = [Algorithm::SINGLES, Algorithm::BRUTE];
    let mut standings = Standings::new(&algorithms).unwrap();
    let mut differences = Vec::new();
    for puzzle in &puzzles {
        let found =
            compare(puzzle, &algorithms, &options("a1", Method::Auto), Control::new()).unwrap();
        let steps = |place: usize| found.measures[place].all.as_ref().unwrap().route_steps;
        if found.finished == algorithms {
            differences.push(steps(0) - steps(1));
        }
        standings.add(&found);
    }
    let summary = standings.summary();
    assert_eq!((summary.algorithms[0].finished, summary.algorithms[1].finished), (3, 4));
    assert_eq!((summary.puzzles, summary.pairs[0].both_finish), (4, 3));

    let paired = summary.pairs[0].steps.as_ref().unwrap();
    let mean = differences.iter().sum::<f64>() / 3.0;
    let variance = differences.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / 2.0;
    let margin = 4.303 * (variance / 3.0).sqrt();
    assert!((paired.difference - mean).abs() < 1e-9);
    assert!((paired.intervals["difference"].half_width() - margin).abs() < 1e-6);
}

#[test]
fn standings_need_two_different_algorithms() {
    assert!(Standings::new(&[Algorithm::A1]).is_err());
    assert!(Standings::new(&[Algorithm::A2, "hidden+locked".parse().unwrap()]).is_err());
}
