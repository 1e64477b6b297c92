//! Tests on nine bits, and arrays with a place for each member of a set.

use std::ops::{Index, IndexMut};

pub(crate) use crate::bits::{Bits, size as count};

/// The positions of the set bits of `mask`, lowest first.
#[inline(always)]
pub fn ones(mask: impl Into<u32>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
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

/// One `T` for each possible member of a `Bits<W>`.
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
