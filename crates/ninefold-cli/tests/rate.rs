//! `ninefold rate`.

mod common;

use std::fs;

use common::{command, ninefold};
use ninefold::board::Isomorph;

/// Rated 7.3/1.2/1.2 and 1.5/1.2/1.2 by serate.
const CHAINS: &str =
    ".7..5....3...469........2...1........5.938.7.9.7....6....8...4.1.3.6....48.5.....";
const SINGLES: &str =
    "2..8....4...5...8..6..3..7.9..4..5.1.2.75.....14..6...74.....6..............9.71.";
const FULL: &str =
    "123456789457189236689237145214573698376918452598624371731892564842365917965741823";
/// Easter Monster, by jpf.
const NESTED: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

#[test]
fn the_text_is_the_forums_line_and_the_scale_is_named() {
    let run = ninefold(&["rate", "--scale", "se", CHAINS, FULL], "");
    assert_eq!(run.out, format!("{CHAINS} ED=7.3/1.2/1.2\n{FULL} ED=0.0/0.0/0.0\n"));
    assert!(run.code == 0 && run.err.contains("Sudoku Explainer 1.2.1"), "{}", run.err);
    let both = ninefold(&["rate"], run.out).out;
    assert!(both.starts_with(&format!("{CHAINS} ED=7.3/1.2/1.2 (Sudoku Explainer 1.2.1); ")));
}

#[test]
fn json_holds_the_scales_that_were_asked_for() {
    let json = |scale: &[&str]| ninefold(&[&["rate", "--json"], scale].concat(), CHAINS).json();
    let (all, se, time) = (json(&[]), json(&["--scale", "se"]), json(&["--scale", "time"]));
    for record in [&all[0], &se[0]] {
        assert_eq!(["er", "ep", "ed"].map(|key| record[key].as_f64().unwrap()), [7.3, 1.2, 1.2]);
        assert!(record["puzzle"] == CHAINS && record["scale"] == "Sudoku Explainer 1.2.1");
    }
    assert!(all[0]["seconds"].is_u64() && all[0]["level"] == time[0]["level"]);
    assert!(se[0].get("seconds").is_none() && time[0].get("er").is_none());
}

#[test]
fn a_puzzle_without_one_solution_gets_no_rating_and_the_batch_goes_on() {
    let input = format!("{}\n11{}\n{SINGLES}\n", SINGLES.replace(['7', '8'], "."), &SINGLES[2..]);
    for options in [&["--scale", "se"][..], &["--scale", "time"], &["--format", "%i"]] {
        let run = ninefold(&[&["rate"], options].concat(), &*input);
        let lines: Vec<_> = run.out.lines().collect();
        assert!(lines[0].starts_with("error: line 1: ") && lines[0].contains("not unique"));
        assert!(lines[1].starts_with("error: line 2: ") && lines[2].starts_with(SINGLES));
        assert_eq!((run.code, lines.len()), (1, 3));
    }
}

#[test]
fn the_trace_shows_the_same_steps_in_text_and_json() {
    let text = ninefold(&["rate", "--scale", "se", "--trace", CHAINS], "").out;
    let json = ninefold(&["rate", "--trace", "--json", CHAINS], "").json();
    let steps = json[0]["trace"].as_array().unwrap();
    assert_eq!(text.lines().count(), steps.len() + 1);
    for (line, step) in text.lines().skip(1).zip(steps) {
        let start = format!("{} {}", step["value"], step["technique"].as_str().unwrap());
        assert!(line.trim_start().starts_with(&start), "{line}");
    }
    assert!(text.contains("7.3 forcing-chain ("), "{text}");
}

#[test]
fn canonical_gives_isomorphs_one_path() {
    let twins: String = (0..6)
        .map(|seed| format!("{}\n", Isomorph::from_seed(seed).grid(&CHAINS.parse().unwrap())))
        .collect();
    let paths = |options: &[&str]| {
        let run =
            ninefold(&[&["rate", "--scale=se", "--trace", "--json"], options].concat(), &*twins);
        let values = |record: &serde_json::Value| -> String {
            record["trace"]
                .as_array()
                .unwrap()
                .iter()
                .map(|step| step["value"].to_string())
                .collect()
        };
        std::collections::BTreeSet::from_iter(run.json().iter().map(values)).len()
    };
    assert!(paths(&["--canonical"]) == 1 && paths(&[]) > 1);
}

#[test]
fn a_template_fills_in_its_codes() {
    let input = format!("{SINGLES} first\n123\n{}\n", CHAINS.replace('.', "0"));
    let run = ninefold(&["rate", "--format", "%n%t%g|%i|%r %p %d %R 100%%"], input);
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!(
        lines[0],
        format!("1\t{SINGLES} first|{SINGLES}|1.5 1.2 1.2 hidden-single-in-line 100%")
    );
    assert!(lines.last().unwrap().ends_with(&format!("|{CHAINS}|7.3 1.2 1.2 forcing-chain 100%")));
    let record = &ninefold(&["rate", "--json", SINGLES], "").json()[0];
    let expected = format!("{},{}\n", record["seconds"], record["level"].as_str().unwrap());
    assert_eq!(ninefold(&["rate", "--format=%T,%L", SINGLES], "").out, expected);
}

#[test]
fn options_that_do_not_fit_are_refused() {
    let cases = [
        (&["--format", "%q"][..], "%q"),
        (&["--format", "%r", "--json"], "--json"),
        (&["--format", "%T", "--scale", "se"], "%T"),
        (&["--trace", "--scale", "time"], "--trace"),
    ];
    for (options, named) in cases {
        let run = ninefold(&[&["rate", SINGLES], options].concat(), "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(named), "{}", run.err);
    }
}

#[test]
fn threads_and_back_ends_change_no_step() {
    let trace = |threads: &str, back_end: &str| {
        let options = ["rate", "--scale=se", "--trace", "--threads", threads, NESTED];
        command().args(options).env("NINEFOLD_SIMD", back_end).output().unwrap().stdout
    };
    let alone = trace("1", "");
    assert!(alone.starts_with(format!("{NESTED} ED=11.6/11.6/10.8").as_bytes()));
    assert!(alone == trace("4", "") && alone == trace("1", "scalar"));
}

#[test]
fn a_timeout_costs_one_puzzle() {
    let run = ninefold(&["rate", "--scale=se", "--timeout=0.001", NESTED], "");
    assert!(run.code == 1 && run.out.contains("timed out"), "{}", run.out);
}

#[test]
fn resuming_a_cut_file_gives_the_whole_output() {
    let folder = tempfile::tempdir().unwrap();
    let (path, input) = (folder.path().join("rated"), format!("{SINGLES}\n{CHAINS}\n").repeat(5));
    for options in
        [&["rate", "--scale=se"][..], &["rate", "--format=%n %r"], &["serate", "-f%n %r"]]
    {
        let whole = ninefold(options, &*input).out;
        fs::write(&path, &whole[..whole.len() / 2 + 3]).unwrap();
        let resume = ["--resume", "--output", path.to_str().unwrap()];
        assert_eq!(ninefold(&[options, &resume].concat(), &*input).code, 0);
        assert_eq!(fs::read_to_string(&path).unwrap(), whole);
    }
}
