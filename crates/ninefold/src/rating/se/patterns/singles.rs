//! A group with one option left.

use crate::board::{Candidate, Digit};
use crate::rating::se::bits::{is_single, lowest};
use crate::rating::se::cells::each;
use crate::rating::se::groups::{BOXES, candidate};
use crate::rating::se::sheet::Sheet;
use crate::rating::se::{RatedStep, Technique};

/// The last empty cell of a house, or else the first hidden single.
pub fn hidden(sheet: &Sheet) -> Option<RatedStep> {
    let unfilled = sheet.houses_with_room(1);
    let nearly_full = unfilled & !sheet.houses_with_room(2);
    let houses =
        if nearly_full != 0 { nearly_full } else { sheet.by_digit.with_subset(1, unfilled) };
    let house = (houses != 0).then_some(houses.trailing_zeros() as usize)?;
    let singles = (0..9).map(|digit| u16::from(is_single(sheet.places(house, digit))) << digit);
    let digit = lowest(Some(singles.sum()).filter(|&digits| digits != 0)?);
    let technique = match (nearly_full != 0, BOXES.contains(&house)) {
        (true, _) => Technique::LastCell,
        (_, true) => Technique::HiddenSingleInBox,
        _ => Technique::HiddenSingleInLine,
    };
    Some(RatedStep::placing(technique, candidate(house, lowest(sheet.places(house, digit)), digit)))
}

pub fn naked(sheet: &Sheet) -> Option<RatedStep> {
    let (mut once, mut twice) = (0, 0);
    for digit in 0..9 {
        twice |= once & sheet.cells(digit);
        once |= sheet.cells(digit);
    }
    let cell = each(once & !twice).next()?;
    let entry = Candidate::new(cell, Digit::at(lowest(sheet.digits(cell))));
    Some(RatedStep::placing(Technique::NakedSingle, entry))
}
