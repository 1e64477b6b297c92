//! The consequences of a supposition, found in order of how few lines they need.

use super::web::{
    CONSTRAINTS, FIRST_BOX, FIRST_ROW, MARKS, Slots, Web, around, constraint, in_slots, mark,
};
use crate::logic::Line;
use crate::simd::Backend;

/// A set of facts, by their places in a [`Trace`].
pub(super) type Facts = u128;

/// Up to 81 facts place a digit, which leaves this many for groups.
const MOST_GROUPS: u8 = Facts::BITS as u8 - 81;
const NOBODY: u8 = u8::MAX;
/// Set beside the live slots of a constraint that is met.
const MET: Slots = 1 << 9;

/// How far consequences are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only through constraints that had two marks to begin with, so each has a single cause.
    Chains,
    /// Through any constraint that is left with one mark, or with one group.
    Nets,
}

/// The ways in which the live slots of a constraint can be worth a look, one bit each.
const AT_MOST_ONE: u8 = 1;
const SIDE_BY_SIDE: u8 = 2;
const STACKED: u8 = 4;

static SHAPES: [u8; 2 * MET as usize] = {
    let mut shapes = [0; 2 * MET as usize];
    let mut slots = 0;
    while slots < MET as usize {
        let lowest = slots.trailing_zeros();
        shapes[slots] = if slots.count_ones() <= 1 {
            AT_MOST_ONE
        } else if slots & !(0b111 << (lowest / 3 * 3)) == 0 {
            SIDE_BY_SIDE
        } else if slots & !(0b001_001_001 << lowest) == 0 {
            STACKED
        } else {
            0
        };
        slots += 1;
    }
    shapes
};

/// A constraint has no marks left but those in `slots`: a single, a group or a contradiction.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    within: u16,
    slots: Slots,
}

impl Fact {
    #[inline(always)]
    pub(super) fn marks(self) -> impl Iterator<Item = u16> {
        in_slots(self.within, self.slots)
    }

    pub(super) fn line(self) -> Line {
        Line::Only { within: constraint(self.within), marks: self.marks().map(mark).collect() }
    }

    /// For a group, the other unit that holds it, and its slots there.
    #[inline(always)]
    fn crossing(self) -> (u16, Slots) {
        let side = match SHAPES[usize::from(self.slots)] {
            _ if self.within < FIRST_BOX => 3,
            SIDE_BY_SIDE => 1,
            _ => 2,
        };
        let each = self.marks().map(|index| around(index)[side]);
        each.fold((0, 0), |(_, slots), (unit, slot)| (unit, slots | slot))
    }
}

