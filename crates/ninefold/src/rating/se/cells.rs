//! Sets of classic cells as plain integers, which are half as wide as a `CellSet`.

use super::bits::ones;
use super::groups::{houses_of, unit};
use crate::bits::members;
use crate::board::Cell;
use crate::board::classic::*;

/// One bit for each cell, in reading order.
pub type Cells = u128;

#[inline(always)]
pub fn only(cell: Cell) -> Cells {
    1 << (cell.index() % 128)
}

/// The cells of a set, in reading order.
#[inline(always)]
pub fn each(cells: Cells) -> impl Iterator<Item = Cell> {
    members(cells).map(Cell::at)
}

#[inline(always)]
pub fn has_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// The cell of a set that has just one.
#[inline(always)]
pub fn single(cells: Cells) -> Option<Cell> {
    each(cells).next().filter(|_| !has_several(cells))
}

#[inline(always)]
pub fn peers(cell: Cell) -> Cells {
    cell.peers().bits()
}

/// The cells that see all of `cells`.
pub fn common_peers(cells: Cells) -> Cells {
    each(cells).fold(Cells::MAX, |common, cell| common & peers(cell))
}

#[inline(always)]
pub fn cells_of(house: usize) -> Cells {
    static CELLS: [Cells; 32] = {
        let (mut cells, mut seat) = ([0; 32], 0);
        while seat < 3 * 81 {
            cells[houses_of(Cell::at(seat / 3))[seat % 3]] |= 1 << (seat / 3);
            seat += 1;
        }
        cells
    };
    CELLS[house % 32]
}

/// The cells of a cell's box, row and column.
#[inline(always)]
pub fn around(cell: Cell) -> [Cells; 3] {
    let [block, row, column] = houses_of(cell);
    [cells_of(block), cells_of(row), cells_of(column)]
}

/// Those of `cells` that `cell` sees: first in its box, then in its row, then in its column.
#[inline]
pub fn in_peer_order(cell: Cell, cells: Cells) -> impl Iterator<Item = Cell> {
    let ([block, row, column], cells) = (around(cell), cells & !only(cell));
    each(cells & block).chain(each(cells & row & !block)).chain(each(cells & column & !block))
}

/// The houses that hold all of `cells`, in the order box, row, column.
pub fn shared_houses(cells: Cells) -> impl Iterator<Item = usize> {
    let houses = each(cells).next().into_iter().flat_map(houses_of);
    houses.filter(move |&house| cells & !cells_of(house) == 0)
}

/// The cells at `places` in a house.
pub fn cells_at(house: usize, places: u16) -> Cells {
    ones(places).fold(0, |cells, place| cells | only(unit(house).members()[place]))
}

/// The places in a house of those of `cells` that lie in it.
pub fn places_of(house: usize, cells: Cells) -> u16 {
    let members = unit(house).members().iter().enumerate();
    members.map(|(place, &cell)| u16::from(cells & only(cell) != 0) << place).sum()
}
