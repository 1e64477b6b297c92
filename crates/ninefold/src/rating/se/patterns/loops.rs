//! Unique rectangles and loops. An even ring of cells that held only the same two digits, with an
//! odd and an even member in each house it touches, could swap them; so in a puzzle with one
//! solution one of the ring's other candidates, its extras, is true.

use super::subsets::{Subset, extend, rows_that_fit};
use crate::board::Cell;
use crate::rating::se::bits::{count, is_single, lowest, ones, without_lowest};
use crate::rating::se::cells::{
    Cells, around, cells_at, cells_of, common_peers, each, has_several, only, peers, places_of,
    shared_houses,
};
use crate::rating::se::groups::houses_of;
use crate::rating::se::sheet::Sheet;
use crate::rating::se::{RatedStep, Technique};
use crate::{Control, Error};

/// The instance of lowest value, then of lowest type, then the first found.
pub fn best(sheet: &Sheet, control: &Control<'_>) -> Result<Option<RatedStep>, Error> {
    let (mut best, [pairs, triples]) = (None, sheet.small_cells());
    for start in each(pairs) {
        let digits = sheet.digits(start);
        let holders = sheet.cells(lowest(digits)) & sheet.cells(lowest(without_lowest(digits)));
        // Three or more cells with extras must all have the same single one.
        let plain = holders & pairs;
        let eligible = if has_several(plain) { holders } else { holders & (pairs | triples) };
        let usable = with_mates(eligible, start);
        if usable != 0 {
            let best = &mut best;
            let mut search = Search { sheet, start, digits, holders, usable, plain, best, control };
            search.grow(Path::default().with(start), start, None)?;
        }
    }
    Ok(best.map(|(_, step)| step))
}

/// The largest part of `cells` in which each has a mate in all three of its houses, as each cell of
/// a ring does; or nothing if `start` is not in it.
fn with_mates(mut cells: Cells, start: Cell) -> Cells {
    let has_mates = |cell: Cell, cells: Cells| {
        let ([block, row, column], others) = (around(cell), cells & !only(cell));
        (block & others != 0) & (row & others != 0) & (column & others != 0)
    };
    while has_mates(start, cells) {
        let before = cells;
        for cell in each(before) {
            cells &= if has_mates(cell, cells) { cells } else { !only(cell) };
        }
        if cells == before {
            return cells;
        }
    }
    0
}

/// Twice the value in tenths, less one where it wins ties; then the type.
type Rank = (usize, usize);

struct Search<'a> {
    sheet: &'a Sheet,
    start: Cell,
    digits: u16,
    /// The cells that hold both digits, and those of them that a ring could pass through.
    holders: Cells,
    usable: Cells,
    /// The holders without extras.
    plain: Cells,
    best: &'a mut Option<(Rank, RatedStep)>,
    control: &'a Control<'a>,
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: Cells,
    length: usize,
    /// The houses of the cells at even and at odd places.
    houses: [u32; 2],
    /// The cells of those houses.
    covered: [Cells; 2],
    with_extras: Cells,
    /// The extras met so far, also in cells that were passed over: the original counts those too.
    extras_seen: u16,
}

fn house_bits(cell: Cell) -> u32 {
    houses_of(cell).into_iter().map(|house| 1 << house).sum()
}

impl Path {
    fn with(mut self, cell: Cell) -> Self {
        self.cells |= only(cell);
        self.covered[self.length % 2] |= peers(cell);
        self.houses[self.length % 2] |= house_bits(cell);
        self.length += 1;
        self
    }
}

