//! A filter for the techniques that look at one digit.
//!
//! If a mark is part of a full placement of its digit, one in each row, column and box, then no
//! fish, colouring or other argument about that digit alone can remove it. At most stalls this
//! holds for every mark of most digits, and those searches can be skipped. The filter never removes
//! a mark itself.

use super::scan::ROWS;
use crate::board::{CellSet, Unit, UnitSet};

/// Those of one digit's `places` that are in no full placement, and the number of marks read.
pub(super) fn doomed(places: CellSet) -> (CellSet, usize) {
    let rows: UnitSet = ROWS.iter().filter(|row| row.cells().intersects(places)).collect();
    let mut search = Search { unproven: places, reads: 0 };
    let mut doomed = CellSet::EMPTY;
    while let Some(cell) = search.unproven.first() {
        search.unproven.remove(cell);
        if !search.completes(places - doomed - cell.peers(), rows.without(Unit::row(cell.row()))) {
            doomed.insert(cell);
        }
    }
    (doomed, search.reads)
}

struct Search {
    /// The marks that no placement has used so far.
    unproven: CellSet,
    reads: usize,
}

impl Search {
    /// Whether each of `rows` can have one of the `free` cells.
    fn completes(&mut self, free: CellSet, rows: UnitSet) -> bool {
        let Some(row) = rows.first() else { return true };
        let options = free & row.cells();
        // Trying the unproven marks first lets one placement vouch for many.
        for group in [options & self.unproven, options - self.unproven] {
            for cell in group {
                self.reads += 1;
                if self.completes(free - cell.peers(), rows.without(row)) {
                    self.unproven.remove(cell);
                    return true;
                }
            }
        }
        false
    }
}
