//! Hands a line that is part of a grid to the drawn grids or to the sheet.

use crate::format::bytes::NO_VALUE;
use crate::format::common::field::Field;
use crate::format::common::names::{Role, announces_solution};
use crate::format::common::puzzle::{not_81, quoted};
use crate::format::common::sink::{Awaited, Sink};
use crate::format::grid::evident;
use crate::format::grid::row::{self, Drawn};
use crate::format::grid::stack::Stack;
use crate::format::sheet::Sheet;
use crate::format::sheet::delimited::{self, Delimited};
use crate::format::simple_sudoku::{self, Move, Moves};

/// What a line turned out to be.
pub enum Taken {
    No,
    Row,
    /// A rule, or something else that has no cells.
    Frame,
    /// The title in a sheet's first field.
    Title(String),
    /// Names over the columns.
    Header,
}

/// What a line is to the readers of rows.
pub enum Part {
    Delimited(Delimited),
    Drawn(Drawn),
}

#[derive(Default)]
pub struct Rows {
    stack: Stack,
    sheet: Sheet,
    /// Those made on the grid that the sink holds.
    moves: Option<Moves>,
}

impl Rows {
    pub fn is_open(&self) -> bool {
        self.stack.is_open() || self.sheet.is_open()
    }

    pub fn is_midway(&self) -> bool {
        self.stack.is_midway() || self.sheet.is_midway()
    }

    /// Whether `text`, which is all white space, is a row of blanks.
    pub fn is_blank_row(&self, text: &str) -> bool {
        text.len() == 9 && self.stack.odd_blank() == Some(&Field::Empty)
            || text.matches('\t').count() >= 7
    }

    pub fn empty_line(&mut self, sink: &mut Sink) {
        self.stack.gap();
        self.sheet.empty_line(sink);
    }

    pub fn comment(&mut self, sink: &mut Sink) {
        self.sheet.close(sink);
        self.stack.gap();
    }

    pub fn close(&mut self, sink: &mut Sink) {
        self.stack.close(sink);
        self.sheet.close(sink);
    }

    /// What a line is, if it is [evidently](evident) part of a grid and nothing else.
    pub fn at_sight(&self, source: &str) -> Option<Part> {
        match evident::delimited(source) {
            Some(fields) => Some(Part::Delimited(Delimited::Row(fields))),
            None if self.sheet.is_open() => None,
            None => evident::drawn(source).map(Part::Drawn),
        }
    }

    /// `known` is what the line is [at sight](Self::at_sight), and `among_lines` is whether the puzzles
    /// before had one line each.
    pub fn take(
        &mut self,
        number: u64,
        (text, known): (&str, Option<Part>),
        among_lines: bool,
        sink: &mut Sink,
    ) -> Taken {
        if let Some(part) = known {
            return self.take_part(number, text, part, among_lines, sink);
        }
        if Move::resembles(text.trim()) && self.takes_move(number, text.trim(), sink) {
            return Taken::Frame;
        }
        if text.contains(NO_VALUE) {
            self.sheet.push_uncalculated(number);
            return Taken::Frame;
        }
        let text = self.without_lead(text, sink);
        let is_stray = among_lines && !self.is_open();
        let is_short = |it: &Delimited| matches!(it, Delimited::Row(fields) if fields.len() < 9);
        let part = match delimited::recognise(text, self.sheet.is_open()) {
            Some(delimited) if !(is_stray && is_short(&delimited)) => Part::Delimited(delimited),
            _ => Part::Drawn(row::recognise(text, self.stack.odd_blank())),
        };
        self.take_part(number, text, part, among_lines, sink)
    }

