//! A measure in words, for a reader who has not met it before.

use std::io::{self, Write};

use ninefold::graph::{Figure, Measure};

/// The difficulty, what it means, and how far the algorithm gets.
pub fn write_difficulty(out: &mut impl Write, measure: &Measure) -> io::Result<()> {
    let Measure { algorithm, mean, cells_left, .. } = measure;
    let how = match measure.intervals.get(&Figure::Mean) {
        None => "counted exactly".to_owned(),
        Some(interval) => {
            format!("estimated; 95% interval {:.2} to {:.2}", interval.low, interval.high)
        }
    };
    writeln!(out, "Difficulty: {mean:.2} moves on offer ({how})")?;
    if measure.stages == 0 && *cells_left == 0 {
        return writeln!(out, "The grid is already full, so there is no move to make.");
    }
    if measure.stages == 0 {
        return writeln!(
            out,
            "{algorithm} finds no move at all, and leaves {cells_left} cells empty."
        );
    }
    writeln!(
        out,
        "That is how many cells you could fill next, on average over every position that\n\
         can arise while solving. The fewer, the harder the next move is to find."
    )?;
    let stalls = match measure.stages - 1 {
        0 => String::new(),
        1 => ", getting past 1 stall on the way".to_owned(),
        stalls => format!(", getting past {stalls} stalls on the way"),
    };
    match cells_left {
        0 => writeln!(out, "The algorithm {algorithm} solves the puzzle{stalls}."),
        _ => writeln!(
            out,
            "The algorithm {algorithm} stops with {cells_left} cells empty{stalls}.\n\
             The figure covers only the part that it solves."
        ),
    }
}

/// The difficulty in words, and then every figure.
pub fn write_figures(out: &mut impl Write, measure: &Measure) -> io::Result<()> {
    write_difficulty(out, measure)?;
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

/// The number with its digits in threes.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
