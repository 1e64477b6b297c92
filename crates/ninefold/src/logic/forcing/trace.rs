//! The consequences of a supposition, found in order of how few lines they need.

use arrayvec::ArrayVec;

use super::web::{CONSTRAINTS, MARKS, Web, around, constraint, mark};
use crate::logic::Line;

/// A set of facts, by their places in a [`Trace`].
pub(super) type Facts = u128;

/// Up to 81 facts place a digit, which leaves this many for groups.
const MOST_GROUPS: u8 = Facts::BITS as u8 - 81;
const NOBODY: u8 = u8::MAX;
/// Stands for the marks left in a constraint that is met; no nine removals bring it near 0.
const MET: u8 = 64;

/// How far consequences are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only through constraints that had two marks to begin with, so each has a single cause.
    Chains,
    /// Through any constraint that is left with one mark, or with one group.
    Nets,
}

/// One of `marks` is true, since `within` has no others left.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    within: u16,
    marks: [u16; 3],
    size: u8,
}

impl Fact {
    pub(super) fn marks(&self) -> &[u16] {
        &self.marks[..usize::from(self.size)]
    }

    pub(super) fn line(&self) -> Line {
        let marks = self.marks().iter().map(|&index| mark(index)).collect();
        Line::Only { within: constraint(self.within), marks }
    }
}

/// A fact that follows but is not yet drawn, or with no marks a contradiction.
#[derive(Clone, Copy)]
pub(super) struct Consequence {
    pub(super) fact: Fact,
    /// The facts it rests on, directly or not.
    pub(super) support: Facts,
    /// How many of those are not yet paid for.
    pub(super) cost: u8,
}

#[derive(Clone)]
pub(super) struct Trace<'a> {
    web: &'a Web,
    reach: Reach,
    /// The first fact that removed each mark.
    remover: [u8; MARKS],
    /// The fact that meets each constraint.
    holder: [u8; CONSTRAINTS],
    left: [u8; CONSTRAINTS],
    /// Each fact with its support, itself included.
    facts: Vec<(Fact, Facts)>,
    groups: u8,
    pending: Vec<Consequence>,
    contradiction: Option<Consequence>,
    /// Facts that the proof holds anyway, and that cost nothing to use again.
    pub(super) paid: Facts,
}

impl<'a> Trace<'a> {
    pub(super) fn new(web: &'a Web, reach: Reach) -> Self {
        let mut trace = Self {
            web,
            reach,
            remover: [NOBODY; MARKS],
            holder: [NOBODY; CONSTRAINTS],
            left: [MET; CONSTRAINTS],
            facts: Vec::new(),
            groups: 0,
            pending: Vec::new(),
            contradiction: None,
            paid: 0,
        };
        for within in web.open() {
            trace.left[usize::from(within)] = web.members(within).len() as u8;
            if web.members(within).len() == 1 {
                trace.notice(within);
            }
        }
        trace
    }

    /// Becomes a copy of `other`, in its own memory.
    pub(super) fn reset(&mut self, other: &Self) {
        (self.remover, self.holder, self.left) = (other.remover, other.holder, other.left);
        self.facts.clone_from(&other.facts);
        self.pending.clone_from(&other.pending);
        (self.groups, self.contradiction, self.paid) =
            (other.groups, other.contradiction, other.paid);
    }

    pub(super) fn len(&self) -> usize {
        self.facts.len()
    }

    pub(super) fn fact(&self, index: usize) -> Fact {
        self.facts[index].0
    }

    /// The constraints that are not yet met.
    pub(super) fn open(&self) -> impl Iterator<Item = u16> {
        self.web.open().filter(|&within| self.holder[usize::from(within)] == NOBODY)
    }

    /// The number of live marks in an open constraint.
    pub(super) fn left(&self, within: u16) -> usize {
        usize::from(self.left[usize::from(within)])
    }

    #[inline]
    pub(super) fn live(&self, within: u16) -> impl Iterator<Item = u16> {
        let members = self.web.members(within).iter().copied();
        members.filter(|&index| self.remover[usize::from(index)] == NOBODY)
    }

    /// The support of the cheapest fact that removes a mark, if any does.
    #[inline]
    pub(super) fn removal(&self, index: u16) -> Option<Facts> {
        self.facts.get(usize::from(self.remover[usize::from(index)])).map(|&(_, support)| support)
    }

    /// Appends, for each of `marks`, the inferences that remove it, or else `unreached`.
    pub(super) fn removal_costs(&self, marks: &[u16], unreached: u8, costs: &mut Vec<u8>) {
        let mut by_fact = [unreached; 256];
        for (cost, (_, support)) in by_fact.iter_mut().zip(&self.facts) {
            *cost = (support & !self.paid).count_ones() as u8;
        }
        costs.extend(
            marks.iter().map(|&index| by_fact[usize::from(self.remover[usize::from(index)])]),
        );
    }

    /// The marks read to draw its facts: those of the constraints around each.
    pub(super) fn reads(&self) -> usize {
        let constraints = self.facts.iter().flat_map(|(fact, _)| around(fact.marks[0]));
        constraints.map(|within| self.web.members(within).len()).sum()
    }

