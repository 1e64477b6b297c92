//! `ninefold solve`.

use std::io::Write;

use ninefold::search::{self, Solutions};

use crate::Outcome;
use crate::batch::{Batch, Layout};
use crate::input::Inputs;
use crate::options::Shared;

/// Solve exactly, and check that the solution is unique
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args, shared: &Shared) -> anyhow::Result<Outcome> {
    Batch::open(shared, args.inputs.puzzles(), Layout::Line)?.each(|record, _control, answers| {
        let solutions = search::solve(&record.position()?);
        match solutions {
            Solutions::Unique(solution) => writeln!(answers, "{solution}")?,
            Solutions::Multiple => writeln!(answers, "multiple")?,
            Solutions::None => writeln!(answers, "none")?,
        }
        if solutions.unique().is_err() {
            answers.flag();
        }
        Ok(())
    })
}
