//! Sets of cells, digits and units, one bit a member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Digit, Unit};

/// The members of a set, in order.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for index in 0..self.0.len() {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
            }
        }
    };
}

/// Every grid up to 9×9 lies in the first word of a set, so the later ones are looked at last.
/// WebAssembly has no word of 128 bits, so inlining the work on one would make its download much larger.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $member:ident, [$word:ty; $words:literal], $on_the_web:meta) => {
        $(#[$doc])*
        ///
        /// ```
        #[doc = concat!("use ninefold::board::{", stringify!($member), ", ", stringify!($set), "};")]
        ///
        #[doc = concat!("let [a, b, c] = [0, 1, 2].map(|at| ", stringify!($member), "::from_index(at).unwrap());")]
        #[doc = concat!("let mut set = ", stringify!($set), "::of(a).with(b);")]
        /// assert_eq!((set.first(), set.single(), set.without(a).single()), (Some(a), None, Some(b)));
        /// set.insert(c);
        /// set.remove(b);
        /// assert!(set.iter().eq([a, c]) && set.len() == 2 && set.bits() == 0b101);
        /// ```
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set([$word; $words]);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self([0; $words]);
            const WORD: usize = <$word>::BITS as usize;

            /// The set of `member` alone.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            pub const fn of(member: $member) -> Self {
                let (mut words, bit) = ([0; $words], 1 << (member.index() % Self::WORD));
                if member.index() < Self::WORD { words[0] = bit } else { words[$words - 1] = bit }
                Self(words)
            }

            /// The members whose indices are set in `bits`.
            #[inline]
            pub const fn from_bits(bits: $word) -> Self {
                let mut words = [0; $words];
                words[0] = bits;
                Self(words)
            }

            /// One bit for each member, at its index. Only cells beyond 9×9 can lie outside it.
            #[inline]
            pub const fn bits(self) -> $word {
                self.0[0]
            }

            #[inline]
            const fn later(self) -> $word {
                if $words > 1 { self.0[$words - 1] } else { 0 }
            }

            /// The number of members.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            pub const fn len(self) -> usize {
                let later = if self.later() == 0 { 0 } else { self.later().count_ones() };
                (self.0[0].count_ones() + later) as usize
            }

            /// Whether it has no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0[0] | self.later() == 0
            }

            /// Whether `member` is in it.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            pub const fn contains(self, member: $member) -> bool {
                let word = if member.index() < Self::WORD { self.0[0] } else { self.later() };
                word >> (member.index() % Self::WORD) & 1 != 0
            }

            /// Whether it shares a member with `other`.
            #[inline]
            pub fn intersects(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// Whether all its members are in `other`.
            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// Adds `member`.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            pub const fn insert(&mut self, member: $member) {
                let bit = 1 << (member.index() % Self::WORD);
                if member.index() < Self::WORD { self.0[0] |= bit } else { self.0[$words - 1] |= bit }
            }

            /// Takes `member` out.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            pub const fn remove(&mut self, member: $member) {
                let rest = !(1 << (member.index() % Self::WORD));
                if member.index() < Self::WORD { self.0[0] &= rest } else { self.0[$words - 1] &= rest }
            }

            /// The set with `member` added.
            #[inline]
            #[must_use]
            pub const fn with(mut self, member: $member) -> Self {
                self.insert(member);
                self
            }

            /// The set with `member` taken out.
            #[inline]
            #[must_use]
            pub const fn without(mut self, member: $member) -> Self {
                self.remove(member);
                self
            }

            /// Its lowest member.
            #[inline]
            pub fn first(self) -> Option<$member> {
                self.iter().next()
            }

            /// Its member, if it has exactly one.
            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            pub fn single(self) -> Option<$member> {
                let both = self.0[0] | self.later();
                let is_lone = both & both.wrapping_sub(1) == 0 && self.0[0] != self.later();
                if is_lone { self.first() } else { None }
            }

            /// Its members in order.
            #[inline]
            pub const fn iter(self) -> Members<Self> {
                Members(self)
            }
        }

        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl Iterator for Members<$set> {
            type Item = $member;

            #[cfg_attr(not(target_arch = "wasm32"), inline)]
            #[cfg_attr(target_arch = "wasm32", $on_the_web)]
            fn next(&mut self) -> Option<$member> {
                let (first, later) = (self.0.bits(), self.0.later());
                if first != 0 {
                    self.0.0[0] &= first - 1;
                    Some($member::at(first.trailing_zeros() as usize))
                } else if later != 0 {
                    self.0.0[$words - 1] &= later - 1;
                    Some($member::at($set::WORD + later.trailing_zeros() as usize))
                } else {
                    None
                }
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for Members<$set> {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Members<Self>;

            #[inline]
            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$member>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    };
}

bit_set! {
    /// A set of cells. `&`, `|`, `^` and `-` work as on sets; in JSON it is a list.
    CellSet, Cell, [u128; 2], inline(never)
}
bit_set! {
    /// A set of digits, with the operators of [`CellSet`].
    DigitSet, Digit, [u16; 1], inline
}
bit_set! {
    /// A set of units, with the operators of [`CellSet`].
    UnitSet, Unit, [u128; 1], inline(never)
}

impl CellSet {
    /// One bit for each member, at its index: the first 128, and then the others.
    #[inline]
    pub(crate) const fn words(self) -> [u128; 2] {
        self.0
    }

    /// The same bits in a form that hashes in a few steps, where an array hashes as any text does.
    #[inline]
    pub(crate) const fn key(self) -> (u128, u128) {
        (self.0[0], self.0[1])
    }

    /// The same bits in a form that compiles to vector code.
    #[inline(always)]
    pub(crate) const fn lanes(self) -> crate::bits::Lanes {
        let [first, later] = self.0;
        crate::bits::Bits([first as u64, (first >> 64) as u64, later as u64, (later >> 64) as u64])
    }

    /// Its members by row and then by column. Up to 9×9 that is also their own order.
    pub fn in_reading_order(self) -> impl Iterator<Item = Cell> {
        let mut cells: smallvec::SmallVec<[Cell; 16]> = self.iter().collect();
        crate::sort::by_key(&mut cells, |cell| cell.row());
        cells.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::btree_set;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn operators_match_the_standard_set(a in btree_set(0..256usize, 0..99), b in btree_set(0..256usize, 0..3)) {
            let set = |plain: &BTreeSet<usize>| plain.iter().copied().map(Cell::at).collect::<CellSet>();
            let (x, y) = (set(&a), set(&b));
            prop_assert!(x.iter().map(Cell::index).eq(a.iter().copied()) && x.len() == a.len());
            prop_assert_eq!([x & y, x | y, x ^ y, x - y], [&a & &b, &a | &b, &a ^ &b, &a - &b].map(|plain| set(&plain)));
            prop_assert!(Cell::all(16).all(|cell| x.contains(cell) == a.contains(&cell.index())));
            prop_assert_eq!(y.single().is_some(), b.len() == 1);
            prop_assert!(x.in_reading_order().eq(Cell::all(16).filter(|&cell| x.contains(cell))));
        }
    }
}
