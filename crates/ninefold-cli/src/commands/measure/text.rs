//! A measure in words, for a reader who has not met it before.

use std::io::{self, Write};

use ninefold::graph::{Figure, Measure};
use ninefold::wording::Style;

use crate::text::table::grouped;

/// The difficulty in words, and then every figure.
pub fn write_figures(out: &mut impl Write, measure: &Measure) -> io::Result<()> {
    write!(out, "{}", Style::default().difficulty(measure))?;
    let count = |figure, value: u128| match measure.intervals.get(&figure) {
        None => grouped(value),
        Some(interval) => {
            format!("about {:.2e} ({:.2e} to {:.2e})", value as f64, interval.low, interval.high)
        }
    };
    let version = measure.ladder_version.map(|version| format!(" (ladder version {version})"));
    let decimals = if measure.is_exact() { 6 } else { 2 };
    write_row(out, "algorithm", format!("{}{}", measure.algorithm, version.unwrap_or_default()))?;
    write_row(out, "states", count(Figure::States, measure.states))?;
    write_row(out, "moves", count(Figure::Moves, measure.moves))?;
    write_row(out, "mean", format!("{:.decimals$}", measure.mean))?;
    write_row(out, "stages", measure.stages)?;
    write_row(out, "cells left", measure.cells_left)
}

/// One line of the table of figures.
pub fn write_row(
    out: &mut impl Write,
    name: &str,
    value: impl std::fmt::Display,
) -> io::Result<()> {
    writeln!(out, "  {name:<12} {value}")
}
