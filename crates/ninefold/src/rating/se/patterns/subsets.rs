//! Naked sets, hidden sets and fish: n rows of a 9×9 table that cover only n of its columns take
//! those columns from the other rows.

use crate::rating::se::bits::{count, is_single, lowest, ones};
use crate::rating::se::groups::{COLUMNS, ROWS, candidate};
use crate::rating::se::sheet::Sheet;
use crate::rating::se::sieve::Tables;
use crate::rating::se::{RatedStep, Technique};

/// Rows of a table, and the columns that they cover, both as bits.
#[derive(Clone, Copy, Default)]
pub struct Subset {
    pub rows: u16,
    pub columns: u16,
}

/// Offers `accept` each way to add `more` of the `eligible` rows to `start` so that they cover
/// exactly `size` columns, until it takes one. Sets come ordered by their largest member first.
pub fn extend<T>(
    table: &[u16; 9],
    eligible: u16,
    (start, more, size): (Subset, usize, usize),
    accept: &mut impl FnMut(Subset) -> Option<T>,
) -> Option<T> {
    if more == 0 {
        return if count(start.columns) == size { accept(start) } else { None };
    }
    ones(eligible).skip(more - 1).find_map(|row| {
        let grown = Subset { rows: start.rows | 1 << row, columns: start.columns | table[row] };
        if count(grown.columns) > size {
            return None;
        }
        extend(table, eligible & ((1 << row) - 1), (grown, more - 1, size), accept)
    })
}

/// The rows that have from two to `size` columns.
#[inline]
pub fn rows_that_fit(table: &[u16; 9], size: usize) -> u16 {
    (0..9).map(|row| u16::from((2..=size).contains(&count(table[row]))) << row).sum()
}

#[inline]
fn first<T>(
    table: &[u16; 9],
    size: usize,
    mut accept: impl FnMut(Subset) -> Option<T>,
) -> Option<T> {
    let eligible = rows_that_fit(table, size);
    if count(eligible) < size {
        return None;
    }
    extend(table, eligible, (Subset::default(), size, size), &mut accept)
}

/// The first subset that removes something.
#[inline]
fn first_useful(table: &[u16; 9], size: usize) -> Option<Subset> {
    first(table, size, |subset| subset.removes(table).next().map(|_| subset))
}

impl Subset {
    /// The entries, as row and column, that it takes from the other rows.
    fn removes(self, table: &[u16; 9]) -> impl Iterator<Item = (usize, usize)> {
        ones(511 & !self.rows)
            .flat_map(move |row| ones(table[row] & self.columns).map(move |column| (row, column)))
    }
}

/// Those of the tables `among` that are worth searching. Few have room for a quad, so that
/// searching them all is quicker than sifting them.
fn sifted(tables: &Tables, size: usize, among: u32) -> u32 {
    if size < 4 { tables.with_subset(size, among) } else { among }
}

pub fn naked(sheet: &Sheet, size: usize, technique: Technique) -> Option<RatedStep> {
    ones(sifted(&sheet.by_place, size, sheet.houses_with_room(2 * size))).find_map(|house| {
        let table = sheet.by_place.table(house);
        let removed = first_useful(&table, size)?.removes(&table);
        RatedStep::removing(technique, removed.map(|(place, digit)| candidate(house, place, digit)))
    })
}

pub fn hidden(sheet: &Sheet, size: usize, technique: Technique) -> Option<RatedStep> {
    ones(sifted(&sheet.by_digit, size, sheet.houses_with_room(2 * size + 1))).find_map(|house| {
        let table = sheet.by_digit.table(house);
        let removed = first_useful(&table, size)?.removes(&table);
        RatedStep::removing(technique, removed.map(|(digit, place)| candidate(house, place, digit)))
    })
}

/// A hidden set that leaves another digit one place in the same house, which is filled. Needs
/// a sheet without hidden singles.
pub fn direct_hidden(sheet: &Sheet, size: usize, technique: Technique) -> Option<RatedStep> {
    ones(sifted(&sheet.by_digit, size, sheet.houses_with_room(size + 1))).find_map(|house| {
        let table = sheet.by_digit.table(house);
        first(&table, size, |subset| {
            let left = |digit: usize| table[digit] & !subset.columns;
            let digit = ones(511 & !subset.rows).find(|&digit| is_single(left(digit)))?;
            Some(RatedStep::placing(technique, candidate(house, lowest(left(digit)), digit)))
        })
    })
}

pub fn fish(sheet: &Sheet, size: usize, technique: Technique) -> Option<RatedStep> {
    let tables = sifted(&sheet.by_line, size, (1 << 18) - 1);
    [(COLUMNS.start, 0), (ROWS.start, 9)].into_iter().find_map(|(first_line, first_table)| {
        let found = ones(tables >> first_table & 511).filter_map(|digit| {
            let table = sheet.by_line.table(first_table + digit);
            let unplaced = table.iter().filter(|&&places| places != 0).count();
            (unplaced >= 2 * size).then(|| Some((first_useful(&table, size)?, digit, table)))?
        });
        let (subset, digit, table) = found.min_by_key(|(subset, ..)| subset.rows)?;
        let removed = subset.removes(&table);
        let marks = removed.map(|(line, place)| candidate(first_line + line, place, digit));
        RatedStep::removing(technique, marks)
    })
}
