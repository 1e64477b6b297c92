//! Gathers drawn rows into grids.
//!
//! Nine evenly spaced rows are a grid at once. Anything else waits for a few more lines, so that a
//! row too few or too many spoils one grid and does not shift all that follow.

use std::iter::repeat;

use crate::format::common::doubt;
use crate::format::common::field::{Field, assemble, has_odd_blanks, is_numbering};
use crate::format::common::puzzle::{Parsed, Puzzle, miscount, not_81, other_size};
use crate::format::common::sink::Sink;

/// Enough to see the end of a grid with labels and rules that look like rows.
const LOOKAHEAD: usize = 14;

struct Row {
    line: u64,
    fields: Vec<Field>,
    /// Empty lines and rules since the row before.
    gap: usize,
}

impl Row {
    fn width(&self) -> usize {
        self.fields.len()
    }

    /// The symbol, if it is nine dashes, stars or underscores, which may be a rule.
    fn rule_symbol(&self) -> Option<&Field> {
        let is_sign = |first: &&Field| matches!(first, Field::Blank(b'-' | b'*' | b'_'));
        let first = self.fields.first().filter(is_sign)?;
        self.fields.iter().all(|field| field == first).then_some(first)
    }

    fn is_numbering(&self) -> bool {
        is_numbering(self.fields.iter())
    }

    fn is_sound(&self) -> bool {
        matches!(self.width(), 9..=11 | 18 | 27) && !self.fields.iter().any(Field::is_text)
    }

    /// Whether it is digits and spaces, and no wider than a grid.
    fn is_spaced(&self) -> bool {
        self.width() <= 9
            && self.fields.iter().all(|field| matches!(field, Field::Empty | Field::Lone(_)))
    }
}

enum Plan {
    Wait,
    /// The first row is a title or numbers the columns.
    Skip,
    Take(usize),
}

#[derive(Default)]
pub struct Stack {
    rows: Vec<Row>,
    gap: usize,
    /// Whether the first row comes straight after a grid, with no text between.
    follows_grid: bool,
}

