//! Bit slicing: one fact about 512 subproblems at once, and the way in and out of that form.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// The words in a plane.
pub(super) const COLUMNS: usize = 8;

/// Subproblems in a batch. It is the same on every CPU, so that results are too.
pub(crate) const LANES: usize = 64 * COLUMNS;
/// The planes that hold one word for each lane.
pub(super) const ROWS: usize = LANES / COLUMNS;

/// One bit for each subproblem of a batch. The compiler turns its operators into vector ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Plane(pub(super) [u64; COLUMNS]);

impl Plane {
    pub const NONE: Self = Self([0; COLUMNS]);
    pub const ALL: Self = Self([!0; COLUMNS]);

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    /// Works on each word, which in packed form belongs to one lane.
    #[inline(always)]
    pub fn map(mut self, change: impl Fn(u64) -> u64) -> Self {
        for index in 0..COLUMNS {
            self.0[index] = change(self.0[index]);
        }
        self
    }

    #[inline(always)]
    pub fn plus(mut self, other: Self) -> Self {
        for index in 0..COLUMNS {
            self.0[index] = self.0[index].wrapping_add(other.0[index]);
        }
        self
    }

    /// The number of bits in each word.
    #[inline(always)]
    pub fn sizes(self) -> Self {
        self.map(|word| word.count_ones().into())
    }
}

macro_rules! wordwise {
    ($operator:ident, $method:ident) => {
        impl $operator for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let mut words = self.0;
                for index in 0..COLUMNS {
                    words[index] = words[index].$method(other.0[index]);
                }
                Self(words)
            }
        }
    };
}
wordwise!(BitAnd, bitand);
wordwise!(BitOr, bitor);
wordwise!(BitXor, bitxor);

impl BitAndAssign for Plane {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Plane {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Plane {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// Call it in a short loop over planes. For AVX-512 the compiler would otherwise vectorise across
/// the turns of that loop, with gathers, and take the planes apart.
#[inline(always)]
pub(crate) fn keep_planes_whole() {
    std::hint::black_box(());
}

/// A set of variables for each lane, in one of two forms. *Sliced*, it holds a plane for each
/// variable; *packed*, a word for each lane and each 64 variables. The last plane stays empty.
#[derive(Clone)]
pub(crate) struct Sets([Plane; 257]);

impl Sets {
    pub const EMPTY: Self = Self([Plane::NONE; 257]);

    /// The plane of `variable`, or an empty one for a number beyond them all.
    #[inline(always)]
    pub fn or_none(&self, variable: u16) -> Plane {
        self.0[usize::from(variable.min(256))]
    }

    /// Word `index` of the set of one lane, in packed form.
    #[inline(always)]
    pub fn word(&self, index: usize, lane: usize) -> u64 {
        self.0[64 * index + lane % LANES / COLUMNS].0[lane % COLUMNS]
    }

    #[inline(always)]
    pub fn set_word(&mut self, index: usize, lane: usize, word: u64) {
        self.0[64 * index + lane % LANES / COLUMNS].0[lane % COLUMNS] = word;
    }

    #[inline(always)]
    pub fn clear(&mut self, words: usize) {
        self.0[..64 * words].fill(Plane::NONE);
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self, words: usize) {
        self.0[..64 * words].copy_from_slice(&other.0[..64 * words]);
    }

    /// Turns either form into the other.
    #[inline(always)]
    pub fn transpose(&mut self, words: usize) {
        for square in self.0.as_chunks_mut::<64>().0.iter_mut().take(words) {
            for start in 0..8 {
                exchange_among_eight::<8>(square, start);
            }
            for start in 0..8 {
                exchange_among_eight::<1>(square, 8 * start);
            }
        }
    }
}

impl std::ops::Index<u8> for Sets {
    type Output = Plane;

    #[inline(always)]
    fn index(&self, variable: u8) -> &Plane {
        &self.0[usize::from(variable)]
    }
}

impl std::ops::IndexMut<u8> for Sets {
    #[inline(always)]
    fn index_mut(&mut self, variable: u8) -> &mut Plane {
        &mut self.0[usize::from(variable)]
    }
}

/// Three of the six rounds of a 64 × 64 transposition, on eight rows held in registers.
///
/// The loop over the words is the outer one so that the compiler vectorises that. Given operations
/// on whole planes it picks the loop over the rows, with gathers that take ten times as long.
#[inline(always)]
fn exchange_among_eight<const STRIDE: usize>(square: &mut [Plane; 64], start: usize) {
    for word in 0..COLUMNS {
        let mut rows = [0; 8];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = square[start + index * STRIDE].0[word];
        }
        exchange::<4, STRIDE>(&mut rows);
        exchange::<2, STRIDE>(&mut rows);
        exchange::<1, STRIDE>(&mut rows);
        for (index, row) in rows.into_iter().enumerate() {
            square[start + index * STRIDE].0[word] = row;
        }
    }
}

/// Swaps the high bit groups of each row with the low ones of the row `GAP` further on.
#[inline(always)]
fn exchange<const GAP: usize, const STRIDE: usize>(rows: &mut [u64; 8]) {
    let shift = GAP * STRIDE;
    let low_groups = u64::MAX / ((1 << shift) + 1);
    for pair in 0..4 {
        let upper = pair / GAP * 2 * GAP + pair % GAP;
        let (one, other) = (rows[upper], rows[upper + GAP]);
        rows[upper] = one & low_groups | (other << shift) & !low_groups;
        rows[upper + GAP] = (one >> shift) & low_groups | other & !low_groups;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_moves_each_bit_to_the_plane_of_its_variable() {
        for (lane, variable) in [(0, 0), (1, 63), (77, 5), (255, 64), (130, 80), (511, 255)] {
            let mut sets = Sets::EMPTY;
            sets.set_word(variable / 64, lane, 1 << (variable % 64));
            sets.transpose(4);
            let occupied: Vec<u8> = (0..=255).filter(|&other| sets[other].any()).collect();
            assert_eq!(occupied, [variable as u8]);
            sets.transpose(4);
            assert_eq!(sets.word(variable / 64, lane), 1 << (variable % 64));
        }
    }
}
