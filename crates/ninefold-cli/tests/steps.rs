//! `ninefold steps`.

mod common;

use common::{NEEDS_LOCKED, ninefold};
use ninefold::logic::Technique;
use serde_json::Value;

fn techniques(record: &Value) -> Vec<Technique> {
    let steps = record["steps"].as_array().unwrap().iter();
    steps.map(|step| step["technique"].as_str().unwrap().parse().unwrap()).collect()
}

#[test]
fn all_steps_come_easiest_first_with_proofs_that_hold() {
    let run = ninefold(&["steps", "--json"], NEEDS_LOCKED);
    let found = techniques(&run.json()[0]);
    assert!(found.is_sorted() && found[0].is_single() && found.contains(&Technique::Claiming));
    let check = ninefold(&["check"], run.out);
    assert_eq!(check.code, 0, "{}", check.err);
}

#[test]
fn a_technique_can_be_asked_for_by_name() {
    let found = techniques(
        &ninefold(&["steps", "--json", "--technique", "claiming"], NEEDS_LOCKED).json()[0],
    );
    assert!(!found.is_empty() && found.iter().all(|&technique| technique == Technique::Claiming));
    let none = ninefold(&["steps", "--technique", "tridagon"], NEEDS_LOCKED);
    assert!(none.code == 0 && none.out.ends_with("These techniques find no step here.\n"));
    assert_eq!(ninefold(&["steps", "--technique", "magic"], NEEDS_LOCKED).code, 2);
}

#[test]
fn the_list_names_every_technique_in_order() {
    let list = ninefold(&["steps", "--list"], "").out;
    let names = list.lines().map(|line| line.split(' ').next().unwrap());
    assert!(names.eq(Technique::ALL.iter().map(|technique| technique.name())));
    let json =
        ninefold(&["steps", "--list", "--json", "--lang", "ru", "--technique", "locked"], "")
            .json();
    assert!(json.len() == 2 && json[0]["title"] == "указывающие кандидаты");
}
