//! Cells, marks, constraints, and sets of marks.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::Deserialize;

/// A cell, written `r1c2`. Rows, columns, boxes and digits all count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Cell {
    row: u8,
    column: u8,
}

/// A digit in a cell, written `5r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Mark {
    pub cell: Cell,
    pub digit: u8,
}

/// Nine marks of which exactly one is true, written `r1c2`, `5r1`, `5c2` or `5b1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Constraint {
    Cell(Cell),
    Row { digit: u8, row: u8 },
    Column { digit: u8, column: u8 },
    Box { digit: u8, block: u8 },
}

/// For each digit, a bit for each cell in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks([u128; 9]);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self::at)
    }

    fn at(index: u8) -> Self {
        Self { row: index / 9, column: index % 9 }
    }

    pub fn index(self) -> usize {
        usize::from(self.row * 9 + self.column)
    }
}

impl Mark {
    pub fn constraints(self) -> [Constraint; 4] {
        let Self { cell: Cell { row, column }, digit } = self;
        [
            Constraint::Cell(self.cell),
            Constraint::Row { digit, row },
            Constraint::Column { digit, column },
            Constraint::Box { digit, block: row / 3 * 3 + column / 3 },
        ]
    }

    /// The marks that cannot be true together with it.
    fn conflicts(self) -> Marks {
        let [cell, row, column, block] = self.constraints().map(Constraint::marks);
        (cell | row | column | block).without(self)
    }
}

impl Constraint {
    pub fn marks(self) -> Marks {
        const FIRST_ROW: u128 = 0b111_111_111;
        const FIRST_COLUMN: u128 = ((1 << 81) - 1) / FIRST_ROW;
        const FIRST_BOX: u128 = 0b111 | 0b111 << 9 | 0b111 << 18;
        match self {
            Self::Cell(cell) => Marks::in_cell(cell),
            Self::Row { digit, row } => Marks::of_digit(digit, FIRST_ROW << (9 * row)),
            Self::Column { digit, column } => Marks::of_digit(digit, FIRST_COLUMN << column),
            Self::Box { digit, block } => {
                Marks::of_digit(digit, FIRST_BOX << (block / 3 * 27 + block % 3 * 3))
            }
        }
    }
}

impl Marks {
    pub const NONE: Self = Self([0; 9]);
    pub const ALL: Self = Self([(1 << 81) - 1; 9]);

    pub fn in_cell(cell: Cell) -> Self {
        Self([1 << cell.index(); 9])
    }

    fn of_digit(digit: u8, cells: u128) -> Self {
        let mut marks = Self::NONE;
        marks.0[usize::from(digit)] = cells;
        marks
    }

    fn of(mark: Mark) -> Self {
        Self::of_digit(mark.digit, 1 << mark.cell.index())
    }

    pub fn contains(self, mark: Mark) -> bool {
        self.0[usize::from(mark.digit)] >> mark.cell.index() & 1 == 1
    }

    pub fn without(self, mark: Mark) -> Self {
        self - Self::of(mark)
    }

    /// What is left if one of `taken` is true: a mark that conflicts with all of them goes.
    pub fn taking(self, taken: &[Mark]) -> Self {
        self - taken.iter().fold(Self::ALL, |common, mark| common & mark.conflicts())
    }

    pub fn first(self) -> Option<Mark> {
        let (digit, cells) = (0..).zip(self.0).find(|&(_, cells)| cells != 0)?;
        Some(Mark { cell: Cell::at(cells.trailing_zeros() as u8), digit })
    }

    pub fn iter(mut self) -> impl Iterator<Item = Mark> {
        std::iter::from_fn(move || self.first().inspect(|&mark| self = self.without(mark)))
    }

    fn combine(self, other: Self, bits: fn(u128, u128) -> u128) -> Self {
        Self(std::array::from_fn(|digit| bits(self.0[digit], other.0[digit])))
    }
}

impl BitAnd for Marks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for Marks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        marks.into_iter().map(Self::of).fold(Self::NONE, Self::bitor)
    }
}

/// Reads a character from `1` to `9` as 0 to 8.
pub fn number(character: u8) -> Option<u8> {
    matches!(character, b'1'..=b'9').then(|| character - b'1')
}

fn cell(text: &[u8]) -> Option<Cell> {
    let &[b'r', row, b'c', column] = text else { return None };
    Some(Cell { row: number(row)?, column: number(column)? })
}

fn mark(text: &[u8]) -> Option<Mark> {
    let (&digit, place) = text.split_first()?;
    Some(Mark { cell: cell(place)?, digit: number(digit)? })
}

fn constraint(text: &[u8]) -> Option<Constraint> {
    let &[digit, kind, unit] = text else { return cell(text).map(Constraint::Cell) };
    let (digit, unit) = (number(digit)?, number(unit)?);
    match kind {
        b'r' => Some(Constraint::Row { digit, row: unit }),
        b'c' => Some(Constraint::Column { digit, column: unit }),
        b'b' => Some(Constraint::Box { digit, block: unit }),
        _ => None,
    }
}

macro_rules! read_with {
    ($name:ty, $read:ident, $expected:literal) => {
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                $read(text.as_bytes()).ok_or_else(|| format!("{text:?} is no {}", $expected))
            }
        }
    };
}

read_with!(Cell, cell, "cell such as r1c2");
read_with!(Mark, mark, "mark such as 5r1c2");
read_with!(Constraint, constraint, "constraint such as r1c2 or 5b1");

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit + 1, self.cell)
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => write!(f, "cell {cell}"),
            Self::Row { digit, row } => write!(f, "digit {} of row {}", digit + 1, row + 1),
            Self::Column { digit, column } => {
                write!(f, "digit {} of column {}", digit + 1, column + 1)
            }
            Self::Box { digit, block } => write!(f, "digit {} of box {}", digit + 1, block + 1),
        }
    }
}
