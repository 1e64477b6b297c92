//! The digits still possible in each empty cell.

use std::fmt;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

/// The digits still possible in each empty cell. A filled cell has none.
///
/// They are kept both by cell and by digit, since techniques read them both ways.
///
/// ```
/// use ninefold::board::{Candidate, Marks};
///
/// let mut marks = Marks::EMPTY;
/// let mark = Candidate::new("r1c1".parse()?, 5.try_into()?);
/// marks.insert(mark);
/// assert!(marks.contains(mark) && marks.len() == 1 && marks.iter().eq([mark]));
/// assert_eq!(marks.digits(mark.cell).single(), Some(mark.digit));
/// assert_eq!(marks.cells(mark.digit).single(), Some(mark.cell));
/// assert!(marks.remove(mark) && marks.is_empty());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks {
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Marks {
    /// No mark anywhere.
    pub const EMPTY: Self = Self { by_cell: [DigitSet::EMPTY; 81], by_digit: [CellSet::EMPTY; 9] };

    /// Every mark that no digit of `grid` rules out.
    ///
    /// ```
    /// use ninefold::board::Marks;
    ///
    /// let marks = Marks::of(&format!("{:.<81}", "1234567").parse()?);
    /// assert_eq!(format!("{:?}", marks.digits("r1c9".parse()?)), "{8, 9}");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn of(grid: &Grid) -> Self {
        let mut by_digit = [!grid.filled(); 9];
        let mut taken = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in grid.digits() {
            by_digit[digit.index()] -= cell.peers();
            for unit in cell.units() {
                taken[unit.index()].insert(digit);
            }
        }
        let by_cell = Cell::ALL.map(|cell| {
            let [row, column, block] = cell.units().map(|unit| taken[unit.index()]);
            if grid.get(cell).is_some() { DigitSet::EMPTY } else { !(row | column | block) }
        });
        Self { by_cell, by_digit }
    }

    /// The marks of `cell`.
    #[inline]
    pub const fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The cells where `digit` has a mark.
    #[inline]
    pub const fn cells(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The cells that have exactly one mark.
    #[inline]
    pub(crate) fn lone_cells(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &cells in &self.by_digit {
            twice |= once & cells;
            once |= cells;
        }
        once - twice
    }

    /// Whether `mark` is among them.
    #[inline]
    pub const fn contains(&self, mark: Candidate) -> bool {
        self.digits(mark.cell).contains(mark.digit)
    }

    /// How many marks there are.
    pub fn len(&self) -> usize {
        self.by_digit.iter().map(|cells| cells.len()).sum()
    }

    /// Whether there is no mark.
    pub fn is_empty(&self) -> bool {
        self.by_digit == Self::EMPTY.by_digit
    }

    /// Every mark, by cell and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        Cell::ALL.into_iter().flat_map(move |cell| {
            self.digits(cell).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// Adds `mark`.
    #[inline]
    pub const fn insert(&mut self, mark: Candidate) {
        self.by_cell[mark.cell.index()].insert(mark.digit);
        self.by_digit[mark.digit.index()].insert(mark.cell);
    }

    /// Removes `mark`, and tells whether it was there.
    #[inline]
    pub const fn remove(&mut self, mark: Candidate) -> bool {
        let present = self.contains(mark);
        self.by_cell[mark.cell.index()].remove(mark.digit);
        self.by_digit[mark.digit.index()].remove(mark.cell);
        present
    }

    /// Clears the marks of the cell, and the digit from its peers.
    #[inline]
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for own in self.digits(cell) {
            self.by_digit[own.index()].remove(cell);
        }
        self.by_cell[cell.index()] = DigitSet::EMPTY;
        for peer in self.cells(digit) & cell.peers() {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit.index()] -= cell.peers();
    }
}

impl FromIterator<Candidate> for Marks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut marks = Self::EMPTY;
        for mark in candidates {
            marks.insert(mark);
        }
        marks
    }
}

/// Nine characters a cell, 729 in all: each digit in its own place, or else `.`.
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [b'.'; 729];
        for Candidate { cell, digit } in self.iter() {
            text[cell.index() * 9 + digit.index()] = b'0' + digit.get();
        }
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
