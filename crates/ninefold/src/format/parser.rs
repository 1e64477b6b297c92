//! Decides which form each line belongs to.

use super::json::{self, Json};
use super::kind::Family;
use super::limits::{LINE_BYTES, MIB};
use super::line::{self, Context, Miss};
use super::list::{self, List};
use super::normalise::{Dashes, decode, normalise};
use super::opensudoku::{self, Document};
use super::puzzle::{Parsed, miscount, quoted};
use super::row::{self, Drawn};
use super::sheet::{self, Delimited, Sheet};
use super::sink::Sink;
use super::stack::Stack;
use super::table::Table;
use super::{Format, ReadError, Record, names, plain};

/// A line that ends whatever is open, as between the sheets of a workbook.
pub(super) const PAGE_BREAK: &str = "\x0C";
/// An input that begins with this many lines of binary data is given up.
const BINARY_LINES: u8 = 3;
const BINARY: &str = "this is binary data, not text";

#[derive(Default)]
pub(super) struct Parser {
    expected: Option<Format>,
    sink: Sink,
    stack: Stack,
    sheet: Sheet,
    list: List,
    json: Json,
    xml: Option<Document>,
    table: Option<Table>,
    /// Whether the last puzzle was one line with no title above it. Stray text is then a fault.
    in_list_of_lines: bool,
    beside_solutions: bool,
    /// Whether it is in a section of an `.sdk` file that holds no digits.
    skips_section: bool,
    /// Whether the waiting title is a comment, which only a grid right below it takes.
    title_is_comment: bool,
    /// Whether the line that is past the limit goes to the JSON reader.
    overlong_is_json: bool,
    first_text: Option<(u64, String)>,
    has_content: bool,
    has_puzzle: bool,
    binary_lines: u8,
    takes_plain: bool,
    stopped: bool,
}

impl Parser {
    pub fn expect(&mut self, format: Format) {
        self.expected = Some(format);
        self.stack.partly_marked = matches!(format, Format::Marks | Format::Sdx);
        self.sheet.partly_marked = self.stack.partly_marked;
        self.xml = (format.family() == Family::Xml).then(Document::default);
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.sink.ready.is_empty()
    }

    pub fn take(&mut self) -> Option<Result<Record, ReadError>> {
        self.sink.ready.pop_front()
    }

    pub fn has_stopped(&self) -> bool {
        self.stopped
    }

    /// Whether a plain line would now give its record and change nothing else.
    #[inline]
    pub fn takes_plain(&self) -> bool {
        self.takes_plain
    }

    pub fn line(&mut self, number: u64, bytes: &[u8]) {
        if self.takes_plain
            && let Some((record, has_solution)) = plain::with_tail(number, bytes)
        {
            self.beside_solutions = has_solution;
            return self.sink.push(Ok(record));
        }
        self.takes_plain = false;
        self.dispatch(number, bytes);
        self.has_puzzle |= self.sink.ready.iter().any(Result::is_ok);
    }

    /// Takes a part of a line that is longer than the limit.
    pub fn overlong_piece(&mut self, number: u64, bytes: &[u8], is_first: bool, is_last: bool) {
        let mut bytes = bytes;
        if is_first {
            (self.takes_plain, self.has_content) = (false, true);
            bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            let start = decode(&bytes[..200]);
            self.json.resynchronise(number, bytes, &mut self.sink);
            self.overlong_is_json = self.is_json(&start) == Some(0) || self.json.is_open();
            self.close_all();
            if !self.overlong_is_json && !self.is_xml(&start) {
                if bytes.contains(&0) && !self.has_puzzle {
                    return self.abort(number, BINARY.to_owned());
                }
                let limit = LINE_BYTES / MIB;
                self.sink
                    .error(number, format!("the line is longer than the limit of {limit} MiB"));
            }
        }
        for bytes in [bytes, if is_last { b"\n" } else { b"" }] {
            match &mut self.xml {
                Some(document) => document.feed(number, bytes, &mut self.sink),
                None if self.overlong_is_json => self.json.feed(number, bytes, &mut self.sink),
                None => {}
            }
        }
    }

