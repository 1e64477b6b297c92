//! The bivalue universal grave. Marks that leave two options in every open group have no single
//! solution, so one of the marks beyond them, the extras, is true.

use super::subsets::{Subset, extend, rows_that_fit};
use crate::rating::se::bits::{count, is_pair, is_single, ones};
use crate::rating::se::cells::{
    Cells, cells_at, cells_of, common_peers, each, only, places_of, shared_houses, single,
};
use crate::rating::se::groups::houses_of;
use crate::rating::se::sheet::Sheet;
use crate::rating::se::{RatedStep, Technique};

struct Grave<'a> {
    sheet: &'a Sheet,
    /// The sheet without the extras.
    bare: Sheet,
    /// The cells that have extras.
    cells: Cells,
    extras: u16,
}

pub fn first(sheet: &Sheet) -> Option<RatedStep> {
    let grave = Grave::find(sheet)?;
    if let Some(cell) = single(grave.cells) {
        let marks = sheet.marks_in(grave.cells, grave.bare.digits(cell));
        return Some(RatedStep::removing(Technique::Bug, marks)?.of_type(1, 0));
    }
    grave.one_extra_digit().or_else(|| grave.locked_digit()).or_else(|| grave.naked_set())
}

impl<'a> Grave<'a> {
    fn find(sheet: &'a Sheet) -> Option<Self> {
        let crowded = sheet.empty_cells() & !sheet.small_cells()[0];
        // A mark is an extra if no other crowded cell could be why its digit has a third place.
        let extras_of = |cell| {
            let is_extra = |&digit: &usize| {
                houses_of(cell).into_iter().any(|house| {
                    count(sheet.places(house, digit)) > 2
                        && cells_of(house) & sheet.cells(digit) & crowded == only(cell)
                })
            };
            ones(sheet.digits(cell)).filter(is_extra).map(|digit| 1 << digit).sum::<u16>()
        };
        each(crowded).all(|cell| is_pair(sheet.digits(cell) & !extras_of(cell))).then_some(())?;
        let mut grave = Self { sheet, bare: sheet.clone(), cells: crowded, extras: 0 };
        for cell in each(crowded) {
            let extras = extras_of(cell);
            sheet.marks_in(only(cell), extras).for_each(|mark| grave.bare.eliminate(mark));
            grave.extras |= extras;
        }
        grave.bare.open().iter().all(|&options| options == 0 || is_pair(options)).then_some(grave)
    }

    fn one_extra_digit(&self) -> Option<RatedStep> {
        is_single(self.extras).then_some(())?;
        let marks = self.sheet.marks_in(common_peers(self.cells), self.extras);
        Some(RatedStep::removing(Technique::Bug, marks)?.of_type(2, 1))
    }

    fn locked_digit(&self) -> Option<RatedStep> {
        shared_houses(self.cells).next().filter(|_| self.cells.count_ones() == 2)?;
        let shared = each(self.cells).fold(511, |all, cell| all & self.sheet.digits(cell));
        let locked = Some(shared & !self.extras).filter(|&digits| is_single(digits))?;
        let marks = self.bare.marks_in(self.cells, !locked);
        Some(RatedStep::removing(Technique::Bug, marks)?.of_type(4, 1))
    }

    fn naked_set(&self) -> Option<RatedStep> {
        (!is_single(self.extras)).then_some(())?;
        let mut searches =
            shared_houses(self.cells).flat_map(|house| (2..=6).map(move |size| (house, size)));
        searches.find_map(|(house, size)| {
            let table = self.sheet.by_place.table(house);
            let own = places_of(house, self.cells);
            let start = Subset { rows: own, columns: self.extras };
            let others = rows_that_fit(&table, size) & !own;
            extend(&table, others, (start, size - 1, size), &mut |set| {
                let covered = ones(set.rows & !own).fold(0, |all, place| all | table[place]);
                (covered == set.columns).then_some(())?;
                let marks = self.sheet.marks_in(cells_at(house, 511 & !set.rows), set.columns);
                Some(RatedStep::removing(Technique::Bug, marks)?.of_type(3, size))
            })
        })
    }
}
