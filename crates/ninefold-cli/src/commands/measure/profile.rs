//! The moves on offer along the solve, drawn in text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use ninefold::graph::Layer;

const ROWS: usize = 6;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const STALL: char = '▲';

/// One column for each number of filled cells.
pub fn write_profile(out: &mut impl Write, layers: &[Layer], colour: bool) -> io::Result<()> {
    let highest = layers.iter().map(|layer| layer.mean).fold(0.0, f64::max).ceil();
    if highest == 0.0 {
        return Ok(());
    }
    let painted = |hue: AnsiColor| if colour { hue.on_default() } else { Style::new() };
    let (bars, alert) = (painted(AnsiColor::Blue), painted(AnsiColor::Red));
    writeln!(out, "Moves on offer, by filled cells:")?;
    for row in (0..ROWS).rev() {
        let block = |layer: &Layer| {
            let eighths = (layer.mean / highest * (8 * ROWS) as f64).round() as usize;
            EIGHTHS[eighths.saturating_sub(8 * row).min(8)]
        };
        let blocks: String = layers.iter().map(block).collect();
        let axis =
            if row + 1 == ROWS { format!("{highest:>4} ┤") } else { "     │".to_owned() };
        writeln!(out, "{axis}{bars}{}{bars:#}", blocks.trim_end())?;
    }
    let mark = |layer: &Layer| match layer.stall {
        Some(_) => format!("{alert}{STALL}{alert:#}"),
        None => "─".to_owned(),
    };
    writeln!(out, "   0 └{}", layers.iter().map(mark).collect::<String>())?;
    let mut ticks = String::new();
    for (column, layer) in layers.iter().enumerate() {
        if column == 0 || (layer.filled.is_multiple_of(10) && column > ticks.len()) {
            ticks = format!("{ticks:<column$}{}", layer.filled);
        }
    }
    let has_stall = layers.iter().any(|layer| layer.stall.is_some());
    let key = if has_stall { format!("   {alert}{STALL}{alert:#} stall") } else { String::new() };
    writeln!(out, "      {ticks}{key}")
}