    fn take_part(
        &mut self,
        number: u64,
        text: &str,
        part: Part,
        among_lines: bool,
        sink: &mut Sink,
    ) -> Taken {
        let is_stray = among_lines && !self.is_open();
        match part {
            Part::Delimited(Delimited::Row(fields)) => {
                self.stack.close(sink);
                self.sheet.push(number, fields, sink);
            }
            Part::Delimited(Delimited::Title(title)) => return Taken::Title(title),
            Part::Delimited(Delimited::Labels) => {
                self.close(sink);
                return Taken::Header;
            }
            Part::Drawn(Drawn::Text) => return Taken::No,
            Part::Drawn(Drawn::Rule) if is_stray && !may_divide_lines(text) => return Taken::No,
            Part::Drawn(Drawn::Rule) => {
                self.rule(text.trim(), sink);
                return Taken::Frame;
            }
            Part::Drawn(Drawn::Row(fields)) if is_stray && !matches!(fields.len(), 9..=11) => {
                sink.error(number, not_81(fields.len()));
            }
            Part::Drawn(Drawn::Row(fields)) => {
                self.sheet.close(sink);
                self.stack.push(number, fields, sink);
            }
        }
        self.moves = None;
        Taken::Row
    }

    fn rule(&mut self, text: &str, sink: &mut Sink) {
        self.stack.gap();
        self.sheet.rule();
        // Only Simple Sudoku's grids wait for what follows, so that others are answered at once.
        if text.starts_with("*-") && !self.stack.is_open() {
            sink.next_awaits = Some(Awaited::Grids);
        } else if text == simple_sudoku::RULE && self.stack.is_midway() {
            sink.next_awaits.get_or_insert(Awaited::Moves);
        }
    }

    fn takes_move(&mut self, number: u64, text: &str, sink: &mut Sink) -> bool {
        let played = Move::parse(text);
        if played.is_none() && self.moves.is_none() {
            return false;
        }
        self.stack.close(sink);
        let follows_puzzle = sink.produced;
        match (sink.held(), played) {
            (Some(puzzle), Some(played)) => {
                let moves = self.moves.get_or_insert_with(|| Moves::after(puzzle));
                *puzzle = moves.play(puzzle.givens, &played);
            }
            _ if follows_puzzle => {
                sink.error(
                    number,
                    format!("{} is no move on a grid of Simple Sudoku", quoted(text)),
                );
            }
            _ => return false,
        }
        true
    }

    /// Takes off what stands before a whole row: a comment sign, or a label such as `Answer:`, which
    /// on a first row becomes the title.
    fn without_lead<'a>(&mut self, text: &'a str, sink: &mut Sink) -> &'a str {
        let start = text.trim_start();
        let (sign, rest) = start.split_at(
            start.len() - start.trim_start_matches(['%', '*', '-', ';', '!', '\'']).len(),
        );
        let is_apart = sign.starts_with('%') || rest.starts_with(' ');
        // A sign that the row has again may be its blank.
        if !sign.is_empty()
            && is_apart
            && !rest.contains(|symbol| sign.contains(symbol))
            && is_whole_row(rest)
        {
            return rest.trim_start();
        }
        let Some((label, rest)) = start.split_once(':') else { return text };
        let is_word = label.chars().take_while(|symbol| symbol.is_alphabetic()).count() > 2;
        // After any other word, nine digits are more likely a serial number.
        let is_number = rest.trim().bytes().all(|byte| byte.is_ascii_digit());
        let is_grid = announces_solution(label) || Role::of(label).is_surely_puzzle();
        if !is_word || is_number && !is_grid || !is_whole_row(rest) {
            return text;
        }
        let numbers_row = label.to_lowercase().starts_with("row");
        if is_grid || !numbers_row && !self.sheet.is_midway() && !self.stack.is_open() {
            self.close(sink);
            sink.release();
            sink.set_title(label);
        }
        rest.trim_start()
    }
}

fn is_whole_row(text: &str) -> bool {
    let is_cells = |fields: &[Field]| fields.len() >= 9 && !fields.iter().any(Field::is_text);
    matches!(delimited::recognise(text, false), Some(Delimited::Row(fields)) if is_cells(&fields))
        || matches!(row::recognise(text.trim(), None), Drawn::Row(fields) if fields.len() == 9 && is_cells(&fields))
}

/// Whether a line with no cells is a rule, column labels, or the separators of an empty row.
fn may_divide_lines(text: &str) -> bool {
    ["--", "==", "**", "__", "- -"].iter().any(|rule| text.contains(rule))
        || text.contains(char::is_alphabetic)
        || text.chars().all(|symbol| ",;|\t ".contains(symbol))
}
