//! XY-wings and XYZ-wings: whichever digit the pivot takes, it or one of two pincers holds z.

use arrayvec::ArrayVec;

use crate::rating::se::bits::{count, lowest, ones};
use crate::rating::se::cells::{Cells, each, has_several, in_peer_order, peers};
use crate::rating::se::sheet::Sheet;
use crate::rating::se::{RatedStep, Technique};

pub fn xy(sheet: &Sheet) -> Option<RatedStep> {
    let [pairs, _] = sheet.small_cells();
    first(sheet, pairs, pairs, Technique::XyWing)
}

pub fn xyz(sheet: &Sheet) -> Option<RatedStep> {
    let [pairs, triples] = sheet.small_cells();
    first(sheet, triples, pairs, Technique::XyzWing)
}

fn first(sheet: &Sheet, pivots: Cells, pairs: Cells, wing: Technique) -> Option<RatedStep> {
    for pivot in each(pivots) {
        let own = sheet.digits(pivot);
        // A pincer has all of the pivot's digits but one.
        let (mut once, mut twice) = (0, 0);
        for digit in ones(own) {
            twice |= once & sheet.cells(digit);
            once |= sheet.cells(digit);
        }
        let fitting = if wing == Technique::XyWing { once & !twice } else { twice };
        let fitting = fitting & pairs & peers(pivot);
        if !has_several(fitting) {
            continue;
        }
        let mut pincers = ArrayVec::<_, 20>::new();
        in_peer_order(pivot, fitting).for_each(|cell| pincers.push(cell));
        for (index, &left) in pincers.iter().enumerate() {
            for &right in &pincers[index + 1..] {
                let (left_digits, right_digits) = (sheet.digits(left), sheet.digits(right));
                if left_digits == right_digits || count(own | left_digits | right_digits) != 3 {
                    continue;
                }
                let shared = left_digits & right_digits;
                let mut victims = peers(left) & peers(right) & sheet.cells(lowest(shared));
                if own & shared != 0 {
                    victims &= peers(pivot);
                }
                if victims != 0 {
                    return RatedStep::removing(wing, sheet.marks_in(victims, shared));
                }
            }
        }
    }
    None
}
