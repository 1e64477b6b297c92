//! Decides whether a line of text is a puzzle, a row, a header, a title or a fault.

use std::borrow::Cow;

use super::constraints::Constraints;
use super::directive::{self, Directive};
use super::labels::Labels;
use super::rows::{Part, Rows, Taken};
use crate::format::Format;
use crate::format::bytes::{NO_VALUE, UNCALCULATED};
use crate::format::common::names;
use crate::format::common::normalise::{Dashes, as_ellipses, normalise};
use crate::format::common::puzzle::quoted;
use crate::format::common::sink::{Awaited, Sink, tidy_title};
use crate::format::exchange::{self, sight};
use crate::format::grid::row::{self, Drawn};
use crate::format::kind::Family;
use crate::format::line::{self, Context, Miss, hashed, near_miss, plain};
use crate::format::list::{self, List};
use crate::format::sized::square::{Settled, Square, Step};
use crate::format::table::Table;

#[derive(Default)]
pub struct Forms {
    pub expected: Option<Format>,
    pub sink: Sink,
    /// Whether the last puzzle was one line with no title above it. Stray text is then a fault.
    pub among_lines: bool,
    /// Whether a plain line would now give its record and change nothing else.
    pub takes_plain: bool,
    /// The first line of text, to cite if no puzzle turns up.
    pub first_text: Option<(u64, String)>,
    rows: Rows,
    square: Square,
    /// Whether the last line was a row that made no grid of another size. Nor do those after it.
    follows_row: bool,
    labels: Labels,
    list: List,
    constraints: Constraints,
    table: Option<Table>,
    beside_solutions: bool,
    skips_section: bool,
    /// Whether the waiting title is a comment, which a grid takes but a line does not.
    title_is_comment: bool,
    /// Whether the next comment is the title of the grid above it.
    title_follows: bool,
}

impl Forms {
    pub fn has_header(&self) -> bool {
        self.table.is_some()
    }

