//! One digit's places, numbered in the order of their cells, so that a set of them is mostly one word.

use crate::bits::Bits;
use crate::board::{Cell, CellSet, Digit, MAX_SIZE, UnitKind};
use crate::logic::finder::View;

/// Rows, columns and boxes, a bit for each at its index.
pub(super) type Units = u64;

/// The places of a digit, with as many words to a set as they need.
pub(in crate::logic::patterns) enum AnyPond {
    Small(Box<Pond<1>>),
    Large(Box<Pond<4>>),
}

impl AnyPond {
    pub(super) fn new(view: &View, digit: Digit) -> Self {
        match view.marks().cells(digit).len() {
            ..=64 => Self::Small(Box::new(Pond::new(view, digit))),
            _ => Self::Large(Box::new(Pond::new(view, digit))),
        }
    }
}

pub(super) struct Place<const W: usize> {
    cell: Cell,
    pub(super) units: Units,
    pub(super) peers: Bits<W>,
}

pub(in crate::logic::patterns) struct Pond<const W: usize> {
    pub(super) digit: Digit,
    pub(super) places: Vec<Place<W>>,
    in_unit: [Bits<W>; 3 * MAX_SIZE],
    /// Those that an argument about this digit alone could remove.
    pub(super) doomed: Bits<W>,
}

impl<const W: usize> Pond<W> {
    fn new(view: &View, digit: Digit) -> Self {
        let (cells, rules) = (view.marks().cells(digit), view.rules);
        let (mut numbers, mut in_unit) = ([0_u8; Cell::COUNT], [Bits::EMPTY; 3 * MAX_SIZE]);
        let mut places = Vec::with_capacity(cells.len());
        for (number, cell) in cells.iter().enumerate() {
            let mut units = 0;
            for unit in rules.around(cell).iter().filter(|unit| unit.kind() != UnitKind::Extra) {
                in_unit[unit.index()].insert(number);
                units |= 1 << unit.index();
            }
            numbers[cell.index()] = number as u8;
            places.push(Place { cell, units, peers: Bits::EMPTY });
        }
        let numbered = |cells: CellSet| {
            cells.iter().fold(Bits::EMPTY, |set, cell| set | Bits::of(numbers[cell.index()].into()))
        };
        places.iter_mut().for_each(|place| place.peers = numbered(cells & rules.peers(place.cell)));
        Self { digit, places, in_unit, doomed: numbered(view.doomed_marks(digit)) }
    }

    /// The places in the unit whose bit is the lowest of `units`.
    #[inline]
    pub(super) fn in_first(&self, units: Units) -> Bits<W> {
        self.in_unit[units.trailing_zeros() as usize]
    }

    /// The places in any of `units`.
    #[inline]
    pub(super) fn in_any(&self, units: Units) -> Bits<W> {
        each(units).fold(Bits::EMPTY, |places, unit| places | self.in_first(unit))
    }

    pub(super) fn cells(&self, places: Bits<W>) -> CellSet {
        places.into_iter().map(|number| self.places[number].cell).collect()
    }
}

/// Each of `units` alone, the lowest first.
#[inline]
pub(super) fn each(mut units: Units) -> impl Iterator<Item = Units> {
    std::iter::from_fn(move || {
        let lowest = units & units.wrapping_neg();
        units ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
