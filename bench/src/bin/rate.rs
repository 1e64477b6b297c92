//! `rate --scale se` beside skfr: time, memory and agreement with the published ER, by band.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold_bench::corpus::{self, Row};
use ninefold_bench::process::{machine, our_binary, timed};

/// Peer and product take turns on this many parts of a sample.
const TURNS: usize = 2;
const ORDINARY: &str = "data/minimal-rated.txt";
const HARD: &str = "data/hard-rated.txt";

/// The name, the file, the published ratings and the size of each sample.
const SAMPLES: [(&str, &str, Range<f64>, usize); 9] = [
    ("minimal-rated.txt", ORDINARY, 0.0..20.0, 10_000),
    ("1 to 3", ORDINARY, 1.0..3.0, 4000),
    ("3 to 5", ORDINARY, 3.0..5.0, 1000),
    ("5 to 7", ORDINARY, 5.0..7.0, 1000),
    ("7 to 8", ORDINARY, 7.0..8.0, 600),
    ("8 to 9", ORDINARY, 8.0..9.0, 200),
    ("9 to 10", HARD, 9.0..10.0, 40),
    ("10 to 11", HARD, 10.0..11.0, 40),
    ("11 and up", HARD, 11.0..20.0, 40),
];

/// Times `ninefold rate --scale se` on one thread beside skfr, as whole processes.
#[derive(Parser)]
struct Args {
    /// The skfr binary
    #[arg(long, value_name = "PATH")]
    skfr: PathBuf,
    /// Take this share of each sample
    #[arg(long, default_value_t = 1.0)]
    share: f64,
}

#[derive(Default)]
struct Tally {
    seconds: f64,
    megabytes: f64,
    agreeing: usize,
}

impl Tally {
    /// Runs a rater that answers `rows` in `output`, with lines of the form `PUZZLE ED=r/p/d`.
    fn run(&mut self, command: &mut Command, rows: &[Row], output: &Path) -> Result<()> {
        fs::write(output, "")?;
        let usage =
            timed(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()))?;
        let text = fs::read_to_string(output)?;
        let rating = |line: &str| line.split_once("ED=")?.1.split('/').next()?.trim().parse().ok();
        let ratings: Vec<f64> = text.lines().filter_map(rating).collect();
        ensure!(ratings.len() == rows.len(), "{command:?} rated {} puzzles", ratings.len());
        self.seconds += usage.cpu_seconds;
        self.megabytes = self.megabytes.max(usage.peak_megabytes);
        let pairs = rows.iter().zip(ratings);
        self.agreeing += pairs.filter(|&(row, rating)| published(row) == Some(rating)).count();
        Ok(())
    }
}

fn published(row: &Row) -> Option<f64> {
    row.fields.first()?.parse().ok()
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (ours, skfr) = (our_binary()?, args.skfr.canonicalize()?);
    let folder = tempfile::tempdir()?;
    // skfr adds ".txt" to the name of its input, and "_rat.txt" for its output.
    let (input, output) = (folder.path().join("part.txt"), folder.path().join("part_rat.txt"));
    println!("{}\n", machine());
    println!(
        "| Sample | Puzzles | ninefold, ms | skfr, ms | Times as fast | ninefold, MB | ER right: ninefold | skfr |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, file, band, size) in SAMPLES {
        let mut rows = corpus::rows(file)?;
        rows.retain(|row| published(row).is_some_and(|er| band.contains(&er)));
        let rows = corpus::pick(&rows, ((size as f64 * args.share) as usize).max(1));
        let (mut own, mut peer) = (Tally::default(), Tally::default());
        for part in rows.chunks(rows.len().div_ceil(TURNS).max(1)) {
            fs::write(
                &input,
                String::from_iter(part.iter().map(|row| format!("{}\n", row.puzzle))),
            )?;
            let mut command = Command::new(&ours);
            command.args(["rate", "--scale=se", "--threads=1", "--output"]).args([&output, &input]);
            own.run(&mut command, part, &output)?;
            peer.run(Command::new(&skfr).current_dir(&folder).arg("--input=part"), part, &output)?;
        }
        let count = rows.len();
        let [own_ms, peer_ms] = [&own, &peer].map(|tally| 1e3 * tally.seconds / count as f64);
        println!(
            "| {name} | {count} | {own_ms:.3} | {peer_ms:.3} | {:.1} | {:.0} | {} | {} |",
            peer_ms / own_ms,
            own.megabytes,
            own.agreeing,
            peer.agreeing
        );
    }
    Ok(())
}
