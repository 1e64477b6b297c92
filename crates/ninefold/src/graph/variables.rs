//! Sets of a stage's variables. A stage has one for each cell that it fills, so at most 256.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use super::whole::{Long, Whole};
use crate::bits::Bits;

/// A set of variables of any stage.
pub(super) type Variables = Bits<4>;

/// A set of variables in the hot loops: one word for a stage of up to 64, which nearly every
/// classic stage is, and [`Variables`] for a longer one.
pub(super) trait Mask:
    Copy
    + 'static
    + Send
    + Sync
    + Default
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;
    const WORDS: usize;
    /// Holds the routes of a stage that can be listed. A state with d moves has 2^d states after
    /// it, so none has more than 24, and a stage of n variables has at most 24^n routes.
    type Routes: Whole;

    fn from_words(word: impl FnMut(usize) -> u64) -> Self;
    fn word(self, index: usize) -> u64;
    fn members(self) -> impl Iterator<Item = usize>;
    /// The set of its first member alone, if it has one.
    fn lowest(self) -> Self;
    fn of(variable: usize) -> Self;
    /// All variables below `end`.
    fn below(end: usize) -> Self;

    /// For a `set` that is known to fit.
    #[inline(always)]
    fn narrowed(set: Variables) -> Self {
        Self::from_words(|index| set.0[index])
    }

    #[inline(always)]
    fn count(self) -> u32 {
        (0..Self::WORDS).map(|index| self.word(index).count_ones()).sum()
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (0..Self::WORDS).fold(0, |any, index| any | self.word(index) & other.word(index)) != 0
    }
}

impl Mask for u64 {
    const NONE: Self = 0;
    const WORDS: usize = 1;
    type Routes = Long<5>;

    #[inline(always)]
    fn from_words(mut word: impl FnMut(usize) -> u64) -> Self {
        word(0)
    }
    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        self
    }
    #[inline(always)]
    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (self != 0).then(|| self.trailing_zeros() as usize)?;
            self &= self - 1;
            Some(lowest)
        })
    }
    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }
    #[inline(always)]
    fn of(variable: usize) -> Self {
        1 << variable
    }
    #[inline(always)]
    fn below(end: usize) -> Self {
        !Self::MAX.unbounded_shl(end as u32)
    }
}

impl Mask for Variables {
    const NONE: Self = Self::EMPTY;
    const WORDS: usize = 4;
    type Routes = Long<19>;

    #[inline(always)]
    fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word))
    }
    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0[index]
    }
    #[inline(always)]
    fn members(self) -> impl Iterator<Item = usize> {
        self.into_iter()
    }
    #[inline(always)]
    fn lowest(self) -> Self {
        self.into_iter().next().map_or(Self::EMPTY, Bits::of)
    }
    #[inline(always)]
    fn of(variable: usize) -> Self {
        Bits::of(variable)
    }
    #[inline(always)]
    fn below(end: usize) -> Self {
        Bits::below(end)
    }
}

pub(super) fn set_of(variables: impl IntoIterator<Item = usize>) -> Variables {
    variables.into_iter().fold(Variables::EMPTY, |all, variable| all | Variables::of(variable))
}
