//! `--resume`: each whole line of the output file answers one record, so the file itself says where
//! to go on.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::answers::PLACEHOLDER;
use super::{Item, Layout, Source, Stop};
use crate::Outcome;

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
        let answer = String::from_utf8_lossy(&bytes);
        let failed = answer.starts_with(if json { "{\"error\":" } else { PLACEHOLDER });
        let belongs = match next_record(source).with_context(cannot)? {
            None => failed,
            Some(item) => match item.givens().map(ToString::to_string) {
                Some(givens) if json => answer.contains(&format!("\"puzzle\":\"{givens}\"")),
                Some(givens) if layout == Layout::PuzzleLine => {
                    failed || answer.starts_with(&givens)
                }
                _ => true,
            },
        };
        ensure!(belongs, "{}: its line {number} does not answer record {number}", cannot());
        kept.bytes += bytes.len() as u64;
        if failed {
            kept.outcome = Outcome::Flawed;
        }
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
