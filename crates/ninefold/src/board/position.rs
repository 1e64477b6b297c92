//! A puzzle part of the way through: rules, givens, entries and marks.

use std::str::FromStr;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Candidate, Cell, CellSet, Grid, Marks, Rules};
use crate::Error;

/// A puzzle's rules and givens, the entries made since, and the marks that are left.
///
/// The givens never clash in a unit. Entries may, since players make mistakes. No mark stands in a
/// filled cell or conflicts with a digit.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// `None` for classic sudoku, so that its threads share no count of references.
    rules: Option<Arc<Rules>>,
    givens: Grid,
    grid: Grid,
    empty: CellSet,
    marks: Marks,
}

impl Position {
    /// The start of a puzzle with boxes and no other rule. Fails with [`Error::Clash`] if the givens clash.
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
        match givens.size() {
            9 => Self::checked(None, givens),
            size => Self::under(Rules::new(size, None, Vec::new())?, givens),
        }
    }

    /// The start of a puzzle under `rules`. Fails if the givens clash in a unit or have another
    /// size. Givens that break some other rule just have no solution.
    pub fn under(rules: impl Into<Arc<Rules>>, givens: Grid) -> Result<Self, Error> {
        Self::checked(Some(rules.into()).filter(|rules| !rules.is_classic()), givens)
    }

    fn checked(rules: Option<Arc<Rules>>, givens: Grid) -> Result<Self, Error> {
        let own = rules.as_deref().unwrap_or_else(|| Rules::classic());
        let (size, other) = (own.size(), givens.size());
        if size != other {
            return Err(Error::Invalid(format!("the grid is {other}x{other}, not {size}x{size}")));
        }
        // A clash is slow to name, and there is none unless some digit sees its like.
        let mut holders = [CellSet::EMPTY; super::MAX_SIZE];
        let may_clash = givens.digits().any(|Candidate { cell, digit }| {
            holders[digit.index()].insert(cell);
            holders[digit.index()].intersects(own.peers(cell))
        });
        let clash = may_clash.then(|| own.clashes(&givens).next()).flatten();
        clash.map_or_else(|| Ok(Self::start(rules, givens)), |clash| Err(clash.into()))
    }

    /// For classic givens that are known not to clash.
    pub(crate) fn unchecked(givens: Grid) -> Self {
        Self::start(None, givens)
    }

    /// For the parts of a classic position, which are known to agree.
    pub(super) fn classic(givens: Grid, grid: Grid, marks: Marks) -> Self {
        Self { rules: None, givens, grid, empty: Rules::classic().cells() - grid.filled(), marks }
    }

    fn start(rules: Option<Arc<Rules>>, givens: Grid) -> Self {
        let own = rules.as_deref().unwrap_or_else(|| Rules::classic());
        let (empty, marks) = (own.cells() - givens.filled(), Marks::of(&givens, own));
        Self { rules, givens, grid: givens, empty, marks }
    }

    /// The start of a puzzle with the same rules and these `givens`, which are known not to clash.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self::start(self.rules.clone(), givens)
    }

    /// The puzzle as it was set, with no entry and no mark removed.
    #[must_use]
    pub fn restarted(&self) -> Self {
        self.with_givens(self.givens)
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.rules.as_deref().unwrap_or_else(|| Rules::classic())
    }

    /// Its rules, unless it is classic sudoku.
    #[inline]
    pub(crate) const fn variant_rules(&self) -> Option<&Arc<Rules>> {
        self.rules.as_ref()
    }

    /// Fails with [`Error::Invalid`], naming `work`, unless it is classic sudoku.
    pub fn require_classic(&self, work: &str) -> Result<(), Error> {
        let refusal = || Error::Invalid(format!("{work} is only for classic 9x9 sudoku"));
        self.rules.is_none().then_some(()).ok_or_else(refusal)
    }

    /// The position with the digits of `entries` written into its empty cells.
    ///
    /// ```
    /// use ninefold::board::Position;
    ///
    /// let start: Position = format!("{:.<81}", "1").parse()?;
    /// let played = start.clone().with_entries(&format!("{:.<81}", "92").parse()?);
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
        self.marks.keep(kept);
        self
    }

    /// The `version` of its results and proofs. A reader of version 1 knows nothing of rules, so it
    /// must not take a variant for one of its own.
    pub fn json_version(&self) -> u32 {
        if self.rules.is_some() { 2 } else { crate::JSON_VERSION }
    }

    /// The givens.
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
        Marks::of(&self.grid, self.rules())
            .iter()
            .filter(|&mark| !self.marks.contains(mark))
            .collect()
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
        self.marks != Marks::of(&self.grid, self.rules())
    }

    /// Whether it is the puzzle as set: no entry, and no mark removed.
    pub fn is_start(&self) -> bool {
        self.grid == self.givens && !self.has_removed_marks()
    }

    /// Fills an empty cell and clears the marks that conflict. A filled cell is left alone.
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
        if self.empty.contains(entry.cell) && entry.digit.index() < self.grid.size() {
            self.empty.remove(entry.cell);
            self.grid.set(entry.cell, entry.digit);
            self.marks.place(entry, self.rules.as_deref().unwrap_or_else(|| Rules::classic()));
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

/// The fields that begin every result: `version`; `puzzle`, the givens; beyond classic sudoku its
/// `size`, and any `regions` and `rules`; and unless that says it all, `position`, with the `grid`
/// (givens and entries) and the [`marks`](Marks::text).
impl Position {
    /// A number that looks random, and follows from `seed` and this position alone.
    pub fn lot(&self, seed: u64) -> u64 {
        // FNV-1a, whose value no platform or release changes. Text and numbers always serialise.
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash =
            serde_json::to_vec(self).unwrap_or_default().iter().fold(0xcbf2_9ce4_8422_2325, mix);
        rand::Rng::next_u64(&mut crate::random::seeded(seed, hash))
    }

    /// Its digits and marks, as its JSON has them under `position`.
    pub(crate) fn progress(&self) -> impl Serialize {
        #[derive(serde::Serialize)]
        struct Progress {
            grid: Grid,
            marks: String,
        }
        Progress { grid: self.grid, marks: self.marks.text(self.grid.size()) }
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("version", &self.json_version())?;
        fields.serialize_entry("puzzle", &self.givens)?;
        if let Some(rules) = &self.rules {
            fields.serialize_entry("size", &rules.size())?;
            if let Some(regions) = rules.regions() {
                fields.serialize_entry("regions", regions)?;
            }
            if !rules.list().is_empty() {
                fields.serialize_entry("rules", rules.list())?;
            }
        }
        if !self.is_start() {
            fields.serialize_entry("position", &self.progress())?;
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
                assert_eq!(*position.marks(), Marks::of(position.grid(), position.rules()));
                assert_eq!(
                    position.empty_cells(),
                    position.rules().cells() - position.grid().filled()
                );
            }
        }
    }
}
