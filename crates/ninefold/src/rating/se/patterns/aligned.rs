//! Aligned exclusion. Two or three cells cannot take digits that would empty a cell that sees them
//! all, an excluder; a candidate that appears in no other joint assignment is false.
//!
//! The searches rely on the earlier rungs. Once subsets and locks find nothing, cells and excluders
//! that all lie in one house exclude nothing; and once wings find nothing, neither does one excluder.

use crate::board::Cell;
use crate::board::classic::*;
use crate::rating::se::bits::{count, lowest, ones, without_lowest};
use crate::rating::se::cells::{Cells, around, each, has_several, in_peer_order, only, peers};
use crate::rating::se::sheet::Sheet;
use crate::rating::se::{RatedStep, Technique};

/// The cells of each digit when a search last found nothing. The next search can pass over sets
/// whose cells and excluders are all unchanged.
#[derive(Default)]
pub struct Searched([Cells; 9]);

impl Searched {
    /// Runs `search` with the cells that have changed.
    fn again(
        &mut self,
        sheet: &Sheet,
        search: impl FnOnce(Cells) -> Option<RatedStep>,
    ) -> Option<RatedStep> {
        let changed = (0..9).fold(0, |all, digit| all | (self.0[digit] ^ sheet.cells(digit)));
        let step = search(changed & sheet.empty_cells());
        if step.is_none() {
            self.0 = std::array::from_fn(|digit| sheet.cells(digit));
        }
        step
    }
}

pub fn pair(sheet: &Sheet, searched: &mut Searched) -> Option<RatedStep> {
    let [small, _] = sheet.small_cells();
    searched.again(sheet, |changed| {
        let firsts = |second, seen| {
            // Two cells that share just one house have all their excluders in it.
            let [block, row, column] = around(second);
            !(block ^ row ^ column) & near_change(changed, only(second), seen)
        };
        first_pair(sheet, small, firsts, |first, second, excluders| {
            let excluders = within(sheet, excluders, sheet.digits(first) | sheet.digits(second))?;
            let banned = Banned::by(sheet, excluders);
            let mut possible = [0; 2];
            for digit in ones(sheet.digits(first)) {
                let partners = sheet.digits(second) & !banned.beside(digit, first.sees(second));
                possible[0] |= u16::from(partners != 0) << digit;
                possible[1] |= partners;
            }
            impossible(sheet, [first, second], possible, Technique::AlignedPairExclusion)
        })
    })
}

pub fn triplet(sheet: &Sheet, searched: &mut Searched) -> Option<RatedStep> {
    let [pairs, triples] = sheet.small_cells();
    let small = pairs | triples;
    searched.again(sheet, |changed| {
        let accept = |first, second, excluders| {
            let both = only(first) | only(second);
            let mut in_one_house = 0;
            for house in around(second) {
                in_one_house ^= if house & both == both { house } else { 0 };
            }
            let mut thirds = small & !both & (peers(first) | peers(second)) & !in_one_house;
            thirds &= seen_twice(excluders);
            if thirds != 0 {
                thirds &= near_change(changed, both, excluders);
            }
            let attempt =
                |third| try_triplet(sheet, [first, second, third], excluders & peers(third));
            // Nearly all attempts fail, and for that their order does not matter.
            each(thirds).find_map(attempt)?;
            let later = in_peer_order(second, thirds & !peers(first));
            in_peer_order(first, thirds).chain(later).find_map(attempt)
        };
        let firsts = |second, seen| {
            let with_changed_third = each(changed & small & seen_twice(seen))
                .map(|third| seen_twice(seen & peers(third)));
            match near_change(changed, only(second), seen) {
                Cells::MAX => Cells::MAX,
                near => with_changed_third.fold(near, |all, more| all | more),
            }
        };
        first_pair(sheet, small, firsts, accept)
    })
}

/// The cells that can join `chosen` in a set that has a `changed` cell or excluder.
#[inline]
fn near_change(changed: Cells, chosen: Cells, excluders: Cells) -> Cells {
    if changed & chosen != 0 {
        return Cells::MAX;
    }
    each(changed & excluders).fold(changed, |all, excluder| all | peers(excluder))
}

