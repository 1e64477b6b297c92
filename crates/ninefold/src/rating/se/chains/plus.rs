//! The patterns that a branch may use from level 1 on: pointing and claiming, hidden pairs, naked
//! pairs and X-wings. A new instance needs a group that has changed, so only those are looked at.

use crate::board::classic::*;
use smallvec::SmallVec;

use super::podium::Instance;
use super::web::{Numbering, State};
use crate::board::Cell;
use crate::rating::se::bits::{Bits, lowest, ones};
use crate::rating::se::groups::{
    BOXES, CELL_GROUPS, COLUMNS, GroupSet, ROWS, group, house_and_digit, houses_of, unit,
};
use crate::rating::se::patterns::locking::Lock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Locking,
    HiddenPair,
    NakedPair,
    XWing,
}

/// In the order in which they are consulted.
pub const PATTERNS: [Pattern; 4] =
    [Pattern::Locking, Pattern::HiddenPair, Pattern::NakedPair, Pattern::XWing];

/// Instances, each with a key for the order in which the original finds them.
pub type Found<const W: usize> = SmallVec<[(u32, Instance<W>); 16]>;

/// Adds the instances of `pattern` that use one of the groups in `fresh`, which are narrow for locking
/// and otherwise pairs. One that uses two of them may come twice.
#[inline(always)]
pub fn find<const W: usize>(
    pattern: Pattern,
    (web, state): (&Numbering<W>, &State<W>),
    fresh: GroupSet,
    found: &mut Found<W>,
) {
    let mut search = Search { web, state, found };
    let cells = Bits([u64::MAX, (1 << (CELL_GROUPS - 64)) - 1, 0, 0, 0, 0]);
    for group in if pattern == Pattern::NakedPair { fresh & cells } else { fresh - cells } {
        let options = state.open[group];
        match pattern {
            Pattern::Locking => search.locking(group, options),
            Pattern::HiddenPair => search.hidden_pair(group, options),
            Pattern::NakedPair => search.naked_pair(group, options),
            Pattern::XWing => search.x_wing(group, options),
        }
    }
}

struct Search<'a, const W: usize> {
    web: &'a Numbering<W>,
    state: &'a State<W>,
    found: &'a mut Found<W>,
}

impl<const W: usize> Search<'_, W> {
    /// The true candidates of the `base` groups lie in the `cover` groups, and fill them.
    #[inline(always)]
    fn offer(&mut self, order: u32, base: [usize; 2], cover: [usize; 2]) {
        let members = &self.web.members;
        let (base, cover) =
            (members[base[0]] | members[base[1]], members[cover[0]] | members[cover[1]]);
        let removes = (cover - base) & self.state.alive;
        if !removes.is_empty() {
            self.found
                .push((order, Instance { removes, support: base - cover, size: 0, signature: 0 }));
        }
    }

    #[inline(always)]
    fn locking(&mut self, own: usize, places: u16) {
        let (house, digit) = house_and_digit(own);
        if let Some(lock) = Lock::of(house, digit, places) {
            self.offer(lock.order(), [own; 2], [group(lock.crossing.into(), digit); 2]);
        }
    }

    #[inline(always)]
    fn hidden_pair(&mut self, own: usize, places: u16) {
        let (house, digit) = house_and_digit(own);
        if self.state.roomy_houses >> house & 1 == 0 {
            return;
        }
        for other in ones(self.equal_to(places, |at| group(house, at)) & !(1 << digit)) {
            let cells = both(places).map(|place| unit(house).members()[place].index());
            let order = (house as u32) << 9 | 1 << digit | 1 << other;
            self.offer(order, [own, group(house, other)], cells);
        }
    }

    #[inline(always)]
    fn naked_pair(&mut self, own: usize, digits: u16) {
        let seats = self.web.seats_of(self.web.first_of(own, digits));
        for (house, (_, own_place)) in houses_of(Cell::at(own)).into_iter().zip(&seats[1..]) {
            let cell_at = |place: usize| unit(house).members()[place].index();
            let cover = both(digits).map(|digit| group(house, digit));
            let holders = self.state.open[cover[0]] & self.state.open[cover[1]] & !own_place;
            for place in ones(holders) {
                if self.state.open[cell_at(place)] == digits {
                    let order = (house as u32) << 9 | u32::from(own_place | 1 << place);
                    self.offer(order, [own, cell_at(place)], cover);
                }
            }
        }
    }

    #[inline(always)]
    fn x_wing(&mut self, own: usize, places: u16) {
        let (house, digit) = house_and_digit(own);
        if BOXES.contains(&house) {
            return;
        }
        let (base, cover) = if ROWS.contains(&house) { (ROWS, COLUMNS) } else { (COLUMNS, ROWS) };
        let line = house - base.start;
        for other in ones(self.equal_to(places, |at| group(base.start + at, digit)) & !(1 << line))
        {
            let order = ((base.start as u32) << 9 | 1 << line | 1 << other) << 4 | digit as u32;
            let covers = both(places).map(|place| group(cover.start + place, digit));
            self.offer(order, [own, group(base.start + other, digit)], covers);
        }
    }

    /// Which of nine groups have exactly `options`.
    #[inline(always)]
    fn equal_to(&self, options: u16, nth_group: impl Fn(usize) -> usize) -> u16 {
        let mut equal = 0;
        for at in 0..9 {
            equal |= u16::from(self.state.open[nth_group(at)] == options) << at;
        }
        equal
    }
}

#[inline(always)]
fn both(pair: u16) -> [usize; 2] {
    [lowest(pair), pair.ilog2() as usize]
}
