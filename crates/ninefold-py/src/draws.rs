//! `generate` and `survey`, which draw puzzles and read none.

use ninefold::board::Grid;
use ninefold::generate::{Generator, Puzzle};
use ninefold::survey::Survey;
use ninefold::{Control, Error};
use pyo3::prelude::*;
use rayon::prelude::*;
use serde::Serialize;

use crate::entries::Entries;
use crate::entry::Entry;
use crate::threads::{Limits, Watch};
use crate::{json, raised, refused};

const LARGEST_WAVE: usize = 4096;

#[derive(Serialize)]
struct Unrated {
    version: u32,
    puzzle: Grid,
    solution: Grid,
}

/// The puzzles found, and the failure if they are fewer than `count`.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    options: &str,
    count: usize,
    rated: bool,
    threads: Option<i64>,
    timeout: Option<f64>,
) -> PyResult<(Entries, Option<String>)> {
    let (order, seed) = ninefold_bind::order(options).map_err(refused)?;
    let mut generator = Generator::new(order, seed.unwrap_or_default()).map_err(refused)?;
    Limits::new(threads, timeout)?.run(py, |watch| {
        let mut entries = Entries::default();
        while entries.__len__() < count {
            let wanted = (count - entries.__len__()).min(LARGEST_WAVE);
            let puzzles = watch.timed(|control| generator.next_puzzles(wanted, control));
            let write = |puzzle| written(puzzle, rated, watch);
            match puzzles.and_then(|puzzles| puzzles.into_par_iter().map(write).collect()) {
                Ok(block) => entries.push(block),
                Err(error) => return (entries, Some(json(&watch.explained(error.into())))),
            }
        }
        (entries, None)
    })
}

fn written(puzzle: Puzzle, rated: bool, watch: &Watch) -> Result<Entry, Error> {
    if rated {
        // The timeout is for the search, as on the command line.
        let stop = || watch.is_cancelled();
        return Ok(Entry::of(&puzzle.rated(Control::new().stop_when(&stop))?));
    }
    let version = ninefold::JSON_VERSION;
    Ok(Entry::of(&Unrated { version, puzzle: puzzle.givens, solution: puzzle.solution }))
}

#[pyfunction]
pub fn survey(
    py: Python<'_>,
    options: &str,
    threads: Option<i64>,
    timeout: Option<f64>,
) -> PyResult<String> {
    let options = ninefold_bind::survey_options(options).map_err(refused)?;
    let draw = |control: Control<'_>| ninefold::survey::survey(&options, control);
    let found = Limits::new(threads, timeout)?
        .run(py, |watch| watch.timed(draw).map_err(|error| watch.explained(error.into())))?;
    Ok(json(&found.map_err(raised)?))
}

#[pyfunction]
pub fn merge_surveys(first: &str, others: Vec<String>) -> PyResult<String> {
    let read = |text: &str| {
        serde_json::from_str::<Survey>(text)
            .map_err(|error| refused(format!("this is no saved survey: {error}")))
    };
    let mut merged = read(first)?;
    for other in &others {
        merged.merge(&read(other)?).map_err(refused)?;
    }
    Ok(json(&merged))
}
