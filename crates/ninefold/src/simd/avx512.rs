//! AVX-512 as Skylake has it: thirty-two lanes in one register.
//!
//! A square stays in an AVX2 register; compiled here, its code gets twice the registers and
//! three-way logic instructions.

use std::arch::x86_64::*;

use super::register::register_vector;
use super::{Kernel, Simd, avx2};

pub(super) fn is_available() -> bool {
    avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    avx2::align_stack();
    kernel.run::<Avx512>()
}

struct Avx512;

impl Simd for Avx512 {
    type Wide = U16x32;
    type Square = avx2::U16x16;
}

register_vector! {
    U16x32(__m512i; 32)
    operators {
        BitAnd::bitand = _mm512_and_si512;
        BitOr::bitor = _mm512_or_si512;
        BitXor::bitxor = _mm512_xor_si512;
    }
    lanewise |left, right| {
        without = _mm512_andnot_si512(right, left);
        wrapping_add = _mm512_add_epi16(left, right);
        wrapping_mul = _mm512_mullo_epi16(left, right);
        saturating_sub = _mm512_subs_epu16(left, right);
        min = _mm512_min_epu16(left, right);
        max = _mm512_max_epu16(left, right);
        equals = _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(left, right));
    }
    splat |value| _mm512_set1_epi16(value.cast_signed());
    zero_lanes |lanes| _mm512_testn_epi16_mask(lanes, lanes);
    intersects |left, right| _mm512_test_epi16_mask(left, right) != 0;
}