impl Stack {
    pub fn is_open(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Whether it holds a part of a grid, and not a whole one that waits for the lines after it.
    pub fn is_midway(&self) -> bool {
        (1..8).contains(&self.rows.len())
    }

    /// The space or unusual sign that the rows so far have for a blank.
    pub fn odd_blank(&self) -> Option<&Field> {
        let fields =
            &self.rows.iter().rfind(|row| !row.fields.iter().all(Field::has_digit))?.fields;
        let is_odd =
            |field: &&Field| **field == Field::Empty || field.is_text() && has_odd_blanks(fields);
        fields.iter().find(is_odd)
    }

    pub fn gap(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    pub fn push(&mut self, line: u64, fields: Vec<Field>, sink: &mut Sink) {
        self.rows.push(Row { line, fields, gap: std::mem::take(&mut self.gap) });
        self.settle(false, sink);
    }

    pub fn close(&mut self, sink: &mut Sink) {
        self.settle(true, sink);
        self.follows_grid = false;
    }

    fn settle(&mut self, ended: bool, sink: &mut Sink) {
        self.drop_rules(ended);
        while self.is_open() {
            match self.plan(ended) {
                Plan::Wait => return,
                Plan::Skip => drop(self.rows.remove(0)),
                Plan::Take(count) => {
                    let rows: Vec<Row> = self.rows.drain(..count).collect();
                    self.follows_grid = true;
                    match puzzles(&rows) {
                        Ok(puzzles) => {
                            puzzles.into_iter().for_each(|puzzle| sink.grid(rows[0].line, puzzle))
                        }
                        Err((line, message)) => sink.error(line, message),
                    }
                }
            }
        }
    }

    /// Turns rows of dashes into gaps, once it is clear that they are no cells.
    fn drop_rules(&mut self, ended: bool) {
        if self.rows.iter().all(|row| row.rule_symbol().is_none()) {
            return;
        }
        let real: Vec<&Row> = self.rows.iter().filter(|row| row.rule_symbol().is_none()).collect();
        let symbols: Vec<_> = self.rows.iter().map(Row::rule_symbol).collect();
        let is_decided =
            |row: &&Row| row.fields.iter().any(|field| !matches!(field, Field::Lone(_)));
        let is_unused = |symbol: &Field| {
            !real.iter().any(|row| row.fields.contains(symbol))
                && (ended || real.iter().any(is_decided))
        };
        let is_ruled_at = |places: &[usize], rows: usize| {
            symbols.len() == rows && places.iter().all(|&place| symbols[place].is_some())
        };
        let between_bands: &[usize] = if is_ruled_at(&[0, 4, 8, 12], 13) {
            &[0, 4, 8, 12]
        } else if is_ruled_at(&[3, 7], 11) && self.rows[9].gap == 0 {
            &[3, 7]
        } else {
            &[]
        };
        let is_rule =
            |index: &usize| between_bands.contains(index) || symbols[*index].is_some_and(is_unused);
        let rules: Vec<usize> = (0..symbols.len()).filter(is_rule).collect();
        for &index in rules.iter().rev() {
            let widened = self.rows.remove(index).gap.saturating_add(1);
            let next = self.rows.get_mut(index).map_or(&mut self.gap, |row| &mut row.gap);
            *next = next.saturating_add(widened);
        }
    }

    fn plan(&self, ended: bool) -> Plan {
        let rows = &self.rows[..];
        let (first, width) = (&rows[0], rows[0].width());
        let alike = rows.iter().take_while(|row| row.width() == width).count();
        // A grid of another size.
        if alike >= 3 && !matches!(width, 8..=11 | 18 | 27) && !first.fields.contains(&Field::Empty)
        {
            let may_go_on = alike < width.max(4) && alike == rows.len() && !ended;
            return if may_go_on { Plan::Wait } else { Plan::Take(alike) };
        }
        if first.is_numbering() && self.first_is_set_apart(ended) {
            return Plan::Skip;
        }
        let is_ruled_at =
            |places: [usize; 2]| places.iter().all(|&place| rows[place].rule_symbol().is_some());
        let is_doubtful = first.is_numbering()
            || !first.is_sound()
            || rows.get(1).is_some_and(|second| second.width() != width);
        if is_even(rows) && !is_doubtful && !is_ruled_at([3, 7]) && !is_ruled_at([0, 4]) {
            return Plan::Take(9);
        }
        if !ended && rows.len() < LOOKAHEAD {
            return Plan::Wait;
        }
        let ends_after_ten =
            rows.get(10).is_none_or(|next| next.gap > rows[2].gap || next.is_numbering());
        if is_doubtful && is_even(&rows[1..]) && ends_after_ten {
            return Plan::Skip;
        }
        Plan::Take(self.likely_height(ended))
    }

    /// Whether a first row that counts to nine differs from the rows below it, or has none.
    fn first_is_set_apart(&self, ended: bool) -> bool {
        match &self.rows[1..] {
            [] => ended && (self.follows_grid || self.gap > 0),
            [second, ..] if second.is_numbering() => true,
            [second, third, ..] => {
                second.gap > third.gap || second.width() > 9 && third.width() > 9
            }
            [_] => false,
        }
    }

    /// Where the first grid most likely ends, when its rows are not evenly spaced.
    fn likely_height(&self, ended: bool) -> usize {
        let rows = &self.rows[..];
        let gap_after = |height: usize| rows.get(height).map_or(usize::MAX, |next| next.gap);
        let first_gap = (1..rows.len()).find(|&height| gap_after(height) > 0);
        if let Some(extra @ 1..3) = first_gap.filter(|_| self.follows_grid && rows[0].gap == 0) {
            return extra;
        }
        let before_last = rows.len().saturating_sub(9);
        if ended && before_last > 0 && gap_after(before_last) > 0 && is_even(&rows[before_last..]) {
            return before_last;
        }
        let heights = 1..=rows.len().min(LOOKAHEAD - 1);
        // The end of the input counts as the widest gap, unless the rows are too many for one grid.
        let ends_late = |height: usize| height == rows.len() && height > 11;
        let weight = |height: usize| if ends_late(height) { 0 } else { gap_after(height) };
        heights
            .max_by_key(|&height| (weight(height), std::cmp::Reverse(height.abs_diff(9))))
            .unwrap_or(1)
    }
}

/// Whether the first nine rows have one spacing within bands and one between them.
fn is_even(rows: &[Row]) -> bool {
    rows.len() >= 9
        && rows[3].gap == rows[6].gap
        && [2, 4, 5, 7, 8].iter().all(|&index| rows[index].gap == rows[1].gap)
}

/// The grid in `rows`, or those that stand side by side, less any solutions.
fn puzzles(rows: &[Row]) -> Result<Vec<Puzzle>, (u64, String)> {
    let (line, width) = (rows[0].line, rows[0].width());
    let is_rectangle = rows.iter().all(|row| row.width() == width);

    match rows.len() {
        9 if is_trimmed(rows) => {
            return padded(rows).map(|puzzle| vec![puzzle]).map_err(|message| (line, message));
        }
        9 => {}
        3 if is_rectangle && width == 27 => {
            let bands: Vec<Field> = rows.iter().flat_map(|row| row.fields.clone()).collect();
            return assemble(&bands)
                .map(|puzzle| vec![puzzle])
                .map_err(|fault| (rows[fault.cell.row() / 3].line, fault.message));
        }
        1 if !matches!(width, 9..=11) => return Err((line, not_81(width))),
        height if is_rectangle && height == width => return Err((line, other_size(width))),
        height if is_rectangle && !matches!(width, 9..=11) => {
            return Err((
                line,
                format!("{height} rows of {width} cells found, which make no square"),
            ));
        }
        height => return Err((line, miscount(height, "row", 9))),
    }
    let is_label = |column: usize| is_numbering(rows.iter().map(|row| &row.fields[column]));
    let starts = match width {
        _ if !is_rectangle => return Err(uneven(rows)),
        9 | 18 | 27 => (0..width).step_by(9).collect(),
        10 | 11 if is_label(0) && (width == 10 || is_label(10)) => vec![1],
        10 if is_label(9) => vec![0],
        _ => return Err((line, format!("in each row, {}", miscount(width, "cell", 9)))),
    };
    let grid_at = |start: usize| {
        let mut fields = Vec::with_capacity(81);
        rows.iter().for_each(|row| fields.extend_from_slice(&row.fields[start..start + 9]));
        assemble(&fields).map_err(|fault| (rows[fault.cell.row()].line, fault.message))
    };
    starts.into_iter().map(grid_at).collect::<Result<_, _>>().map(without_solutions)
}

/// Whether their blanks are spaces, and some rows are short.
fn is_trimmed(rows: &[Row]) -> bool {
    rows.iter().all(Row::is_spaced)
        && rows.iter().any(|row| row.fields.contains(&Field::Empty))
        && rows.iter().any(|row| row.width() < 9)
}

/// A short row may have lost its spaces anywhere, so this reading is in doubt.
fn padded(rows: &[Row]) -> Parsed {
    let filled = |row: &Row| row.fields.clone().into_iter().chain(repeat(Field::Empty)).take(9);
    let puzzle =
        assemble(&Vec::from_iter(rows.iter().flat_map(filled))).map_err(|fault| fault.message)?;
    let readings = vec![("spaces cut off the ends of its rows".to_owned(), puzzle)];
    doubt::weigh("the grid has rows of fewer than 9 cells", readings, "write each blank as a dot")
}

/// Of grids side by side, those that are not full, unless all are.
pub fn without_solutions(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    if !puzzles.iter().all(|puzzle| puzzle.givens.is_full()) {
        puzzles.retain(|puzzle| !puzzle.givens.is_full());
    }
    puzzles
}

/// Names the first row whose length differs from that of most.
fn uneven(rows: &[Row]) -> (u64, String) {
    let mut widths: Vec<usize> = rows.iter().map(Row::width).collect();
    crate::sort::plain(&mut widths);
    let usual = if matches!(widths[4], 10 | 11) { widths[4] } else { 9 };
    let index = rows.iter().position(|row| row.width() != usual).unwrap_or(0);
    let cells = (rows[index].width() + 9).saturating_sub(usual);
    (rows[index].line, format!("in row {}, {}", index + 1, miscount(cells, "cell", 9)))
}
