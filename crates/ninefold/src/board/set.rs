//! Sets of cells, digits and units, one bit a member.

use std::fmt;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Digit, Unit};

/// The members of a set, in order.
///
/// ```
/// use ninefold::board::{Digit, DigitSet};
///
/// let mut digits = DigitSet::ALL.iter();
/// assert_eq!((digits.next(), digits.len()), (Digit::new(1), 8));
/// ```
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $member:ident, $bits:ty) => {
        $(#[$doc])*
        ///
        /// ```
        #[doc = concat!("use ninefold::board::{", stringify!($member), ", ", stringify!($set), "};")]
        ///
        #[doc = concat!("let [a, b, c, ..] = ", stringify!($member), "::ALL;")]
        #[doc = concat!("let mut set = ", stringify!($set), "::of(a).with(b);")]
        /// assert!(set.len() == 2 && set.contains(b) && (set & !set).is_empty());
        /// assert_eq!((set.first(), set.single(), set.without(a).single()), (Some(a), None, Some(b)));
        /// set.insert(c);
        /// set.remove(b);
        /// assert!(set.iter().eq([a, c]) && set.bits() == 0b101);
        #[doc = concat!("let three = ", stringify!($set), "::from_bits(0b111);")]
        /// assert!(set.is_subset(three) && !set.intersects(three - set));
        /// ```
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $member::ALL.len()) - 1);

            /// The set of `member` alone.
            #[inline]
            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// The members whose indices are set in `bits`. Higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// One bit for each member, at its index.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in it.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            /// Whether it shares a member with `other`.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether all its members are in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Adds `member`.
            #[inline]
            pub const fn insert(&mut self, member: $member) {
                self.0 |= Self::of(member).0;
            }

            /// Takes `member` out.
            #[inline]
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !Self::of(member).0;
            }

            /// The set with `member` added.
            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | Self::of(member).0)
            }

            /// The set with `member` taken out.
            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::of(member).0)
            }

            /// Its lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.0 == 0 { None } else { Some($member::at(self.0.trailing_zeros() as usize)) }
            }

            /// Its member, if it has exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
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

        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl Iterator for Members<$set> {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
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
    /// A set of cells. `&`, `|`, `^`, `-` and `!` work as on sets; in JSON it is a list.
    CellSet, Cell, u128
}
bit_set! {
    /// A set of digits, with the operators of [`CellSet`].
    DigitSet, Digit, u16
}
bit_set! {
    /// A set of units, with the operators of [`CellSet`].
    UnitSet, Unit, u32
}

impl CellSet {
    /// The cells that see every member.
    ///
    /// ```
    /// use ninefold::board::CellSet;
    ///
    /// let ends = CellSet::of("r1c1".parse()?).with("r5c9".parse()?);
    /// assert_eq!(format!("{:?}", ends.common_peers()), "{r1c9, r5c1}");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[inline]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn operators_match_the_standard_set(a: u128, b: u128) {
            let (a, b) = (CellSet::from_bits(a), CellSet::from_bits(b));
            let plain = |set: CellSet| -> BTreeSet<Cell> {
                Cell::ALL.into_iter().filter(|&cell| set.contains(cell)).collect()
            };
            prop_assert!(a.iter().eq(plain(a)));
            prop_assert!((a & b).iter().eq(&plain(a) & &plain(b)));
            prop_assert!((a | b).iter().eq(&plain(a) | &plain(b)));
            prop_assert!((a ^ b).iter().eq(&plain(a) ^ &plain(b)));
            prop_assert!((a - b).iter().eq(&plain(a) - &plain(b)));
            prop_assert_eq!((!a).len(), 81 - plain(a).len());
        }
    }
}
