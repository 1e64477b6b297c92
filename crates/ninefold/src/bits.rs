//! Sets of small numbers, one bit a member: plain integers, and [`Bits`] of any number of words.

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// For each of `sets`, the place of the bit that has as many others below it as its rank says. It
/// takes no branch, and several sets at once overlap in the CPU.
#[inline(always)]
pub(crate) fn members_of_rank<const N: usize>(sets: [u32; N], ranks: [u32; N]) -> [u32; N] {
    let mut places = [0; N];
    for step in [16, 8, 4, 2, 1] {
        for at in 0..N {
            let below = sets[at] & ((1 << (places[at] + step)) - 1);
            let is_further = below.count_ones() <= ranks[at];
            places[at] = std::hint::select_unpredictable(is_further, places[at] + step, places[at]);
        }
    }
    places
}

/// The number of set bits. Unlike `count_ones`, it is quick on every processor.
#[inline]
pub(crate) fn size(bits: u16) -> usize {
    static SIZES: [u8; 512] = {
        let mut sizes = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            sizes[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        sizes
    };
    SIZES.get(usize::from(bits)).map_or_else(|| bits.count_ones() as usize, |&size| size.into())
}

/// One bit for each of [`LANES`] searches that run side by side.
pub(crate) type Lanes = Bits<4>;
pub(crate) const LANES: usize = 256;

/// A set of numbers below `64 * W`. Its operators are plain loops, which compile to vector code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn of(member: usize) -> Self {
        // Written per word so that the set stays in a vector register.
        let mut words = [0; W];
        for (index, word) in words.iter_mut().enumerate() {
            *word = 1u64.unbounded_shl(member.wrapping_sub(64 * index) as u32);
        }
        Self(words)
    }

    /// All numbers below `end`.
    #[inline(always)]
    pub fn below(end: usize) -> Self {
        let word = |index: usize| !u64::MAX.unbounded_shl(end.saturating_sub(64 * index) as u32);
        Self(std::array::from_fn(word))
    }

    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 != 0
    }

    /// For a set in memory. One in a register is better served by `|=` with [`Self::of`].
    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has more than one member. Unlike `len`, it is quick on every processor.
    #[inline(always)]
    pub fn has_several(self) -> bool {
        let mut members = self.into_iter();
        members.next().is_some() && members.next().is_some()
    }

    /// A hash that is the same on every machine.
    #[inline(always)]
    pub fn mixed_into(self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |hash, word| {
            let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $op for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl<const W: usize> $assign for Bits<W> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                for index in 0..W {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
            }
        }
    };
}
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([!0; W])
    }
}

impl<const W: usize> IntoIterator for Bits<W> {
    type Item = usize;
    type IntoIter = Ones<W>;

    #[inline(always)]
    fn into_iter(self) -> Ones<W> {
        const { assert!(W <= 64) };
        let mut waiting = 0;
        for (index, &word) in self.0.iter().enumerate() {
            waiting |= u64::from(word != 0) << index;
        }
        Ones { words: self.0, waiting }
    }
}

/// The members of [`Bits`] in rising order. Moving on to the next word takes no branch, which
/// matters since the sets are sparse and irregular.
pub(crate) struct Ones<const W: usize> {
    words: [u64; W],
    /// The words that still have members.
    waiting: u64,
}

impl<const W: usize> Iterator for Ones<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if let [word] = &mut self.words[..] {
            let lowest = (*word != 0).then(|| word.trailing_zeros() as usize)?;
            *word &= *word - 1;
            return Some(lowest);
        } else if self.waiting == 0 {
            return None;
        }
        let index = self.waiting.trailing_zeros() as usize % W;
        let word = self.words[index];
        let rest = word & word.wrapping_sub(1);
        self.words[index] = rest;
        self.waiting &= self.waiting - u64::from(rest == 0);
        Some(64 * index + word.trailing_zeros() as usize % 64)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_rank_finds_the_member_that_a_listing_does(set in 1..=u32::MAX, pick in 0..32_u32) {
            let rank = pick % set.count_ones();
            let [found] = members_of_rank([set], [rank]);
            prop_assert_eq!(members(set.into()).nth(rank as usize), Some(found as usize));
        }

        #[test]
        fn a_set_lists_what_was_put_in(members in prop::collection::btree_set(0..256usize, 0..40)) {
            let mut set = Lanes::EMPTY;
            members.iter().for_each(|&member| set.insert(member));
            prop_assert!(set.into_iter().eq(members.iter().copied()));
            prop_assert_eq!(set.len(), members.len());
            prop_assert!((0..256).all(|number| set.contains(number) == members.contains(&number)));
        }
    }
}
