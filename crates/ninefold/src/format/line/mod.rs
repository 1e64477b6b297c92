//! Finds the puzzle in a line, whatever stands before and after it.

mod groups;
pub mod hashed;
pub mod near_miss;
pub mod plain;

use super::common::field::{digit, is_cell_symbol};
use super::common::names;
use super::common::puzzle::{Parsed, Puzzle};
use super::common::sink::ONLY_A_SOLUTION;
use super::exchange::{self, sight};
use super::sized::Evidence;
use super::{Format, hodoku, link, solo, sukaku};
use crate::board::classic::*;
use crate::board::{Cell, CellSet, Grid};
use crate::format::common::{doubt, rules};

/// What is known about a line from outside it.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    /// The line before it was normalised, to count characters in.
    pub source: &'a str,
    pub expected: Option<Format>,
    /// Whether the header or the lines before have a solution beside the puzzle.
    pub beside_solutions: bool,
    /// Fields that the header puts before 81 fields of one cell each.
    pub leading_fields: usize,
    /// Without it, only a 9×9 is found.
    pub evidence: Option<Evidence<'a>>,
}

/// A puzzle and where it stands in its line.
pub struct Found {
    pub puzzle: Puzzle,
    pub start: usize,
    pub end: usize,
    pub has_solution: bool,
}

/// Why a line that seems to hold a puzzle gives none.
pub enum Miss {
    Fault(String),
    /// It holds a full grid that it calls a solution.
    Solution,
}

impl Miss {
    pub fn message(self) -> String {
        match self {
            Self::Fault(message) => message,
            Self::Solution => ONLY_A_SOLUTION.to_owned(),
        }
    }
}

pub fn is_separator(byte: u8) -> bool {
    static SEPARATORS: [bool; 256] = {
        let (mut table, mut rest) = ([false; 256], b" \t,;|:\"'=/&#()[]{}<>@!".as_slice());
        while let [first, others @ ..] = rest {
            (table[*first as usize], rest) = (true, others);
        }
        table
    };
    SEPARATORS[usize::from(byte)]
}

/// The runs between separators, each with its offset.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    text.as_bytes().split(|&byte| is_separator(byte)).filter_map(move |token| {
        let range = start..start + token.len();
        start = range.end + 1;
        (!token.is_empty()).then(|| (range.start, &text[range]))
    })
}

/// `None` if nothing in the line resembles a whole puzzle.
pub fn find(text: &str, context: Context<'_>) -> Option<Result<Found, Miss>> {
    let whole = |parsed: Parsed| {
        let found = |puzzle| Found { puzzle, start: 0, end: text.len(), has_solution: false };
        parsed.map(found).map_err(Miss::Fault)
    };
    if let Some(parsed) = foreign(text, context.expected) {
        return Some(whole(parsed));
    }
    let solo = solo::find(text);
    let is_as_expected = match context.expected {
        Some(Format::Sukaku) => text.len() > sukaku::LENGTH - 81,
        Some(Format::Hodoku) => text.contains([':', '+']),
        Some(Format::Link) => text.contains('/'),
        Some(Format::Solo) => solo.is_some(),
        Some(Format::FPuzzles | Format::SudokuPad | Format::Iss) => {
            sight::short_link(text).is_some()
        }
        _ => true,
    };
    if !is_as_expected {
        return None;
    }
    if rules::are_summed_up(text) {
        return Some(Err(Miss::Fault(rules::SUMMED_UP.to_owned())));
    }
    if let Some(found) = context.evidence.filter(|_| solo.is_none()).and_then(|it| it.find(text)) {
        return Some(found.map_err(Miss::Fault));
    }
    if let Some(Ok(puzzle)) = solo {
        return Some(whole(Ok(puzzle)));
    }
    if let Some(parsed) = link::find_short(text) {
        return Some(whole(parsed));
    }
    let (mut open, mut full, mut fault) = (None::<Found>, None, None);
    for (start, token) in tokens(text).filter(|(_, token)| token.len() >= 81) {
        let end = start + token.len();
        let in_line = |puzzle| {
            if let Some(page) = link::page(&text[..start]).filter(|page| rules::names_variant(page))
            {
                return Err(rules::refusal(page));
            }
            let expected = context.expected == Some(Format::Hodoku);
            hodoku::with_removed(puzzle, &text[..start], &text[end..], expected)
        };
        let found = |puzzle| Found { puzzle, start, end, has_solution: false };
        match (parse(token, context.expected).map(|parsed| parsed.and_then(in_line)), &open) {
            (None, _) => {}
            (Some(Err(message)), _) => fault = fault.or(Some(message)),
            (Some(Ok(puzzle)), _) if puzzle.givens.is_full() => full = full.or(Some(found(puzzle))),
            (Some(Ok(puzzle)), None) => open = Some(found(puzzle)),
            (Some(Ok(puzzle)), Some(first)) => {
                if context.expected.is_none() && !first.puzzle.leads_to(&puzzle) {
                    return Some(Err(Miss::Fault(two_puzzles(text, first.start, start))));
                }
            }
        }
    }
    if let Some(open) = open {
        return Some(Ok(Found { has_solution: full.is_some(), ..open }));
    }
    let Some(full) = full else {
        let other = fault.map(Err).or_else(|| groups::find(text, context)).or(solo);
        // In JSON it takes a name to tell a link to the puzzle from one to its source.
        let short = || context.evidence.and_then(|_| sight::short_link(text)).map(Err);
        return other
            .or_else(short)
            .or_else(|| near_miss::diagnose(text, context.source).map(Err))
            .map(whole);
    };
    // The puzzle is elsewhere in the line, if anywhere.
    let (before, after) = (&text[..full.start], &text[full.end..]);
    let rest = format!("{before}{}{after}", " ".repeat(full.end - full.start));
    let elsewhere = fault.map(Err).or_else(|| groups::find(&rest, context));
    if let Some(parsed) = elsewhere.or_else(|| near_miss::diagnose(&rest, context.source).map(Err))
    {
        return Some(whole(parsed));
    }
    if context.expected.is_none() && tokens(before).any(|(_, word)| names::means_solution(word)) {
        return Some(Err(Miss::Solution));
    }
    let follows_empty_field = before.trim_end_matches(['"', ' ']).ends_with([',', ';'])
        && !before.contains(char::is_alphanumeric);
    let has_fields = text.contains([',', ';', '\t']) || !before.trim().is_empty();
    if follows_empty_field || context.beside_solutions && has_fields {
        return Some(Err(Miss::Fault(ONLY_A_SOLUTION.to_owned())));
    }
    Some(Ok(full))
}

