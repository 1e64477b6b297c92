//! `--resume`: each whole line of the output file answers one record, so the file itself says where
//! to go on.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ninefold::board::Grid;
use serde_json::Value;

use super::answers::PLACEHOLDER;
use super::{Item, Layout, Source, Stop};
use crate::Outcome;

/// A line of the output file that is no error.
pub enum Answer<'a> {
    Text(&'a str),
    Json(&'a Value),
}

/// How the record with these givens went, or `None` if the line cannot be its answer.
pub type Recognise = fn(Answer<'_>, Option<&Grid>) -> Option<Outcome>;

/// The part of an output file that stays.
#[derive(Default)]
pub(super) struct Kept {
    pub bytes: u64,
    pub outcome: Outcome,
}

/// Takes from `source` one record for each whole line of `path`, and checks that they belong
/// together.
pub(super) fn pass_over_answered<S: Source>(
    path: &Path,
    source: &mut S,
    json: bool,
    layout: Layout,
    recognise: Recognise,
) -> Result<Kept> {
    let cannot = || format!("cannot resume {}", path.display());
    let mut kept = Kept::default();
    let mut file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(kept),
        file => BufReader::new(file.with_context(cannot)?),
    };
    ensure!(path.is_file(), "{}: it is not a regular file", cannot());
    let mut bytes = Vec::new();
    for number in 1_u64.. {
        bytes.clear();
        file.read_until(b'\n', &mut bytes).with_context(cannot)?;
        if !bytes.ends_with(b"\n") {
            break;
        }
        let line = String::from_utf8_lossy(&bytes);
        let item = next_record(source).with_context(cannot)?;
        let givens = item.as_ref().and_then(Item::givens);
        let is_named =
            |named: &str| givens.is_none_or(|givens| named.starts_with(&givens.to_string()));
        let outcome = if json {
            let fields: Value = serde_json::from_str(&line).unwrap_or_default();
            let belongs = fields.is_object() && is_named(fields["puzzle"].as_str().unwrap_or(""));
            match fields.get("error") {
                _ if !belongs => None,
                Some(_) => Some(Outcome::Flawed),
                None => item.as_ref().and_then(|_| recognise(Answer::Json(&fields), givens)),
            }
        } else if line.trim_start_matches('"').starts_with(PLACEHOLDER) {
            Some(Outcome::Flawed)
        } else if item.is_some() && (layout != Layout::PuzzleLine || is_named(&line)) {
            recognise(Answer::Text(line.trim_end()), givens)
        } else {
            None
        };
        let Some(outcome) = outcome else {
            bail!("{}: its line {number} does not answer record {number}", cannot());
        };
        kept.bytes += bytes.len() as u64;
        kept.outcome = kept.outcome.max(outcome);
    }
    Ok(kept)
}

/// `None` for a record that cannot be read.
fn next_record<S: Source>(source: &mut S) -> Result<Option<S::Item>> {
    let mut items = Vec::new();
    loop {
        match (source.fill(&mut items, 1), items.pop()) {
            (_, Some(item)) => return Ok(Some(item)),
            (Stop::Pause, None) => {}
            (Stop::Bad { .. }, None) => return Ok(None),
            (Stop::Unreadable(error), None) => return Err(error),
            (Stop::End, None) => bail!("it has more lines than the input has records"),
        }
    }
}
