//! The scalar back end: lanes in a plain array, for any CPU.

use std::ops::{BitAnd, BitOr, BitXor};

use super::pair::{Half, Pair};
use super::{Kernel, Lanes, Simd, Vector};

#[inline(never)]
pub(super) fn run<const WIDTH: usize, K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable<WIDTH>>()
}

struct Portable<const WIDTH: usize>;

impl<const WIDTH: usize> Simd for Portable<WIDTH> {
    type Wide = Array<WIDTH>;
    type Square = Pair<Array<8>>;
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Array<const N: usize>([u16; N]);

impl<const N: usize> Array<N> {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..N {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! operators {
    ($($trait:ident::$operator:ident),*) => {$(
        impl<const N: usize> $trait for Array<N> {
            type Output = Self;

            #[inline(always)]
            fn $operator(self, other: Self) -> Self {
                self.zip(other, u16::$operator)
            }
        }
    )*};
}

operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

macro_rules! lanewise {
    ($($method:ident = $operation:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            self.zip(other, $operation)
        }
    )*};
}

impl<const N: usize> Vector for Array<N> {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; N])
    }

    lanewise! {
        without = |left, right| left & !right;
        wrapping_add = u16::wrapping_add;
        wrapping_mul = u16::wrapping_mul;
        saturating_sub = u16::saturating_sub;
        min = Ord::min;
        max = Ord::max;
        equals = |left, right| if left == right { u16::MAX } else { 0 };
    }

    #[inline(always)]
    fn intersects(self, other: Self) -> bool {
        (self & other).0 != [0; N]
    }
}

impl<const N: usize> Lanes for Array<N> {
    const LANES: usize = N;

    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        &self.0
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let mut zero = 0;
        for lane in 0..N {
            zero |= u32::from(self.0[lane] == 0) << lane;
        }
        zero
    }
}

impl Half for Array<8> {
    #[inline(always)]
    fn rotations_in_rows(self) -> [Self; 2] {
        let [a, b, c, pad, d, e, f, last] = self.0;
        [Self([b, c, a, pad, e, f, d, last]), Self([c, a, b, pad, f, d, e, last])]
    }

    #[inline(always)]
    fn second_row_then_first_of(self, other: Self) -> Self {
        let ([.., a, b, c, d], [e, f, g, h, ..]) = (self.0, other.0);
        Self([a, b, c, d, e, f, g, h])
    }

    #[inline(always)]
    fn first_row_then_first_of(self, other: Self) -> Self {
        let ([a, b, c, d, ..], [e, f, g, h, ..]) = (self.0, other.0);
        Self([a, b, c, d, e, f, g, h])
    }
}
