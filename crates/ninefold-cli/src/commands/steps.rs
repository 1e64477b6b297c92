//! `ninefold steps`.

use std::io::Write;

use anyhow::Result;
use ninefold::logic::Ladder;
use ninefold::wording::{self, Language, Options};

use crate::Outcome;
use crate::batch::{Batch, Layout};
use crate::input::Inputs;
use crate::options::{Reader, Shared};
use crate::output::Output;

/// List every step that a position offers, from the easiest up
///
/// The input may be a puzzle, a pencil-mark grid or a HoDoKu library line.
#[derive(clap::Args)]
pub struct Args {
    /// Only these techniques or families, as in x-wing,wings
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    technique: Vec<Ladder>,
    /// Name the techniques, in the order in which they are tried, and read no input
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args, shared: &Shared) -> Result<Outcome> {
    let mut options = Options::default();
    options.logic.ladder = args.technique.iter().copied().reduce(Ladder::with).unwrap_or_default();
    let options = args.reader.fit(options, shared);
    if args.list {
        return list(options.logic.ladder, options.style.language, shared);
    }
    let mut batch = Batch::open(shared, args.inputs.puzzles(), Layout::Paragraph)?;
    batch.each(|record, control, answers| {
        let find = |position: &_| wording::steps(position, &options, control);
        let steps = args.reader.words.adviser().on(record, control, find)?;
        if answers.wants_json() {
            return answers.json(&steps);
        }
        // A position can offer hundreds of steps, too many to draw unasked.
        let board = args.reader.board(answers, !args.technique.is_empty());
        let text = steps.illustrated(|step, before| Some(board?.step(step, before)));
        Ok(answers.write_all(text.as_bytes())?)
    })
}

fn list(ladder: Ladder, language: Language, shared: &Shared) -> Result<Outcome> {
    let width = ladder.techniques().map(|technique| technique.name().len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for technique in ladder.techniques() {
        let entry = language.glossary(technique);
        if shared.json {
            serde_json::to_writer(&mut lines, &entry)?;
            writeln!(lines)?;
        } else {
            writeln!(lines, "{technique:width$}  {:12}  {}", entry.family, entry.definition)?;
        }
    }
    Output::open(shared, &[])?.write(&lines)?;
    Ok(Outcome::Answered)
}
