//! JSON in its usual shapes, our own output among them.
//!
//! Each array or object is reduced to a [`Value`] as it closes, and the puzzles in a list are yielded
//! one by one, so memory does not grow with the document.

use serde::Serialize;

use super::field::{Field, assemble};
use super::json_tokens::{Token, Tokens};
use super::limits::{JSON_DEPTH, ROW_CELLS};
use super::line::{self, Context, Miss};
use super::names::Role;
use super::normalise::{Dashes, normalise};
use super::puzzle::{Parsed, miscount, other_size, quoted};
use super::row::{self, Drawn};
use super::sink::{ONLY_A_SOLUTION, Sink, tidy_title};
use super::sukaku;
use crate::board::{DigitSet, Position};

const VERSION: u32 = 1;
/// Fields of our own output that may hold grids, but not the puzzle.
const PASSED_OVER: [&str; 8] =
    ["steps", "step", "proof", "advice", "difficulty", "intervals", "layers", "candidates"];
/// The most cells or rows that are kept of one array: those of a 25x25 grid.
const LONGEST_ARRAY: usize = 625;

pub(super) fn object(position: &Position, title: Option<&str>) -> String {
    #[derive(Serialize)]
    struct Saved<'a> {
        version: u32,
        #[serde(flatten)]
        position: &'a Position,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<&'a str>,
    }
    let saved = Saved { version: VERSION, position, title };
    // Text and numbers always serialise.
    serde_json::to_string(&saved).unwrap_or_default()
}

/// Where JSON begins in a line: at its start, or after `name =` as in a program.
pub(super) fn start(text: &str) -> Option<usize> {
    let start = text.find(['[', '{'])?;
    let (before, after) = (text[..start].trim_end(), text[start + 1..].trim_start());
    let is_call = before.ends_with('(')
        && before.bytes().all(|byte| byte.is_ascii_alphabetic() || b"._ =(".contains(&byte));
    if !(before.is_empty() || before.ends_with('=') || is_call) {
        return None;
    }
    let is_json = if text.as_bytes()[start] == b'{' {
        let is_key =
            after.split_once(':').is_some_and(|(name, _)| name.chars().all(char::is_alphabetic));
        after.starts_with(['"', '\'']) || is_key || before.is_empty() && matches!(after, "" | "}")
    } else {
        // One row of a grid in brackets is left to the grids.
        let is_row = after
            .split_once(']')
            .is_some_and(|(row, _)| row.len() < 60 && !row.contains(['[', '{']) && !row.is_empty());
        let opens_value =
            after.starts_with(|first: char| "[]{\"'-".contains(first) || first.is_ascii_digit());
        !is_row
            && (after.is_empty()
                || opens_value
                || after.starts_with("null")
                || after.starts_with("None"))
    };
    is_json.then_some(start)
}

/// A puzzle, or what was meant as one.
struct Board {
    line: u64,
    puzzle: Parsed,
    title: Option<String>,
}

impl Board {
    fn at(line: u64, puzzle: Parsed) -> Self {
        Self { line, puzzle, title: None }
    }

    fn is_full(&self) -> bool {
        self.puzzle.as_ref().is_ok_and(|puzzle| puzzle.givens.is_full())
    }

    fn emit(self, sink: &mut Sink) {
        sink.title = self.title;
        sink.puzzle(self.line, self.puzzle, None);
    }
}

enum Value {
    Cell(Field),
    Row(Vec<Field>),
    Board(Board),
    /// An object with no puzzle, and what to say if one was expected.
    Other(String),
    /// A list whose puzzles have been yielded.
    Yielded,
}

impl Value {
    fn of_scalar(line: u64, source: &str) -> Self {
        let text = normalise(source, Dashes::SINGLE).replace(['\n', '\r'], " ");
        if let Some(found) = line::find(&text, Context { source, ..Context::default() }) {
            let puzzle = found.map(|found| found.puzzle).map_err(Miss::message);
            return Self::Board(Board::at(line, puzzle));
        }
        match (text.len() >= 9).then(|| row::recognise(&text, true)) {
            Some(Drawn::Row(fields)) if fields.len() >= 9 => Self::Row(fields),
            _ => Self::Cell(Field::of_value(&text)),
        }
    }

