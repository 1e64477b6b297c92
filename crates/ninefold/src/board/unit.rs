//! The 27 rows, columns and boxes.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, numbered, serde_as_text};
use crate::Error;

/// A row, a column or a box. The nine rows come first, then the columns, then the boxes, each in
/// reading order. It prints as `r1`, `c1` or `b1`.
///
/// ```
/// use ninefold::board::{Unit, UnitKind};
///
/// let unit: Unit = "b5".parse()?;
/// assert_eq!((unit.kind(), unit.number()), (UnitKind::Box, 5));
/// assert_eq!((unit.index(), Unit::from_index(22)), (22, Some(unit)));
/// assert_eq!(unit.members()[0].to_string(), "r4c4");
/// assert!(unit.cells().contains("r6c6".parse()?));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

numbered!(Unit, 27);
serde_as_text!(Unit);

/// What shape a [`Unit`] has.
///
/// ```
/// use ninefold::board::{Unit, UnitKind};
///
/// let unit: Unit = "c3".parse()?;
/// assert_eq!(unit.kind(), UnitKind::Column);
/// assert_eq!(format!("{} {}", unit.kind(), unit.number()), "column 3");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above another.
    Column,
    /// Three by three cells.
    Box,
}

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::at(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        members[cell.row()][cell.column()] = cell;
        members[9 + cell.column()][cell.row()] = cell;
        members[18 + cell.block()][cell.place_in_block()] = cell;
        index += 1;
    }
    members
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut slot = 0;
    while slot < 27 * 9 {
        cells[slot / 9].insert(MEMBERS[slot / 9][slot % 9]);
        slot += 1;
    }
    cells
};

impl Unit {
    #[inline]
    pub(crate) const fn row(row: usize) -> Self {
        Self::at(row)
    }

    #[inline]
    pub(crate) const fn column(column: usize) -> Self {
        Self::at(9 + column)
    }

    #[inline]
    pub(crate) const fn block(block: usize) -> Self {
        Self::at(18 + block)
    }

    /// Row, column or box.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        match self.0 {
            0..9 => UnitKind::Row,
            9..18 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    /// Which one of its kind it is, from 1 to 9.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    /// Its cells as a set.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// Its cells in reading order.
    #[inline]
    pub const fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.index()]
    }
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['r', 'c', 'b'][self.index() / 9], self.number())
    }
}

impl FromStr for Unit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match *text.as_bytes() {
            [b'r', number @ b'1'..=b'9'] => Ok(Self::row(usize::from(number - b'1'))),
            [b'c', number @ b'1'..=b'9'] => Ok(Self::column(usize::from(number - b'1'))),
            [b'b', number @ b'1'..=b'9'] => Ok(Self::block(usize::from(number - b'1'))),
            _ => Err(Error::Invalid(format!("{text:?} is no unit such as r1, c1 or b1"))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_and_cells_agree() {
        for unit in Unit::ALL {
            assert!(unit.cells().into_iter().eq(unit.members().iter().copied()));
            assert!(unit.members().iter().all(|cell| cell.units().contains(&unit)));
            assert_eq!(unit.to_string().parse(), Ok(unit));
        }
    }
}
