//! The digits still possible in each empty cell.

use std::fmt;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE, Rules};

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
#[derive(Clone, Copy, Eq)]
pub struct Marks {
    by_cell: [DigitSet; Cell::COUNT],
    by_digit: [CellSet; MAX_SIZE],
    /// No digit from this index on has a mark, which keeps the work on small grids small.
    span: u8,
}

impl Marks {
    /// No mark anywhere.
    pub const EMPTY: Self = Self {
        by_cell: [DigitSet::EMPTY; Cell::COUNT],
        by_digit: [CellSet::EMPTY; MAX_SIZE],
        span: 0,
    };

    /// Every mark that `rules` allow beside the digits of `grid`, taken two cells at a time.
    ///
    /// ```
    /// use ninefold::board::{Marks, Rules};
    ///
    /// let marks = Marks::of(&format!("{:.<81}", "1234567").parse()?, Rules::classic());
    /// assert_eq!(format!("{:?}", marks.digits("r1c9".parse()?)), "{8, 9}");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn of(grid: &Grid, rules: &Rules) -> Self {
        let mut marks = Self { span: rules.size() as u8, ..Self::EMPTY };
        let empty = rules.cells() - grid.filled();
        marks.by_digit[..rules.size()].fill(empty);
        for Candidate { cell, digit } in grid.digits() {
            marks.by_digit[digit.index()] -= rules.peers(cell);
        }
        for digit in rules.digits() {
            for cell in marks.cells(digit) {
                marks.by_cell[cell.index()].insert(digit);
            }
        }
        let rivals = grid.digits().flat_map(|given| rules.paired_rivals(given));
        for mark in rules.barred().iter().copied().chain(rivals) {
            marks.remove(mark);
        }
        marks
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

    #[inline]
    fn planes(&self) -> &[CellSet] {
        &self.by_digit[..usize::from(self.span).min(MAX_SIZE)]
    }

    /// The cells that have any mark.
    #[inline]
    pub(crate) fn marked_cells(&self) -> CellSet {
        self.planes().iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The cells that have exactly one mark.
    #[inline]
    pub(crate) fn lone_cells(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &cells in self.planes() {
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
        self.planes().iter().map(|cells| cells.len()).sum()
    }

    /// Whether there is no mark.
    pub fn is_empty(&self) -> bool {
        self.marked_cells().is_empty()
    }

    /// Every mark, by cell and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.marked_cells().iter().flat_map(move |cell| {
            self.digits(cell).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// Adds `mark`.
    #[inline]
    pub fn insert(&mut self, mark: Candidate) {
        self.by_cell[mark.cell.index()].insert(mark.digit);
        self.by_digit[mark.digit.index()].insert(mark.cell);
        self.span = self.span.max(mark.digit.get());
    }

    /// Removes `mark`, and tells whether it was there.
    #[inline]
    pub const fn remove(&mut self, mark: Candidate) -> bool {
        let present = self.contains(mark);
        self.by_cell[mark.cell.index()].remove(mark.digit);
        self.by_digit[mark.digit.index()].remove(mark.cell);
        present
    }

    /// Removes those that are not in `kept`.
    pub(crate) fn keep(&mut self, kept: &Self) {
        self.by_cell.iter_mut().zip(&kept.by_cell).for_each(|(own, &kept)| *own &= kept);
        self.by_digit.iter_mut().zip(&kept.by_digit).for_each(|(own, &kept)| *own &= kept);
    }

    /// Clears the marks of the cell, and those that conflict with its digit.
    #[inline]
    pub(crate) fn place(&mut self, entry @ Candidate { cell, digit }: Candidate, rules: &Rules) {
        for own in self.digits(cell) {
            self.by_digit[own.index()].remove(cell);
        }
        self.by_cell[cell.index()] = DigitSet::EMPTY;
        for peer in self.cells(digit) & rules.peers(cell) {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit.index()] -= rules.peers(cell);
        for rival in rules.paired_rivals(entry) {
            self.remove(rival);
        }
    }

    /// For a grid of `size`, that many characters a cell: each digit in its own place, or else `.`.
    pub fn text(&self, size: usize) -> String {
        let of_cell = |cell| {
            let digits = (0..size).filter_map(Digit::from_index);
            digits.map(
                move |digit| if self.digits(cell).contains(digit) { digit.symbol() } else { '.' },
            )
        };
        let mut text = String::with_capacity(size.min(MAX_SIZE).pow(3));
        Cell::all(size).for_each(|cell| text.extend(of_cell(cell)));
        text
    }
}

impl PartialEq for Marks {
    fn eq(&self, other: &Self) -> bool {
        self.by_cell == other.by_cell
    }
}

impl FromIterator<Candidate> for Marks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut marks = Self::EMPTY;
        candidates.into_iter().for_each(|mark| marks.insert(mark));
        marks
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
