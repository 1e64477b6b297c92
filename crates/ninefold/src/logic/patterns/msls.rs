//! Multi-sector locked sets, and the SK-loop as a special case.
//!
//! Take n empty cells, and for each digit some units that contain all its marks in those cells. A
//! unit can give the cells that digit only once. If there are just n such pairs of a digit and a
//! unit, every one is needed to fill the cells. So each digit leaves the rest of its units, and any
//! cell where two of them cross.
//!
//! The cells of an *MSLS* are where three to five rows cross three to five columns. Those of an
//! *SK-loop* lie in four boxes at the corners of a rectangle: in each, the two cells beside a filled
//! pivot and the two above or below it.

use super::argue::{cell_constraints, cell_figure, unit_constraints};
use super::cover::{BOXES, ROWS};
use super::{Deduction, cover, offer};
use crate::bits::{Bits, size};
use crate::board::classic::*;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position, Rules, Unit, UnitSet};
use crate::logic::finder::{DONE, Flow, Found, View};
use crate::logic::proof::marks_in;
use crate::logic::{Figure, Line, Technique};
use crate::simd::Backend;

/// How many of the crossings of the rows and columns may be filled cells.
const MOST_FILLED: usize = 3;

/// How many units may be saved by covering a digit with a mix of rows, columns and boxes.
const MOST_SAVED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Msls {
    pub(crate) cells: CellSet,
    /// The units of each digit.
    pub(crate) covers: [UnitSet; 9],
}

pub(in crate::logic) fn find(view: &View, technique: Technique, found: &mut Found) -> Flow {
    if !view.rules.is_classic() {
        return DONE;
    }
    if technique == Technique::SkLoop { sk_loops(view, found) } else { lattices(view, found) }
}

fn sk_loops(view: &View, found: &mut Found) -> Flow {
    let filled = CellSet::ALL - view.empty_cells();
    for first in filled {
        let is_diagonal = |last: &Cell| {
            last.row() / 3 > first.row() / 3 && last.column() / 3 > first.column() / 3
        };
        for last in filled.iter().filter(is_diagonal) {
            let others = [(first, last), (last, first)];
            let others = others.map(|(row, column)| Cell::at(row.row() * 9 + column.column()));
            if !others.iter().all(|&pivot| filled.contains(pivot)) {
                continue;
            }
            let lines = (view.rules.units_of(first) | view.rules.units_of(last)) - BOXES;
            let pivots = [first, last, others[0], others[1]];
            let boxes: UnitSet = pivots.iter().map(|pivot| Unit::block(pivot.block())).collect();
            let cells = (view.rules.cells_of(lines) & view.rules.cells_of(boxes)) - filled;
            if cells.len() + MOST_FILLED >= 16 {
                try_cells(view, Technique::SkLoop, cells, lines | boxes, found)?;
            }
        }
    }
    DONE
}

/// For each set of rows, or of columns: the crossing lines in which each digit has a mark there.
fn spans(view: &View, line: fn(usize) -> Unit) -> Vec<Span> {
    let mut spans = Vec::with_capacity(512);
    spans.push([0; 16]);
    for index in 0..9 {
        let mut own = [0; 16];
        own[..9].copy_from_slice(view.places_in(line(index)));
        for lines in 0..spans.len() {
            spans.push(std::array::from_fn(|digit| spans[lines][digit] | own[digit]));
        }
    }
    spans
}

/// A set of lines for each digit, and then empty ones, to fill a vector.
type Span = [u16; 16];

/// The lines that it takes to cover each digit where `rows` cross `columns`, by lines of one kind.
#[inline(always)]
fn by_lines((rows, across): (u16, &Span), (columns, down): (u16, &Span)) -> usize {
    // Unlike `count_ones`, this compiles to vector code.
    let count = |bits: u16| {
        let twos = bits - (bits >> 1 & 0x5555);
        let fours = (twos & 0x3333) + (twos >> 2 & 0x3333);
        (fours + (fours >> 4) + (fours >> 8)) & 0xf
    };
    let mut fewest = [[0; 2]; 16];
    for ((fewest, across), down) in fewest.iter_mut().zip(across).zip(down) {
        *fewest = count(across & columns).min(count(down & rows)).to_le_bytes();
    }
    // The product adds up the four parts of a word.
    let words = fewest.as_flattened().as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    (words.sum::<u64>().wrapping_mul(0x0001_0001_0001_0001) >> 48) as usize
}

