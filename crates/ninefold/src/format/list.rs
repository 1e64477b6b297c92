//! Lists of givens such as `a1=1, g2=7` or `r1c1=5`, which end at an empty line.

use super::common::field::{digit, is_classic_cell};
use super::common::puzzle::{Puzzle, quoted};
use super::common::sink::Sink;
use crate::board::classic::*;
use crate::board::{Cell, Grid};

/// The items of one line, as the name of a cell and a value.
pub(super) struct Items(Vec<(String, String)>);

/// The items, if `text` is such a list and nothing else.
pub(super) fn items(text: &str) -> Option<Items> {
    if !text.contains('=') {
        return None;
    }
    let text = text
        .split_once(':')
        .filter(|(label, _)| !label.contains('='))
        .map_or(text, |split| split.1);
    let text = text.trim_end_matches(['.', ' ']);
    let text = ["the rest empty", "the rest blank"]
        .iter()
        .fold(text, |text, end| text.trim_end_matches(end));
    let spaced = text.replace('=', " = ");
    let words = spaced.split([' ', '\t', ',', ';', '{', '}', '(', ')', '"']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && *word != "and").collect();
    let words = words.strip_prefix(&["-"]).or(words.strip_prefix(&["*"])).unwrap_or(&words);
    let is_cell_like = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().nth(1).is_some_and(|second| second.is_ascii_digit())
    };
    let item = |item: &[&str]| match *item {
        [name, "=", value] if is_cell_like(name) => Some((name.to_owned(), value.to_owned())),
        _ => None,
    };
    words
        .chunks(3)
        .map(item)
        .collect::<Option<Vec<_>>>()
        .filter(|items| !items.is_empty())
        .map(Items)
}

/// The list being read.
#[derive(Default)]
pub(super) struct List {
    first_line: Option<u64>,
    givens: Grid,
    fault: Option<(u64, String)>,
}

impl List {
    /// With `may_end`, a line long enough to be a puzzle is taken for one.
    pub fn push(&mut self, line: u64, Items(items): &Items, may_end: bool, sink: &mut Sink) {
        let is_whole = may_end && self.first_line.is_none() && items.len() >= Grid::FEWEST_GIVENS;
        self.first_line.get_or_insert(line);
        for (name, value) in items {
            if let Err(message) = self.set(name, value) {
                self.fault.get_or_insert((line, message));
            }
        }
        if is_whole {
            self.close(sink);
        }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let cell = name.parse::<Cell>().ok().filter(is_classic_cell);
        let cell = cell.ok_or_else(|| format!("{} is no cell such as r8c7 or g2", quoted(name)))?;
        let digit = match value.as_bytes() {
            b"0" => return Ok(()),
            &[byte] => digit(byte),
            _ => None,
        };
        let digit = digit.ok_or_else(|| format!("{} at {name} is no digit", quoted(value)))?;
        match self.givens.get(cell) {
            Some(earlier) if earlier != digit => Err(format!(
                "{name} is given as both {earlier} and {digit}; put an empty line between two puzzles"
            )),
            _ => {
                self.givens.set(cell, digit);
                Ok(())
            }
        }
    }

    pub fn close(&mut self, sink: &mut Sink) {
        if self.first_line.is_none() {
            return;
        }
        match std::mem::take(self) {
            Self { fault: Some((line, message)), .. } => sink.error(line, message),
            Self { first_line: Some(line), givens, .. } => {
                sink.puzzle(line, Ok(Puzzle::bare(givens)), None);
            }
            _ => {}
        }
    }
}

pub(super) fn line(givens: &Grid) -> String {
    let items: Vec<_> =
        givens.digits().map(|given| format!("{}={}", given.cell, given.digit)).collect();
    if items.is_empty() { "r1c1=0".to_owned() } else { items.join(", ") }
}
