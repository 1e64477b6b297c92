//! From the kernel's description of each child to the few words that the sweep keeps of it.

use super::circuit::SLOTS;
use super::kernel::Residues;
use super::planes::{COLUMNS, Plane, ROWS, Sets, keep_planes_whole};

/// Outlooks count doublings in this many parts.
pub(super) const DOUBLING: i32 = 32;

/// What the sweep must know of a child besides its sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Digest {
    /// A hash of what is left of the formula, by which equal children merge.
    Key,
    /// A guess at the logarithm of its states, by which children are sampled.
    Outlook,
}

/// The children of a batch, in packed form.
pub(super) struct Summaries {
    pub live: Sets,
    pub filled: Sets,
    pub digests: [Plane; ROWS],
    /// Three counts of 16 bits each: the free variables, the variables before the one to branch on,
    /// and the live ones.
    pub counts: [Plane; ROWS],
}

impl Summaries {
    pub const EMPTY: Self = Self {
        live: Sets::EMPTY,
        filled: Sets::EMPTY,
        digests: [Plane::NONE; ROWS],
        counts: [Plane::NONE; ROWS],
    };

    /// `parents` has the live and the filled variables of the first `lanes`, packed.
    #[inline(always)]
    pub fn fill(
        &mut self,
        [parent_live, parent_filled]: &[Sets; 2],
        residues: &Residues,
        (lanes, words): (usize, usize),
        forbids: bool,
        digest: Digest,
    ) {
        for row in 0..lanes.div_ceil(COLUMNS).min(ROWS) {
            let (mut counts, mut digests, mut is_seeking) = (Plane::NONE, Plane::NONE, Plane::ALL);
            for word in 0..words.min(4) {
                keep_planes_whole();
                let at = (ROWS * word + row) as u8;
                let (undecided, filled) = match forbids {
                    true => (residues.live[at], parent_filled[at] & !parent_live[at]),
                    false => (parent_live[at] & !parent_filled[at], parent_filled[at]),
                };
                let [first, second, third, fourth] = &residues.terms;
                let (terms, read) =
                    ([first[at], second[at], third[at], fourth[at]], residues.read[at]);
                let blocked = terms[0] | terms[1] | terms[2] | terms[3];
                let live = undecided & (blocked | read);
                let available = live & !blocked;
                // The first available variable is the one to branch on, in whichever word it is.
                let before = available.map(|set| set.wrapping_sub(1) & !set) & is_seeking;
                self.live[at] = live;
                self.filled[at] = filled | before.map(|set| set.wrapping_add(1)) & is_seeking;
                is_seeking = before.map(|set| (set.cast_signed() >> 63).cast_unsigned());
                counts = counts
                    .plus((undecided & !live).sizes())
                    .plus(before.sizes().map(|size| size << 16))
                    .plus(live.sizes().map(|size| size << 32));
                digests = digests.plus(match digest {
                    Digest::Key => key(word, live, read, terms),
                    Digest::Outlook => outlook(available, residues.near[at], live, read, terms),
                });
            }
            (self.counts[row], self.digests[row]) = (counts, digests);
        }
    }
}

/// The terms that matter and the variables that they read fix their open clauses: a clause that is
/// met has a filled variable, and no filled variable is read.
///
/// Vectors multiply only 32 bits by 32. One sum of such products fails for 1 in 2^32 of the pairs
/// that differ little, so there are two.
#[inline(always)]
fn key(word: usize, live: Plane, read: Plane, terms: [Plane; SLOTS]) -> Plane {
    let (mut one, mut other) = (Plane::NONE, Plane::NONE);
    let parts = [live, read, terms[0], terms[1], terms[2], terms[3]];
    for (sets, salts) in parts.iter().zip(&SALTS[word]) {
        keep_planes_whole();
        one = one.plus(halves_multiplied(*sets, salts[0]));
        other = other.plus(halves_multiplied(*sets, salts[1]));
    }
    one.plus(other.map(|sum| sum.rotate_left(32)))
}

#[inline(always)]
fn halves_multiplied(sets: Plane, salt: u64) -> Plane {
    sets.map(|set| ((set ^ salt) >> 32) * ((set ^ salt) & u64::from(u32::MAX)))
}

/// Arbitrary numbers: two for each word of each set.
static SALTS: [[[u64; 2]; 6]; 4] = {
    let (mut salts, mut salt, mut index) = ([[[0; 2]; 6]; 4], 1_u64, 0);
    while index < 48 {
        salt = (salt ^ salt >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        salts[index / 12][index / 2 % 6][index % 2] = salt;
        index += 1;
    }
    salts
};

/// The logarithm of the states in parts of a [`DOUBLING`], as a signed number. The weights come from
/// a regression on subproblems of ordinary puzzles.
#[inline(always)]
fn outlook(
    available: Plane,
    near: Plane,
    live: Plane,
    read: Plane,
    terms: [Plane; SLOTS],
) -> Plane {
    let [first, second, third, fourth] = terms;
    let terms = first.sizes().plus(second.sizes()).plus(third.sizes()).plus(fourth.sizes());
    let weighed = |sizes: Plane, weight: i64| sizes.map(|size| size.wrapping_mul(weight as u64));
    let gain =
        weighed(available.sizes(), 34).plus(weighed(near.sizes(), 13)).plus(weighed(terms, 4));
    gain.plus(weighed(live.sizes(), 8)).plus(weighed(read.sizes(), -6))
}
