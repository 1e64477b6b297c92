//! Text in columns.

use std::io::{self, Write};

/// Writes `rows` indented, the first column to the left and the others to the right.
pub fn write_table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    for row in rows {
        let padded = row.iter().enumerate().map(|(column, cell)| match (column, width(column)) {
            (0, width) => format!("  {cell:<width$}"),
            (_, width) => format!("  {cell:>width$}"),
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

/// A row with a `name` and a cell for each of `items`.
pub fn row<T>(name: &str, items: &[T], cell: impl Fn(&T) -> String) -> Vec<String> {
    std::iter::once(name.to_owned()).chain(items.iter().map(cell)).collect()
}

/// A number of steps, whole and with its digits in threes.
pub fn steps(steps: f64) -> String {
    let sign = if steps <= -0.5 { "-" } else { "" };
    format!("{sign}{}", grouped(steps.abs().round() as u128))
}

/// The number with its digits in threes.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
