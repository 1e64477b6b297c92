//! Any text gets a verdict or a refusal, and no step that passes goes against the solution.
#![no_main]

use ninefold::board::Candidate;
use ninefold::{format, search};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(verdict) = ninefold_check::check(text) else { return };
    assert_eq!(verdict.valid, verdict.reason.is_none());
    let Ok(record) = serde_json::from_str::<Value>(text) else { return };
    let start = serde_json::json!({"puzzle": record["puzzle"], "position": record["position"]});
    let read = format::read_one(&start.to_string()).ok().and_then(|read| read.position().ok());
    let Some(position) = read else { return };
    if verdict.assumes_unique && search::solve_grid(position.givens()).unique().is_err() {
        return;
    }
    let Some(solution) = search::first_solution(&position) else { return };
    for step in record["steps"].as_array().into_iter().flatten().take(verdict.checked) {
        for (field, is_true) in [("placements", true), ("eliminations", false)] {
            let claims: Vec<Candidate> =
                serde_json::from_value(step[field].clone()).unwrap_or_default();
            for Candidate { cell, digit, .. } in claims {
                assert_eq!(solution.get(cell) == Some(digit), is_true, "{digit} in {cell}");
            }
        }
    }
});
