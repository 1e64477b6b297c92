//! NEON: eight lanes in one register.

use std::arch::aarch64::*;

use super::pair::{Half, Pair};
use super::register::register_vector;
use super::vector::row_rotation;
use super::{Kernel, Simd};

pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

struct Neon;

impl Simd for Neon {
    type Wide = U16x8;
    type Square = Pair<U16x8>;
}

const LANE_BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];

register_vector! {
    U16x8(uint16x8_t; 8)
    operators {
        BitAnd::bitand = vandq_u16;
        BitOr::bitor = vorrq_u16;
        BitXor::bitxor = veorq_u16;
    }
    lanewise |left, right| {
        without = vbicq_u16(left, right);
        wrapping_add = vaddq_u16(left, right);
        wrapping_mul = vmulq_u16(left, right);
        saturating_sub = vqsubq_u16(left, right);
        min = vminq_u16(left, right);
        max = vmaxq_u16(left, right);
        equals = vceqq_u16(left, right);
    }
    splat |value| vdupq_n_u16(value);
    zero_lanes |lanes| vaddvq_u16(vandq_u16(vceqzq_u16(lanes), vld1q_u16(LANE_BITS.as_ptr()))).into();
    intersects |left, right| vmaxvq_u32(vreinterpretq_u32_u16(vandq_u16(left, right))) != 0;
}

impl U16x8 {
    #[inline(always)]
    fn shuffle_bytes(self, sources: &[u8; 16]) -> Self {
        // SAFETY: the build requires NEON, and the load reads the 16 bytes of `sources`.
        Self(unsafe {
            let bytes = vqtbl1q_u8(vreinterpretq_u8_u16(self.0), vld1q_u8(sources.as_ptr()));
            vreinterpretq_u16_u8(bytes)
        })
    }
}

impl Half for U16x8 {
    #[inline(always)]
    fn rotations_in_rows(self) -> [Self; 2] {
        [
            self.shuffle_bytes(&const { row_rotation(1) }),
            self.shuffle_bytes(&const { row_rotation(2) }),
        ]
    }

    #[inline(always)]
    fn first_row_then_first_of(self, other: Self) -> Self {
        // SAFETY: the build requires NEON.
        Self(unsafe { vcombine_u16(vget_low_u16(self.0), vget_low_u16(other.0)) })
    }

    #[inline(always)]
    fn second_row_then_first_of(self, other: Self) -> Self {
        // SAFETY: the build requires NEON.
        Self(unsafe { vextq_u16::<4>(self.0, other.0) })
    }
}
