//! A puzzle part of the way through: givens, entries and marks.

use std::str::FromStr;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Candidate, Cell, CellSet, Grid, Marks};
use crate::Error;

/// A puzzle's givens, the entries made since, and the marks that are left.
///
/// The givens never clash. Entries may, since players make mistakes. No mark stands in a filled
/// cell or sees its own digit.
///
/// ```
/// use ninefold::board::{Candidate, Digit, Position};
///
/// let mut position: Position = format!("{:.<81}", "1234567").parse()?;
/// assert!(position.is_start() && position.is_given("r1c1".parse()?));
/// position.place(Candidate::new("r1c8".parse()?, 8.try_into()?));
/// assert_eq!((position.givens().filled().len(), position.grid().filled().len()), (7, 8));
/// assert_eq!(position.empty_cells().len(), 73);
/// assert_eq!(position.marks().digits("r1c9".parse()?).single(), Digit::new(9));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    givens: Grid,
    grid: Grid,
    empty: CellSet,
    marks: Marks,
}

impl Position {
    /// The start of a puzzle. Fails with [`Error::Clash`] if the givens clash.
    ///
    /// ```
    /// use ninefold::Error;
    /// use ninefold::board::{Grid, Position};
    ///
    /// assert!(Position::new(Grid::EMPTY).is_ok());
    /// assert!(matches!(Position::new(format!("{:.<81}", "11").parse()?), Err(Error::Clash(_))));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn new(givens: Grid) -> Result<Self, Error> {
        match givens.clashes().next() {
            Some(clash) => Err(clash.into()),
            None => Ok(Self::unchecked(givens)),
        }
    }

    /// For givens that are known not to clash.
    pub(crate) fn unchecked(givens: Grid) -> Self {
        Self { givens, grid: givens, empty: !givens.filled(), marks: Marks::of(&givens) }
    }

    /// The position with the digits of `entries` written into its empty cells.
    ///
    /// ```
    /// use ninefold::board::Position;
    ///
    /// let start: Position = format!("{:.<81}", "1").parse()?;
    /// let played = start.with_entries(&format!("{:.<81}", "92").parse()?);
    /// assert!(played.grid().to_string().starts_with("12.") && played.givens() == start.givens());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn with_entries(mut self, entries: &Grid) -> Self {
        for entry in entries.digits() {
            self.place(entry);
        }
        self
    }

    /// The position with only those of its marks that are also in `kept`.
    ///
    /// ```
    /// use ninefold::board::{Grid, Marks, Position};
    ///
    /// let start = Position::new(Grid::EMPTY)?;
    /// let odd: Marks = start.marks().iter().filter(|mark| mark.digit.get() % 2 == 1).collect();
    /// assert_eq!(start.with_marks(&odd).marks().len(), 81 * 5);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn with_marks(mut self, kept: &Marks) -> Self {
        self.marks = self.marks.iter().filter(|&mark| kept.contains(mark)).collect();
        self
    }

    /// The puzzle as it was set.
    #[inline]
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries together.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The marks that are left.
    #[inline]
    pub const fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The cells that hold no digit.
    #[inline]
    pub const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// Whether `cell` holds a given.
    #[inline]
    pub const fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    /// The digits that are no givens, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.grid.digits().filter(|entry| !self.is_given(entry.cell))
    }

    /// The marks that are gone although no digit in the grid rules them out.
    pub(crate) fn removed_marks(&self) -> Vec<Candidate> {
        Marks::of(&self.grid).iter().filter(|&mark| !self.marks.contains(mark)).collect()
    }

    /// Whether a mark is gone that no digit in the grid rules out.
    ///
    /// ```
    /// use ninefold::board::{Candidate, Grid, Position};
    ///
    /// let mut position = Position::new(Grid::EMPTY)?;
    /// position.place(Candidate::new("r1c1".parse()?, 5.try_into()?));
    /// assert!(!position.has_removed_marks());
    /// position.eliminate(Candidate::new("r9c9".parse()?, 5.try_into()?));
    /// assert!(position.has_removed_marks());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn has_removed_marks(&self) -> bool {
        self.marks != Marks::of(&self.grid)
    }

    /// Whether it is the puzzle as set: no entry, and no mark removed.
    pub fn is_start(&self) -> bool {
        self.grid == self.givens && !self.has_removed_marks()
    }

    /// Fills an empty cell and clears the digit from its peers. A filled cell is left alone.
    ///
    /// ```
    /// use ninefold::board::{Candidate, Grid, Position};
    ///
    /// let mut position = Position::new(Grid::EMPTY)?;
    /// position.place(Candidate::new("r1c1".parse()?, 5.try_into()?));
    /// assert_eq!(position.marks().len(), 729 - 9 - 20);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[inline]
    pub fn place(&mut self, entry: Candidate) {
        if self.empty.contains(entry.cell) {
            self.empty.remove(entry.cell);
            self.grid.set(entry.cell, entry.digit);
            self.marks.place(entry);
        }
    }

    /// Removes `mark`, and tells whether it was there.
    ///
    /// ```
    /// use ninefold::board::{Candidate, Grid, Position};
    ///
    /// let mut position = Position::new(Grid::EMPTY)?;
    /// let mark = Candidate::new("r1c1".parse()?, 5.try_into()?);
    /// assert!(position.eliminate(mark) && !position.eliminate(mark));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[inline]
    pub const fn eliminate(&mut self, mark: Candidate) -> bool {
        self.marks.remove(mark)
    }
}

/// The fields that begin every result: `version`; `puzzle`, the givens; and unless that says it
/// all, `position`, with the `grid` (givens and entries) and the `marks` in 729 characters.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Progress<'a> {
            grid: &'a Grid,
            marks: String,
        }

        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("version", &crate::JSON_VERSION)?;
        fields.serialize_entry("puzzle", &self.givens)?;
        if !self.is_start() {
            let progress = Progress { grid: &self.grid, marks: self.marks.to_string() };
            fields.serialize_entry("position", &progress)?;
        }
        fields.end()
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.parse()?)
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::random::seeded;

    #[test]
    fn marks_kept_up_by_placing_equal_marks_computed_afresh() {
        for seed in 0..50 {
            let mut rng = seeded(seed, 0);
            let mut position = Position::new(Grid::EMPTY).unwrap();
            while let Some(entry) = position.marks().iter().choose(&mut rng) {
                position.place(entry);
                assert_eq!(*position.marks(), Marks::of(position.grid()));
                assert_eq!(position.empty_cells(), !position.grid().filled());
            }
        }
    }
}
