//! Which back ends this CPU can run, and which one is in use.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Kernel, portable};
use crate::Error;

/// An instruction set that this CPU supports.
///
/// The only ways to get one check the CPU first, so holding one is the proof.
///
/// ```
/// use ninefold::simd::Backend;
///
/// let names: Vec<_> = Backend::available().map(Backend::name).collect();
/// assert!(names.contains(&Backend::current().name()) && names.contains(&"scalar"));
/// assert!("quantum".parse::<Backend>().is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Backend(Kind);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Scalar,
    /// The scalar back end at the width of AVX-512, so that every CPU tests kernels at that width.
    #[cfg(test)]
    Scalar32,
}

struct Entry {
    kind: Kind,
    name: &'static str,
    is_available: fn() -> bool,
}

/// The back ends of this build, fastest first.
const BUILT: &[Entry] = &[
    #[cfg(target_arch = "x86_64")]
    Entry { kind: Kind::Avx512, name: "avx512", is_available: super::avx512::is_available },
    #[cfg(target_arch = "x86_64")]
    Entry { kind: Kind::Avx2, name: "avx2", is_available: super::avx2::is_available },
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Entry { kind: Kind::Neon, name: "neon", is_available: || true },
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Entry { kind: Kind::Simd128, name: "simd128", is_available: || true },
    Entry { kind: Kind::Scalar, name: "scalar", is_available: || true },
    #[cfg(test)]
    Entry { kind: Kind::Scalar32, name: "scalar32", is_available: || true },
];

/// The place in [`BUILT`] of an available back end, or past its end until one is chosen.
static CURRENT: AtomicUsize = AtomicUsize::new(usize::MAX);

impl Backend {
    /// The back ends that this CPU supports, fastest first. `scalar` is always among them.
    pub fn available() -> impl Iterator<Item = Self> {
        BUILT.iter().filter(|entry| (entry.is_available)()).map(|entry| Self(entry.kind))
    }

    /// The back end in use: the fastest, unless [`make_current`](Self::make_current) chose another.
    #[inline]
    pub fn current() -> Self {
        match BUILT.get(CURRENT.load(Ordering::Relaxed)) {
            Some(entry) => Self(entry.kind),
            None => Self::detect(),
        }
    }

    #[cold]
    fn detect() -> Self {
        let fastest = Self::available().next().unwrap_or(Self(Kind::Scalar));
        // If this fails, another thread has made a choice meanwhile, and that one stands.
        let _ = CURRENT.compare_exchange(
            usize::MAX,
            fastest.place(),
            Ordering::Relaxed,
            Ordering::Relaxed,
        );
        fastest
    }

    /// Makes the whole process use this back end from now on. No result depends on it.
    ///
    /// ```
    /// use ninefold::simd::Backend;
    ///
    /// let scalar: Backend = "scalar".parse()?;
    /// scalar.make_current();
    /// assert_eq!(Backend::current(), scalar);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn make_current(self) {
        CURRENT.store(self.place(), Ordering::Relaxed);
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `scalar`.
    pub fn name(self) -> &'static str {
        BUILT[self.place()].name
    }

    /// [`Kind`] and [`BUILT`] list the back ends in the same order.
    fn place(self) -> usize {
        self.0 as usize
    }

    /// Runs `kernel` as compiled for this back end.
    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        // A module with simd128 loads only where that works, so a second copy of the kernels would
        // only make its download larger. Builds for tests keep both, to compare them.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if !cfg!(debug_assertions) {
            return super::simd128::run(kernel);
        }
        match self.0 {
            // SAFETY: a `Backend` of this kind is only made after `avx512::is_available`.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { super::avx512::run(kernel) },
            // SAFETY: a `Backend` of this kind is only made after `avx2::is_available`.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { super::avx2::run(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => super::neon::run(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => super::simd128::run(kernel),
            Kind::Scalar => portable::run::<8, K>(kernel),
            #[cfg(test)]
            Kind::Scalar32 => portable::run::<32, K>(kernel),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::available().find(|backend| backend.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names = Vec::from_iter(Self::available().map(Self::name)).join(", ");
                Error::Invalid(format!("{name:?} is not a back end of this CPU, which has {names}"))
            },
        )
    }
}
