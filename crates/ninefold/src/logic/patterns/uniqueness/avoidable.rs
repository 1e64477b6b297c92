//! Avoidable rectangles: deadly rectangles of which two or three corners are entries.
//!
//! An entry, unlike a given, could be swapped. With three corners filled, the fourth must not repeat
//! the digit opposite. With one side filled, and one extra digit in both other corners, that digit
//! lies in one of them.

use super::{Deadly, Escape};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Unit};
use crate::logic::Technique;
use crate::logic::finder::{DONE, Flow, Found, View};
use crate::logic::patterns::offer;
use crate::logic::proof::marks_in;

pub(super) fn find(view: &View, found: &mut Found) -> Flow {
    let (marks, grid) = (view.marks(), view.grid());
    let entries = !view.empty_cells() - view.givens().filled();
    let bivalue = view.cells_sized(2, 2);
    // Every such rectangle has an empty corner with a mark that is entered in the opposite one.
    for opposite in entries {
        let Some(own) = grid.get(opposite) else { continue };
        let [row, column, _] = opposite.units().map(Unit::cells);
        for corner in marks.cells(own) & chutes(opposite) {
            view.read(1);
            let sides = (row | column) & lines_through(corner);
            let cells = sides.with(corner).with(opposite);
            let Some(filled) = (sides & entries).first() else { continue };
            let (Some(other), Some(last)) = (grid.get(filled), sides.without(filled).first())
            else {
                continue;
            };
            let digits = DigitSet::of(own).with(other);
            if entries.contains(last) && grid.get(last) == Some(other) {
                let deadly = Deadly::uniform(cells, digits, Escape::Cell(corner));
                offer(found, Technique::AvoidableRectangle, deadly, [Candidate::new(corner, own)])?;
            }
            let roof = CellSet::of(corner).with(last);
            if roof.is_subset(bivalue)
                && let Some(digit) = marks.digits(corner).without(own).single()
                && marks.digits(last) == DigitSet::of(other).with(digit)
            {
                let deadly = Deadly::uniform(cells, digits, Escape::Digit { digit, cells: roof });
                let targets = marks.cells(digit) & roof.common_peers();
                offer(found, Technique::AvoidableRectangle, deadly, marks_in(targets, digit))?;
            }
        }
    }
    DONE
}

fn lines_through(cell: Cell) -> CellSet {
    Unit::row(cell.row()).cells() | Unit::column(cell.column()).cells()
}

/// The four other boxes of the band and the stack of `cell`. A rectangle that reaches further lies
/// in four boxes, and its digits cannot be swapped.
fn chutes(cell: Cell) -> CellSet {
    let block = cell.block();
    (0..3).fold(CellSet::EMPTY, |cells, step| {
        cells
            ^ Unit::block(block / 3 * 3 + step).cells()
            ^ Unit::block(block % 3 + 3 * step).cells()
    })
}