    /// What it is where a puzzle must be.
    fn into_board(self, line: u64) -> Option<Board> {
        let message = match self {
            Self::Board(board) => return Some(board),
            Self::Yielded => return None,
            Self::Cell(Field::Text(text)) => format!("{text} is not a puzzle of 81 cells"),
            Self::Cell(_) => "a single value stands where 81 cells are needed".to_owned(),
            Self::Row(fields) => miscount(fields.len(), "cell", 81),
            Self::Other(message) => message,
        };
        Some(Board::at(line, Err(message)))
    }
}

#[derive(Default)]
struct Array {
    /// What is not known to be a puzzle, with its line.
    items: Vec<(u64, Value)>,
    length: usize,
    is_list: bool,
    after_puzzle: bool,
}

impl Array {
    fn add(&mut self, line: u64, value: Value, sink: &mut Sink) {
        self.length += 1;
        self.is_list |= matches!(value, Value::Board(_) | Value::Yielded);
        if self.items.len() < LONGEST_ARRAY {
            self.items.push((line, value));
        }
        if !self.is_list {
            return;
        }
        for board in self.items.drain(..).filter_map(|(line, item)| item.into_board(line)) {
            // A pair is a puzzle and its solution.
            let is_solution = self.length == 2 && self.after_puzzle && board.is_full();
            self.after_puzzle = !board.is_full();
            if !is_solution {
                board.emit(sink);
            }
        }
    }

    fn close(self, line: u64) -> Value {
        if self.is_list {
            return Value::Yielded;
        }
        let failed = |line, message| Value::Board(Board::at(line, Err(message)));
        let (mut fields, mut lines, mut rows) = (Vec::new(), Vec::new(), 0);
        let mut uneven = None;
        for (line, item) in self.items {
            match item {
                Value::Cell(field) => fields.push(field),
                Value::Row(row) => {
                    rows += 1;
                    uneven = uneven.or((row.len() != 9).then_some((line, rows, row.len())));
                    fields.extend(row);
                }
                other => return other,
            }
            lines.resize(fields.len(), line);
        }
        match (rows, fields.len(), uneven) {
            (0, ..=ROW_CELLS, _) => Value::Row(fields),
            (0, 256, _) => failed(line, other_size(16)),
            (_, _, Some((_, _, width))) if width == rows && rows > 3 => {
                failed(line, other_size(rows))
            }
            (9, _, Some((line, row, width))) => {
                failed(line, format!("in row {row}, {}", miscount(width, "cell", 9)))
            }
            (0 | 9, 81, _) => match assemble(&fields, false) {
                Ok(puzzle) => Value::Board(Board::at(line, Ok(puzzle))),
                Err(fault) => failed(lines[fault.cell.index()], fault.message),
            },
            (0, _, _) => failed(line, miscount(self.length, "cell", 81)),
            _ => failed(line, miscount(self.length, "row", 9)),
        }
    }
}

#[derive(Default)]
struct Object {
    /// The name of the value that comes next.
    key: Option<String>,
    /// The puzzle under the surest name so far, with its rank.
    named: Option<(usize, Board)>,
    /// Puzzles under other names.
    unnamed: Vec<Board>,
    position: Option<Board>,
    marks: Option<Result<[DigitSet; 81], String>>,
    title: Option<String>,
    /// The error that one of our commands wrote in place of an answer.
    error: Option<String>,
    /// Its digit, if the object is one cell.
    cell: Option<Field>,
    is_entry: bool,
    has_solution: bool,
    has_yielded: bool,
}

impl Object {
    /// Whether the value that comes next is of no use.
    fn passes_over(&self) -> bool {
        let Some(key) = &self.key else { return false };
        let role = Role::of(key);
        let has_puzzle = self.named.as_ref().is_some_and(|(_, board)| board.puzzle.is_ok());
        role == Role::Solution
            || PASSED_OVER.contains(&key.as_str())
            || has_puzzle && role == Role::Other
    }

