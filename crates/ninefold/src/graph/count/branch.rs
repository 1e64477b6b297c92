//! Subproblems one by one, as they go into the kernel and come out of it.

use std::ops::{BitAnd, BitOr, Not};

use super::circuit::Circuit;
use super::kernel::{Kernel, Residues};
use super::planes::{LANES, Sets};
use crate::simd::Backend;

/// A set of variables in one machine word or two.
pub(super) trait Mask:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;
    const HALVES: usize;

    fn from_words(word: impl Fn(usize) -> u64) -> Self;
    fn word(self, half: usize) -> u64;
    fn count(self) -> u32;
    fn lowest(self) -> Self;
}

impl Mask for u64 {
    const NONE: Self = 0;
    const HALVES: usize = 1;

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        word(0)
    }
    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        self
    }
    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }
    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }
}

impl Mask for u128 {
    const NONE: Self = 0;
    const HALVES: usize = 2;

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        u128::from(word(0)) | u128::from(word(1)) << 64
    }
    #[inline(always)]
    fn word(self, half: usize) -> u64 {
        (self >> (64 * half)) as u64
    }
    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }
    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }
}

/// The formula with some variables decided. The variable to branch on next is in both sets.
#[derive(Clone, Copy)]
pub(super) struct Subproblem<M> {
    live: M,
    filled: M,
    /// A hash of what is left of the formula.
    pub key: u64,
}

impl<M: Mask> Subproblem<M> {
    /// The whole stage. It names no variable to branch on; its one child is itself, tidied.
    pub fn root(circuit: &Circuit) -> Self {
        let all: u128 = (1 << circuit.variables) - 1;
        Self { live: M::from_words(|half| all.word(half)), filled: M::NONE, key: 0 }
    }

    /// The live variables are compared in full, the rest of the formula by its hash.
    #[inline(always)]
    pub fn same_as(&self, other: &Self) -> bool {
        self.key == other.key && self.live == other.live
    }
}

/// One outcome of a branch.
pub(super) struct Child<M> {
    pub problem: Subproblem<M>,
    /// Whether the branch left its variable empty for good.
    pub forbids: bool,
    /// Available variables on which nothing depends any more. Each doubles the states, and is
    /// no part of `problem`.
    pub free: u32,
    /// The live variables of `problem`: fewer than its parent's, and none when it is finished.
    pub level: usize,
    pub available: M,
}

/// Something kept for a subproblem.
pub(super) trait Node<M>: Copy {
    fn problem(&self) -> &Subproblem<M>;

    /// Takes over the share of another node with the same subproblem.
    fn absorb(&mut self, other: &Self);
}

pub(super) struct Brancher {
    circuit: Circuit,
    backend: Backend,
    kernel: Box<Kernel>,
}

impl Brancher {
    pub fn new(circuit: Circuit, backend: Backend) -> Self {
        Self { circuit, backend, kernel: Kernel::new() }
    }

    pub fn variables(&self) -> u8 {
        self.circuit.variables
    }

    pub fn root<M: Mask>(&mut self) -> Child<M> {
        let root = Subproblem::<M>::root(&self.circuit);
        self.load([&root].into_iter());
        self.run_kernel(false);
        child(&self.kernel.residues, 0, &root, false)
    }

    /// Hands both children of each parent to `visit`, with the parent.
    #[inline(always)]
    pub fn branch<M: Mask, N: Node<M>>(
        &mut self,
        parents: &[N],
        mut visit: impl FnMut(&N, Child<M>),
    ) {
        for batch in parents.chunks(LANES) {
            self.load(batch.iter().map(N::problem));
            for forbids in [false, true] {
                self.run_kernel(forbids);
                let residues = &self.kernel.residues;
                self.backend.run(
                    #[inline(always)]
                    || {
                        for (lane, parent) in batch.iter().enumerate() {
                            visit(parent, child(residues, lane, parent.problem(), forbids));
                        }
                    },
                );
            }
        }
    }

    fn load<'p, M: Mask + 'p>(
        &mut self,
        problems: impl ExactSizeIterator<Item = &'p Subproblem<M>>,
    ) {
        if problems.len() < LANES {
            self.kernel.parent_live.clear(M::HALVES);
            self.kernel.parent_filled.clear(M::HALVES);
        }
        for (lane, problem) in problems.enumerate() {
            for half in 0..M::HALVES {
                self.kernel.parent_live.set_word(half, lane, problem.live.word(half));
                self.kernel.parent_filled.set_word(half, lane, problem.filled.word(half));
            }
        }
    }

    #[inline(never)]
    fn run_kernel(&mut self, forbids: bool) {
        let (kernel, circuit) = (&mut *self.kernel, &self.circuit);
        self.backend.run(
            #[inline(always)]
            || {
                if forbids { kernel.forbid_branch(circuit) } else { kernel.fill_branch(circuit) }
            },
        );
    }
}

#[inline(always)]
fn child<M: Mask>(
    residues: &Residues,
    lane: usize,
    parent: &Subproblem<M>,
    forbids: bool,
) -> Child<M> {
    let of_lane = |sets: &Sets| M::from_words(|half| sets.word(half, lane));
    let (undecided, filled) = if forbids {
        (of_lane(&residues.live), parent.filled & !parent.live)
    } else {
        (parent.live & !parent.filled, parent.filled)
    };
    let read = of_lane(&residues.read);
    let [first, second, third, fourth] = &residues.terms;
    let terms = [of_lane(first), of_lane(second), of_lane(third), of_lane(fourth)];
    let blocked = terms[0] | terms[1] | terms[2] | terms[3];
    let live = undecided & (blocked | read);
    let available = live & !blocked;

    // The terms that matter and the variables that they read fix their open clauses: a clause
    // that is met has a filled variable, and no filled variable is read.
    let mut key = 0;
    for half in 0..M::HALVES {
        let word = |set: M| set.word(half);
        key ^= fold(word(live) ^ SALT[0], word(read) ^ SALT[1] ^ key)
            ^ fold(word(terms[0]) ^ SALT[2], word(terms[1]) ^ SALT[3] ^ key)
            ^ fold(word(terms[2]) ^ SALT[4], word(terms[3]) ^ SALT[5] ^ key);
    }
    Child {
        problem: Subproblem { live, filled: filled | available.lowest(), key },
        forbids,
        free: (undecided & !live).count(),
        level: live.count() as usize,
        available,
    }
}

/// The fractional parts of the square roots of the first primes.
const SALT: [u64; 6] = [
    0x6a09_e667_f3bc_c908,
    0xbb67_ae85_84ca_a73b,
    0x3c6e_f372_fe94_f82b,
    0xa54f_f53a_5f1d_36f1,
    0x510e_527f_ade6_82d1,
    0x9b05_688c_2b3e_6c1f,
];

#[inline(always)]
fn fold(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}
