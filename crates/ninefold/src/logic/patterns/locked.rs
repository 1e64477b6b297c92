//! Locked candidates.
//!
//! A digit must go somewhere in a unit. If all its places there lie in a second unit too, then it
//! takes that unit's one copy of the digit, and leaves the rest of the second unit. *Pointing* goes
//! from a box to a line, and *claiming* from a line, or a unit of a variant, to any other.

use std::array::from_fn;

use super::argue::only_places;
use super::{Deduction, offer};
use crate::board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Marks, Position, Rules, Unit, UnitKind, UnitSet,
};
use crate::logic::finder::{DONE, Flow, Found, View};
use crate::logic::proof::marks_in;
use crate::logic::{Figure, Line, Technique};

/// Within `base`, `digit` lies only in `cells`, which are all in `cover`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Locked {
    pub(crate) digit: Digit,
    pub(crate) base: Unit,
    pub(crate) cover: Unit,
    pub(crate) cells: CellSet,
}

pub(in crate::logic) fn find(view: &View, technique: Technique, found: &mut Found) -> Flow {
    let (rules, boxes) = (view.rules, view.rules.units_of_kind(UnitKind::Box));
    let bases = if technique == Technique::Pointing { boxes } else { rules.units() - boxes };
    let digits =
        if rules.is_classic() { locked_digits(view.marks(), technique) } else { rules.digits() };
    for digit in digits {
        let places = view.marks().cells(digit);
        if places.is_empty() {
            continue;
        }
        for base in bases {
            let cells = places & rules.cells_in(base);
            let Some(first) = cells.first().filter(|&cell| cells != CellSet::of(cell)) else {
                continue;
            };
            let holds_all =
                |unit: &&Unit| **unit != base && cells.is_subset(rules.cells_in(**unit));
            for &cover in rules.around(first).iter().filter(holds_all) {
                let targets = (places & rules.cells_in(cover)) - cells;
                if !targets.is_empty() {
                    let locked = Locked { digit, base, cover, cells };
                    offer(found, technique, locked, marks_in(targets, digit))?;
                }
            }
        }
    }
    DONE
}

/// The digits on which a classic grid has a step of `technique`. Mostly there is none, and this
/// shows it in a tenth of the time.
fn locked_digits(marks: &Marks, technique: Technique) -> DigitSet {
    let mut locked = DigitSet::EMPTY;
    for (across, along) in [(9, 1), (1, 9)] {
        for band in 0..3 {
            // The digits where each line of the band meets each of its boxes.
            let thirds: [[DigitSet; 3]; 3] = from_fn(|line| {
                from_fn(|block| {
                    let cell =
                        |place| Cell::at((3 * band + line) * across + (3 * block + place) * along);
                    marks.digits(cell(0)) | marks.digits(cell(1)) | marks.digits(cell(2))
                })
            });
            for (line, block) in (0..9).map(|place| (place / 3, place % 3)) {
                let in_line = thirds[line][(block + 1) % 3] | thirds[line][(block + 2) % 3];
                let in_box = thirds[(line + 1) % 3][block] | thirds[(line + 2) % 3][block];
                let one_sided = if technique == Technique::Pointing {
                    in_line - in_box
                } else {
                    in_box - in_line
                };
                locked |= thirds[line][block] & one_sided;
            }
        }
    }
    locked
}

impl Deduction for Locked {
    fn prove(&self, _: &[Candidate], _: &Rules) -> Vec<Line> {
        vec![only_places(self.base, self.digit, self.cells)]
    }

    fn figure(&self, _: &Position) -> Figure {
        Figure {
            units: UnitSet::of(self.base).with(self.cover),
            marks: marks_in(self.cells, self.digit).collect(),
            ..Figure::default()
        }
    }
}
