//! The outside data, which is not ours to redistribute. It is looked for in the folder that
//! `NINEFOLD_DATA` names, or else in `shared` beside the checkout.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ninefold::board::Grid;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

const SAMPLE_SEED: u64 = 9;

/// A line that begins with a puzzle.
#[derive(Clone, Debug)]
pub struct Row {
    /// The puzzle.
    pub puzzle: Grid,
    /// What follows it, split at white space, commas and colons.
    pub fields: Vec<String>,
}

/// Where a file such as `data/top1465.txt` lies. An absolute path stays as it is.
pub fn path(name: impl AsRef<Path>) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    std::env::var_os("NINEFOLD_DATA").map_or_else(beside, PathBuf::from).join(name)
}

/// The text of a file.
pub fn text(name: impl AsRef<Path>) -> Result<String> {
    let path = path(name);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Every line of a file that begins with a puzzle. A file with none is an error.
pub fn rows(name: impl AsRef<Path>) -> Result<Vec<Row>> {
    let row = |line: &str| {
        let mut fields = line.split([' ', '\t', ',', ':']).filter(|field| !field.is_empty());
        let puzzle = fields.next()?.parse().ok()?;
        Some(Row { puzzle, fields: fields.map(str::to_owned).collect() })
    };
    let rows: Vec<Row> = text(&name)?.lines().filter_map(row).collect();
    anyhow::ensure!(!rows.is_empty(), "{} holds no puzzle", name.as_ref().display());
    Ok(rows)
}

/// Whether `NINEFOLD_FULL` asks the checks to take whole sets.
pub fn wants_full_sets() -> bool {
    std::env::var_os("NINEFOLD_FULL").is_some_and(|value| value != "0")
}

/// A seeded sample of at most `size` of `items`, in their order.
pub fn pick<T: Clone>(items: &[T], size: usize) -> Vec<T> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(SAMPLE_SEED);
    let mut chosen =
        rand::seq::index::sample(&mut rng, items.len(), size.min(items.len())).into_vec();
    chosen.sort_unstable();
    chosen.into_iter().map(|index| items[index].clone()).collect()
}

/// A seeded sample of a file's rows, or all of them under `NINEFOLD_FULL`.
pub fn sample(name: impl AsRef<Path>, size: usize) -> Result<Vec<Row>> {
    let rows = rows(name)?;
    Ok(if wants_full_sets() { rows } else { pick(&rows, size) })
}
