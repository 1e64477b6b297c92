//! The position being rated, seen by cell, by digit and by house.

use super::RatedStep;
use super::bits::ones;
use super::cells::{Cells, each, only, peers};
use super::groups::{ALL_DECIDED, CELL_GROUPS, HOUSES, Open, group, houses_of, seats};
use super::sieve::Tables;
use crate::board::{Candidate, Cell, Digit, Position};

#[derive(Clone)]
pub struct Sheet {
    /// A table for each house, with the digits of each place.
    pub by_place: Tables,
    /// A table for each house, with the places of each digit.
    pub by_digit: Tables,
    /// A table for each digit with its places in each column, and then one with those in each row.
    pub by_line: Tables,
    digits: [u16; CELL_GROUPS],
    cells: [Cells; 9],
    empty: Cells,
    empty_counts: [u8; 27],
    /// The houses with so many empty cells or more.
    roomy: [u32; 10],
    mark_count: usize,
}

impl Sheet {
    pub fn new(position: &Position) -> Self {
        let mut sheet = Self {
            by_place: Tables::EMPTY,
            by_digit: Tables::EMPTY,
            by_line: Tables::EMPTY,
            digits: [0; CELL_GROUPS],
            cells: [0; 9],
            empty: position.empty_cells().bits(),
            empty_counts: [0; 27],
            roomy: [0; 10],
            mark_count: 0,
        };
        for cell in each(sheet.empty) {
            for house in houses_of(cell) {
                sheet.empty_counts[house] += 1;
                sheet.roomy[sheet.empty_count(house)] |= 1 << house;
            }
            for digit in position.marks().digits(cell) {
                sheet.toggle(Candidate::new(cell, digit));
                sheet.mark_count += 1;
            }
        }
        sheet
    }

    /// The options left in every group.
    pub fn open(&self) -> Open {
        let mut open = ALL_DECIDED;
        open[..CELL_GROUPS].copy_from_slice(&self.digits);
        for house in HOUSES {
            open[group(house, 0)..][..9].copy_from_slice(&self.by_digit.table(house));
        }
        open
    }

    #[inline]
    pub fn empty_cells(&self) -> Cells {
        self.empty
    }

    /// The digits left in a cell, as bits.
    #[inline]
    pub fn digits(&self, cell: Cell) -> u16 {
        self.digits[cell.index()]
    }

    /// The cells that have a mark of a digit, counted from 0.
    #[inline]
    pub fn cells(&self, digit: usize) -> Cells {
        self.cells[digit]
    }

    /// The places of a digit in a house, as bits.
    #[inline]
    pub fn places(&self, house: usize, digit: usize) -> u16 {
        self.by_digit.0[digit][house]
    }

    #[inline]
    pub fn empty_count(&self, house: usize) -> usize {
        usize::from(self.empty_counts[house])
    }

    /// The houses with at least `count` empty cells, from 1 to 9, as bits.
    #[inline]
    pub fn houses_with_room(&self, count: usize) -> u32 {
        self.roomy[count]
    }

    /// The cells with two digits, and those with three.
    pub fn small_cells(&self) -> [Cells; 2] {
        let (mut low, mut high, mut many) = (0, 0, 0);
        for cells in self.cells {
            many |= high & low & cells;
            high ^= low & cells;
            low ^= cells;
        }
        [high & !low & !many, high & low & !many]
    }

    #[inline]
    pub fn mark_count(&self) -> usize {
        self.mark_count
    }

    /// The marks of `digits` that stand in `cells`.
    #[inline]
    pub fn marks_in(&self, cells: Cells, digits: u16) -> impl Iterator<Item = Candidate> {
        each(cells & self.empty).flat_map(move |cell| {
            let digits = ones(self.digits(cell) & digits);
            digits.map(move |digit| Candidate::new(cell, Digit::at(digit)))
        })
    }

    pub fn apply(&mut self, step: &RatedStep) {
        step.eliminations.iter().for_each(|&mark| self.eliminate(mark));
        if let Some(entry) = step.placement {
            self.place(entry);
        }
    }

    /// For a mark that is there.
    #[inline(always)]
    pub fn eliminate(&mut self, mark: Candidate) {
        debug_assert!(self.digits(mark.cell) >> mark.digit.index() & 1 != 0);
        self.toggle(mark);
        self.mark_count -= 1;
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for own in ones(self.digits(cell)) {
            self.eliminate(Candidate::new(cell, Digit::at(own)));
        }
        for peer in each(self.cells(digit.index()) & peers(cell)) {
            self.eliminate(Candidate::new(peer, digit));
        }
        for house in houses_of(cell) {
            self.roomy[self.empty_count(house)] &= !(1 << house);
            self.empty_counts[house] -= 1;
        }
        self.empty &= !only(cell);
    }

    #[inline(always)]
    fn toggle(&mut self, mark: Candidate) {
        let (cell, digit, bits) = (mark.cell, mark.digit.index(), seats(mark).bits);
        self.digits[cell.index()] ^= bits[0];
        self.cells[digit] ^= only(cell);
        for (house, &place) in houses_of(cell).into_iter().zip(&bits[1..]) {
            self.by_digit.0[digit][house] ^= place;
            self.by_place.0[place.trailing_zeros() as usize][house] ^= bits[0];
        }
        self.by_line.0[cell.column()][digit] ^= bits[3];
        self.by_line.0[cell.row()][9 + digit] ^= bits[2];
    }
}
