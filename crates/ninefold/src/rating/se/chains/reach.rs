//! What follows along the two-option links of a state, for all candidates at once and in no
//! particular order. It tells which assumptions are worth tracing.

use super::web::{Numbering, State, StateKey};
use crate::rating::se::bits::{Bits, Table, count, without_lowest};
use crate::rating::se::groups::{GROUPS, GroupSet};
use crate::rating::se::sieve;

/// A group with two candidates: each is true just when the other is false.
#[derive(Clone, Copy)]
pub struct Link {
    pub group: u16,
    pub ends: [u16; 2],
}

impl Link {
    #[inline(always)]
    pub fn ends(self) -> [usize; 2] {
        [usize::from(self.ends[0]), usize::from(self.ends[1])]
    }
}

pub struct Reach<const W: usize> {
    surveyed: Option<StateKey<W>>,
    pub links: Vec<Link>,
    /// The candidates at an end of a link.
    pub linked: Bits<W>,
    /// For a candidate that is false, what is true at the other end of its links.
    pub partners: Table<Bits<W>, W>,
    /// What those make false.
    pub step: Table<Bits<W>, W>,
    /// The same over any number of links, for the candidates in `closed`.
    closure: Table<Bits<W>, W>,
    closed: Bits<W>,
    /// One for each group, once multiple chains have been sought.
    tallies: Vec<Tally<W>>,
}

/// What the candidates of a group make false.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Tally<const W: usize> {
    /// By being false: what one of them does at least, and what two do.
    once: Bits<W>,
    twice: Bits<W>,
    /// By being true: what all of them do.
    common: Bits<W>,
}

impl<const W: usize> Reach<W> {
    pub fn empty() -> Box<Self> {
        let table = Table::filled(Bits::EMPTY);
        let (linked, closed) = (Bits::EMPTY, Bits::EMPTY);
        Box::new(Self {
            surveyed: None,
            links: vec![],
            linked,
            partners: table,
            step: table,
            closure: table,
            closed,
            tallies: Vec::new(),
        })
    }

    #[inline(always)]
    pub fn survey(&mut self, web: &Numbering<W>, state: &State<W>) {
        if self.surveyed.replace(web.key(state)) == Some(web.key(state)) {
            return;
        }
        self.links.clear();
        for candidate in self.linked {
            (self.partners[candidate], self.step[candidate]) = (Bits::EMPTY, Bits::EMPTY);
        }
        let mut linked = Bits::EMPTY;
        for group in sieve::pairs(&state.open) {
            let options = state.open[group];
            let one = web.first_of(group, options);
            let other = web.first_of(group, without_lowest(options));
            self.step[one] |= web.excludes[other] & state.alive;
            self.step[other] |= web.excludes[one] & state.alive;
            self.partners[one] |= web.members[group] & web.excludes[one] & state.alive;
            self.partners[other] |= web.members[group] & web.excludes[other] & state.alive;
            linked |= web.members[group];
            self.links.push(Link { group: group as u16, ends: [one as u16, other as u16] });
        }
        (self.linked, self.closed) = (linked & state.alive, Bits::EMPTY);
    }

    /// All that is false when the linked candidate `start` is.
    #[inline(always)]
    pub fn when_false(&mut self, start: usize) -> Bits<W> {
        if self.closed.contains(start) {
            return self.closure[start];
        }
        let (mut reached, mut visited) = (self.step[start], Bits::of(start));
        loop {
            let waiting = (reached & self.linked) - visited;
            if waiting.is_empty() {
                break;
            }
            let mut known = Bits::EMPTY;
            for candidate in waiting & self.closed {
                known |= self.closure[candidate];
            }
            for candidate in waiting - self.closed - known {
                reached |= self.step[candidate];
            }
            reached |= known;
            visited |= waiting | known;
        }
        self.closure[start] = reached;
        self.closed.insert(start);
        reached
    }

    /// What is false whichever end of `link` is.
    #[inline(always)]
    pub fn refuted_by(&mut self, link: Link) -> Bits<W> {
        let [one, other] = link.ends();
        self.when_false(one) & self.when_false(other)
    }

    /// All that simple chains and cycles remove, given that each uses a link in a `fresh` group.
    #[inline(always)]
    pub fn refuted(&mut self, fresh: GroupSet) -> Bits<W> {
        let mut refuted = Bits::EMPTY;
        for index in 0..self.links.len() {
            let link = self.links[index];
            if fresh.contains(link.group.into()) {
                refuted |= self.refuted_by(link);
            }
        }
        refuted
    }

    /// Tells `found` each group that multiple chains may start from and whose candidates all make
    /// something false, with what that is.
    #[inline(always)]
    pub fn agreeing_groups(
        &mut self,
        web: &Numbering<W>,
        state: &State<W>,
        mut found: impl FnMut(usize, Bits<W>),
    ) {
        self.tallies.clear();
        self.tallies
            .resize(GROUPS, Tally { once: Bits::EMPTY, twice: Bits::EMPTY, common: state.alive });
        for candidate in self.linked {
            let reached = self.when_false(candidate);
            for (group, _) in web.seats_of(candidate) {
                let tally = &mut self.tallies[group];
                tally.twice |= tally.once & reached;
                tally.once |= reached;
            }
        }
        for candidate in state.alive - self.linked {
            self.closure[candidate] = Bits::EMPTY;
        }
        for candidate in state.alive {
            // A true candidate makes the others of its groups false, so its own share is left out.
            let (mut once, mut reached) = (Bits::EMPTY, web.excludes[candidate]);
            let mut twice = Bits::EMPTY;
            for (group, _) in web.seats_of(candidate) {
                once |= self.tallies[group].once;
                twice |= self.tallies[group].twice;
            }
            reached |= twice | (once - self.closure[candidate]);
            for (group, _) in web.seats_of(candidate) {
                self.tallies[group].common &= reached;
            }
        }
        for (group, &Tally { common, .. }) in self.tallies.iter().enumerate() {
            let options = state.options(group);
            if (options != 0) & !common.is_empty() {
                let (first_cell, _) = web.seats_of(web.first_of(group, options))[0];
                // The original reaches a group only through a first cell with three or more.
                if count(state.open[first_cell]) > 2 {
                    found(group, common);
                }
            }
        }
    }
}
