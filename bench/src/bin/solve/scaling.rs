//! Two threads against one, and memory and speed on long input from a pipe.

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use ninefold_bench::process::{self, Usage};

use crate::Args;
use crate::program::Program;
use crate::workload::Workload;

/// The piped input repeats a block of this many puzzles, so that making it costs next to nothing.
const BLOCK: usize = 10_000;
const LINE_BYTES: usize = 82;

pub fn report(args: &Args) -> Result<()> {
    let [one, two] = [Program::ours(args.backends[0], 1)?, Program::ours(args.backends[0], 2)?];

    // This comes first because a child's peak memory starts from its parent's.
    let mut workload = Workload::of(&args.sets[0], args.seed)?;
    workload.count = BLOCK;
    let block: String = workload.puzzles().map(|puzzle| format!("{puzzle}\n")).collect();
    println!(
        "| From a pipe: {} | Threads | µs of CPU a puzzle | Peak MB |\n|--:|--:|--:|--:|",
        workload.name
    );
    for (threads, program) in [(1, &one), (2, &two)] {
        for count in [1_000_000, 10_000_000] {
            let usage = pipe_through(program, &block, count)?;
            let each = usage.cpu_seconds * 1e6 / count as f64;
            println!("| {count} | {threads} | {each:.3} | {:.1} |", usage.peak_megabytes);
        }
    }

    println!("\n| Set | One thread, s | Two threads, s | Ratio |\n|---|--:|--:|--:|");
    for set in &args.sets {
        let workload = Workload::grown(set, args, &one)?;
        let (mut alone, mut paired) = (f64::MAX, f64::MAX);
        for _ in 0..args.rounds {
            alone = alone.min(workload.run(&one)?.wall_seconds);
            paired = paired.min(workload.run(&two)?.wall_seconds);
        }
        println!("| {} | {alone:.2} | {paired:.2} | {:.2} |", workload.name, alone / paired);
    }
    Ok(())
}

fn pipe_through(program: &Program, block: &str, count: usize) -> Result<Usage> {
    let ((input, mut feed), (mut drain, output)) = (std::io::pipe()?, std::io::pipe()?);
    std::thread::scope(|scope| {
        scope.spawn(move || (0..count / BLOCK).try_for_each(|_| feed.write_all(block.as_bytes())));
        let written = scope.spawn(move || std::io::copy(&mut drain, &mut std::io::sink()));
        let usage = process::timed(program.bare_command().stdin(input).stdout(output))?;
        let written = written.join().map_err(|_| anyhow!("the reader of the answers failed"))??;
        ensure!(
            usage.status.success() && written == (count * LINE_BYTES) as u64,
            "not all were solved"
        );
        Ok(usage)
    })
}
