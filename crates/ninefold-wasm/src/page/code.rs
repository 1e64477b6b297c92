//! A game as the text that links and the page's store carry: SudokuWiki's `S9B` code.
//!
//! The library reads this code too, but fills in the marks of a cell that has none. A game must
//! come back as the player left it.

use ninefold::Error;
use ninefold::board::{Candidate, Cell, Digit, DigitSet, Grid, Marks};
use serde::{Deserialize, Serialize};

use super::game::Game;

const PREFIX: &str = "S9B";
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;

/// A [`Game`] in JSON.
#[derive(Serialize, Deserialize)]
pub struct Coded {
    pub code: String,
    pub marked: bool,
}

impl From<Game> for Coded {
    fn from(game: Game) -> Self {
        let value = |cell| match (game.grid.get(cell), game.marks.digits(cell)) {
            (Some(digit), _) if game.givens.get(cell).is_some() => digit.get().into(),
            (Some(digit), _) => u32::from(digit.get()) + ENTRY_OFFSET,
            (None, DigitSet::EMPTY) => 0,
            (None, marks) => u32::from(marks.bits()) + MARKS_OFFSET,
        };
        let figures = Cell::ALL.map(value).into_iter().flat_map(|value| [value / 36, value % 36]);
        let figures = figures.filter_map(|figure| char::from_digit(figure, 36));
        Self { code: PREFIX.chars().chain(figures).collect(), marked: game.marked }
    }
}

impl TryFrom<Coded> for Game {
    type Error = Error;

    fn try_from(Coded { code, marked }: Coded) -> Result<Self, Error> {
        let damaged = || Error::Invalid("the code of the position is damaged".into());
        let pairs = code.strip_prefix(PREFIX).filter(|pairs| pairs.len() == 162);
        let (mut givens, mut grid, mut marks) = (Grid::EMPTY, Grid::EMPTY, Marks::EMPTY);
        for (cell, pair) in
            Cell::ALL.into_iter().zip(pairs.ok_or_else(damaged)?.as_bytes().chunks(2))
        {
            let figure = |index: usize| char::from(pair[index]).to_digit(36).ok_or_else(damaged);
            let digit = |value: u32| Digit::ALL[value as usize - 1];
            match figure(0)? * 36 + figure(1)? {
                0 => {}
                value @ 1..=9 => {
                    givens.set(cell, digit(value));
                    grid.set(cell, digit(value));
                }
                value @ 10..=18 => grid.set(cell, digit(value - ENTRY_OFFSET)),
                value @ 19..=529 => {
                    for digit in DigitSet::from_bits((value - MARKS_OFFSET) as u16) {
                        marks.insert(Candidate::new(cell, digit));
                    }
                }
                _ => return Err(damaged()),
            }
        }
        Ok(Self { givens, grid, marks, marked })
    }
}

impl Game {
    /// The game of a link, which holds a code or else any one puzzle that the reader takes.
    pub fn linked(code: &str) -> Result<Self, ninefold_bind::Failure> {
        Ok(match Self::try_from(Coded { code: code.to_owned(), marked: false }) {
            Ok(game) => Self { marked: game.has_marks_everywhere(), ..game },
            Err(_) => Self::read(&ninefold::format::read_one(code)?),
        })
    }
}
