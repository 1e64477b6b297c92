//! Sets of small numbers, and arrays with a place for each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub};

pub(crate) use crate::bits::size as count;

/// The positions of the set bits of `mask`, lowest first.
#[inline(always)]
pub fn ones(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
pub fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize
}

#[inline(always)]
pub fn without_lowest(mask: u16) -> u16 {
    mask & mask.wrapping_sub(1)
}

#[inline(always)]
pub fn is_single(mask: u16) -> bool {
    (mask != 0) & (without_lowest(mask) == 0)
}

#[inline(always)]
pub fn is_pair(mask: u16) -> bool {
    is_single(without_lowest(mask))
}

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> Set<W> {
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

    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        *self |= Self::of(member);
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

    /// A hash that is the same on every machine.
    #[inline(always)]
    pub fn mixed_into(self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |hash, word| {
            let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..W {
            self.0[index] = operation(self.0[index], other.0[index]);
        }
        self
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |left, right| left & right)
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |left, right| left | right)
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |left, right| left & !right)
    }
}

impl<const W: usize> BitAndAssign for Set<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Set<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> IntoIterator for Set<W> {
    type Item = usize;
    type IntoIter = Members<W>;

    #[inline(always)]
    fn into_iter(self) -> Members<W> {
        let mut waiting = 0;
        for (index, &word) in self.0.iter().enumerate() {
            waiting |= u32::from(word != 0) << index;
        }
        Members { words: self.0, waiting }
    }
}

/// The members of a [`Set`] in rising order. Moving on to the next word takes no branch, which
/// matters since the sets are sparse and irregular.
pub struct Members<const W: usize> {
    words: [u64; W],
    /// The words that still have members.
    waiting: u32,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.waiting == 0 {
            return None;
        }
        let index = self.waiting.trailing_zeros() as usize % W;
        let word = self.words[index];
        let rest = word & word.wrapping_sub(1);
        self.words[index] = rest;
        self.waiting &= self.waiting - u32::from(rest == 0);
        Some(64 * index + word.trailing_zeros() as usize % 64)
    }
}

/// One `T` for each possible member of a `Set<W>`.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Table<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> Table<T, W> {
    #[inline(always)]
    pub const fn filled(value: T) -> Self {
        Self([[value; 64]; W])
    }

    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }
}

// The remainder changes no index; it spares the hot loops a bounds check.
impl<T, const W: usize> Index<usize> for Table<T, W> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        debug_assert!(index < 64 * W);
        &self.0.as_flattened()[index % (64 * W)]
    }
}

impl<T, const W: usize> IndexMut<usize> for Table<T, W> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        debug_assert!(index < 64 * W);
        &mut self.0.as_flattened_mut()[index % (64 * W)]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_set_lists_what_was_put_in(members in prop::collection::btree_set(0..256usize, 0..40)) {
            let mut set = Set::<4>::EMPTY;
            members.iter().for_each(|&member| set.insert(member));
            prop_assert!(set.into_iter().eq(members.iter().copied()));
            prop_assert_eq!(set.len(), members.len());
            prop_assert!((0..256).all(|number| set.contains(number) == members.contains(&number)));
        }
    }
}
