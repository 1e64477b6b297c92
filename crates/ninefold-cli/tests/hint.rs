//! `ninefold hint`.

mod common;

use common::{NEEDS_LOCKED, Run, ninefold};
use serde_json::{Value, json};

fn solution() -> String {
    ninefold(&["solve", NEEDS_LOCKED], "").out.trim().to_owned()
}

/// Where singles run out.
fn stuck() -> String {
    let run =
        ninefold(&["explain", "--json", "--no-measure", "--using", "singles", NEEDS_LOCKED], "");
    run.json()[0]["grid"].as_str().unwrap().to_owned()
}

fn hint(position: &str, options: &[&str]) -> Run {
    ninefold(&[&["hint", NEEDS_LOCKED, "--position", position], options].concat(), "")
}

fn with(grid: &str, index: usize, digit: char) -> String {
    format!("{}{digit}{}", &grid[..index], &grid[index + 1..])
}

#[test]
fn each_level_tells_more() {
    let [place, technique, whole] =
        ["1", "2", "3"].map(|level| hint(NEEDS_LOCKED, &["--level", level]).out);
    assert!(place.starts_with("Look at box ") && place.lines().count() == 1, "{place}");
    assert!(technique.starts_with(&place) && technique.contains("Technique: hidden single."));
    assert!(whole.contains(", the only place for ") && whole.contains(&place["Look at ".len()..]));
}

#[test]
fn it_leads_from_the_players_position_to_one_digit() {
    let run = hint(&stuck(), &["--json"]);
    let json = &run.json()[0];
    let steps = json["steps"].as_array().unwrap();
    let placed = |step: &Value| step["placements"].as_array().unwrap().len();
    let (last, earlier) = steps.split_last().unwrap();
    assert!(
        placed(last) == 1 && !earlier.is_empty() && earlier.iter().all(|step| placed(step) == 0)
    );
    assert_eq!((&json["step"], &json["mistakes"]), (&steps[0], &json!([])));
    assert_eq!(json["position"]["grid"], stuck());
    assert_eq!(ninefold(&["check"], run.out).code, 0);
}

#[test]
fn a_wrong_entry_comes_before_any_step() {
    let clashing = with(NEEDS_LOCKED, 0, '5');
    let json = &hint(&clashing, &["--json"]).json()[0];
    assert_eq!((&json["mistakes"], &json["step"]), (&json!(["r1c1"]), &Value::Null));
    let run = hint(&clashing, &["--level", "1"]);
    assert!(run.code == 0 && run.out.starts_with("Mistake: r1c1 is not 5. It clashes with r1c2."));
}

#[test]
fn a_wrongly_removed_mark_is_named_only_at_the_last_level() {
    let digit = solution().remove(0);
    let marks = ninefold(&["convert", "--to", "sukaku", NEEDS_LOCKED], "").out;
    let lacking = with(marks.trim(), usize::from(digit as u8 - b'1'), '.');
    assert!(hint(&lacking, &["--level", "2"]).out.contains("r1c1 has lost a mark"));
    assert!(hint(&lacking, &[]).out.contains(&format!("the mark {digit} was removed from r1c1")));
}

#[test]
fn a_position_from_another_puzzle_is_an_error() {
    let run = hint(&with(NEEDS_LOCKED, 1, '7'), &[]);
    assert!(
        run.code == 1 && run.err.contains("has 7 at r1c2, where the puzzle has 5"),
        "{}",
        run.err
    );
    assert_eq!(hint("12345", &[]).code, 2);
}

#[test]
fn it_says_when_there_is_no_step() {
    assert_eq!(hint(&solution(), &[]).out, "The grid is complete and correct.\n");
    assert!(hint(&stuck(), &["--using", "singles"]).out.contains("reach no further digit"));
}

#[test]
fn with_several_solutions_it_offers_only_forced_moves() {
    let forced = ninefold(&["hint"], format!("{:.<81}", "12345678")).out;
    assert!(forced.contains("this move is forced") && forced.contains("r1c9=9"));
    assert!(ninefold(&["hint"], format!("{:.<81}", "123456789")).out.contains("no forced move"));
}