    /// Supposes a mark true. Its fact gives no line of its own.
    pub(super) fn suppose(&mut self, index: u16) {
        self.paid |= 1 << self.len();
        self.conclude(index / 9, index, 0);
    }

    /// Makes a mark true as the last of `within`, on the strength of `support`.
    pub(super) fn conclude(&mut self, within: u16, index: u16, support: Facts) {
        self.draw(Fact { within, marks: [index, 0, 0], size: 1 }, support);
    }

    /// Draws consequences that cost less than `limit`, cheapest first, and returns the cheapest
    /// contradiction that they lead to.
    pub(super) fn follow(&mut self, limit: usize) -> Option<Consequence> {
        loop {
            let limit = self
                .contradiction
                .map_or(limit, |found| limit.min(usize::from(found.cost).saturating_sub(1)));
            let cheapest = (0..self.pending.len()).min_by_key(|&index| self.pending[index].cost);
            let Some(index) =
                cheapest.filter(|&index| usize::from(self.pending[index].cost) < limit)
            else {
                return self.contradiction;
            };
            let Consequence { fact, support, .. } = self.pending.swap_remove(index);
            let is_current = self.left[usize::from(fact.within)] == fact.size;
            if is_current
                && (fact.size == 1 || self.groups < MOST_GROUPS && self.has_victims(&fact))
            {
                self.draw(fact, support);
            }
        }
    }

    /// The other unit that holds all the marks of a group.
    fn crossing(fact: &Fact) -> Option<u16> {
        let (first, last) = (around(fact.marks[0]), around(fact.marks[usize::from(fact.size) - 1]));
        let middle = around(fact.marks[1]);
        let is_shared = |&side: &usize| {
            first[side] != fact.within && first[side] == last[side] && first[side] == middle[side]
        };
        (1..4).find(is_shared).map(|side| first[side])
    }

    fn has_victims(&self, group: &Fact) -> bool {
        Self::crossing(group).is_some_and(|unit| self.left[usize::from(unit)] > group.size)
    }

    fn draw(&mut self, fact: Fact, support: Facts) {
        let index = self.len() as u8;
        self.facts.push((fact, support | 1 << index));
        let mut cleared: ArrayVec<u16, 4> = ArrayVec::new();
        if fact.size == 1 {
            cleared.extend(around(fact.marks[0]));
            for &within in &cleared {
                (self.holder[usize::from(within)], self.left[usize::from(within)]) = (index, MET);
            }
        } else {
            self.groups += 1;
            cleared.extend(Self::crossing(&fact));
        }
        let mut shrunk: ArrayVec<u16, { 4 * 28 }> = ArrayVec::new();
        for &within in &cleared {
            for &victim in self.web.members(within) {
                if self.remover[usize::from(victim)] == NOBODY && !fact.marks().contains(&victim) {
                    self.remover[usize::from(victim)] = index;
                    for touched in around(victim) {
                        self.left[usize::from(touched)] -= 1;
                        if self.left[usize::from(touched)] <= 3 {
                            shrunk.push(touched);
                        }
                    }
                }
            }
        }
        for within in shrunk {
            self.notice(within);
        }
    }

    /// Notes what follows from a constraint that has few marks left.
    fn notice(&mut self, within: u16) {
        let size = self.left[usize::from(within)];
        let matters = match (size, self.reach) {
            (0, _) | (1, Reach::Nets) => true,
            (1, Reach::Chains) => self.web.members(within).len() == 2,
            (_, reach) => reach == Reach::Nets && within >= 81,
        };
        if !matters {
            return;
        }
        let mut fact = Fact { within, marks: [0; 3], size };
        for (slot, index) in fact.marks.iter_mut().zip(self.live(within)) {
            *slot = index;
        }
        if size > 1 && !self.has_victims(&fact) {
            return;
        }
        let support = self.support(within, 0);
        let found = Consequence { fact, support, cost: (support & !self.paid).count_ones() as u8 };
        if size > 0 {
            self.pending.push(found);
        } else if self.contradiction.is_none_or(|known| found.cost < known.cost) {
            self.contradiction = Some(found);
        }
    }

    /// Adds to `support` a cause for each mark that `within` has lost. Where there is a choice, it
    /// takes the one that adds least.
    pub(super) fn support(&self, within: u16, mut support: Facts) -> Facts {
        let mut undecided: ArrayVec<(Facts, [u8; 4]), 9> = ArrayVec::new();
        for &index in self.web.members(within) {
            let Some(first) = self.removal(index) else { continue };
            let remover = self.remover[usize::from(index)];
            let holders = around(index).map(|other| self.holder[usize::from(other)]);
            if holders.iter().all(|&holder| holder == NOBODY || holder == remover) {
                support |= first;
            } else {
                undecided.push((first, holders));
            }
        }
        for (first, holders) in undecided {
            let others = holders.iter().filter_map(|&holder| self.facts.get(usize::from(holder)));
            let added = |cause: &Facts| (cause & !support & !self.paid).count_ones();
            support |=
                others.map(|&(_, cause)| cause).chain([first]).min_by_key(added).unwrap_or(first);
        }
        support
    }
}

/// The places of the members of `facts`, in order.
pub(super) fn members(mut facts: Facts) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (facts != 0).then(|| facts.trailing_zeros() as usize)?;
        facts &= facts - 1;
        Some(index)
    })
}
