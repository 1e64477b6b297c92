//! What a back end provides, and what a kernel may ask of it.

use std::ops::{BitAnd, BitOr, BitXor};

/// A computation written once and compiled for every back end.
///
/// Mark `run` and everything hot beneath it `#[inline(always)]`: only code inlined into
/// [`Backend::run`](super::Backend::run) may use the CPU's features. A closure is a function of its
/// own and may stay one, so prefer `for` loops.
pub(crate) trait Kernel {
    type Output;

    fn run<S: Simd>(self) -> Self::Output;
}

/// Plain code needs no vector types: write `backend.run(#[inline(always)] || …)`.
///
/// The bound is not `FnOnce`, whose calls go through a shim that the attribute does not cover.
impl<Output, F: FnMut() -> Output> Kernel for F {
    type Output = Output;

    #[inline(always)]
    fn run<S: Simd>(mut self) -> Output {
        self()
    }
}

/// The vector types of one back end.
pub(crate) trait Simd {
    /// The widest vector the CPU handles well, of at most [`MAX_LANES`] lanes.
    type Wide: Lanes;
    /// Sixteen lanes, whatever the CPU.
    type Square: Square;
}

pub(crate) const MAX_LANES: usize = 32;

/// Lanes of `u16`. A *mask* has each lane all ones or all zeros.
pub(crate) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn splat(value: u16) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// Whether `self & other` has any bit set.
    fn intersects(self, other: Self) -> bool;

    /// Takes `set` where the mask `self` is set, and `clear` elsewhere.
    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        (set & self) | clear.without(self)
    }
}

/// Clears the lowest bit of each lane.
#[inline(always)]
pub(crate) fn without_lowest<V: Vector>(sets: V) -> V {
    sets & sets.wrapping_add(V::splat(u16::MAX))
}

/// A vector whose lanes can be reached one by one.
pub(crate) trait Lanes: Vector {
    const LANES: usize;

    fn lanes(&self) -> &[u16];
    fn lanes_mut(&mut self) -> &mut [u16];
    /// Bit `n` is set if lane `n` is zero.
    fn zero_lanes(self) -> u32;

    /// The first [`Self::LANES`] of `values`.
    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        let mut vector = Self::splat(0);
        vector.lanes_mut().copy_from_slice(&values[..Self::LANES]);
        vector
    }
}

/// Sixteen lanes seen as four rows of four, of which the top left three by three hold data.
///
/// The rotations turn that corner within itself; what they leave in the other lanes is unspecified.
pub(crate) trait Square: Vector {
    fn from_array(lanes: &[u16; 16]) -> Self;
    fn to_array(self) -> [u16; 16];
    /// Each lane takes the value of the next lane in its row, then of the one after that.
    fn rotations_in_rows(self) -> [Self; 2];
    /// Each lane takes the value of the next lane in its column, then of the one after that.
    fn rotations_in_columns(self) -> [Self; 2];
}

/// For each byte of two rows of a [`Square`], the byte that comes `steps` lanes later in its row.
#[allow(dead_code, reason = "only the back ends that shuffle bytes need it")]
pub(super) const fn row_rotation(steps: usize) -> [u8; 16] {
    let mut sources = [0; 16];
    let mut byte = 0;
    while byte < 16 {
        let (row, column) = (byte / 8, byte % 8 / 2);
        let source = if column < 3 { (column + steps) % 3 } else { 3 };
        sources[byte] = (row * 8 + source * 2 + byte % 2) as u8;
        byte += 1;
    }
    sources
}
