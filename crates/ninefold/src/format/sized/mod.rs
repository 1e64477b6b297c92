//! Grids that are not 9×9.
//!
//! A damaged 9×9 can look like one, so they are read only on some evidence. Whatever is not taken
//! here is left to the readers of 9×9 grids, which say what is wrong with it.

pub mod cells;
pub mod square;

use self::cells::{grid, split};
use super::Setup;
use super::common::field::is_cell_symbol;
use super::common::puzzle::{Parsed, Puzzle};
use super::line::{Found, tokens};
use super::setup::GridRule;
use super::sukaku;
use crate::Control;
use crate::board::{Candidate, Cell, Digit, Marks, Position, Rules, SIZES};
use crate::search::list_within;

/// How often the solver may pause before a grid counts as not known to be unique. No caller can
/// cancel the reader, so its work must be bounded.
const SOLVER_PAUSES: u64 = 4001;

/// Whether a bounded search shows that `start` has exactly one solution.
pub fn is_proper(start: &Position) -> bool {
    list_within(start, 2, SOLVER_PAUSES, Control::new()).is_ok_and(|listed| listed.is_unique())
}

/// What may show that a text is of another size.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub setup: &'a Setup,
    /// The size of the puzzle before it.
    pub last_size: Option<usize>,
}

impl Evidence<'_> {
    pub fn is_stated(self, size: usize) -> bool {
        self.setup.size == Some(size)
    }

    /// Whether a `puzzle` that could be a damaged 9×9 is taken for what it seems.
    pub fn bears_out(self, puzzle: &Puzzle) -> bool {
        let size = puzzle.givens.size();
        // The first 16 cells of a sparse 9×9 can make a proper 4×4 by chance.
        let may_be_chance = size == 4 && self.last_size == Some(9);
        self.is_stated(size)
            || self.setup.any_size
            || self.last_size == Some(size)
            || !may_be_chance && self.is_unique(puzzle)
    }

    fn is_unique(self, puzzle: &Puzzle) -> bool {
        let list = GridRule::extend(&[], &self.setup.rules);
        let size = puzzle.givens.size();
        // A rule that does not fit the size is reported once the grid is taken.
        let rules = Rules::new(size, None, list).unwrap_or_else(|_| Rules::with_boxes(size));
        Position::under(rules, puzzle.givens).is_ok_and(|start| is_proper(&start))
    }

    /// The puzzle of another size that a line holds, with any fields before and after it.
    pub fn find(self, text: &str) -> Option<Result<Found, String>> {
        let longest = tokens(text).map(|(_, token)| token.len()).max()?;
        let is_sukaku = text.len() == sukaku::LENGTH && text.bytes().all(is_cell_symbol);
        if text.len() < 16 || longest == 81 || is_sukaku || text.contains("://") {
            return None;
        }
        let whole = split(text).and_then(|cells| Some((side(cells.len())?, cells)));
        let found = match whole {
            // So few fields with nothing in them are more likely a row of a sheet.
            Some((size, cells)) if size < 7 && cells.contains(&"") && !self.is_stated(size) => None,
            Some((size, cells)) => grid(&cells, size).ok().map(|puzzle| Found {
                puzzle,
                start: 0,
                end: text.len(),
                has_solution: false,
            }),
            None => among_fields(text, longest),
        };
        let Some(found) = found else { return self.fault(text, longest).map(Err) };
        let (givens, size) = (&found.puzzle.givens, found.puzzle.givens.size());
        let is_blank =
            size < 7 && givens.filled().is_empty() && text.trim().chars().all(|it| it == '.');
        let is_sure = size > 10 && givens.digits().any(|given| given.digit.get() > 9)
            || is_blank && self.last_size.is_none();
        (is_sure || self.bears_out(&found.puzzle)).then_some(Ok(found))
    }

    /// What is wrong with a line whose `longest` token is about as long as is expected.
    fn fault(self, text: &str, longest: usize) -> Option<String> {
        let size = self.setup.size.or(self.last_size).or(side(longest).filter(|&it| it > 10));
        let size = size.filter(|&size| is_other(size) && longest.abs_diff(size * size) < size)?;
        let (_, token) = tokens(text).find(|(_, token)| token.len() == longest)?;
        let cells = cells::symbols(token).into_iter().filter(|it| split(it).is_some()).count();
        let is_attempt = cells * 10 > longest * 8 && token.contains(char::is_alphanumeric);
        of_size(token, size).err().filter(|_| is_attempt)
    }
}

/// The size of a grid of so many cells, unless that is 9 or there is none.
pub fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && is_other(size))
}

/// How many cells `text` has, if it has nothing else and they would fill a grid of another size.
pub fn cell_count(text: &str) -> Option<usize> {
    let count = split(text)?.len();
    side(count).map(|_| count)
}

pub fn is_other(size: usize) -> bool {
    size != 9 && SIZES.contains(&size)
}

/// The puzzle in `text`, which is known to be of `size`.
pub fn of_size(text: &str, size: usize) -> Parsed {
    grid(&split(text).unwrap_or_else(|| cells::symbols(text)), size)
}

/// The marks that [`Marks::text`] wrote for a grid of another size.
pub fn marks(text: &str) -> Option<Marks> {
    let size = SIZES.into_iter().find(|size| size.pow(3) == text.len())?;
    let places = Cell::all(size).flat_map(|cell| {
        (0..size).filter_map(Digit::from_index).map(move |digit| Candidate::new(cell, digit))
    });
    let listed = places.zip(text.chars()).filter(|&(_, symbol)| symbol != '.');
    listed.map(|(mark, symbol)| (mark.digit.symbol() == symbol).then_some(mark)).collect()
}

/// The puzzle among the tokens of `length`. Any others must be its solution.
fn among_fields(text: &str, length: usize) -> Option<Found> {
    let size = side(length)?;
    let read = |(start, token): (usize, &str)| Some((start, of_size(token, size).ok()?));
    let grids = tokens(text).filter(|(_, token)| token.len() == length).map(read);
    let grids: Vec<_> = grids.collect::<Option<_>>()?;
    let (start, puzzle) = grids.iter().min_by_key(|(_, puzzle)| puzzle.givens.filled().len())?;
    // A full grid among other fields may be the solution of a damaged puzzle.
    let is_alone = text.split('#').next().is_some_and(|text| tokens(text).count() == 1);
    let is_sound = grids.iter().all(|(_, other)| puzzle.leads_to(other))
        && (is_alone || !puzzle.givens.is_full());
    let (puzzle, has_solution) = (puzzle.clone(), grids.len() > 1);
    is_sound.then_some(Found { puzzle, start: *start, end: start + length, has_solution })
}
