//! The jobs that people wait for, beside an earlier build of the command line.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold_bench::corpus::{self, Row};
use ninefold_bench::process::{Usage, machine, our_binary, timed};

/// Times whole processes on one thread, in CPU time. The two builds take turns on parts of each job
#[derive(Parser)]
struct Args {
    /// The `ninefold` to compare with
    earlier: PathBuf,
    /// The jobs to time [default: all]
    #[arg(long, value_delimiter = ',')]
    jobs: Vec<String>,
    /// Give up a run after this many seconds. That part is then left out for both builds
    #[arg(long, default_value_t = 60)]
    timeout: u32,
}

/// One run: the arguments of the command, and its standard input.
type Part = (String, String);
type Job = (&'static str, fn() -> Result<Vec<Part>>);

const JOBS: [Job; 10] = [
    ("explain", || in_parts("explain", "minimal-rated", 1200)),
    ("rate", || in_parts("rate --scale se", "minimal-rated", 10_000)),
    ("generate", || {
        Ok((0..6).map(|seed| (format!("generate -n 5000 --seed {seed}"), String::new())).collect())
    }),
    ("large-graphs", large_graphs),
    ("singles", || solved_by_singles(12)),
    ("hint-sukaku", || hard_sukaku("hint")),
    ("explain-sukaku", || hard_sukaku("explain --no-measure")),
    ("steps", || in_parts("steps", "hardest-1106", 150)),
    ("read-grid", || drawn("grid")),
    ("read-marks", || drawn("marks")),
];

fn main() -> Result<()> {
    let args = Args::parse();
    println!(
        "{}\n\n| Job | Earlier, s | Now, s | Times as fast | On the median part | Given up |",
        machine()
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let is_wanted = |name: &str| args.jobs.is_empty() || args.jobs.iter().any(|job| job == name);
    for (name, parts) in JOBS.into_iter().filter(|(name, _)| is_wanted(name)) {
        let (programs, mut ratios) = ([&args.earlier, &our_binary()?], Vec::new());
        let (mut totals, mut given_up) = ([0.0; 2], [0; 2]);
        for (arguments, input) in parts()? {
            let arguments = format!("{arguments} --threads 1 --timeout {}", args.timeout);
            let mut seconds = [None; 2];
            for (at, program) in programs.iter().enumerate() {
                let usage = run(program, &arguments, &input)?.0;
                let is_late = usage.wall_seconds >= args.timeout.into();
                ensure!(usage.status.success() || is_late, "`{arguments}` failed");
                seconds[at] = usage.status.success().then_some(usage.cpu_seconds);
                given_up[at] += usize::from(!usage.status.success());
            }
            if let [Some(earlier), Some(now)] = seconds {
                totals = [totals[0] + earlier, totals[1] + now];
                ratios.push(earlier / now);
            }
        }
        ratios.sort_by(f64::total_cmp);
        let ([earlier, now], median) = (totals, ratios.get(ratios.len() / 2).unwrap_or(&f64::NAN));
        let ratio = earlier / now;
        println!("| {name} | {earlier:.2} | {now:.2} | {ratio:.2} | {median:.2} | {given_up:?} |");
    }
    if is_wanted("threads") { two_threads(args.timeout) } else { Ok(()) }
}

/// Gives what the run took, and what it printed.
fn run(program: &Path, arguments: &str, input: &str) -> Result<(Usage, String)> {
    let folder = tempfile::tempdir()?;
    let (source, output) = (folder.path().join("in"), folder.path().join("out"));
    fs::write(&source, input)?;
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).stdin(File::open(source)?).stderr(Stdio::null());
    let usage = timed(command.stdout(File::create(&output)?))?;
    Ok((usage, fs::read_to_string(output)?))
}

fn lines(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("{}\n", row.puzzle)).collect()
}

fn in_parts(arguments: &str, set: &str, size: usize) -> Result<Vec<Part>> {
    let rows = corpus::pick(&corpus::rows(format!("data/{set}.txt"))?, size);
    Ok(rows.chunks(size.div_ceil(6)).map(|rows| (arguments.to_owned(), lines(rows))).collect())
}

/// Each graph ten times over, so that the start of the process does not count.
fn large_graphs() -> Result<Vec<Part>> {
    let part = |row: &Row| {
        let input = format!("{}\n", row.puzzle).repeat(10);
        (format!("measure --exact --using {}", row.fields[0]), input)
    };
    Ok(corpus::rows("oracle/large-graphs.tsv")?.iter().map(part).collect())
}

/// Exact counts of minimal puzzles that singles solve.
fn solved_by_singles(size: usize) -> Result<Vec<Part>> {
    let mut rows = corpus::rows("data/minimal-rated.txt")?;
    rows.retain(|row| row.fields[0].parse().is_ok_and(|rating: f64| rating <= 1.5));
    let part = |row: &Row| ("measure --exact --using singles".to_owned(), row.puzzle.to_string());
    Ok(corpus::pick(&rows, size).iter().map(part).collect())
}

fn hard_sukaku(arguments: &str) -> Result<Vec<Part>> {
    Ok(vec![(arguments.to_owned(), corpus::text("cases/hard-sukaku.txt")?)])
}

/// Puzzles written in `form`, to be turned into lines.
fn drawn(form: &str) -> Result<Vec<Part>> {
    let write = |(arguments, input): Part| {
        let text = run(&our_binary()?, &arguments, &input)?.1;
        Ok(("convert --to line".to_owned(), text.repeat(3)))
    };
    in_parts(&format!("convert --to {form}"), "minimal-rated", 10_000)?
        .into_iter()
        .map(write)
        .collect()
}

/// The counts that take over a second and finish. It goes by the clock, so the machine must be idle.
fn two_threads(timeout: u32) -> Result<()> {
    println!("\n| One exact count | One thread, s | MB | Two threads, s | MB | Times as fast |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (arguments, puzzle) in solved_by_singles(12)? {
        let arguments = format!("{arguments} --timeout {timeout}");
        let on =
            |threads| run(&our_binary()?, &format!("{arguments} --threads {threads}"), &puzzle);
        let (one, printed) = on(1)?;
        if one.status.success() && one.wall_seconds > 1.0 {
            let (two, printed_by_two) = on(2)?;
            ensure!(
                two.status.success() && printed == printed_by_two,
                "two threads count {puzzle} differently"
            );
            let columns = |it: Usage| format!("{:.1} | {:.0}", it.wall_seconds, it.peak_megabytes);
            let gain = one.wall_seconds / two.wall_seconds;
            println!("| {puzzle} | {} | {} | {gain:.2} |", columns(one), columns(two));
        }
    }
    Ok(())
}