/// Offers each pair of empty cells that has two or more excluders among `small`, ordered by its
/// later cell first. Given that cell and the small ones that it sees, `firsts` limits the other.
#[inline]
fn first_pair(
    sheet: &Sheet,
    small: Cells,
    firsts: impl Fn(Cell, Cells) -> Cells,
    mut accept: impl FnMut(Cell, Cell, Cells) -> Option<RatedStep>,
) -> Option<RatedStep> {
    let mut earlier = 0;
    for second in each(sheet.empty_cells()) {
        let seen = peers(second) & small;
        for first in each(earlier & seen_twice(seen) & firsts(second, seen)) {
            if let Some(step) = accept(first, second, peers(first) & seen) {
                return Some(step);
            }
        }
        earlier |= only(second);
    }
    None
}

/// The cells that see two or more of `cells`.
#[inline]
fn seen_twice(cells: Cells) -> Cells {
    let (mut once, mut twice) = (0, 0);
    for cell in each(cells) {
        twice |= once & peers(cell);
        once |= peers(cell);
    }
    twice
}

/// Those of `excluders` that `digits` could use up, if there are two or more.
#[inline]
fn within(sheet: &Sheet, excluders: Cells, digits: u16) -> Option<Cells> {
    let mut kept = 0;
    for cell in each(excluders) {
        kept |= Cells::from(sheet.digits(cell) & !digits == 0) << (cell.index() % 128);
    }
    has_several(kept).then_some(kept)
}

fn try_triplet(sheet: &Sheet, cells: [Cell; 3], excluders: Cells) -> Option<RatedStep> {
    let [first, second, third] = cells;
    let digits = sheet.digits(first) | sheet.digits(second) | sheet.digits(third);
    let banned = Banned::by(sheet, within(sheet, excluders, digits)?);
    let mut possible = [0; 3];
    for one in ones(sheet.digits(first)) {
        let thirds = sheet.digits(third) & !banned.beside(one, first.sees(third));
        for two in ones(sheet.digits(second) & !banned.beside(one, first.sees(second))) {
            let partners =
                thirds & !banned.beside(two, second.sees(third)) & !banned.with_two[one][two];
            possible[0] |= u16::from(partners != 0) << one;
            possible[1] |= u16::from(partners != 0) << two;
            possible[2] |= partners;
        }
    }
    impossible(sheet, cells, possible, Technique::AlignedTripletExclusion)
}

/// The digits that would use up an excluder together with one or two others.
#[derive(Default)]
struct Banned {
    with_one: [u16; 9],
    with_two: [[u16; 9]; 9],
}

impl Banned {
    #[inline]
    fn by(sheet: &Sheet, excluders: Cells) -> Self {
        let mut banned = Self::default();
        for digits in each(excluders).map(|cell| sheet.digits(cell)) {
            let (low, next) = (lowest(digits), lowest(without_lowest(digits)));
            if count(digits) == 2 {
                banned.with_one[low] |= 1 << next;
                banned.with_one[next] |= 1 << low;
                continue;
            }
            let high = digits.ilog2() as usize;
            for [one, two, three] in [[low, next, high], [low, high, next], [next, high, low]] {
                banned.with_two[one][two] |= 1 << three;
                banned.with_two[two][one] |= 1 << three;
            }
        }
        banned
    }

    /// What another cell cannot hold when one holds `digit`.
    #[inline]
    fn beside(&self, digit: usize, cells_see_each_other: bool) -> u16 {
        self.with_one[digit] | u16::from(cells_see_each_other) << digit
    }
}

#[inline]
fn impossible<const N: usize>(
    sheet: &Sheet,
    cells: [Cell; N],
    possible: [u16; N],
    technique: Technique,
) -> Option<RatedStep> {
    if (0..N).all(|at| sheet.digits(cells[at]) == possible[at]) {
        return None;
    }
    let marks = cells.into_iter().zip(possible);
    let marks = marks.flat_map(|(cell, digits)| sheet.marks_in(only(cell), !digits));
    RatedStep::removing(technique, marks)
}
