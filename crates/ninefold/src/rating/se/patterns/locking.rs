//! A digit whose places in one house all lie in a second house leaves the rest of the second.
//!
//! Direct claiming is left out: wherever it applies, a single in a box or direct pointing does too.

use crate::board::{Candidate, Digit};
use crate::rating::se::cells::{Cells, cells_of, each, single};
use crate::rating::se::groups::{BOXES, ROWS, crossing, houses_of};
use crate::rating::se::sheet::Sheet;
use crate::rating::se::{RatedStep, Technique};

/// A digit confined to where `house` meets `crossing`. They sort in the order of the search.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lock {
    claims: bool,
    along_row: bool,
    pub house: u8,
    pub crossing: u8,
    pub digit: u8,
}

impl Lock {
    /// The lock that a digit with `places` in `house` makes, if any.
    #[inline(always)]
    pub fn of(house: usize, digit: usize, places: u16) -> Option<Self> {
        let crossing = crossing(house, places)?;
        Some(Self {
            claims: house >= BOXES.end,
            along_row: house.max(crossing) >= ROWS.start,
            house: house as u8,
            crossing: crossing as u8,
            digit: digit as u8,
        })
    }

    /// A number that sorts as the lock does.
    #[inline(always)]
    pub fn order(self) -> u32 {
        let kind = 2 * u8::from(self.claims) + u8::from(self.along_row);
        u32::from_be_bytes([kind, self.house, self.crossing, self.digit])
    }

    fn parts(self) -> (usize, usize, usize) {
        (self.house.into(), self.crossing.into(), self.digit.into())
    }
}

/// The first of each three cells that lie `step` apart: in a row of a box for 1, in a band's row
/// for 3, in a column of a box for 9, and in a stack's column for 27.
const fn leaders(step: u32) -> Cells {
    let (mut cells, mut cell) = (0, 0_u32);
    while cell < 81 {
        cells |= ((cell / step).is_multiple_of(3) as Cells) << cell;
        cell += 1;
    }
    cells
}

/// The cells for which one of the two others of their three, `STEP` apart, is among `cells`.
#[inline(always)]
fn beside<const STEP: u32>(cells: Cells) -> Cells {
    let leaders = const { leaders(STEP) };
    let (one, two, three) =
        (cells & leaders, cells >> STEP & leaders, cells >> (2 * STEP) & leaders);
    (two | three) | (one | three) << STEP | (one | two) << (2 * STEP)
}

/// The first cell of each line of a box to which `cells` are confined within the box but not within
/// the line, or the reverse if it `claims`. The steps lead along the line, across the box and to the
/// next box.
#[inline(always)]
fn confined<const ALONG: u32, const ACROSS: u32, const ONWARD: u32>(
    cells: Cells,
    claims: bool,
) -> Cells {
    let held = (cells | cells >> ALONG | cells >> (2 * ALONG)) & const { leaders(ALONG) };
    let (in_box, in_line) = (beside::<ACROSS>(held), beside::<ONWARD>(held));
    held & (in_box ^ in_line) & if claims { in_box } else { in_line }
}

/// Tells `found` each lock of a box, or of a line if it `claims`, that would remove something. Needs
/// a sheet without hidden singles.
fn locks(sheet: &Sheet, claims: bool, found: &mut dyn FnMut(Lock)) {
    for digit in 0..9 {
        let cells = sheet.cells(digit);
        let in_rows = confined::<1, 9, 3>(cells, claims);
        for (along_row, starts) in [(true, in_rows), (false, confined::<9, 1, 27>(cells, claims))] {
            for [block, row, column] in each(starts).map(houses_of) {
                let (block, line) = (block as u8, if along_row { row } else { column } as u8);
                let (house, crossing) = if claims { (line, block) } else { (block, line) };
                found(Lock { claims, along_row, house, crossing, digit: digit as u8 });
            }
        }
    }
}

/// Pointing that leaves another box on the line with one place for the digit, which is filled.
pub fn direct_pointing(sheet: &Sheet) -> Option<RatedStep> {
    let mut best = None;
    locks(sheet, false, &mut |lock| {
        let (house, line, digit) = lock.parts();
        let line = cells_of(line);
        let others = BOXES.filter(|&other| other != house).map(cells_of);
        let mut others = others.filter(|other| other & line != 0);
        if let Some(cell) = others.find_map(|other| single(other & !line & sheet.cells(digit)))
            && best.is_none_or(|(earlier, _)| lock < earlier)
        {
            best = Some((lock, Candidate::new(cell, Digit::at(digit))));
        }
    });
    Some(RatedStep::placing(Technique::DirectPointing, best?.1))
}

/// Pointing or claiming.
pub fn first(sheet: &Sheet, technique: Technique) -> Option<RatedStep> {
    let mut best = None;
    locks(sheet, technique == Technique::Claiming, &mut |lock| {
        best = Some(lock.min(best.unwrap_or(lock)));
    });
    let (house, crossing, digit) = best?.parts();
    let rest = cells_of(crossing) & !cells_of(house);
    RatedStep::removing(technique, sheet.marks_in(rest, 1 << digit))
}