    pub fn finish(&mut self) {
        if self.stopped {
            return;
        }
        self.close_all();
        self.json.feed(0, b"\n", &mut self.sink);
        self.json.finish(&mut self.sink);
        if let Some(document) = &mut self.xml {
            document.finish(&mut self.sink);
        }
        (self.stopped, self.takes_plain) = (true, false);
        if self.sink.produced {
            return;
        }
        self.sink.push(Err(match self.first_text.take() {
            _ if !self.has_content => ReadError::fatal(1, "the input is empty"),
            _ if self.xml.is_some() => ReadError::fatal(1, "the XML holds no OpenSudoku <game>"),
            _ if self.table.is_some() => ReadError::fatal(1, "no puzzle follows the header"),
            Some((line, text)) => ReadError::at(line, no_puzzle(&text)),
            None => ReadError::fatal(1, "the input holds no puzzle, only comments or rules"),
        }));
    }

    /// Gives up on the input.
    pub fn abort(&mut self, number: u64, message: String) {
        self.close_all();
        self.sink.push(Err(ReadError::fatal(number, message)));
        (self.stopped, self.takes_plain) = (true, false);
    }

    fn allows(&self, families: &[Family]) -> bool {
        self.expected.is_none_or(|format| families.contains(&format.family()))
    }

    fn is_json(&self, text: &str) -> Option<usize> {
        match self.expected {
            _ if self.xml.is_some() => None,
            Some(Format::Json) => Some(0),
            None if self.table.as_ref().is_none_or(|table| !table.has_rows) => json::start(text),
            _ => None,
        }
    }

    fn is_xml(&mut self, text: &str) -> bool {
        if self.xml.is_none() && self.expected.is_none() && opensudoku::begins(text) {
            self.close_all();
            self.xml = Some(Document::default());
        }
        self.xml.is_some()
    }

    fn close_grids(&mut self) {
        self.stack.close(&mut self.sink);
        self.sheet.close(&mut self.sink);
        self.list.close(&mut self.sink);
    }

    fn close_all(&mut self) {
        self.close_grids();
        self.sink.release();
    }

    fn dispatch(&mut self, number: u64, bytes: &[u8]) {
        let source = decode(bytes);
        // 0x1A ends the files of some old programs.
        let source = source.trim_end_matches('\x1A');
        self.has_content |= !source.trim().is_empty();
        self.json.resynchronise(number, bytes, &mut self.sink);
        let json_start = if self.json.is_open() { Some(0) } else { self.is_json(source) };
        if let Some(start) = json_start.filter(|_| !source.starts_with("```")) {
            self.close_all();
            self.in_list_of_lines = self.sink.produced && !self.json.is_open();
            self.json.feed(number, source[start..].as_bytes(), &mut self.sink);
            self.json.feed(number, b"\n", &mut self.sink);
            self.in_list_of_lines |= source.starts_with("{\"") && !self.json.is_open();
        } else if let (true, Some(document)) = (self.is_xml(source), &mut self.xml) {
            document.feed(number, source.as_bytes(), &mut self.sink);
            document.feed(number, b"\n", &mut self.sink);
        } else if source.contains(|symbol| matches!(symbol, '\0'..='\x08' | '\x0E'..='\x1A')) {
            self.binary_line(number);
        } else if !self.takes_directive(source) && !self.skips_section {
            self.content(number, source);
        }
    }

    fn binary_line(&mut self, number: u64) {
        self.close_all();
        self.binary_lines = self.binary_lines.saturating_add(1);
        if self.binary_lines >= BINARY_LINES && !self.has_puzzle {
            self.abort(number, BINARY.to_owned());
        } else {
            self.sink.error(number, BINARY);
        }
    }

