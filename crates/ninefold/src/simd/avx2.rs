//! AVX2: sixteen lanes in one register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::register::register_vector;
use super::vector::row_rotation;
use super::{Kernel, Simd, Square};

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    align_stack();
    kernel.run::<Avx2>()
}

/// Makes the compiler align the caller's stack frame, which it otherwise may not. A spilled register
/// that straddles two pages nearly halves the solver's speed.
#[inline(always)]
pub(super) fn align_stack() {
    #[repr(align(64))]
    struct CacheLine {
        _byte: u8,
    }
    std::hint::black_box(&mut CacheLine { _byte: 0 });
}

struct Avx2;

impl Simd for Avx2 {
    type Wide = U16x16;
    type Square = U16x16;
}

register_vector! {
    U16x16(__m256i; 16)
    operators {
        BitAnd::bitand = _mm256_and_si256;
        BitOr::bitor = _mm256_or_si256;
        BitXor::bitxor = _mm256_xor_si256;
    }
    lanewise |left, right| {
        without = _mm256_andnot_si256(right, left);
        wrapping_add = _mm256_add_epi16(left, right);
        wrapping_mul = _mm256_mullo_epi16(left, right);
        saturating_sub = _mm256_subs_epu16(left, right);
        min = _mm256_min_epu16(left, right);
        max = _mm256_max_epu16(left, right);
        equals = _mm256_cmpeq_epi16(left, right);
    }
    splat |value| _mm256_set1_epi16(value.cast_signed());
    zero_lanes |lanes| {
        let zero = _mm256_cmpeq_epi16(lanes, _mm256_setzero_si256());
        let (low, high) = (_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero));
        _mm_movemask_epi8(_mm_packs_epi16(low, high)).cast_unsigned()
    };
    intersects |left, right| _mm256_testz_si256(left, right) == 0;

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        // SAFETY: the type is only used on a CPU that has AVX2.
        Self(unsafe { _mm256_blendv_epi8(clear.0, set.0, self.0) })
    }
}

impl Square for U16x16 {
    #[inline(always)]
    fn from_array(lanes: &[u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for both.
        Self(unsafe { transmute::<[u16; 16], __m256i>(*lanes) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for both.
        unsafe { transmute::<__m256i, [u16; 16]>(self.0) }
    }

    #[inline(always)]
    fn rotations_in_rows(self) -> [Self; 2] {
        const SOURCES: [[[u8; 16]; 2]; 2] = [[row_rotation(1); 2], [row_rotation(2); 2]];
        // SAFETY: the CPU has AVX2, and any 64 bytes are two valid registers.
        unsafe {
            let [once, twice] = transmute::<[[[u8; 16]; 2]; 2], [__m256i; 2]>(SOURCES);
            [Self(_mm256_shuffle_epi8(self.0, once)), Self(_mm256_shuffle_epi8(self.0, twice))]
        }
    }

    #[inline(always)]
    fn rotations_in_columns(self) -> [Self; 2] {
        // SAFETY: the type is only used on a CPU that has AVX2.
        unsafe {
            [
                Self(_mm256_permute4x64_epi64::<0b11_00_10_01>(self.0)),
                Self(_mm256_permute4x64_epi64::<0b11_01_00_10>(self.0)),
            ]
        }
    }
}
