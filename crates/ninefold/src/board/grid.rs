//! A table of digits and blanks.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, Unit, serde_as_text};
use crate::Error;

/// Nine by nine cells, each blank or holding a digit. Its digits may clash.
///
/// Its text is 81 characters with `.` for a blank, and grids compare as their texts do. Parsing
/// also takes `0` for a blank; [`format`](crate::format) reads every other form.
///
/// ```
/// use ninefold::board::{Digit, Grid};
///
/// let (mut grid, cell) = (Grid::EMPTY, "r1c2".parse()?);
/// grid.set(cell, 5.try_into()?);
/// assert_eq!((grid.get(cell), grid.filled().len(), grid.is_full()), (Digit::new(5), 1, false));
/// assert!(grid.to_ascii().starts_with(b".5.") && grid.values().starts_with(&[0, 5, 0]));
/// grid.clear(cell);
/// assert_eq!(grid, "0".repeat(81).parse()?);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

serde_as_text!(Grid);

/// A digit that stands twice in a unit.
///
/// ```
/// use ninefold::Error;
/// use ninefold::board::Position;
///
/// let twice = format!("{:.<81}", "..3....3").parse::<Position>();
/// let Err(Error::Clash(clash)) = twice else { panic!("the givens clash") };
/// assert_eq!(clash.to_string(), "the digit 3 stands twice in row 1, at r1c3 and r1c8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the digit {digit} stands twice in {} {}, at {} and {}",
    unit.kind(), unit.number(), cells[0], cells[1]
)]
#[non_exhaustive]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// The unit that holds it twice.
    pub unit: Unit,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
}

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    /// No puzzle with fewer givens is unique: McGuire, Tugemann and Civario searched every grid.
    pub(crate) const FEWEST_GIVENS: usize = 17;

    /// The grid with these values in reading order, 0 for a blank; `None` if one is above 9.
    ///
    /// ```
    /// use ninefold::board::Grid;
    ///
    /// assert_eq!(Grid::from_values([0; 81]), Some(Grid::EMPTY));
    /// assert_eq!(Grid::from_values([10; 81]), None);
    /// ```
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        let highest = values.iter().fold(0, |highest, &value| value.max(highest));
        (highest <= 9).then_some(Self(values))
    }

    /// For values that are known to be at most 9.
    #[inline]
    pub(crate) fn from_valid(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// Its values in reading order, 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// Its text, without allocating.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut text = self.0;
        for byte in &mut text {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        text
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes `digit` into `cell`.
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.get();
    }

    /// Makes `cell` blank.
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// Its digits with their cells, in reading order.
    ///
    /// ```
    /// use ninefold::board::Grid;
    ///
    /// let grid: Grid = format!("{:.<81}", "5.3").parse()?;
    /// let listed = grid.digits().map(|given| format!("{}={}", given.cell, given.digit));
    /// assert_eq!(listed.collect::<Vec<_>>(), ["r1c1=5", "r1c3=3"]);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn digits(&self) -> impl Iterator<Item = Candidate> {
        Cell::ALL.into_iter().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        let bits = self.0.iter().rev().fold(0, |bits, &value| bits << 1 | u128::from(value != 0));
        CellSet::from_bits(bits)
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// Every repeat of a digit in a unit: rows first, then columns, then boxes.
    ///
    /// ```
    /// use ninefold::board::Grid;
    ///
    /// let grid: Grid = format!("{:.<81}", "33").parse()?;
    /// let units = grid.clashes().map(|clash| clash.unit.to_string());
    /// assert_eq!(units.collect::<Vec<_>>(), ["r1", "b1"]);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        Unit::ALL.into_iter().flat_map(move |unit| {
            let mut first_seen = [None; 9];
            unit.members().iter().filter_map(move |&cell| {
                let digit = self.get(cell)?;
                let first = *first_seen[digit.index()].get_or_insert(cell);
                (first != cell).then_some(Clash { digit, unit, cells: [first, cell] })
            })
        })
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = text.chars().count();
        if found != 81 {
            return Err(Error::Invalid(format!("{found} cells found where 81 are needed")));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in Cell::ALL.into_iter().zip(text.chars()) {
            grid.0[cell.index()] = match character {
                '.' => 0,
                '0'..='9' => character as u8 - b'0',
                _ => return Err(Error::Invalid(format!("{character:?} at {cell} is no digit"))),
            };
        }
        Ok(grid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clash_names_its_digit_unit_and_cells() {
        let grid: Grid = format!("{:.<81}", "..3....3.").parse().unwrap();
        let clashes: Vec<_> = grid.clashes().map(|clash| clash.to_string()).collect();
        assert_eq!(clashes, ["the digit 3 stands twice in row 1, at r1c3 and r1c8"]);
    }

    #[test]
    fn parsing_names_the_fault() {
        let fault = |text: String| text.parse::<Grid>().unwrap_err().to_string();
        assert_eq!(fault(".".repeat(80)), "80 cells found where 81 are needed");
        assert_eq!(fault(format!("{:.<81}", ".é")), "'é' at r1c2 is no digit");
    }
}
