//! The checker accepts every proof that the explainer writes, and rejects each of them once a
//! conclusion is made false or a premise that it needs is dropped.

use std::collections::BTreeMap;

use ninefold::board::{Candidate, Digit, Grid, Position};
use ninefold::wording::{Options, explain};
use ninefold::{Control, search};
use ninefold_bench::corpus;
use ninefold_check::{Verdict, check};
use serde_json::{Value, json};

const OWN_PUZZLES: [&str; 5] = [
    "......6.4..7......29.5.......5...1...6...89..7......8......6.19..238....3...7...6",
    ".9..2168....98.........3..9651..84...........8..61......2......97......5....568..",
    "...79.....528.4...7.4.2.16...1.3.6.9.4.18.5.............7...2.......1.8.5.......3",
    "..6......2..3....95...4.7..6...8..4....2..9.1.8...35....47.....3....8.75....12...",
    "....4...8..27..4........39.6.......5.1...8..93..1.....5.7..6......4..9...819.....",
];

#[derive(Debug, Default)]
struct Tally {
    proofs: usize,
    false_conclusions: usize,
    dropped_givens: usize,
    dropped_parts: usize,
    /// For each technique and list of a proof, the parts that it still holds without.
    spare_parts: BTreeMap<String, usize>,
}

fn verdict(position: &Position, steps: &[Value]) -> Verdict {
    let mut record = json!(position);
    record["version"] = json!(1);
    record["steps"] = json!(steps);
    check(&record.to_string()).unwrap()
}

impl Tally {
    fn add(&mut self, puzzle: Grid) {
        let start = Position::new(puzzle).unwrap();
        let options = Options::default().without_measure();
        let explanation = explain(&start, &options, Control::new()).unwrap();
        let whole = check(&serde_json::to_string(&explanation).unwrap()).unwrap();
        assert!(whole.valid && whole.solved, "{whole:?}");

        let solution = search::solve(&start).unique().unwrap();
        let mut before = start;
        for step in &explanation.steps {
            let json = json!(step.deduction);
            assert!(verdict(&before, std::slice::from_ref(&json)).valid, "{puzzle}: {}", step.text);
            self.proofs += 1;
            self.falsify_conclusions(&before, &json, &solution);
            self.drop_parts(&before, &json);
            step.deduction.apply(&mut before);
        }
        let steps: Vec<_> = explanation.steps.iter().map(|step| json!(step.deduction)).collect();
        self.drop_givens(puzzle, &steps);
    }

    /// Changes each conclusion to one that the solution belies, alone and then throughout the proof.
    fn falsify_conclusions(&mut self, before: &Position, step: &Value, solution: &Grid) {
        for list in ["placements", "eliminations"] {
            let marks: Vec<Candidate> = serde_json::from_value(step[list].clone()).unwrap();
            for (index, mark) in marks.into_iter().enumerate() {
                let truth = solution.get(mark.cell).unwrap();
                let mut others = before.marks().digits(mark.cell).iter().chain(Digit::ALL);
                let wrong = others.find(|&digit| digit != truth).unwrap();
                let lie =
                    Candidate::new(mark.cell, if list == "placements" { wrong } else { truth });
                let mut alone = step.clone();
                alone[list][index] = json!(lie);
                let throughout =
                    alone.to_string().replace(&format!("{mark:?}"), &format!("{lie:?}"));
                for mutant in [alone, serde_json::from_str(&throughout).unwrap()] {
                    assert_eq!(
                        verdict(before, std::slice::from_ref(&mutant)).step,
                        Some(1),
                        "{mutant}"
                    );
                    self.false_conclusions += 1;
                }
            }
        }
    }

    /// Drops each line, case, mark, cell, base and cover of the proof in turn.
    fn drop_parts(&mut self, before: &Position, step: &Value) {
        let mut lists = Vec::new();
        find_lists(&step["proof"], "/proof".to_owned(), &mut lists);
        for (pointer, length) in lists {
            for index in 0..length {
                let mut mutant = step.clone();
                mutant.pointer_mut(&pointer).unwrap().as_array_mut().unwrap().remove(index);
                self.dropped_parts += 1;
                if verdict(before, &[mutant]).valid {
                    let list = pointer.rsplit('/').next().unwrap();
                    let technique = step["technique"].as_str().unwrap();
                    *self.spare_parts.entry(format!("{technique} {list}")).or_default() += 1;
                }
            }
        }
    }

    /// Without a given that uniqueness needs, no proof can fill the grid, unless it assumes uniqueness.
    fn drop_givens(&mut self, puzzle: Grid, steps: &[Value]) {
        for given in puzzle.digits() {
            let mut fewer = puzzle;
            fewer.clear(given.cell);
            if search::solve_grid(&fewer).unique().is_err() {
                let verdict = verdict(&Position::new(fewer).unwrap(), steps);
                assert!(!verdict.valid, "{puzzle} without {}", given.cell);
                self.dropped_givens += 1;
            }
        }
    }
}

/// The pointer and the length of every list of premises. `removes` holds conclusions.
fn find_lists(value: &Value, pointer: String, lists: &mut Vec<(String, usize)>) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields.iter().filter(|(name, _)| *name != "removes") {
                find_lists(field, format!("{pointer}/{name}"), lists);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                find_lists(item, format!("{pointer}/{index}"), lists);
            }
            lists.push((pointer, items.len()));
        }
        _ => {}
    }
}

#[test]
fn broken_proofs_of_our_own_puzzles_are_rejected() {
    let mut tally = Tally::default();
    OWN_PUZZLES.iter().for_each(|puzzle| tally.add(puzzle.parse().unwrap()));
    println!("{tally:#?}");
}

#[test]
#[ignore = "needs the outside data"]
fn broken_proofs_of_outside_puzzles_are_rejected() {
    let scale = if corpus::wants_full_sets() { 10 } else { 1 };
    let mut tally = Tally::default();
    for (name, size) in [
        ("minimal-rated", 60),
        ("top1465", 10),
        ("hard-rated", 2),
        ("hardest-1106", 1),
        ("tridagon", 1),
    ] {
        let rows = corpus::rows(format!("data/{name}.txt")).unwrap();
        corpus::pick(&rows, size * scale).iter().for_each(|row| tally.add(row.puzzle));
    }
    println!("{tally:#?}");
}