    fn is_in_table(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.has_rows)
    }

    pub fn has_sure_table(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.has_rows || table.is_sure())
    }

    /// Whether the line belongs to the table above it, whatever its fields look like.
    pub fn is_table_row(&self, source: &str) -> bool {
        self.table.as_ref().is_some_and(|table| table.has_rows || table.fits(source))
    }

    pub fn is_comment(&self, source: &str) -> bool {
        let is_row = |table: &Table| {
            !table.begins_with_puzzle()
                && table.fits(source)
                && (hashed::is_numbered(source) || source.len() > 81)
        };
        matches!(directive::recognise(source), Some(Directive::Comment(_)))
            && (self.title_follows
                || !hashed::holds_cells(source, self.rows.is_midway())
                    && !self.table.as_ref().is_some_and(is_row))
    }

    /// Ends any puzzle of several lines.
    pub fn close(&mut self) {
        self.constraints.close(&mut self.sink);
        self.settle_square(false);
        self.close_grids();
        self.sink.release();
    }

    /// A puzzle in JSON or XML begins, which ends all else.
    pub fn give_way(&mut self) {
        self.close();
        self.labels.puzzle("", &mut self.sink);
    }

    pub fn finish(&mut self) {
        self.close();
        self.labels.finish(&mut self.sink);
    }

    /// The short way for a plain puzzle with a rating or a solution after it.
    pub fn takes_plain_with_tail(&mut self, number: u64, bytes: &[u8]) -> bool {
        let Some((record, has_solution)) = plain::with_tail(number, bytes) else { return false };
        self.beside_solutions = has_solution;
        self.sink.push(Ok(record));
        true
    }

    pub fn line(&mut self, number: u64, source: &str) {
        if self.constraints.goes_on(source, &mut self.sink)
            || self.takes_solver_text(number, source)
        {
            return;
        }
        if self.square.is_open() {
            match self.square.offer(number, source, self.sink.evidence()) {
                Step::Held => return self.drop_hopeless_square(),
                step => self.settle_square(step == Step::Spoils),
            }
        }
        let may_begin = self.allows(&[Family::Rows, Family::Table])
            && !(self.follows_row || self.skips_section || self.rows.is_midway())
            && !self.has_sure_table();
        if may_begin && self.square.offer(number, source, self.sink.evidence()) == Step::Held {
            return self.drop_hopeless_square();
        }
        self.other_line(number, source);
    }

    /// The forms of the Interactive Sudoku Solver that take several lines, or signs that are markup
    /// in any other text.
    fn takes_solver_text(&mut self, number: u64, source: &str) -> bool {
        let is_killer = sight::is_killer(source.trim());
        if !(is_killer || Constraints::begins(source))
            || self.expected.is_some_and(|format| format != Format::Iss)
            || self.table.as_ref().is_some_and(Table::is_sure)
        {
            return false;
        }
        self.give_way();
        self.among_lines = true;
        match is_killer {
            true => self.sink.named(
                number,
                exchange::read(sight::Foreign::Killer(source.trim())),
                Some(source),
            ),
            false => self.constraints.begin(number, source, &mut self.sink),
        }
        true
    }

    fn drop_hopeless_square(&mut self) {
        if self.square.is_hopeless(self.sink.evidence()) {
            self.settle_square(true);
        }
    }

    fn settle_square(&mut self, spoiled: bool) {
        if !self.square.is_open() {
            return;
        }
        match self.square.settle(spoiled, self.sink.evidence()) {
            Settled::Lines(lines) => {
                lines.iter().for_each(|(number, source)| self.other_line(*number, source));
            }
            Settled::Grid(line, puzzle) => {
                self.close_grids();
                self.labels.puzzle("", &mut self.sink);
                (self.among_lines, self.table) = (false, None);
                match puzzle {
                    Ok(puzzle) => self.sink.grid(line, puzzle),
                    Err(message) => self.sink.error(line, message),
                }
            }
        }
        // The line that settled it has yet to be read.
        self.takes_plain = false;
    }

    /// A line that is no part of a drawn grid of another size.
    fn other_line(&mut self, number: u64, source: &str) {
        self.follows_row = false;
        match directive::recognise(source) {
            Some(Directive::PageBreak) => {
                self.finish();
                (self.table, self.among_lines, self.sink.title) = (None, false, None);
            }
            Some(Directive::Comment(_) | Directive::TitleBelow) if self.title_follows => {
                self.close_grids();
                self.sink.title_below(source.trim().get(2..).unwrap_or_default());
                (self.title_follows, self.sink.next_awaits) = (false, None);
            }
            Some(Directive::TitleBelow) => {
                self.close();
                (self.title_follows, self.sink.next_awaits) = (true, Some(Awaited::Title));
            }
            Some(Directive::Comment(title)) if self.is_comment(source) => {
                self.comment(number, source, title);
            }
            Some(Directive::Fence) => self.close_grids(),
            Some(Directive::Givens) => {
                self.close();
                (self.sink.next_awaits, self.skips_section) = (Some(Awaited::Grids), false);
            }
            Some(Directive::State) => {
                self.close_grids();
                self.skips_section = false;
            }
            Some(Directive::OtherSection) if !self.among_lines => {
                self.close();
                self.skips_section = true;
            }
            // Such a section has short lines, so a whole puzzle ends it, as an empty line does.
            _ if self.skips_section
                && !source.trim().is_empty()
                && line::find(source, Context::default()).is_none() => {}
            _ => {
                self.skips_section = false;
                self.content(number, source);
            }
        }
    }

    fn allows(&self, families: &[Family]) -> bool {
        self.expected.is_none_or(|format| families.contains(&format.family()))
    }

    fn close_grids(&mut self) {
        self.rows.close(&mut self.sink);
        self.list.close(&mut self.sink);
    }

    fn comment(&mut self, number: u64, source: &str, title: Option<&str>) {
        self.rows.comment(&mut self.sink);
        if hashed::is_numbered(source) && !self.rows.is_midway() {
            self.close();
            self.takes_remnant(number, source);
        } else if let Some(title) = title.filter(|_| !self.rows.is_midway()) {
            self.close();
            self.sink.set_title(title);
            self.title_is_comment = true;
        }
    }

    /// Reports a heading that is what is left of a puzzle, now or once the next line shows it.
    fn takes_remnant(&mut self, number: u64, source: &str) -> bool {
        let text = normalise(source, Dashes::SINGLE);
        let Some(message) = near_miss::cut_short(&text) else {
            self.labels.heading(number, &text, &mut self.sink);
            return false;
        };
        self.labels.other_record(&mut self.sink);
        self.sink.error(number, message);
        true
    }

    fn content(&mut self, number: u64, source: &str) {
        let may_be_row = self.table.is_none() && self.allows(&[Family::Rows, Family::Table]);
        if may_be_row && let Some(part) = self.rows.at_sight(source) {
            self.list.close(&mut self.sink);
            if !self.takes_grid_row(number, source, (source, Some(part))) {
                self.text(number, source);
            }
            return;
        }
        let text = self.normalised(source);
        if text.trim().is_empty() && (self.is_in_table() || !self.rows.is_blank_row(&text)) {
            self.rows.empty_line(&mut self.sink);
            return self.list.close(&mut self.sink);
        }
        let may_be_list = self.allows(&[Family::List])
            && !self.table.as_ref().is_some_and(|table| table.fits(&text));
        if let Some(items) = list::items(&text).filter(|_| may_be_list) {
            self.rows.close(&mut self.sink);
            self.labels.puzzle("", &mut self.sink);
            let may_end = self.expected.is_none() && !text.trim_end().ends_with([',', ';']);
            return self.list.push(number, &items, may_end, &mut self.sink);
        }
        self.list.close(&mut self.sink);
        let is_taken = self.allows(&[Family::Lines, Family::Table])
            && self.takes_whole_puzzle(number, source, &text)
            || self.takes_table_row(number, source, &text)
            || self.allows(&[Family::Rows, Family::Table])
                && self.takes_grid_row(number, source, (&text, None));
        if !is_taken {
            self.text(number, source);
        }
    }

    /// Of the ways to read signs that stand for several blanks, the first that gives a whole puzzle
    /// or a whole row.
    fn normalised<'a>(&self, source: &'a str) -> Cow<'a, str> {
        let text = normalise(source, Dashes::SINGLE);
        let is_whole = |text: &str| {
            let context = Context { source, expected: self.expected, ..Context::default() };
            matches!(line::find(text, context), Some(Ok(_)))
                || matches!(row::recognise(text, None), Drawn::Row(fields) if fields.len() == 9)
        };
        let has_dashes = !source.is_ascii() && source.contains(['–', '—', '―']);
        let dotted = as_ellipses(&text).filter(|_| text.contains('.') || self.rows.is_midway());
        if !has_dashes && dotted.is_none() || is_whole(&text) {
            return text;
        }
        let dashed = Dashes::JOINED.into_iter().map(|dashes| normalise(source, dashes));
        dashed.chain(dotted.map(Cow::from)).find(|reading| is_whole(reading)).unwrap_or(text)
    }

    fn takes_whole_puzzle(&mut self, number: u64, source: &str, text: &str) -> bool {
        let (expected, beside_solutions) = (self.expected, self.beside_solutions);
        // Amid the rows of a 9×9, a line with too many cells is a slip.
        let evidence = (!self.rows.is_midway()).then(|| self.sink.evidence());
        let context = Context { source, expected, beside_solutions, leading_fields: 0, evidence };
        let (mut label, mut is_named) = ("", expected.is_some());
        let (puzzle, own_title) = if let Some(table) = &mut self.table {
            let Some(puzzle) = table.find(text, context) else { return false };
            (table.has_rows, is_named) = (true, is_named || table.is_sure());
            (puzzle, table.title(source))
        } else {
            match line::find(text, context) {
                None => return false,
                Some(Ok(found)) => {
                    (self.beside_solutions, label) = (found.has_solution, &text[..found.start]);
                    // The title is taken from the line as typed.
                    let signs = text[..found.end].matches('#').count();
                    let typed = source.splitn(signs + 2, '#').nth(signs + 1);
                    let comment =
                        text[found.end..].split_once('#').map(|split| typed.unwrap_or(split.1));
                    (Ok(found.puzzle), comment.map(str::to_owned))
                }
                Some(Err(Miss::Fault(message))) => (Err(message), None),
                Some(Err(Miss::Solution)) => {
                    self.close();
                    self.labels.other_record(&mut self.sink);
                    self.sink.solution(number);
                    return true;
                }
            }
        };
        self.close();
        match puzzle {
            Ok(_) => self.labels.puzzle(label, &mut self.sink),
            Err(_) => self.labels.other_record(&mut self.sink),
        }
        self.sink.title.take_if(|_| self.title_is_comment);
        self.among_lines = self.sink.title.is_none() || self.table.is_some();
        if let Some(title) = own_title {
            self.sink.set_title(&title);
        }
        self.takes_plain = self.among_lines
            && puzzle.is_ok()
            && self.sink.setup.keeps_classic()
            && self.table.as_ref().is_none_or(|table| table.is_plain(self.sink.setup.columns));
        let is_played = names::announces_position(label);
        let puzzle =
            puzzle.map(|later| if is_played { self.sink.played_on_last(later) } else { later });
        self.keep_columns(source);
        match is_named {
            true => self.sink.named(number, puzzle, Some(source)),
            false => self.sink.puzzle(number, puzzle, Some(source)),
        }
        true
    }

    /// A row of a table in which nothing resembles a puzzle.
    fn takes_table_row(&mut self, number: u64, source: &str, text: &str) -> bool {
        let Some(table) = &self.table else { return false };
        let fits = table.fits(text) || text.contains(NO_VALUE);
        if fits {
            let message = table.missing(text);
            self.keep_columns(source);
            self.sink.error(number, message);
            return true;
        }
        table.has_rows && !text.contains(char::is_alphanumeric)
    }

    /// Gives the next record the other fields of `source`, if that is a row of a table.
    fn keep_columns(&mut self, source: &str) {
        let table = self.table.as_ref().filter(|_| self.sink.setup.columns);
        self.sink.columns = table.and_then(|table| table.columns(source));
    }

    fn takes_grid_row(
        &mut self,
        number: u64,
        source: &str,
        (text, known): (&str, Option<Part>),
    ) -> bool {
        if self.among_lines && text.contains(NO_VALUE) {
            self.sink.error(number, UNCALCULATED);
            return true;
        }
        let yielded = self.sink.ready.len();
        match self.rows.take(number, (text, known), self.among_lines, &mut self.sink) {
            Taken::No => return false,
            Taken::Frame => {}
            Taken::Row => {
                self.follows_row = self.rows.is_open();
                self.labels.puzzle("", &mut self.sink);
            }
            Taken::Title(title) => self.text(number, &title),
            Taken::Header => self.table = Table::of_header(text, source),
        }
        if self.sink.ready.iter().skip(yielded).any(Result::is_ok) || self.sink.held().is_some() {
            (self.among_lines, self.table) = (false, None);
        }
        true
    }

    /// A line with no cells: a header, a title, or among one-line puzzles a fault.
    fn text(&mut self, number: u64, source: &str) {
        self.close();
        self.first_text.get_or_insert_with(|| (number, source.chars().take(100).collect()));
        let header = Table::of_header(&normalise(source, Dashes::SINGLE), source);
        let is_strict = !self.allows(&[Family::Rows, Family::Table]);
        let is_stray = self.among_lines && (self.is_in_table() || !names::is_heading(source));
        if header.is_some() {
            self.labels.other_record(&mut self.sink);
            (self.table, self.sink.title) = (header, None);
            // A single word such as "Sudoku" is the title, if a grid follows.
            if !source.contains([',', ';', '\t', '|']) {
                (self.sink.title, self.title_is_comment) = (tidy_title(source), true);
            }
        } else if is_strict || is_stray {
            let format = self
                .expected
                .map(|format| format!("{} is not in the format {format}", quoted(source)));
            self.labels.other_record(&mut self.sink);
            self.keep_columns(source);
            self.sink.error(number, format.unwrap_or_else(|| no_puzzle(source)));
        } else if !self.takes_remnant(number, source) {
            self.sink.set_title(source.trim_matches(['*', ' ', '\t']));
            self.title_is_comment = false;
        }
    }
}

pub fn no_puzzle(text: &str) -> String {
    if text.contains("://") {
        return "this link does not spell out a puzzle; open it and copy the digits".to_owned();
    }
    format!("no puzzle found in {}, where 81 cells or a grid of 9 rows are needed", quoted(text))
}
