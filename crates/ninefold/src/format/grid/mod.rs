//! Writes drawn grids. `evident`, `row` and `stack` read them.

pub mod evident;
pub mod row;
pub mod stack;

use crate::board::{Cell, Grid, Position, Rules};

/// The comment above a grid whose title is the comment below it.
pub const TITLE_BELOW: &str = "(title below)";

/// Each cell's digit, or `blank`.
pub fn tokens(grid: &Grid, blank: &str) -> Vec<String> {
    let token = |cell| grid.get(cell).map_or(blank.to_owned(), |digit| digit.symbol().to_string());
    Cell::all(grid.size()).map(token).collect()
}

pub fn rows(tokens: &[String], separator: &str) -> Vec<String> {
    tokens.chunks(tokens.len().isqrt()).map(|row| row.join(separator)).collect()
}

/// The tokens in aligned columns, with a frame around each box of `rules`.
pub fn frame(tokens: &[String], separator: &str, rules: &Rules) -> String {
    let size = rules.size();
    let (box_height, box_width) = rules.box_shape().unwrap_or((size, size));
    let width = |column: usize| tokens[column..].iter().step_by(size).map(String::len).max();
    let pad = |(index, token)| format!("{token:<0$}", width(index % size).unwrap_or_default());
    let padded: Vec<String> = tokens.iter().enumerate().map(pad).collect();
    let parts: Vec<String> = padded.chunks(box_width).map(|part| part.join(separator)).collect();
    let across = size / box_width;
    let dashes: Vec<String> = parts[..across].iter().map(|part| "-".repeat(part.len())).collect();
    let rule = format!("+-{}-+", dashes.join("-+-"));
    let mut lines = vec![rule.clone()];
    for band in parts.chunks(across * box_height) {
        lines.extend(band.chunks(across).map(|row| format!("| {} |", row.join(" | "))));
        lines.push(rule.clone());
    }
    lines.join("\n")
}

pub fn framed(position: &Position) -> String {
    let (mut tokens, size) = (tokens(position.grid(), "."), position.grid().size());
    for entry in position.grid().filled() - position.givens().filled() {
        tokens[entry.row() * size + entry.column()].insert(0, '+');
    }
    frame(&tokens, " ", position.rules())
}

pub fn compact(givens: &Grid) -> String {
    rows(&tokens(givens, "."), "").join("\n")
}
