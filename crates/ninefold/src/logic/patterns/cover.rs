//! Covering one digit's places with few units, each of which can hold the digit only once.

use super::scan::{cells_of, units_of};
use crate::board::{CellSet, UnitSet};

/// The fewest of the `allowed` units that contain all of `places`, if at most `limit` do. Among
/// covers of that size it is one that takes in the most of `wanted`.
pub(super) fn smallest(
    places: CellSet,
    allowed: UnitSet,
    limit: usize,
    wanted: CellSet,
) -> Option<UnitSet> {
    (apart(places)..=limit).find_map(|size| {
        let mut best: Option<(usize, UnitSet)> = None;
        each(places, allowed, size, UnitSet::EMPTY, &mut |cover| {
            let gain = (cells_of(cover) & wanted).len();
            if best.is_none_or(|(most, _)| gain > most) {
                best = Some((gain, cover));
            }
        });
        Some(best?.1)
    })
}

/// A lower bound on the size of a cover: a number of `places` of which no two share a unit.
#[inline]
pub(super) fn apart(mut places: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = places.first() {
        places = places.without(cell) - cell.peers();
        count += 1;
    }
    count
}

fn each(
    left: CellSet,
    mut allowed: UnitSet,
    spare: usize,
    chosen: UnitSet,
    visit: &mut impl FnMut(UnitSet),
) {
    let Some(cell) = left.first() else { return visit(chosen) };
    if apart(left) > spare {
        return;
    }
    for unit in units_of(cell) & allowed {
        allowed.remove(unit);
        each(left - unit.cells(), allowed, spare - 1, chosen.with(unit), visit);
    }
}
