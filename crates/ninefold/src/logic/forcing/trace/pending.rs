//! The consequences that wait to be drawn.

/// Keys are compared this many at a time, which compiles to vector code.
const BLOCK: usize = 16;
const PLACE_BITS: u32 = 20;
const VACANT: u32 = u32::MAX;

/// A list from which the cheapest item is taken, and of equals the first. The last item then moves
/// into its place.
#[derive(Clone)]
pub(super) struct Pending<T> {
    items: Vec<T>,
    /// For each item its cost, above its place.
    keys: Vec<[u32; BLOCK]>,
}

impl<T: Copy> Pending<T> {
    /// A cost that is never reached.
    pub const NEVER: usize = (VACANT >> PLACE_BITS) as usize;

    pub fn new() -> Self {
        Self { items: Vec::new(), keys: Vec::new() }
    }

    /// Becomes a copy of `other`, in its own memory.
    pub fn reset(&mut self, other: &Self) {
        self.items.clone_from(&other.items);
        self.keys.clone_from(&other.keys);
    }

    #[inline(always)]
    pub fn push(&mut self, item: T, cost: usize) {
        let place = self.items.len();
        if place / BLOCK == self.keys.len() {
            self.keys.push([VACANT; BLOCK]);
        }
        self.keys[place / BLOCK][place % BLOCK] = (cost << PLACE_BITS | place) as u32;
        self.items.push(item);
    }

    /// Takes the cheapest, if it costs less than `limit`.
    #[inline(always)]
    pub fn pop(&mut self, limit: usize) -> Option<T> {
        let mut least = VACANT;
        for block in &self.keys {
            least = least.min(block.iter().fold(VACANT, |least, &key| least.min(key)));
        }
        if (least >> PLACE_BITS) as usize >= limit.min(Self::NEVER) {
            return None;
        }
        let (place, last) = (least as usize % (1 << PLACE_BITS), self.items.len() - 1);
        let keys = self.keys.as_flattened_mut();
        keys[place] = keys[last] - (last - place) as u32;
        keys[last] = VACANT;
        Some(self.items.swap_remove(place))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn it_agrees_with_a_plain_list() {
        let mut rng = crate::random::seeded(1, 0);
        let (mut pending, mut plain) = (Pending::new(), Vec::new());
        for item in 0..3000 {
            let cost: usize = rng.random_range(0..9);
            if rng.random_bool(if item < 1500 { 0.55 } else { 0.2 }) {
                pending.push(item, cost);
                plain.push((cost, item));
            } else {
                let first = (0..plain.len()).min_by_key(|&at| plain[at].0);
                let taken = first.filter(|&at| plain[at].0 < cost).map(|at| plain.swap_remove(at));
                assert_eq!(pending.pop(cost), taken.map(|(_, item)| item));
            }
        }
    }
}