    /// Handles comments, code fences, page breaks and the sections of an `.sdk` file.
    fn takes_directive(&mut self, source: &str) -> bool {
        let text = source.trim();
        let section = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let is_fence =
            ["```", "~~~"].iter().any(|fence| text.starts_with(fence)) && text.len() < 20;
        // Spreadsheets write errors such as #N/A, and tables may name their first column #.
        let is_field = ["#N/A", "#DIV/", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#,", "#;"];
        let is_comment =
            text.starts_with('#') && !is_field.iter().any(|start| text.starts_with(start));
        if source == PAGE_BREAK {
            self.close_all();
            (self.table, self.in_list_of_lines, self.sink.title) = (None, false, None);
        } else if is_comment || text.starts_with("//") {
            self.comment(text);
        } else if is_fence || text.starts_with("sep=") && text.len() == 5 {
            self.close_grids();
        } else if let Some(name @ ("Puzzle" | "State")) = section {
            self.close_grids();
            if name == "Puzzle" {
                self.sink.release();
            }
            (self.sink.hold_next, self.skips_section) = (name == "Puzzle", false);
        } else if let Some("PencilMarks" | "Colours" | "Colors" | "Properties") = section {
            self.close_all();
            self.skips_section = true;
        } else {
            return false;
        }
        true
    }

    fn comment(&mut self, text: &str) {
        self.sheet.close(&mut self.sink);
        if self.stack.is_open() {
            return self.stack.gap();
        }
        let title = match text.as_bytes() {
            [b'#', b'D', ..] => &text[2..],
            [b'#', b' ', ..] => &text[1..],
            [b'#', b'#', ..] => text.trim_start_matches('#'),
            _ => return,
        };
        self.close_all();
        self.sink.set_title(title);
        self.title_is_comment = true;
    }

    fn content(&mut self, number: u64, source: &str) {
        let text = self.normalised(source);
        let in_table = self.table.as_ref().is_some_and(|table| table.has_rows);
        let is_spaced_row = text.len() == 9 && self.stack.is_spaced();
        let is_sheet_row = !in_table && text.matches('\t').count() >= 8;
        if text.trim().is_empty() && !is_spaced_row && !is_sheet_row {
            self.stack.gap();
            self.sheet.empty_line(&mut self.sink);
            return self.list.close(&mut self.sink);
        }
        if let Some(items) = list::items(&text).filter(|_| self.allows(&[Family::List])) {
            self.stack.close(&mut self.sink);
            self.sheet.close(&mut self.sink);
            let may_end = self.expected.is_none() && !text.trim_end().ends_with([',', ';']);
            return self.list.push(number, &items, may_end, &mut self.sink);
        }
        self.list.close(&mut self.sink);
        if self.allows(&[Family::Lines, Family::Table])
            && self.takes_whole_puzzle(number, source, &text)
        {
            return;
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.has_rows || table.fits(&text))
        {
            let was_in_quotes = table.in_quotes;
            table.in_quotes ^= source.matches('"').count() % 2 == 1;
            if was_in_quotes || table.in_quotes || !text.contains(char::is_alphanumeric) {
                return;
            }
            if table.fits(&text) {
                return self.sink.error(number, table.missing(&text));
            }
        }
        if !(self.allows(&[Family::Rows, Family::Table]) && self.takes_row(number, &text)) {
            self.text(number, source);
        }
    }

    /// Of the ways to read long dashes, the first that gives a whole puzzle or a whole row.
    fn normalised<'a>(&self, source: &'a str) -> std::borrow::Cow<'a, str> {
        let text = normalise(source, Dashes::SINGLE);
        let is_whole = |text: &str| {
            let context = Context { source, expected: self.expected, ..Context::default() };
            matches!(line::find(text, context), Some(Ok(_)))
                || matches!(row::recognise(text, false), Drawn::Row(fields) if fields.len() == 9)
        };
        if !source.contains(['–', '—', '―']) || is_whole(&text) {
            return text;
        }
        let mut readings = Dashes::JOINED.into_iter().map(|dashes| normalise(source, dashes));
        readings.find(|reading| is_whole(reading)).unwrap_or(text)
    }

    fn takes_whole_puzzle(&mut self, number: u64, source: &str, text: &str) -> bool {
        let (expected, beside_solutions) = (self.expected, self.beside_solutions);
        let context = Context { source, expected, beside_solutions, leading_fields: 0 };
        let (puzzle, own_title): (Parsed, _) = if let Some(table) = &mut self.table {
            let Some(puzzle) = table.find(text, context) else { return false };
            let is_odd = source.matches('"').count() % 2 == 1;
            (table.has_rows, table.in_quotes) = (true, is_odd && !table.in_quotes);
            (puzzle, table.title(source))
        } else {
            match line::find(text, context) {
                None => return false,
                Some(Ok(found)) => {
                    self.beside_solutions = found.has_solution;
                    let comment = text[found.end..].split_once('#');
                    (Ok(found.puzzle), comment.map(|(_, comment)| comment.to_owned()))
                }
                Some(Err(Miss::Fault(message))) => (Err(message), None),
                Some(Err(Miss::Solution)) => {
                    self.close_all();
                    self.sink.solution(number);
                    return true;
                }
            }
        };
        self.close_all();
        if self.title_is_comment {
            self.sink.title = None;
        }
        self.in_list_of_lines = self.sink.title.is_none() || self.table.is_some();
        if let Some(title) = own_title {
            self.sink.set_title(&title);
        }
        self.takes_plain = self.in_list_of_lines
            && puzzle.is_ok()
            && self.table.as_ref().is_none_or(|table| table.is_plain());
        self.sink.puzzle(number, puzzle, Some(source));
        true
    }

    fn takes_row(&mut self, number: u64, text: &str) -> bool {
        let is_stray = self.in_list_of_lines && !self.stack.is_open() && !self.sheet.is_open();
        match sheet::recognise(text, self.sheet.is_open()) {
            Some(Delimited::Row(fields)) if !(is_stray && fields.len() < 9) => {
                self.stack.close(&mut self.sink);
                self.sheet.push(number, fields, &mut self.sink);
            }
            Some(Delimited::Title(title)) => self.text(number, &title),
            Some(Delimited::Labels) => {
                self.close_grids();
                self.table = Table::of_header(text);
            }
            _ => match row::recognise(text, self.stack.is_spaced()) {
                Drawn::Text => return false,
                Drawn::Rule if is_stray && text.contains('?') => return false,
                Drawn::Rule => {
                    self.stack.gap();
                    self.sheet.rule();
                    // Simple Sudoku frames the givens so, and then the entries and the marks.
                    self.sink.hold_next |= text.trim().starts_with("*-") && !self.stack.is_open();
                }
                Drawn::Row(fields) if is_stray && !matches!(fields.len(), 9..=11) => {
                    self.sink.error(number, miscount(fields.len(), "cell", 81));
                }
                Drawn::Row(fields) => {
                    self.sheet.close(&mut self.sink);
                    self.stack.push(number, fields, &mut self.sink);
                    if self.sink.ready.back().is_some_and(Result::is_ok) || self.sink.is_holding() {
                        (self.in_list_of_lines, self.table) = (false, None);
                    }
                }
            },
        }
        true
    }

    /// A line with no cells: a header, a title, or among one-line puzzles a fault.
    fn text(&mut self, number: u64, source: &str) {
        self.close_all();
        self.first_text.get_or_insert_with(|| (number, source.chars().take(100).collect()));
        let header = Table::of_header(&normalise(source, Dashes::SINGLE));
        let in_table = self.table.as_ref().is_some_and(|table| table.has_rows);
        let is_strict = !self.allows(&[Family::Rows, Family::Table]);
        if header.is_some()
            && !(in_table && names::is_heading(source) && !source.contains([',', ';', '\t']))
        {
            (self.table, self.sink.title) = (header, None);
        } else if is_strict || self.in_list_of_lines && (in_table || !names::is_heading(source)) {
            self.sink.error(number, no_puzzle(source));
        } else {
            self.sink.set_title(source.trim_matches(['*', ' ', '\t']));
            self.title_is_comment = false;
        }
    }
}

fn no_puzzle(text: &str) -> String {
    if text.contains("://") {
        return "this link does not spell out a puzzle; open it and copy the digits".to_owned();
    }
    format!("no puzzle found in {}, where 81 cells or a grid of 9 rows are needed", quoted(text))
}