/// The puzzle of another program that the line holds.
pub fn foreign(text: &str, expected: Option<Format>) -> Option<Parsed> {
    let mut found = sight::all(text).filter(|it| expected.is_none_or(|format| it.suits(format)));
    let first = exchange::read(found.next()?);
    Some(match found.take(4).all(|other| exchange::read(other) == first) {
        true => first,
        false => Err("two puzzles stand in this line; give each its own".to_owned()),
    })
}

fn two_puzzles(text: &str, first: usize, second: usize) -> String {
    let [first, second] = [first, second].map(|start| text[..start].chars().count() + 1);
    format!(
        "two different puzzles stand at characters {first} and {second}; give each its own line, \
         name one column \"puzzle\", or name the format \"line\" to take the first"
    )
}

/// The puzzle that one token spells, if its length says that it does.
fn parse(token: &str, expected: Option<Format>) -> Option<Parsed> {
    if let Some(parsed) = link::parse_position(token) {
        return Some(parsed);
    }
    let bytes = unwrapped(token).as_bytes();
    // A row of dashes or stars is a rule, not an empty grid.
    let is_rule = bytes.iter().all(|byte| b"-*_+".contains(byte)) && expected.is_none();
    if is_rule || !bytes.iter().all(|&byte| is_cell_symbol(byte) || byte == b'+') {
        return None;
    }
    if bytes.len() == sukaku::LENGTH {
        return Some(sukaku::digits(bytes).and_then(|marks| sukaku::puzzle(&marks)));
    }
    let (mut givens, mut entries, mut zeros) = (Grid::EMPTY, Grid::EMPTY, CellSet::EMPTY);
    let mut symbols = bytes.iter();
    for cell in Cell::ALL {
        match *symbols.next()? {
            b'+' => entries.set(cell, digit(*symbols.next()?)?),
            b'0' => zeros.insert(cell),
            byte => digit(byte).into_iter().for_each(|digit| givens.set(cell, digit)),
        }
    }
    if symbols.next().is_some() {
        return None;
    }
    if expected.is_none() && is_decimal(bytes) {
        return Some(Err("this is a number with a decimal point, not 81 cells: leading zeros \
                         were probably dropped; export again with the column as text"
            .into()));
    }
    Some(match entries {
        Grid::EMPTY => doubt::with_zeros(givens, zeros),
        _ => Ok(Puzzle::with_entries(givens, &entries)),
    })
}

/// Whether zeros are the blanks but for one dot, as in 79 digits and `.0`.
fn is_decimal(bytes: &[u8]) -> bool {
    let count = |symbol: u8| bytes.iter().filter(|&&byte| byte == symbol).count();
    count(b'.') == 1 && count(b'0') > 9
}

/// Without Markdown's emphasis, the `?` of a link or a full stop, where those cannot be blanks.
fn unwrapped(token: &str) -> &str {
    let is_whole = |inner: &&str| inner.len() == 81;
    if is_whole(&token) {
        return token;
    }
    let emphasised = ["**", "__", "*", "_"].into_iter().find_map(|mark| {
        let inner = token.strip_prefix(mark)?.strip_suffix(mark)?;
        (!inner.contains(&mark[..1])).then_some(inner).filter(is_whole)
    });
    let after_query =
        || token.split_once('?').map(|split| split.1).filter(|inner| !inner.contains('?'));
    let before_stop = || {
        let inner = token.strip_suffix(".0").or_else(|| token.strip_suffix(['.', '?']))?;
        let last = token.as_bytes()[inner.len()];
        (!inner.contains(char::from(last))).then_some(inner)
    };
    let inner = emphasised.or_else(|| after_query().filter(is_whole));
    inner.or_else(|| before_stop().filter(is_whole)).unwrap_or(token)
}
