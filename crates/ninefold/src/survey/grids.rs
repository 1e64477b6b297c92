//! Solution grids, drawn exactly uniformly.
//!
//! A grid is a top band, a way to share each column's other six digits between the lower bands,
//! and an order of the digits in each column of those bands. Every part is drawn from a menu whose
//! size does not depend on the earlier parts, and a misfit starts the whole grid again, so all
//! grids are equally likely. One attempt in 75 succeeds.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::board::{Grid, ORDERS};
use crate::random::{Rng, seeded};

/// Nine digits in three sets of three, one bit a digit: the rows or the columns of a box. The sets
/// lie side by side, [`SET`] bits apart.
type Triples = u32;

const SET: u32 = 9;
const ALL_DIGITS: u32 = 0o777;
const IN_EVERY_SET: Triples = 0o001_001_001;
/// The first box is fixed, and the digits are relabelled at the end.
const FIRST_ROWS: Triples = 0o700_070_007;
const FIRST_COLUMNS: Triples = 0o444_222_111;

static MENUS: LazyLock<Menus> = LazyLock::new(Menus::new);

/// The choices of an attempt, worked out for each set of three digits.
struct Menus {
    /// One of its digits in each set, in each of the six [`ORDERS`].
    spread: Vec<[Triples; 6]>,
    /// Its digits dealt to the two sets after the first. Bit `n` of the choice sends the `n`th digit
    /// to the nearer.
    dealt: Vec<[Triples; 8]>,
    /// The 56 ways to deal all three sets so that each gets three digits, as a choice for each.
    derangements: Vec<[u8; 3]>,
}

/// An endless run of solution grids, each of the 6.67 × 10^21 as likely as any other.
///
/// ```
/// use ninefold::board::classic::*;
/// use ninefold::survey::uniform_grids;
///
/// let grid = uniform_grids(7).next().unwrap();
/// assert!(grid.is_full() && grid.clashes().next().is_none());
/// ```
pub fn uniform_grids(seed: u64) -> impl Iterator<Item = Grid> {
    let mut rng = seeded(seed, 0);
    std::iter::repeat_with(move || random_grid(&mut rng))
}

/// One of the 6.67 × 10^21 solution grids, each as likely as any other.
pub(crate) fn random_grid(rng: &mut Rng) -> Grid {
    let menus = &*MENUS;
    loop {
        if let Some(grid) = menus.attempt(rng) {
            return grid;
        }
    }
}

impl Menus {
    fn new() -> Self {
        let triples = || (0..=ALL_DIGITS).filter(|digits| digits.count_ones() == 3);
        let (mut spread, mut dealt) = (vec![[0; 6]; 512], vec![[0; 8]; 512]);
        for triple in triples() {
            let upper_two = triple & (triple - 1);
            let highest = upper_two & (upper_two - 1);
            let digits = [triple ^ upper_two, upper_two ^ highest, highest];
            spread[triple as usize] = ORDERS
                .map(|order| (0..3).map(|set| digits[order[set]] << (SET * set as u32)).sum());
            dealt[triple as usize] = std::array::from_fn(|choice| {
                (0..3).map(|nth| digits[nth] << (SET * (2 - (choice >> nth & 1) as u32))).sum()
            });
        }
        let mut derangements = Vec::new();
        for first in triples().filter(|first| first & 0o007 == 0) {
            for second in triples().filter(|second| second & (first | 0o070) == 0) {
                let third = ALL_DIGITS ^ first ^ second;
                if third & 0o700 == 0 {
                    derangements.push([second, third >> 3, first >> 6].map(|set| set as u8 & 7));
                }
            }
        }
        Self { spread, dealt, derangements }
    }

