//! Grids with one cell to a field, as spreadsheets and Markdown tables hold them.

pub mod delimited;
mod placing;
mod tiling;

use self::tiling::{Misfit, tile};
use super::bytes::UNCALCULATED;
use super::common::field::{Field, is_numbering};
use super::common::puzzle::{miscount, other_size};
use super::common::sink::Sink;
use super::grid::{rows, tokens};
use crate::board::Grid;

/// Rows are settled in blocks of this many, which grids 9, 10, 11 or 12 rows apart all fill.
const BLOCK_ROWS: usize = 1980;

#[derive(Clone)]
struct Row {
    line: u64,
    fields: Vec<Field>,
}

impl Row {
    fn field(&self, column: usize) -> &Field {
        self.fields.get(column).unwrap_or(&Field::Empty)
    }

    fn is_used(&self) -> bool {
        self.fields.iter().any(|field| *field != Field::Empty)
    }

    fn has_text(&self) -> bool {
        self.fields.iter().any(Field::is_text)
    }

    fn numbers_columns(&self) -> bool {
        is_numbering(
            self.fields.iter().filter(|field| !matches!(field, Field::Empty | Field::Text(_))),
        )
    }
}

#[derive(Default)]
pub struct Sheet {
    rows: Vec<Row>,
    /// The row that follows the last empty line.
    after_gap: usize,
    /// Whether a rule follows the first row, as it does a Markdown header.
    has_header: bool,
    /// Whether the first grid has been yielded already.
    answered_first: bool,
    /// The first line with a formula that has no stored value, which may be any cell or none.
    uncalculated: Option<u64>,
}

impl Sheet {
    pub fn is_open(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn is_midway(&self) -> bool {
        !self.rows.len().is_multiple_of(9)
    }

    pub fn push_uncalculated(&mut self, line: u64) {
        self.uncalculated.get_or_insert(line);
    }

    pub fn rule(&mut self) {
        self.has_header |= self.rows.len() == 1;
    }

    pub fn empty_line(&mut self, sink: &mut Sink) {
        if self.rows.len() >= 9 {
            self.close(sink);
        }
        self.after_gap = self.rows.len();
    }

    pub fn push(&mut self, line: u64, fields: Vec<Field>, sink: &mut Sink) {
        self.rows.push(Row { line, fields });
        let is_plain = |row: &Row| row.is_used() && !row.has_text() && row.fields.len() == 9;
        // Nine rows that leave no doubt need not wait for the end of the sheet.
        if self.rows.len() == 9
            && self.after_gap == 0
            && self.uncalculated.is_none()
            && self.rows.iter().all(is_plain)
            && !self.rows[0].numbers_columns()
        {
            settle(self.rows.clone(), 0, false, sink);
            self.answered_first = true;
        } else if self.rows.len() == BLOCK_ROWS {
            self.close(sink);
        }
    }

    pub fn close(&mut self, sink: &mut Sink) {
        if !self.is_open() && self.uncalculated.is_none() {
            return *self = Self::default();
        }
        let Self { mut rows, after_gap, has_header, answered_first, uncalculated } =
            std::mem::take(self);
        if let Some(line) = uncalculated {
            return sink.error(line, UNCALCULATED);
        }
        // An empty line among the rows may be one of them, and then it is not the last that is gone.
        let mut may_overhang = after_gap == 0 || after_gap == rows.len();
        if has_header && rows.len() == 10 && !rows[0].is_used() {
            rows.remove(0);
        } else if after_gap > 0 && rows.len() == after_gap + 9 {
            settle(rows.drain(..after_gap).collect(), 0, true, sink);
            may_overhang = true;
        }
        settle(rows, usize::from(answered_first), may_overhang && !has_header, sink);
    }
}

/// Whether its blanks are written out, so that a row or column with nothing in it is no part of it.
fn has_written_blanks<'a>(rows: impl Iterator<Item = &'a Row>) -> bool {
    rows.flat_map(|row| &row.fields).filter(|field| matches!(field, Field::Blank(_))).count() > 9
}

/// Yields the grids in `rows`, but for the first `answered`.
fn settle(mut rows: Vec<Row>, answered: usize, may_overhang: bool, sink: &mut Sink) {
    drop_margins(&mut rows, answered > 0);
    let is_only_text = rows.iter().all(|row| row.has_text() || !row.is_used()) && rows.len() < 4;
    if is_only_text {
        return;
    }
    let used: Vec<bool> = rows.iter().map(Row::is_used).collect();
    let first = &rows[(answered * 9).min(rows.len() - 1)..];
    let first = first.iter().find(|row| row.is_used()).unwrap_or(&first[0]);
    let bands = match tile(&used, may_overhang && !has_written_blanks(rows.iter())) {
        Ok(bands) => bands,
        // So that one broken grid among several costs that grid alone.
        Err(Misfit::Count(height)) if height > 12 && used[answered * 9..].contains(&false) => {
            let runs = rows[answered * 9..].split(|row| !row.is_used());
            return runs.for_each(|run| settle(run.to_vec(), 0, may_overhang, sink));
        }
        Err(Misfit::Count(height)) if height == first.fields.len() && answered == 0 => {
            return sink.error(first.line, other_size(height));
        }
        Err(Misfit::Count(height)) => return sink.error(first.line, miscount(height, "row", 9)),
        Err(Misfit::Ambiguous) => return sink.error(first.line, placing::ambiguous("rows")),
    };
    for band in bands.iter().skip(answered) {
        match placing::grids(&rows, band) {
            Ok((line, puzzles)) => puzzles.into_iter().for_each(|puzzle| sink.grid(line, puzzle)),
            Err((line, message)) => sink.error(line, message),
        }
    }
}

/// Drops the notes above and below the grid, and the numbers over its columns.
fn drop_margins(rows: &mut Vec<Row>, keeps_first: bool) {
    let texts = rows.iter().filter(|row| row.has_text()).count();
    let is_note = |row: &Row| texts < 9 && row.has_text();
    if !keeps_first {
        let spare = rows.len().saturating_sub(9);
        let is_margin = |row: &&Row| is_note(row) || !row.is_used();
        let margin = rows.iter().take(spare).take_while(is_margin).count();
        let notes = rows[..margin].iter().rposition(is_note).map_or(0, |last| last + 1);
        rows.drain(..notes);
        let first = rows.iter().position(Row::is_used).unwrap_or(0);
        if rows.len() > first + 9 && !rows.len().is_multiple_of(9) && rows[first].numbers_columns()
        {
            rows.drain(..=first);
        }
    }
    let is_footer = |row: &Row| is_note(row) || row.numbers_columns();
    while rows.len() > 9 && !rows.len().is_multiple_of(9) && rows.last().is_some_and(is_footer) {
        rows.pop();
    }
}

pub fn csv(givens: &Grid) -> String {
    rows(&tokens(givens, ""), ",").join("\n")
}

pub fn markdown(givens: &Grid) -> String {
    let names: Vec<String> = (1..=9).map(|number| format!("c{number}")).collect();
    let mut lines = vec![format!("|{} |", names.join(" |")), format!("|{}", ":-:|".repeat(9))];
    lines.extend(rows(&tokens(givens, " "), " | ").iter().map(|row| format!("| {row} |")));
    lines.join("\n")
}
