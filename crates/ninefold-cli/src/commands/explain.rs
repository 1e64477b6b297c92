//! `ninefold explain`.

use crate::Outcome;
use crate::options::Shared;

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args, _: &Shared) -> anyhow::Result<Outcome> {
    anyhow::bail!("explain is not built yet")
}
