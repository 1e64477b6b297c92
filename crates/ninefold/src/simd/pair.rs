//! A square made of two eight-lane vectors, for CPUs whose registers have 128 bits.

use std::ops::{BitAnd, BitOr, BitXor};

use super::{Lanes, Square, Vector};

/// Eight lanes: two rows of a [`Square`].
pub(super) trait Half: Lanes {
    /// As [`Square::rotations_in_rows`].
    fn rotations_in_rows(self) -> [Self; 2];
    fn first_row_then_first_of(self, other: Self) -> Self;
    fn second_row_then_first_of(self, other: Self) -> Self;
}

#[derive(Clone, Copy)]
pub(super) struct Pair<H>([H; 2]);

macro_rules! on_both_halves {
    ($($method:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
        }
    )*};
}

impl<H: Half> BitAnd for Pair<H> {
    type Output = Self;
    on_both_halves!(bitand);
}

impl<H: Half> BitOr for Pair<H> {
    type Output = Self;
    on_both_halves!(bitor);
}

impl<H: Half> BitXor for Pair<H> {
    type Output = Self;
    on_both_halves!(bitxor);
}

impl<H: Half> Vector for Pair<H> {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([H::splat(value); 2])
    }

    on_both_halves!(without, wrapping_add, wrapping_mul, saturating_sub, min, max, equals);

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        let [low, high] = self.0;
        Self([low.select(set.0[0], clear.0[0]), high.select(set.0[1], clear.0[1])])
    }

    #[inline(always)]
    fn intersects(self, other: Self) -> bool {
        let [low, high] = (self & other).0;
        (low | high).intersects(H::splat(u16::MAX))
    }
}

impl<H: Half> Square for Pair<H> {
    #[inline(always)]
    fn from_array(lanes: &[u16; 16]) -> Self {
        let mut halves = [H::splat(0); 2];
        halves[0].lanes_mut().copy_from_slice(&lanes[..8]);
        halves[1].lanes_mut().copy_from_slice(&lanes[8..]);
        Self(halves)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        let mut lanes = [0; 16];
        lanes[..8].copy_from_slice(self.0[0].lanes());
        lanes[8..].copy_from_slice(self.0[1].lanes());
        lanes
    }

    #[inline(always)]
    fn rotations_in_rows(self) -> [Self; 2] {
        let (low, high) = (self.0[0].rotations_in_rows(), self.0[1].rotations_in_rows());
        [Self([low[0], high[0]]), Self([low[1], high[1]])]
    }

    #[inline(always)]
    fn rotations_in_columns(self) -> [Self; 2] {
        let [low, high] = self.0;
        let rows_1_2 = low.second_row_then_first_of(high);
        let rows_2_0 = high.first_row_then_first_of(low);
        [Self([rows_1_2, low]), Self([rows_2_0, rows_1_2])]
    }
}
