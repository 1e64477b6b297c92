//! WebAssembly's simd128: eight lanes in one register. A module either uses it or does not, so it is
//! chosen at build time, with `-C target-feature=+simd128`.

use std::arch::wasm32::*;

use super::pair::{Half, Pair};
use super::register::register_vector;
use super::{Kernel, Simd};

pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Simd128>()
}

struct Simd128;

impl Simd for Simd128 {
    type Wide = U16x8;
    type Square = Pair<U16x8>;
}

register_vector! {
    U16x8(v128; 8)
    operators {
        BitAnd::bitand = v128_and;
        BitOr::bitor = v128_or;
        BitXor::bitxor = v128_xor;
    }
    lanewise |left, right| {
        without = v128_andnot(left, right);
        wrapping_add = u16x8_add(left, right);
        wrapping_mul = u16x8_mul(left, right);
        saturating_sub = u16x8_sub_sat(left, right);
        min = u16x8_min(left, right);
        max = u16x8_max(left, right);
        equals = u16x8_eq(left, right);
    }
    splat |value| u16x8_splat(value);
    zero_lanes |lanes| u16x8_bitmask(u16x8_eq(lanes, u16x8_splat(0))).into();
    intersects |left, right| v128_any_true(v128_and(left, right));
}

impl Half for U16x8 {
    #[inline(always)]
    fn rotations_in_rows(self) -> [Self; 2] {
        [
            Self(u16x8_shuffle::<1, 2, 0, 3, 5, 6, 4, 7>(self.0, self.0)),
            Self(u16x8_shuffle::<2, 0, 1, 3, 6, 4, 5, 7>(self.0, self.0)),
        ]
    }

    #[inline(always)]
    fn first_row_then_first_of(self, other: Self) -> Self {
        Self(u64x2_shuffle::<0, 2>(self.0, other.0))
    }

    #[inline(always)]
    fn second_row_then_first_of(self, other: Self) -> Self {
        Self(u64x2_shuffle::<1, 2>(self.0, other.0))
    }
}
