//! `ninefold generate`.

mod resume;

use std::io::Read;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use ninefold::board::CellSet;
use ninefold::generate::{self, Puzzle};
use ninefold::{Control, Error};
use ninefold_api::Generate;
use rayon::prelude::*;

use self::resume::Resumption;
use crate::options::Shared;
use crate::output::{Output, Seal, State};
use crate::{Outcome, input};

/// A pattern with frames and wide spacing is far shorter.
const LONGEST_PATTERN_FILE: u64 = 1 << 16;

#[derive(clap::Args)]
#[command(mut_args = input::or_file("pattern", pattern))]
#[command(mut_args = input::or_file("keep", input::read_argument))]
pub struct Args {
    #[command(flatten)]
    request: Generate,
}

pub fn run(Args { request }: Args, shared: &Shared) -> Result<Outcome> {
    let mut shared = shared.clone();
    let seed = match request.seed {
        Some(seed) => seed,
        None => resume::earlier_seed(&shared)?
            .map_or_else(getrandom::u64, Ok)
            .map_err(anyhow::Error::msg)?,
    };
    shared.job.options.insert("seed".to_owned(), seed.to_string());
    let mut generator = Generate { seed: Some(seed), ..request.clone() }.generator()?;
    let (mut resumption, output) =
        Resumption::open(&shared, &shared.job.files, request.count, &mut generator)?;
    if request.seed.is_none() {
        output.warn(format_args!("seed {seed}"));
    }
    shared.start_pool()?;
    let mut made = resumption.kept;
    while made < request.count {
        let deadline = shared.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let stop = || deadline.is_some_and(|end| Instant::now() > end);
        let show = |_| show_made(&output, made, request.count);
        let control = Control::new().stop_when(&stop).on_progress(&show);
        // Ratings take far longer than plain puzzles, and output should keep flowing.
        let wanted =
            (request.count - made).min(if shared.json && request.rated { 64 } else { 4096 });
        let puzzles = match generator.next_numbered(wanted as usize, control) {
            Ok(puzzles) => puzzles,
            Err(error) => {
                let (cause, option) = match error {
                    Error::Cancelled => ("timed out".to_owned(), "--timeout"),
                    Error::Limit(cause) => (cause, "--budget"),
                    error => return Err(error.into()),
                };
                let count = request.count;
                output.warn(format_args!(
                    "{cause}; found {made} of {count}. Widen the order, or raise {option}"
                ));
                return Ok(Outcome::Flawed);
            }
        };
        let (mut text, mut seals) = (Vec::new(), Vec::new());
        for (line, (attempt, _)) in
            lines(&request, &puzzles, shared.json)?.into_iter().zip(&puzzles)
        {
            made += 1;
            resumption.confirm(made, &line, &output)?;
            seals.extend(Seal::new(*attempt, &line, State::Answered).bytes());
            text.extend(line);
        }
        output.append(&text, &seals)?;
        show_made(&output, made, request.count);
    }
    resumption.confirm_end(&output)?;
    output.complete()?;
    Ok(Outcome::Answered)
}

fn show_made(output: &Output, made: u64, count: u64) {
    output.progress().update(made, Some(made as f64 / count as f64));
}

fn lines(request: &Generate, puzzles: &[(u64, Puzzle)], json: bool) -> Result<Vec<Vec<u8>>> {
    let ended = |text: &[u8]| [text, b"\n"].concat();
    if !json {
        return puzzles.iter().map(|(_, puzzle)| Ok(ended(puzzle.line()?.as_bytes()))).collect();
    }
    let line = |puzzle| Ok(ended(&serde_json::to_vec(&request.answer(puzzle, Control::new())?)?));
    puzzles.par_iter().map(|(_, puzzle)| line(puzzle)).collect()
}

fn pattern(path: &Path) -> Result<CellSet> {
    let mask = path.to_string_lossy();
    let Ok(file) = path.metadata() else {
        return generate::read_pattern(&mask).context("it is no file and no mask");
    };
    anyhow::ensure!(file.len() <= LONGEST_PATTERN_FILE, "{mask} is too long for a pattern");
    let mut text = String::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LONGEST_PATTERN_FILE).read_to_string(&mut text))
        .with_context(|| format!("cannot read {mask}"))?;
    generate::read_pattern(&text).context(mask.into_owned())
}
