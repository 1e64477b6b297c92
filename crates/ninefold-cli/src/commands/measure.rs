//! `ninefold measure`.

mod profile;
mod routes;
mod text;

use std::io::Write;

use ninefold::graph::{self, Algorithm};
use ninefold::wording::Style;

use crate::Outcome;
use crate::advice::Adviser;
use crate::batch::{Batch, Layout};
use crate::input::Inputs;
use crate::options::{Effort, Shared};

/// Measure the difficulty: the mean number of moves on offer over all solving states
///
/// A state is a table that the algorithm can reach, and a move is a cell that it can fill there.
/// The fewer moves on offer, the harder the puzzle. By default the states are counted exactly if
/// that takes no more than some hundredths of a second, and estimated otherwise.
#[derive(clap::Args)]
pub struct Args {
    /// a1, singles, a2, a3, a2+a3, human, brute, or your own rules, as in hidden+locked+x-wing
    #[arg(long, value_name = "ALGORITHM", default_value = "human")]
    using: Algorithm,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    routes: routes::Flags,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args, shared: &Shared) -> anyhow::Result<Outcome> {
    let options = args.routes.apply(args.effort.options()?.using(args.using.clone()));
    if args.routes.wants_picture() {
        return args.routes.draw(&args.inputs, &options, shared);
    }
    let mut batch = Batch::open(shared, args.inputs.puzzles(), Layout::Paragraph)?;
    batch.each(|record, control, answers| {
        let measure = Adviser::default()
            .naming_algorithms()
            .on(record, control, |position| graph::measure(position, &options, control))?;
        if answers.wants_json() {
            return answers.json(&measure);
        }
        writeln!(answers, "{}", Style::default().heading(&measure.position))?;
        text::write_figures(answers, &measure)?;
        Ok(args.routes.write_text(answers, &measure)?)
    })
}