fn lattices(view: &View, found: &mut Found) -> Flow {
    let (row_spans, column_spans) = (spans(view, Unit::row), spans(view, Unit::column));
    let filled_rows: [u16; 9] = std::array::from_fn(|column| {
        !view.places_in(Unit::column(column)).iter().fold(0, |rows, &places| rows | places)
    });
    let of_size = |fewest| {
        let sets = (0..512).filter(|&lines| (fewest..=5).contains(&size(lines as u16)));
        sets.fold(Bits::<8>::EMPTY, |all, lines| all | Bits::of(lines))
    };
    let (sets, wider) = (of_size(3), of_size(4));
    for rows in sets.into_iter().map(|rows| rows as u16) {
        view.check()?;
        let (holes, open) = holes(filled_rows.map(|filled| size(filled & rows) as u64));
        let choices = open & if size(rows) > 3 { sets } else { wider };
        Backend::current().run(
            #[inline(always)]
            || {
                for columns in choices.into_iter().map(|columns| columns as u16) {
                    view.read(9);
                    let (across, down) =
                        (&row_spans[usize::from(rows)], &column_spans[usize::from(columns)]);
                    let needed = by_lines((rows, across), (columns, down))
                        + usize::from(
                            holes[usize::from(columns / 8)].to_le_bytes()[usize::from(columns % 8)],
                        );
                    if needed <= size(rows) * size(columns) + MOST_SAVED {
                        try_lattice(view, rows, columns, found)?;
                    }
                }
                DONE
            },
        )?;
    }
    DONE
}

/// For each set of columns, in a byte, the sum of their `filled` cells; and the sets for which that is
/// few enough.
fn holes(filled: [u64; 9]) -> ([u64; 64], Bits<8>) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let mut holes = [0; 64];
    holes[0] = filled[0] * 0x0100_0100_0100_0100
        + filled[1] * 0x0101_0000_0101_0000
        + filled[2] * 0x0101_0101_0000_0000;
    for (column, own) in filled[3..].iter().enumerate() {
        let (without, with) = holes.split_at_mut(1 << column);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + own * EACH);
    }
    // The sum sets the top bit of each byte that is too large, and the product gathers those bits.
    let too_many = |&eight: &u64| {
        let tops = (eight + (0x7f - MOST_FILLED as u64) * EACH) >> 7 & EACH;
        tops.wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    let word = |index: usize| {
        holes[8 * index..][..8].iter().rev().fold(0, |word, it| word << 8 | too_many(it))
    };
    (holes, !Bits(std::array::from_fn(word)))
}

#[inline(never)]
fn try_lattice(view: &View, rows: u16, columns: u16, found: &mut Found) -> Flow {
    let lines = [u128::from(rows), u128::from(columns) << 9].map(UnitSet::from_bits);
    let cells = view.rules.cells_of(lines[0]) & view.rules.cells_of(lines[1]) & view.empty_cells();
    try_cells(view, Technique::Msls, cells, UnitSet::ALL, found)
}

/// Offers `cells` if the `allowed` units lock them.
fn try_cells(
    view: &View,
    technique: Technique,
    cells: CellSet,
    allowed: UnitSet,
    found: &mut Found,
) -> Flow {
    let places = Digit::ALL.map(|digit| view.marks().cells(digit));
    view.read(cells.len());
    let least = places.map(|places| cover::apart(places & cells));
    let Some(mut spare) = cells.len().checked_sub(least.iter().sum()) else { return DONE };
    let mut covers = [UnitSet::EMPTY; 9];
    for ((cover, places), least) in covers.iter_mut().zip(places).zip(least) {
        let Some(units) = cover::smallest(places & cells, allowed, least + spare, places - cells)
        else {
            return DONE;
        };
        spare -= units.len() - least;
        *cover = units;
    }
    // Fewer units than cells would mean that the position has no solution.
    if spare > 0 {
        return DONE;
    }
    let eliminations = Digit::ALL.into_iter().flat_map(|digit| {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for unit in covers[digit.index()] {
            twice |= once & unit.cells();
            once |= unit.cells();
        }
        marks_in(places[digit.index()] & ((once - cells) | twice), digit)
    });
    offer(found, technique, Msls { cells, covers }, eliminations)
}

impl Deduction for Msls {
    fn prove(&self, eliminations: &[Candidate], _: &Rules) -> Vec<Line> {
        let covers = Digit::ALL.map(|digit| unit_constraints(self.covers[digit.index()], digit));
        let (bases, removes) = (cell_constraints(self.cells), eliminations.to_vec());
        vec![Line::Count { bases, covers: covers.concat(), removes }]
    }

    fn figure(&self, before: &Position) -> Figure {
        let in_rows = |digit: &Digit| self.covers[digit.index()].intersects(ROWS);
        let digits: DigitSet = Digit::ALL.into_iter().filter(in_rows).collect();
        cell_figure(before, self.cells, digits)
    }
}
