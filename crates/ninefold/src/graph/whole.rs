//! Whole numbers of a fixed width, for the loops in which one on the heap would be too slow.

use num_bigint::BigUint;

/// Its user picks a width that no result can outgrow.
pub(super) trait Whole: Copy + Default + Send + Sync + 'static {
    const ONE: Self;

    fn plus(self, other: Self) -> Self;
    /// Times `factor` and 2^`doublings`.
    fn times(self, factor: u32, doublings: u32) -> Self;
    fn to_big(self) -> BigUint;
    fn to_f64(self) -> f64;
}

macro_rules! primitive {
    ($($number:ty),*) => {$(
        impl Whole for $number {
            const ONE: Self = 1;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }
            #[inline(always)]
            fn times(self, factor: u32, doublings: u32) -> Self {
                (self * Self::from(factor)) << doublings
            }
            fn to_big(self) -> BigUint {
                self.into()
            }
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}
primitive!(u64, u128);

/// A number in `W` words, the lowest first.
#[derive(Clone, Copy)]
pub(super) struct Long<const W: usize>([u64; W]);

impl<const W: usize> Default for Long<W> {
    fn default() -> Self {
        Self([0; W])
    }
}

impl<const W: usize> Whole for Long<W> {
    const ONE: Self = {
        let mut words = [0; W];
        words[0] = 1;
        Self(words)
    };

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        let mut carry = false;
        for (word, more) in self.0.iter_mut().zip(other.0) {
            (*word, carry) = word.carrying_add(more, carry);
        }
        self
    }

    fn times(self, factor: u32, doublings: u32) -> Self {
        let (mut product, mut carry) = (Self::default(), 0);
        let factor = u64::from(factor) << (doublings % 32);
        for (word, own) in product.0.iter_mut().zip(self.0) {
            (*word, carry) = own.carrying_mul(factor, carry);
        }
        (0..doublings / 32).fold(product, |product, _| product.times(2, 31))
    }

    fn to_big(self) -> BigUint {
        self.0.iter().rev().fold(BigUint::ZERO, |high, &word| (high << 64_u32) + word)
    }

    fn to_f64(self) -> f64 {
        self.0.iter().rev().fold(0.0, |high, &word| libm::scalbn(high, 64) + word as f64)
    }
}
