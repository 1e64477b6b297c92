//! Singles in many lanes at once: each constraint in turn, with a few vector operations for a mark.

use crate::bits::{Bits, Lanes};
use crate::board::MAX_SIZE;
use crate::simd::Square;

/// A bit for each lane, as a [`Square`] has them in memory.
type Words = [u16; 16];

/// What the lanes know of one mark. It fills one line of the cache; across two it is far slower.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct State {
    live: Words,
    taken: Words,
}

impl State {
    pub const LIVE: Self = Self { live: [!0; 16], taken: [0; 16] };

    #[inline(always)]
    pub fn take(&mut self, lane: usize) {
        self.taken[lane / 16] |= 1 << (lane % 16);
    }
}

/// [`live_by_lane`] takes this many states at a time.
pub(super) const GROUP: usize = 8;

/// One pass over the constraints. Gives the lanes that met a contradiction, and those that changed.
/// `by_size` has the constraints with 1, 2 and more live marks, as runs of places in `states`.
#[inline(always)]
pub(super) fn sweep<V: Square>(states: &mut [State], by_size: &[Vec<u16>; MAX_SIZE]) -> [Lanes; 2] {
    let mut sweep = Sweep { states, sound: V::splat(!0), settled: V::splat(!0) };
    sweep.over::<1>(by_size);
    sweep.over::<2>(by_size);
    sweep.over::<3>(by_size);
    sweep.over::<4>(by_size);
    sweep.over::<5>(by_size);
    sweep.over::<6>(by_size);
    sweep.over::<7>(by_size);
    sweep.over::<8>(by_size);
    sweep.over::<9>(by_size);
    for (size, runs) in (1..).zip(by_size).skip(9) {
        for places in runs.chunks_exact(size) {
            sweep.through(places, &mut [[V::splat(0); 2]; MAX_SIZE][..size]);
        }
    }
    [!lanes(sweep.sound.to_array()), !lanes(sweep.settled.to_array())]
}

#[inline(always)]
fn lanes(words: Words) -> Lanes {
    let join = |four: &[u16]| four.iter().rev().fold(0, |word, &it| word << 16 | u64::from(it));
    Bits(std::array::from_fn(|index| join(&words[4 * index..][..4])))
}

struct Sweep<'a, V> {
    states: &'a mut [State],
    sound: V,
    settled: V,
}

impl<V: Square> Sweep<'_, V> {
    #[inline(always)]
    fn over<const SIZE: usize>(&mut self, by_size: &[Vec<u16>; MAX_SIZE]) {
        for &places in by_size[SIZE - 1].as_chunks::<SIZE>().0 {
            self.through(&places, &mut [[V::splat(0); 2]; SIZE]);
        }
    }

    /// The states are `held` in between, which keeps those of a small constraint in registers.
    #[inline(always)]
    fn through(&mut self, places: &[u16], held: &mut [[V; 2]]) {
        let [mut any_live, mut two_live, mut any_taken, mut two_taken] = [V::splat(0); 4];
        for (held, &place) in held.iter_mut().zip(places) {
            let state = &self.states[usize::from(place)];
            let (live, taken) = (V::from_array(&state.live), V::from_array(&state.taken));
            (two_live, any_live) = (two_live | any_live & live, any_live | live);
            (two_taken, any_taken) = (two_taken | any_taken & taken, any_taken | taken);
            *held = [live, taken];
        }
        self.sound = self.sound & any_live.without(two_taken);
        self.settled = self.settled & (two_live ^ any_taken);
        for (&[live, taken], &place) in held.iter().zip(places) {
            let taken = taken | live.without(two_live);
            let live = live.without(any_taken.without(taken));
            self.states[usize::from(place)] =
                State { live: live.to_array(), taken: taken.to_array() };
        }
    }
}

/// How many of `states` are live in each lane, by its bit and then by its word. The number of states
/// must be a multiple of [`GROUP`].
#[inline(always)]
pub(super) fn live_by_lane<V: Square>(states: &[State]) -> [Words; 16] {
    // The sum is in binary, with a vector for each of its bits.
    let mut sum = [V::splat(0); 13];
    for [a, b, c, d, e, f, g, h] in states.as_chunks::<GROUP>().0 {
        let [ones, twos, fours, higher @ ..] = &mut sum;
        let (ab, cd) = (add_live(ones, a, b), add_live(ones, c, d));
        let (ef, gh) = (add_live(ones, e, f), add_live(ones, g, h));
        let mut carry = add(fours, add(twos, ab, cd), add(twos, ef, gh));
        for bit in higher {
            carry = add(bit, carry, V::splat(0));
        }
    }
    let mut totals = [[0; 16]; 16];
    for (lane, totals) in totals.iter_mut().enumerate() {
        let (own, mut total) = (V::splat(1 << lane), V::splat(0));
        for &bit in sum.iter().rev() {
            total = total.wrapping_add(total) | (bit & own).min(V::splat(1));
        }
        *totals = total.to_array();
    }
    totals
}

#[inline(always)]
fn add_live<V: Square>(bit: &mut V, one: &State, other: &State) -> V {
    add(bit, V::from_array(&one.live), V::from_array(&other.live))
}

/// Adds `one` and `other` to `bit` in every lane, and gives the carry.
#[inline(always)]
fn add<V: Square>(bit: &mut V, one: V, other: V) -> V {
    let carry = one & other | *bit & (one ^ other);
    *bit = *bit ^ one ^ other;
    carry
}