    fn add_scalar(&mut self, line: u64, text: String, sink: &mut Sink) {
        match self.key.as_deref() {
            None => {
                self.has_solution |= Role::of(&text) == Role::Solution;
                return self.key = Some(text);
            }
            Some("error") => self.error = tidy_title(&text),
            Some("marks") if text.len() == sukaku::LENGTH => {
                self.marks = Some(sukaku::digits(text.as_bytes()))
            }
            Some("given" | "isGiven" | "fixed") => self.is_entry = text == "false",
            Some("value" | "digit") if text.len() < 9 => self.cell = Some(Field::of_value(&text)),
            Some(key) if Role::of(key) == Role::Title => self.title = tidy_title(&text),
            Some(_) if self.passes_over() => {}
            Some(_) => self.add(line, Value::of_scalar(line, &text), sink),
        }
        self.key = None;
    }

    fn add(&mut self, line: u64, value: Value, sink: &mut Sink) {
        let key = self.key.take().unwrap_or_default();
        let role = Role::of(&key);
        self.has_yielded |= matches!(value, Value::Yielded);
        let is_wanted = matches!(value, Value::Board(_)) || role.is_surely_puzzle();
        let Some(board) = value.into_board(line).filter(|_| is_wanted) else { return };
        match role {
            Role::Puzzle { rank } if self.named.as_ref().is_none_or(|(best, _)| rank < *best) => {
                self.named = Some((rank, board));
            }
            Role::Puzzle { .. } => {}
            Role::Position => self.position = Some(board),
            _ => self.unnamed.push(Board { title: board.title.or(tidy_title(&key)), ..board }),
        }
        if self.unnamed.len() > LONGEST_ARRAY {
            self.has_yielded = true;
            self.unnamed.drain(..).for_each(|board| board.emit(sink));
        }
    }

    fn close(mut self, line: u64, sink: &mut Sink) -> Value {
        if self.unnamed.iter().any(|board| !board.is_full()) || self.has_solution {
            self.unnamed.retain(|board| !board.is_full());
        }
        let board = match (self.named, self.position) {
            (Some((_, named)), Some(later)) => {
                let puzzle = named.puzzle.and_then(|puzzle| puzzle.advanced_to(&later.puzzle?));
                Some(Board { puzzle, ..named })
            }
            (Some((_, board)), None) | (None, Some(board)) => Some(board),
            (None, None) if self.unnamed.len() == 1 && !self.has_yielded => self.unnamed.pop(),
            (None, None) => None,
        };
        let board = match (board, self.marks) {
            (Some(board), Some(marks)) => Some(Board {
                puzzle: board.puzzle.and_then(|puzzle| Ok(puzzle.keeping(&marks?))),
                ..board
            }),
            (None, Some(marks)) => Some(Board::at(line, marks.and_then(sukaku::puzzle))),
            (board, None) => board,
        };
        if let Some(board) = board {
            let line = if board.puzzle.is_ok() { line } else { board.line };
            return Value::Board(Board { line, title: self.title.or(board.title), ..board });
        }
        if self.has_yielded || !self.unnamed.is_empty() {
            self.unnamed.into_iter().for_each(|board| board.emit(sink));
            return Value::Yielded;
        }
        match (self.cell, self.error) {
            (Some(Field::Lone(digit)), _) if self.is_entry => Value::Cell(Field::Entry(digit)),
            (Some(field), _) => Value::Cell(field),
            (_, Some(error)) => Value::Other(format!("an earlier error stands here: {error}")),
            _ if self.has_solution => Value::Other(ONLY_A_SOLUTION.to_owned()),
            _ => Value::Other("the JSON object holds no puzzle; name it \"puzzle\"".to_owned()),
        }
    }
}

enum Container {
    Array(Array),
    Object(Box<Object>),
}

#[derive(Default)]
pub(super) struct Json {
    tokens: Tokens,
    /// The open arrays and objects, outermost first, each with its line.
    open: Vec<(u64, Container)>,
    /// How deep it is inside a value that is passed over.
    passing_depth: u64,
    /// Whether the rest of the line is dropped after an error.
    skips_line: bool,
}

