//! Small questions about marks, cells and units that many finders ask.

use crate::bits::Lanes;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Marks, Rules, Unit, UnitKind};
use crate::logic::proof::marks_in;
use crate::simd::Backend;

/// The digits that have a mark in some of `cells`.
#[inline]
pub(super) fn digits_in(marks: &Marks, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | marks.digits(cell))
}

/// The cells that have a mark of some of `digits`.
#[inline]
pub(super) fn cells_with(marks: &Marks, digits: DigitSet) -> CellSet {
    digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | marks.cells(digit))
}

/// The marks of `digits` in `cells`.
pub(crate) fn marks_of(
    marks: &Marks,
    cells: CellSet,
    digits: DigitSet,
) -> impl Iterator<Item = Candidate> {
    digits.iter().flat_map(move |digit| marks_in(marks.cells(digit) & cells, digit))
}

/// The two digits of a set that has exactly two.
#[inline]
pub(super) fn both(digits: DigitSet) -> Option<[Digit; 2]> {
    let first = digits.first()?;
    Some([first, digits.without(first).single()?])
}

/// The two cells of a set that has exactly two.
#[inline]
pub(super) fn both_cells(cells: CellSet) -> Option<[Cell; 2]> {
    let first = cells.first()?;
    Some([first, cells.without(first).single()?])
}

/// Each of `cells`, with the cells that come after it.
#[inline]
pub(super) fn with_later(cells: CellSet) -> impl Iterator<Item = (Cell, CellSet)> {
    cells.iter().scan(cells, |later, cell| {
        later.remove(cell);
        Some((cell, *later))
    })
}

/// Writes the numbers of those `sets` of cells that lie in `area` to the start of `numbers`, and gives
/// how many they are. It takes no branch, since which they are cannot be foreseen.
pub(crate) fn within<T: Copy>(sets: &[(Lanes, T)], area: CellSet, numbers: &mut [T]) -> usize {
    Backend::current().run(
        #[inline(always)]
        || {
            let (outside, numbers, mut count) = (!area.lanes(), &mut *numbers, 0);
            for &(cells, number) in sets {
                numbers[count] = number;
                count += usize::from(!cells.intersects(outside));
            }
            count
        },
    )
}

/// The ways in which a line crosses a box.
pub(super) fn crossings(rules: &Rules) -> impl Iterator<Item = (Unit, Unit)> {
    let lines = |block| rules.crossings(block).iter().map(move |&line| (line, block));
    rules.units_of_kind(UnitKind::Box).iter().flat_map(lines)
}

/// Every subset of some cells of one unit, with the digits of its marks.
pub(super) struct Subsets {
    list: Vec<(CellSet, DigitSet, usize)>,
    largest: usize,
}

impl Subsets {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { list: Vec::with_capacity(128), largest: rules.largest_subset() }
    }

    /// The subsets of `cells` but the empty one, each with its digits and its number of cells.
    pub(super) fn of(&mut self, marks: &Marks, cells: CellSet) -> &[(CellSet, DigitSet, usize)] {
        self.list.clear();
        self.list.push((CellSet::EMPTY, DigitSet::EMPTY, 0));
        for cell in cells {
            let (known, own) = (self.list.len(), CellSet::of(cell));
            self.list.extend_from_within(..);
            for (members, digits, count) in &mut self.list[known..] {
                *members |= own;
                *digits |= marks.digits(cell);
                *count += 1;
            }
            if self.largest < 9 {
                self.list.retain(|subset| subset.2 <= self.largest);
            }
        }
        &self.list[1..]
    }
}