    #[inline(always)]
    fn attempt(&self, rng: &mut Rng) -> Option<Grid> {
        let second_rows = self.deranged(FIRST_ROWS, rng);
        let top_rows = [FIRST_ROWS, second_rows, remainder(FIRST_ROWS, second_rows)];
        let top_columns =
            [FIRST_COLUMNS, self.crossing(top_rows[1], rng), self.crossing(top_rows[2], rng)];
        let mut middle_columns = top_columns;
        for columns in &mut middle_columns {
            *columns = self.deranged(*columns, rng);
        }
        let middle_rows = self.band_rows(middle_columns, rng)?;
        let bottom_columns = [0, 1, 2].map(|at| remainder(top_columns[at], middle_columns[at]));
        let bottom_rows = self.band_rows(bottom_columns, rng)?;

        let rows = [top_rows, middle_rows, bottom_rows];
        let columns = [top_columns, middle_columns, bottom_columns];
        let mut labels = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        labels.shuffle(rng);
        let mut values = [0; 81];
        for (row, values) in values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                let (band, stack) = (row / 3, column / 3);
                let digit = set(rows[band][stack], row % 3) & set(columns[band][stack], column % 3);
                *value = labels[digit.trailing_zeros() as usize];
            }
        }
        Some(Grid::from_valid(values))
    }

    /// One of 216 × 8 attempts at the rows of a band's three boxes, given their columns.
    #[inline(always)]
    fn band_rows(&self, columns: [Triples; 3], rng: &mut Rng) -> Option<[Triples; 3]> {
        let first = self.crossing(columns[0], rng);
        let mut second = 0;
        for column in 0..3 {
            // Two orders keep a column's digits off the rows that they have in the first box, unless
            // all three have the same row there.
            let (orders, mut fitting) = (&self.spread[set(columns[1], column)], 0_u32);
            for (nth, order) in orders.iter().enumerate() {
                fitting |= u32::from(order & first == 0) << nth;
            }
            fitting &= fitting.wrapping_sub(rng.random::<bool>().into());
            second |= orders.get(fitting.trailing_zeros() as usize)?;
        }
        let (third, mut fits) = (remainder(first, second), true);
        for column in 0..3 {
            let shared = third & (set(columns[2], column) as u32 * IN_EVERY_SET);
            fits &= (set(shared, 0) != 0) & (set(shared, 1) != 0) & (set(shared, 2) != 0);
        }
        fits.then_some([first, second, third])
    }

    /// One of the 56 ways to move every digit to another of the three sets.
    #[inline(always)]
    fn deranged(&self, sets: Triples, rng: &mut Rng) -> Triples {
        let choices = self.derangements[rng.random_range(0..56_u32) as usize];
        let mut moved = 0;
        for (nth, choice) in choices.into_iter().enumerate() {
            let dealt = self.dealt[set(sets, nth)][usize::from(choice % 8)];
            moved |= u64::from(dealt) << (SET * nth as u32);
        }
        // What went past the third set comes round to the first.
        (moved | moved >> (3 * SET)) as u32 & (ALL_DIGITS * IN_EVERY_SET)
    }

    /// One of the 216 ways to form three sets that each take one digit from each of `sets`.
    #[inline(always)]
    fn crossing(&self, sets: Triples, rng: &mut Rng) -> Triples {
        let choice = rng.random_range(0..216_u32) as usize;
        let spread = |nth: usize, order: usize| self.spread[set(sets, nth)][order];
        spread(0, choice % 6) | spread(1, choice / 6 % 6) | spread(2, choice / 36)
    }
}

#[inline(always)]
fn set(sets: Triples, nth: usize) -> usize {
    (sets >> (SET * nth as u32) & ALL_DIGITS) as usize
}

#[inline(always)]
fn remainder(first: Triples, second: Triples) -> Triples {
    (ALL_DIGITS * IN_EVERY_SET) ^ first ^ second
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::classic::*;

    #[test]
    fn grids_are_full_and_valid() {
        let mut rng = seeded(1, 0);
        for _ in 0..500 {
            let grid = random_grid(&mut rng);
            assert!(grid.is_full() && grid.clashes().next().is_none(), "{grid}");
        }
    }

    /// Each grid is one outcome of the menus, so the success rate counts the grids.
    #[test]
    fn the_success_rate_gives_the_known_number_of_grids() {
        let (mut rng, attempts) = (seeded(2, 0), 2_000_000);
        let successes = (0..attempts).filter(|_| MENUS.attempt(&mut rng).is_some()).count() as f64;
        let top_bands = 362_880.0 * 56.0 * 216_f64.powi(2);
        let outcomes = top_bands * (MENUS.derangements.len() as f64).powi(3) * 1728_f64.powi(2);
        let share_of_known = successes / f64::from(attempts) * outcomes / 6.670_903_752e21;
        assert!((share_of_known - 1.0).abs() < 3.0 / successes.sqrt(), "{share_of_known}");
    }

    /// The method treats bands and stacks differently; a uniform draw cannot tell them apart.
    #[test]
    fn repeated_mini_lines_are_as_common_in_every_band_and_stack() {
        let mut rng = seeded(3, 0);
        let mut repeats = [0.0_f64; 6];
        for _ in 0..20_000 {
            let grid = random_grid(&mut rng);
            for (chute, count) in repeats.iter_mut().enumerate() {
                let (line_step, cell_step) = if chute < 3 { (9, 1) } else { (1, 9) };
                let mini_line = |line: usize, third: usize| -> u16 {
                    let start = (chute % 3 * 3 + line) * line_step + third * 3 * cell_step;
                    (0..3).map(|cell| 1 << grid.values()[start + cell * cell_step]).sum()
                };
                *count += f64::from((1..3).any(|line| mini_line(0, 0) == mini_line(line, 1)));
            }
        }
        let mean = repeats.iter().sum::<f64>() / 6.0;
        assert!(
            repeats.iter().all(|count| (count - mean).abs() < 3.5 * mean.sqrt()),
            "{repeats:?}"
        );
    }
}
