//! `ninefold explain`.

pub mod board;
pub mod reader;

use std::io::Write;

use anyhow::anyhow;
use ninefold::Error;
use ninefold::wording::{self, Language, Options};

use self::reader::Reader;
use super::measure::Effort;
use crate::Outcome;
use crate::batch::{Batch, Layout};
use crate::input::Inputs;
use crate::options::Shared;

/// Solve by reasoning, say every step in words, and measure the difficulty
///
/// The default techniques solve every sudoku, and steps that nothing later rests on are left out.
/// With --json each step carries a proof, which `ninefold check` verifies.
#[derive(clap::Args)]
pub struct Args {
    /// a1, singles, a2, a3, a2+a3, human, or your own rules, as in hidden+locked+x-wing
    #[arg(long, value_name = "ALGORITHM", default_value = "human")]
    using: String,
    #[command(flatten)]
    reader: Reader,
    /// Leave out the difficulty, which takes longer than the steps
    #[arg(long)]
    no_measure: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args, shared: &Shared) -> anyhow::Result<Outcome> {
    let mut options = Options::default();
    options.measure = Some(args.effort.options()?).filter(|_| !args.no_measure);
    let options = args.reader.fit(options.using(&args.using)?, shared);
    let mut batch = Batch::open(shared, args.inputs.puzzles(), Layout::Paragraph)?;
    batch.each(|record, control, answers| {
        let words = &args.reader.words;
        let position = words.position(record, control)?;
        let explanation = wording::explain(&position, &options, control).map_err(|error| {
            let is_not_unique = error == Error::NotUnique;
            let advice = words.advise(error, &position, control);
            if is_not_unique {
                anyhow!("{advice}; {}", way_out(options.style.language))
            } else {
                advice
            }
        })?;
        if answers.wants_json() {
            return answers.json(&explanation);
        }
        let text = explanation.illustrated(|step, before| {
            Some(args.reader.board(answers, !step.technique.is_single())?.step(step, before))
        });
        Ok(answers.write_all(text.as_bytes())?)
    })
}

fn way_out(language: Language) -> &'static str {
    match language {
        Language::Russian => "с такой таблицей работает --using a1, singles, a2, a3 или a2+a3",
        _ => "--using a1, singles, a2, a3 or a2+a3 works on such a grid",
    }
}