impl Search<'_> {
    fn grow(&mut self, mut path: Path, last: Cell, came_by: Option<usize>) -> Result<(), Error> {
        if path.length == 8 {
            self.control.check()?;
        }
        for house in houses_of(last).into_iter().filter(|&house| Some(house) != came_by) {
            for next in each(cells_of(house) & self.holders & !only(last)) {
                if path.cells & only(next) != 0 {
                    if next == self.start && path.length >= 4 && path.houses[0] == path.houses[1] {
                        self.use_ring(&path);
                    }
                    continue;
                }
                let extras = self.sheet.digits(next) & !self.digits;
                path.extras_seen |= extras;
                if self.free(&path, path.length % 2) & only(next) != 0 {
                    let mut longer = path.with(next);
                    if extras != 0 {
                        longer.with_extras |= only(next);
                    }
                    if self.may_close(&longer) {
                        self.grow(longer, next, Some(house))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The cells that could still join `path` at an even or an odd place.
    #[inline(always)]
    fn free(&self, path: &Path, parity: usize) -> Cells {
        let takes_extras = is_single(path.extras_seen) | !has_several(path.with_extras);
        let allowed = if takes_extras { self.usable } else { self.usable & self.plain };
        allowed & !path.cells & !path.covered[parity]
    }

    /// Whether each house that has one cell of `path` has a free cell to be the other.
    #[inline(always)]
    fn may_close(&self, path: &Path) -> bool {
        (0..2).all(|parity| {
            let (free, waiting) = (self.free(path, parity), path.houses[1 - parity]);
            ones(waiting & !path.houses[parity]).all(|house| cells_of(house) & free != 0)
        })
    }

    fn use_ring(&mut self, ring: &Path) {
        let (sheet, cells) = (self.sheet, ring.with_extras);
        let extras = each(cells).fold(0, |all, cell| all | sheet.digits(cell)) & !self.digits;
        if cells.count_ones() == 1 {
            self.offer(ring, (1, 0), cells, self.digits);
        } else if is_single(extras) {
            self.offer(ring, (2, 0), common_peers(cells), extras);
        }
        if cells.count_ones() != 2 {
            return;
        }
        for size in count(extras)..=4 {
            for house in shared_houses(cells).filter(|_| !is_single(extras)) {
                self.naked_set(ring, house, extras, size);
                self.hidden_set(ring, house, extras, size);
            }
        }
        let is_locked = |&digit: &usize| {
            shared_houses(cells).any(|house| cells_of(house) & sheet.cells(digit) == cells)
        };
        if let Some(locked) = ones(self.digits).find(is_locked) {
            self.offer(ring, (4, 0), cells, self.digits & !(1 << locked));
        }
    }

    /// Type 3: the pooled extras act as one cell of a naked set.
    fn naked_set(&mut self, ring: &Path, house: usize, extras: u16, size: usize) {
        let sheet = self.sheet;
        if sheet.empty_count(house) < 2 * size {
            return;
        }
        let table = sheet.by_place.table(house);
        let own = places_of(house, ring.with_extras);
        let in_both = ones(own).fold(extras, |digits, place| digits & table[place]);
        let start = Subset { rows: own, columns: extras };
        extend(&table, rows_that_fit(&table, size) & !own, (start, size - 1, size), &mut |set| {
            let covered = ones(set.rows & !own).fold(in_both, |all, place| all | table[place]);
            if covered == set.columns {
                self.offer(ring, (3, size - 1), cells_at(house, 511 & !set.rows), set.columns);
            }
            None::<()>
        });
    }

    /// Type 3: the two cells act as one cell of a hidden set with both digits of the ring.
    fn hidden_set(&mut self, ring: &Path, house: usize, extras: u16, size: usize) {
        if self.sheet.empty_count(house) <= 2 * size {
            return;
        }
        let own = places_of(house, ring.with_extras);
        let table = self.sheet.by_digit.table(house).map(|places| places & !without_lowest(own));
        let unplaced: u16 = (0..9).map(|digit| u16::from(table[digit] != 0) << digit).sum();
        let columns = ones(self.digits).fold(0, |places, digit| places | table[digit]);
        let start = Subset { rows: self.digits, columns };
        extend(&table, unplaced & !self.digits & !extras, (start, size - 2, size), &mut |set| {
            self.offer(ring, (3, size - 2), cells_at(house, set.columns & !own), !set.rows);
            None::<()>
        });
    }

    fn offer(&mut self, ring: &Path, (number, added): (usize, usize), cells: Cells, digits: u16) {
        let (technique, for_length) = match ring.length {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let tenths = usize::from(technique.base().tenths()) + for_length + added;
        // The original adds in binary floating point, where these come out a little low.
        let wins_ties = ring.length == 6 && added % 2 == 1;
        let rank = (2 * tenths - usize::from(wins_ties), number);
        if self.best.as_ref().is_none_or(|(best, _)| rank < *best)
            && let Some(step) = RatedStep::removing(technique, self.sheet.marks_in(cells, digits))
        {
            *self.best = Some((rank, step.of_type(number, for_length + added)));
        }
    }
}
