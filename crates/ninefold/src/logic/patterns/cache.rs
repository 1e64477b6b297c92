//! What the finders work out once for a position.

use std::cell::OnceCell;

use super::scan::both_cells;
use super::{als, fish, placements, uniqueness};
use crate::board::{Cell, CellSet, Digit, MAX_SIZE, Unit};
use crate::logic::finder::View;

/// Each part is filled in when a finder first asks for it.
#[derive(Default)]
pub(in crate::logic) struct Cache {
    at_least: OnceCell<[CellSet; 6]>,
    open: OnceCell<[u8; Unit::COUNT]>,
    places: OnceCell<Vec<[u16; MAX_SIZE]>>,
    doomed: [OnceCell<CellSet>; MAX_SIZE],
    pub(super) ponds: [OnceCell<fish::AnyPond>; MAX_SIZE],
    pub(super) rectangles: OnceCell<Vec<uniqueness::Ring>>,
    pub(super) als: OnceCell<als::AnyTies>,
}

/// The two places that a digit has left in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conjugates {
    pub(crate) unit: Unit,
    pub(crate) cells: [Cell; 2],
}

impl View<'_> {
    /// The cells that have from `fewest` to `most` marks, where `most` is at most four.
    #[inline]
    pub(super) fn cells_sized(&self, fewest: usize, most: usize) -> CellSet {
        let at_least = self.patterns.at_least.get_or_init(|| {
            let mut at_least = [CellSet::EMPTY; 6];
            at_least[0] = self.rules.cells();
            for digit in self.rules.digits() {
                for count in (1..6).rev() {
                    at_least[count] |= at_least[count - 1] & self.marks().cells(digit);
                }
            }
            at_least
        });
        at_least[fewest] - at_least[most + 1]
    }

    /// The number of empty cells in `unit`.
    #[inline]
    pub(super) fn open_in(&self, unit: Unit) -> usize {
        let open = self.patterns.open.get_or_init(|| {
            let mut open = [0; Unit::COUNT];
            for unit in self.empty_cells().iter().flat_map(|cell| self.rules.around(cell)) {
                open[unit.index()] += 1;
            }
            open
        });
        usize::from(open[unit.index()])
    }

    /// For each digit, a bit for each member of `unit` that has its mark.
    #[inline]
    pub(super) fn places_in(&self, unit: Unit) -> &[u16] {
        let places = self.patterns.places.get_or_init(|| {
            let units = self.rules.units();
            let mut places = vec![[0; MAX_SIZE]; units.bits().ilog2() as usize + 1];
            for unit in units {
                for (slot, &cell) in self.rules.members(unit).iter().enumerate() {
                    for digit in self.marks().digits(cell) {
                        places[unit.index()][digit.index()] |= 1 << slot;
                    }
                }
            }
            places
        });
        &places[unit.index()][..self.rules.size()]
    }

    /// The marks of `digit` that belong to no way of placing it in every row without
    /// a conflict. An argument about this digit alone can remove no others.
    pub(in crate::logic) fn doomed_marks(&self, digit: Digit) -> CellSet {
        *self.patterns.doomed[digit.index()].get_or_init(|| {
            let (doomed, reads) = placements::doomed(self.marks().cells(digit), self.rules);
            self.read(reads);
            doomed
        })
    }

    pub(super) fn conjugates(&self, digit: Digit) -> impl Iterator<Item = Conjugates> {
        let places = self.marks().cells(digit);
        let pair = move |unit: Unit| {
            Some(Conjugates { unit, cells: both_cells(places & self.rules.cells_in(unit))? })
        };
        self.rules.units().iter().filter_map(pair)
    }
}