impl Json {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Ends an object that began on the line before and was cut short, if `text` begins the next.
    pub fn resynchronise(&mut self, line: u64, text: &[u8], sink: &mut Sink) {
        let began_above =
            matches!(self.open.first(), Some((first, Container::Object(_))) if first + 1 == line);
        let awaits_items =
            matches!(self.open.last(), Some((_, Container::Array(array))) if array.length == 0);
        if began_above && !awaits_items && text.starts_with(b"{\"") {
            self.finish(sink);
        }
    }

    pub fn feed(&mut self, line: u64, bytes: &[u8], sink: &mut Sink) {
        for &byte in bytes {
            if self.skips_line {
                self.skips_line = byte != b'\n';
                continue;
            }
            for token in self.tokens.feed(byte).into_iter().flatten() {
                if let Err(message) = self.take(line, token, sink) {
                    sink.error(line, message);
                    *self = Self { skips_line: byte != b'\n', ..Self::default() };
                }
            }
        }
    }

    pub fn finish(&mut self, sink: &mut Sink) {
        if let Some((line, _)) = std::mem::take(self).open.first() {
            sink.error(*line, "the JSON that begins here is cut short: a bracket is not closed");
        }
    }

    fn take(&mut self, line: u64, token: Token, sink: &mut Sink) -> Result<(), String> {
        let depth = self.open.len();
        match (token, self.open.last_mut().map(|(_, container)| container)) {
            (Token::Unclosed, Some(Container::Array(array))) if depth == 1 => {
                array.add(line, Value::Board(Board::at(line, Err(unclosed()))), sink);
            }
            (Token::Unclosed, _) => return Err(unclosed()),
            (Token::Open(_), _) if self.passing_depth > 0 => self.passing_depth += 1,
            (Token::Close(_), _) if self.passing_depth > 0 => self.passing_depth -= 1,
            (Token::Scalar(_), _) if self.passing_depth > 0 => {}
            (Token::Open(_), Some(Container::Object(object))) if object.passes_over() => {
                object.key = None;
                self.passing_depth = 1;
            }
            (Token::Open(_), _) if depth == JSON_DEPTH => {
                return Err(format!("the JSON is nested deeper than the limit of {JSON_DEPTH}"));
            }
            (Token::Open(b'['), _) => self.open.push((line, Container::Array(Array::default()))),
            (Token::Open(_), _) => self.open.push((line, Container::Object(Box::default()))),
            (Token::Close(bracket), _) => match (bracket, self.open.pop()) {
                (b']', Some((first, Container::Array(array)))) => {
                    self.add(first, array.close(first), sink)
                }
                (b'}', Some((first, Container::Object(object)))) => {
                    let value = object.close(first, sink);
                    self.add(first, value, sink);
                }
                _ => {
                    return Err(format!(
                        "the {} in the JSON matches no opening bracket",
                        char::from(bracket)
                    ));
                }
            },
            (Token::Scalar(text), Some(Container::Object(object))) => {
                object.add_scalar(line, text, sink)
            }
            (Token::Scalar(text), Some(_)) => self.add(line, Value::of_scalar(line, &text), sink),
            // Such as the `;` after a value in a program.
            (Token::Scalar(text), None) if text.len() < 3 => {}
            (Token::Scalar(text), None) => match Value::of_scalar(line, &text) {
                Value::Board(board) => board.emit(sink),
                _ => return Err(format!("{} is not JSON that holds a puzzle", quoted(&text))),
            },
        }
        Ok(())
    }

    fn add(&mut self, line: u64, value: Value, sink: &mut Sink) {
        match self.open.last_mut() {
            Some((_, Container::Array(array))) => array.add(line, value, sink),
            Some((_, Container::Object(object))) => object.add(line, value, sink),
            None => value.into_board(line).into_iter().for_each(|board| board.emit(sink)),
        }
    }
}

fn unclosed() -> String {
    "a JSON string is not closed at the end of the line".to_owned()
}
