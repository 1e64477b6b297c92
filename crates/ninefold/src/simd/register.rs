//! The part of a hardware back end that does not depend on the instruction set.

/// Declares a [`Vector`](super::Vector) held in one register, from an expression for each operation.
///
/// The expressions may call intrinsics of the back end's instruction set. That is sound because the
/// type is private to `simd`, which hands it to a kernel only on a CPU that has those instructions.
macro_rules! register_vector {
    (
        $(#[$doc:meta])*
        $name:ident($register:ty; $lanes:literal)
        operators { $($trait:ident::$operator:ident = $intrinsic:path;)* }
        lanewise |$left:ident, $right:ident| { $($method:ident = $lanewise:expr;)* }
        splat |$value:ident| $splat:expr;
        zero_lanes |$tested:ident| $zero_lanes:expr;
        intersects |$first:ident, $second:ident| $intersects:expr;
        $($overrides:item)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub(super) struct $name($register);

        const _: () = assert!(size_of::<$name>() == size_of::<[u16; $lanes]>());

        $(
            #[allow(unused_unsafe, reason = "some targets' intrinsics are safe")]
            impl std::ops::$trait for $name {
                type Output = Self;

                #[inline(always)]
                fn $operator(self, other: Self) -> Self {
                    // SAFETY: the type is only used on a CPU that has its instructions.
                    Self(unsafe { $intrinsic(self.0, other.0) })
                }
            }
        )*

        #[allow(unused_unsafe, reason = "some targets' intrinsics are safe")]
        impl $crate::simd::Lanes for $name {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn lanes(&self) -> &[u16] {
                // SAFETY: the register is as large as the array and at least as aligned, and every
                // bit pattern is valid for both.
                unsafe { &*std::ptr::from_ref(self).cast::<[u16; $lanes]>() }
            }

            #[inline(always)]
            fn lanes_mut(&mut self) -> &mut [u16] {
                // SAFETY: as in `lanes`, and the borrow is exclusive.
                unsafe { &mut *std::ptr::from_mut(self).cast::<[u16; $lanes]>() }
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                let $tested = self.0;
                // SAFETY: the type is only used on a CPU that has its instructions.
                unsafe { $zero_lanes }
            }
        }

        #[allow(unused_unsafe, reason = "some targets' intrinsics are safe")]
        impl $crate::simd::Vector for $name {
            #[inline(always)]
            fn splat($value: u16) -> Self {
                // SAFETY: the type is only used on a CPU that has its instructions.
                Self(unsafe { $splat })
            }

            $(
                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    let ($left, $right) = (self.0, other.0);
                    // SAFETY: the type is only used on a CPU that has its instructions.
                    Self(unsafe { $lanewise })
                }
            )*

            #[inline(always)]
            fn intersects(self, other: Self) -> bool {
                let ($first, $second) = (self.0, other.0);
                // SAFETY: the type is only used on a CPU that has its instructions.
                unsafe { $intersects }
            }

            $($overrides)*
        }
    };
}

pub(super) use register_vector;
