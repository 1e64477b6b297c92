//! Vector tests of all houses, or all groups, at once. They tell where a search is worth making.

use super::groups::{GroupSet, Open};
use crate::simd::{Backend, Kernel, Lanes, MAX_LANES, Simd, Vector, without_lowest};

/// Tables of nine rows of nine bits, side by side: by row, and then by table.
#[derive(Clone)]
#[repr(align(64))]
pub struct Tables(pub [[u16; MAX_LANES]; 9]);

impl Tables {
    pub const EMPTY: Self = Self([[0; MAX_LANES]; 9]);

    #[inline]
    pub fn table(&self, index: usize) -> [u16; 9] {
        std::array::from_fn(|row| self.0[row][index])
    }

    /// Those of the tables `among` in which `size` rows, from one to three, cover only as many
    /// columns. Two or more rows must also share one of those columns with another row.
    #[inline]
    pub fn with_subset(&self, size: usize, among: u32) -> u32 {
        Backend::current().run(Subsets { tables: self, size, among })
    }
}

struct Subsets<'a> {
    tables: &'a Tables,
    size: usize,
    among: u32,
}

impl Kernel for Subsets<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<S: Simd>(self) -> u32 {
        let (mut found, lanes) = (0, u32::MAX >> (32 - S::Wide::LANES));
        for first in (0..MAX_LANES).step_by(S::Wide::LANES) {
            if self.among >> first & lanes != 0 {
                let mut rows = [S::Wide::splat(0); 9];
                for (row, all) in rows.iter_mut().zip(&self.tables.0) {
                    *row = S::Wide::load(&all[first..]);
                }
                let miss = if self.size == 1 { no_single(&rows) } else { no_set(&rows, self.size) };
                found |= miss.zero_lanes() << first;
            }
        }
        found & self.among
    }
}

/// Zero where a set has one member.
#[inline(always)]
fn unless_single<V: Vector>(set: V) -> V {
    without_lowest(set) | set.equals(V::splat(0))
}

/// Zero where some row has one column.
#[inline(always)]
fn no_single<V: Vector>(rows: &[V; 9]) -> V {
    let mut miss = V::splat(1);
    for &row in rows {
        miss = miss.min(unless_single(row));
    }
    miss
}

/// Zero where two or three rows make a subset that takes something from the others.
#[inline(always)]
fn no_set<V: Vector>(rows: &[V; 9], size: usize) -> V {
    let zero = V::splat(0);
    // An empty row takes no part: as a member it covers too much.
    let (mut members, mut later) = (*rows, [zero; 9]);
    for member in &mut members {
        *member = *member | member.equals(zero);
    }
    for row in (0..8).rev() {
        later[row] = later[row + 1] | rows[row + 1];
    }
    // At each depth, `cover` is the union of the rows chosen, and `passed` that of the rows left out.
    let (mut miss, mut passed) = (V::splat(1), zero);
    for first in 0..9 {
        let (cover, mut passed_second) = (members[first], passed);
        for second in first + 1..9 {
            let (cover, mut passed_third) = (cover | members[second], passed_second);
            passed_second = passed_second | rows[second];
            if size == 2 {
                miss = miss.min(unless_set(cover, 2, passed_third | later[second]));
                continue;
            }
            for third in second + 1..9 {
                miss = miss.min(unless_set(cover | members[third], 3, passed_third | later[third]));
                passed_third = passed_third | rows[third];
            }
        }
        passed = passed | rows[first];
    }
    miss
}

/// Zero where `cover` has at most `size` columns, and meets `others`.
#[inline(always)]
fn unless_set<V: Vector>(cover: V, size: usize, others: V) -> V {
    let mut beyond = cover;
    for _ in 0..size {
        beyond = without_lowest(beyond);
    }
    beyond | V::splat(1).saturating_sub(cover & others)
}

/// The groups with two options.
#[inline]
pub fn pairs(open: &Open) -> GroupSet {
    Backend::current().run(Groups::<false> { open, before: open }).pairs
}

/// What patterns in a branch look at.
pub struct Shapes {
    /// The groups with two options.
    pub pairs: GroupSet,
    /// Those, and the groups with three options in one line of a box.
    pub narrow: GroupSet,
    pub unchanged: GroupSet,
}

#[inline]
pub fn shapes(open: &Open, before: &Open) -> Shapes {
    Backend::current().run(Groups::<true> { open, before })
}

struct Groups<'a, const ALL_SHAPES: bool> {
    open: &'a Open,
    before: &'a Open,
}

impl<const ALL_SHAPES: bool> Kernel for Groups<'_, ALL_SHAPES> {
    type Output = Shapes;

    #[inline(always)]
    fn run<S: Simd>(self) -> Shapes {
        let [mut pairs, mut narrow, mut unchanged] = [GroupSet::EMPTY; 3];
        for chunk in 0..self.open.len() / S::Wide::LANES {
            let first = chunk * S::Wide::LANES;
            let options = S::Wide::load(&self.open[first..]);
            let mut miss = unless_single(without_lowest(options));
            add_zero_lanes(&mut pairs, first, miss);
            if ALL_SHAPES {
                for line in [0o7, 0o70, 0o700, 0o111, 0o222, 0o444] {
                    miss = miss.min(options ^ S::Wide::splat(line));
                }
                add_zero_lanes(&mut narrow, first, miss);
                add_zero_lanes(
                    &mut unchanged,
                    first,
                    options ^ S::Wide::load(&self.before[first..]),
                );
            }
        }
        Shapes { pairs, narrow, unchanged }
    }
}

#[inline(always)]
fn add_zero_lanes(groups: &mut GroupSet, first: usize, lanes: impl Lanes) {
    groups.0[first / 64] |= u64::from(lanes.zero_lanes()) << (first % 64);
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::seeded;
    use crate::rating::se::bits::{count, ones};

    fn has_subset(table: [u16; 9], size: usize) -> bool {
        let cover = |rows: u16| ones(rows).fold(0, |all, row| all | table[row]);
        (0..512).filter(|&rows| count(rows) == size).any(|rows| {
            ones(rows).all(|row| table[row] != 0)
                && count(cover(rows)) <= size
                && (size == 1 || cover(rows) & cover(511 & !rows) != 0)
        })
    }

    #[test]
    fn every_back_end_finds_the_tables_that_have_a_subset() {
        let (rng, mut found) = (&mut seeded(1, 0), [0; 4]);
        for _ in 0..20 {
            let mut bits = || rng.random_range(0..512_u16);
            let tables = Tables([(); 9].map(|()| [(); 32].map(|()| bits() & (bits() | bits()))));
            let among: u32 = rng.random();
            for (size, found) in found.iter_mut().enumerate().skip(1) {
                let having = ones(among).filter(|&at| has_subset(tables.table(at), size));
                let expected: u32 = having.map(|at| 1 << at).sum();
                for backend in Backend::available() {
                    assert_eq!(backend.run(Subsets { tables: &tables, size, among }), expected);
                }
                *found += expected.count_ones();
            }
        }
        assert!(found[1..].iter().all(|count| (5..300).contains(count)), "{found:?}");
    }
}
