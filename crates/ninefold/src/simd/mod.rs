//! The vector back ends, and the choice between them.
//!
//! Kernels are written once over a small vector trait and compiled for each back end. Every back
//! end gives the same results, so the choice only affects speed; by default it is the fastest that
//! the CPU supports. This module holds all of the library's `unsafe`.
//!
//! ```
//! use ninefold::simd::Backend;
//!
//! assert_eq!(Backend::available().next(), Some(Backend::current()));
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod pair;
mod portable;
#[allow(unused, reason = "a target may have no hardware back end")]
mod register;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;
mod vector;

pub use backend::Backend;
pub(crate) use vector::{Kernel, Lanes, MAX_LANES, Simd, Square, Vector, without_lowest};

/// Asks the CPU to bring the memory at `address` into its cache, where it has a way to ask.
#[inline(always)]
pub(crate) fn prefetch<T>(#[allow(unused)] address: *const T) {
    // SAFETY: every x86-64 has the instruction, and it reads nothing, so any address will do.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}