/// A fact that follows but is not yet drawn.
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
    /// The first and the latest fact that removes each mark.
    removers: [[u8; 2]; MARKS],
    live: [Slots; CONSTRAINTS],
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
            removers: [[NOBODY; 2]; MARKS],
            live: web.slots,
            facts: Vec::new(),
            groups: 0,
            pending: Vec::new(),
            contradiction: None,
            paid: 0,
        };
        for &within in web.open.iter().filter(|&&within| web.size(within) == 1) {
            trace.notice(within);
        }
        trace
    }

    /// Becomes a copy of `other`, in its own memory.
    pub(super) fn reset(&mut self, other: &Self) {
        self.removers = other.removers;
        self.live = other.live;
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
    #[inline(always)]
    pub(super) fn open(&self) -> impl Iterator<Item = u16> {
        self.web.open.iter().copied().filter(|&within| self.live[usize::from(within)] < MET)
    }

    /// The number of live marks in an open constraint.
    #[inline(always)]
    pub(super) fn left(&self, within: u16) -> usize {
        self.live[usize::from(within)].count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn live(&self, within: u16) -> impl Iterator<Item = u16> + use<> {
        in_slots(within, self.live[usize::from(within)])
    }

    /// The support of the cheapest fact that removes a mark, if any does.
    pub(super) fn removal(&self, index: u16) -> Option<Facts> {
        let [first, _] = self.removers[usize::from(index)];
        self.facts.get(usize::from(first)).map(|&(_, support)| support)
    }

    /// Appends, for each of `marks`, the inferences that remove it, or else `unreached`.
    pub(super) fn removal_costs(&self, marks: &[u16], unreached: u8, costs: &mut Vec<u8>) {
        let mut by_fact = [unreached; 256];
        for (cost, (_, support)) in by_fact.iter_mut().zip(&self.facts) {
            *cost = (support & !self.paid).count_ones() as u8;
        }
        let removers = marks.iter().map(|&index| self.removers[usize::from(index)][0]);
        costs.extend(removers.map(|first| by_fact[usize::from(first)]));
    }

    /// The marks read to draw its facts: those of the constraints around each.
    pub(super) fn reads(&self) -> usize {
        let constraints =
            self.facts.iter().filter_map(|(fact, _)| fact.marks().next()).flat_map(around);
        constraints.map(|&(within, _)| self.web.size(within)).sum()
    }

    /// Supposes a mark true. Its fact gives no line of its own.
    pub(super) fn suppose(&mut self, index: u16) {
        self.paid |= 1 << self.len();
        self.conclude(around(index)[0].0, index, 0);
    }

    /// Makes a mark true as the last of `within`, on the strength of `support`.
    pub(super) fn conclude(&mut self, within: u16, index: u16, support: Facts) {
        let slots = around(index).iter().filter(|side| side.0 == within).map(|side| side.1).sum();
        self.draw(Fact { within, slots }, support);
    }

    /// Draws consequences that cost less than `limit`, cheapest first, and returns the cheapest
    /// contradiction that they lead to.
    pub(super) fn follow(&mut self, limit: usize) -> Option<Consequence> {
        Backend::current().run(
            #[inline(always)]
            || {
                while let Some(Consequence { fact, support, .. }) = self.next_cheapest(limit) {
                    let is_current = self.live[usize::from(fact.within)] == fact.slots;
                    let is_useful = || {
                        fact.slots.is_power_of_two()
                            || self.groups < MOST_GROUPS && self.has_victims(fact)
                    };
                    if is_current && is_useful() {
                        self.draw(fact, support);
                    }
                }
            },
        );
        self.contradiction
    }

    #[inline(always)]
    fn next_cheapest(&mut self, limit: usize) -> Option<Consequence> {
        // A contradiction that rests on a further fact costs at least one more than that fact.
        let known =
            self.contradiction.map_or(limit, |found| usize::from(found.cost).saturating_sub(1));
        let costs = self
            .pending
            .iter()
            .enumerate()
            .map(|(index, next)| u32::from(next.cost) << 16 | index as u32);
        let cheapest = costs.min()? as usize;
        (cheapest >> 16 < limit.min(known)).then(|| self.pending.swap_remove(cheapest & 0xffff))
    }

    #[inline(always)]
    fn has_victims(&self, group: Fact) -> bool {
        let (unit, slots) = group.crossing();
        self.live[usize::from(unit)] & !slots & !MET != 0
    }

    #[inline(always)]
    fn draw(&mut self, fact: Fact, support: Facts) {
        let number = self.len() as u8;
        self.facts.push((fact, support | 1 << number));
        let crossing;
        let cleared: &[(u16, Slots)] = match fact.marks().next() {
            Some(single) if fact.slots.is_power_of_two() => {
                for &(within, _) in around(single) {
                    self.live[usize::from(within)] |= MET;
                }
                around(single)
            }
            _ => {
                self.groups += 1;
                crossing = [fact.crossing()];
                &crossing
            }
        };
        // Room for four constraints of each of the 28 marks that can go.
        let (mut shrunk, mut count) = ([0; 128], 0);
        for &(within, kept) in cleared {
            for victim in in_slots(within, self.web.slots[usize::from(within)] & !kept) {
                let removers = &mut self.removers[usize::from(victim)];
                *removers = [removers[0].min(number), number];
                for &(touched, slot) in around(victim) {
                    let before = self.live[usize::from(touched)];
                    self.live[usize::from(touched)] = before & !slot;
                    let shape = SHAPES[usize::from(before & !slot) % SHAPES.len()];
                    shrunk[count % 128] = touched;
                    count +=
                        usize::from((before & slot != 0) & (shape & self.shapes(touched) != 0));
                }
            }
        }
        for &within in &shrunk[..count] {
            self.notice(within);
        }
    }

    /// The shapes that matter in a constraint.
    #[inline(always)]
    fn shapes(&self, within: u16) -> u8 {
        let groups =
            u8::from(within >= FIRST_ROW) * SIDE_BY_SIDE + u8::from(within >= FIRST_BOX) * STACKED;
        AT_MOST_ONE | if self.reach == Reach::Nets { groups } else { 0 }
    }

    /// Notes what follows from a constraint that has no mark left, or one, or one group.
    #[inline(always)]
    fn notice(&mut self, within: u16) {
        let fact = Fact { within, slots: self.live[usize::from(within)] };
        let matters = match fact.slots.count_ones() {
            0 => true,
            1 => self.reach == Reach::Nets || self.web.size(within) == 2,
            _ => self.has_victims(fact),
        };
        if !matters {
            return;
        }
        let support = self.support(within, 0);
        let found = Consequence { fact, support, cost: (support & !self.paid).count_ones() as u8 };
        if fact.slots != 0 {
            self.pending.push(found);
        } else if self.contradiction.is_none_or(|known| found.cost < known.cost) {
            self.contradiction = Some(found);
        }
    }

    /// Adds to `support` a cause for each mark that `within` has lost. Where there is a choice, it
    /// takes the one that adds least, once those without a choice are in.
    #[inline(always)]
    pub(super) fn support(&self, within: u16, mut support: Facts) -> Facts {
        let cause = |remover: u8| self.facts[usize::from(remover)].1;
        let lost = self.web.slots[usize::from(within)] & !self.live[usize::from(within)];
        let (mut choices, mut count) = ([[0; 2]; 16], 0);
        for index in in_slots(within, lost) {
            let [first, latest] = self.removers[usize::from(index)];
            support |= if first == latest { cause(first) } else { 0 };
            choices[count % 16] = [first, latest];
            count += usize::from(first != latest);
        }
        for &[first, latest] in &choices[..count] {
            let added = |remover| (cause(remover) & !support & !self.paid).count_ones();
            support |= cause(if added(latest) <= added(first) { latest } else { first });
        }
        support
    }
}
