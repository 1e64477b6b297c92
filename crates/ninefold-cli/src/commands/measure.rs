//! `ninefold measure`.

mod profile;
mod routes;
pub mod table;
pub mod text;

use std::io::Write;

use ninefold::Error;
use ninefold::graph::{self, Algorithm, Method, Options};
use ninefold::wording::Style;

use crate::Outcome;
use crate::advice::Adviser;
use crate::batch::{Batch, Layout};
use crate::input::Inputs;
use crate::options::Shared;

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

/// How hard to work for the figures.
#[derive(clap::Args)]
#[group(skip)]
pub struct Effort {
    /// Count exactly, however long it takes
    #[arg(long, conflicts_with = "estimate")]
    exact: bool,
    /// Estimate by sampling, with a 95% interval
    #[arg(long)]
    estimate: bool,
    /// The half-width of an estimated mean's interval, as a share of the mean
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().precision)]
    precision: f64,
    /// The seed for sampling
    #[arg(long, value_name = "N", default_value_t = Options::default().seed)]
    seed: u64,
}

impl Effort {
    pub fn options(&self) -> Result<Options, Error> {
        let method = match (self.exact, self.estimate) {
            (true, _) => Method::Exact,
            (_, true) => Method::Estimate,
            _ => Method::Auto,
        };
        let options = Options::default().with_method(method).with_precision(self.precision);
        options.check()?;
        Ok(options.with_seed(self.seed))
    }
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
