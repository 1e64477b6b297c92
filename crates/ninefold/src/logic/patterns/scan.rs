//! Small questions about marks, cells and units that many finders ask.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Marks, Unit, UnitSet};
use crate::logic::proof::marks_in;

pub(super) const ROWS: UnitSet = UnitSet::from_bits(0x1ff);
pub(super) const COLUMNS: UnitSet = UnitSet::from_bits(0x1ff << 9);
pub(super) const BOXES: UnitSet = UnitSet::from_bits(0x1ff << 18);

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

/// The cells of all of `units`.
#[inline]
pub(super) fn cells_of(units: UnitSet) -> CellSet {
    units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
}

/// The three units of `cell`.
#[inline]
pub(super) fn units_of(cell: Cell) -> UnitSet {
    cell.units().into_iter().collect()
}

/// The units that hold every one of `cells`.
#[inline]
pub(super) fn shared_units(cells: CellSet) -> UnitSet {
    let around = cells.first().into_iter().flat_map(Cell::units);
    around.filter(|unit| cells.is_subset(unit.cells())).collect()
}

/// The cells that see some of `cells`.
#[inline]
pub(super) fn any_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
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

/// The 54 ways in which a line crosses a box.
pub(super) fn crossings() -> impl Iterator<Item = (Unit, Unit)> {
    (0..9).flat_map(|block| {
        (0..3).flat_map(move |offset| {
            [Unit::row(block / 3 * 3 + offset), Unit::column(block % 3 * 3 + offset)]
                .map(|line| (line, Unit::block(block)))
        })
    })
}

/// Every subset of some cells of one unit, with the digits of its marks.
pub(super) struct Subsets(Vec<(CellSet, DigitSet, usize)>);

impl Subsets {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(128))
    }

    /// The subsets of `cells` but the empty one, each with its digits and its number of cells.
    pub(super) fn of(&mut self, marks: &Marks, cells: CellSet) -> &[(CellSet, DigitSet, usize)] {
        self.0.clear();
        self.0.push((CellSet::EMPTY, DigitSet::EMPTY, 0));
        for cell in cells {
            let known = self.0.len();
            self.0.extend_from_within(..);
            for (members, digits, count) in &mut self.0[known..] {
                members.insert(cell);
                *digits |= marks.digits(cell);
                *count += 1;
            }
        }
        &self.0[1..]
    }
}
