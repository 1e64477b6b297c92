//! The consequences of a supposition, found in order of how few lines they need.

mod follow;
mod pending;

use std::rc::Rc;

use self::pending::Pending;
use super::findings::{Finding, Findings};
use super::web::{Slots, Web};
use crate::bits::Bits;
use crate::board::{Candidate, CellSet, MAX_SIZE};
use crate::logic::Line;
use crate::simd::Backend;

/// The words of a set of facts: for grids up to 9×9 without relations, and for all others.
pub(super) const FEW: usize = 2;
pub(super) const MANY: usize = 16;

const NOBODY: u16 = u16::MAX;

/// Set beside the live slots of a constraint that is met.
const MET: Slots = 1 << MAX_SIZE;

/// How far consequences are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only through constraints that had two marks to begin with, so each has a single cause.
    Chains,
    /// Through any constraint that is left with one mark or with one group, and through relations.
    Nets,
}

/// A constraint has no marks left but those in `slots`: a single, a group or a contradiction. With no
/// constraint it is what a relation shows, and `slots` is its place among the trace's findings.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    within: u16,
    slots: Slots,
}

/// A fact that no longer needs its trace.
#[derive(Clone)]
pub(super) struct Inference(Fact, Option<Rc<Finding>>);

impl Inference {
    pub fn line(&self, web: &Web) -> Line {
        let Self(Fact { within, slots }, finding) = self;
        if let Some(finding) = finding {
            return finding.line(web);
        }
        let marks = web.in_slots(*within, *slots).map(|number| web.mark(number)).collect();
        Line::Only { within: web.constraint(*within), marks }
    }
}

/// A fact that follows but is not yet drawn.
#[derive(Clone, Copy)]
pub(super) struct Consequence<const W: usize> {
    pub fact: Fact,
    /// The facts it rests on, directly or not, by their places in the trace.
    pub support: Bits<W>,
    /// How many of those are not yet paid for.
    pub cost: u16,
}

#[derive(Clone)]
pub(super) struct Trace<'a, const W: usize> {
    pub web: &'a Web,
    relations: &'a Findings,
    pub reach: Reach,
    /// The first and the latest fact that removes each mark.
    removers: Vec<[u16; 2]>,
    live: Vec<Slots>,
    /// Each fact with its support, itself included.
    facts: Vec<(Fact, Bits<W>)>,
    /// How many more facts may be drawn that fill no cell.
    room: usize,
    pending: Pending<(Fact, Bits<W>)>,
    /// The cheapest so far.
    pub contradiction: Option<Consequence<W>>,
    /// Facts that the proof holds anyway, and that cost nothing to use again.
    pub paid: Bits<W>,
    findings: Vec<Rc<Finding>>,
    /// The cells that have lost a mark since the relations were last read.
    changed: CellSet,
    /// Room for the marks that one fact removes, and for the constraints that it leaves worth a look.
    struck: Vec<u16>,
    shrunk: Vec<u16>,
}

impl<'a, const W: usize> Trace<'a, W> {
    pub fn new(web: &'a Web, relations: &'a Findings, reach: Reach) -> Self {
        let mut trace = Self {
            web,
            relations,
            reach,
            removers: vec![[NOBODY; 2]; web.marks.len()],
            live: web.slots.clone(),
            facts: Vec::new(),
            room: 64 * W - if W == FEW { 81 } else { 256 },
            pending: Pending::new(),
            contradiction: None,
            paid: Bits::EMPTY,
            findings: Vec::new(),
            changed: web.marks.iter().map(|mark| mark.cell).collect(),
            struck: Vec::new(),
            shrunk: Vec::new(),
        };
        for within in (0..web.slots.len() as u16).filter(|&within| web.members(within).len() == 1) {
            trace.notice(within, false);
        }
        // Nothing costs less than this limit, so it only reads the relations.
        if W == MANY && reach == Reach::Nets {
            trace.follow(0);
        }
        trace
    }

    /// Becomes a copy of `other`, in its own memory.
    pub fn reset(&mut self, other: &Self) {
        self.removers.copy_from_slice(&other.removers);
        self.live.copy_from_slice(&other.live);
        self.facts.clone_from(&other.facts);
        self.pending.reset(&other.pending);
        self.findings.clone_from(&other.findings);
        (self.room, self.contradiction) = (other.room, other.contradiction);
        (self.paid, self.changed) = (other.paid, other.changed);
    }

    pub fn len(&self) -> usize {
        self.facts.len()
    }

    pub fn inference(&self, fact: Fact) -> Inference {
        Inference(fact, (fact.within == NOBODY).then(|| self.findings[fact.slots as usize].clone()))
    }

    pub fn drawn(&self, index: usize) -> Inference {
        self.inference(self.facts[index].0)
    }

    /// The constraints that are not yet met.
    #[inline(always)]
    pub fn open(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.live).filter(|&(_, &slots)| slots < MET).map(|(within, _)| within)
    }

    /// Every mark, and whether it is neither gone nor true.
    #[inline(always)]
    pub fn open_marks(&self) -> impl Iterator<Item = (u16, bool)> {
        (0..).zip(&self.web.homes).map(|(number, seat)| {
            let slot = Slots::from(seat.slot);
            (number, self.live[usize::from(seat.within)] & (slot | MET) == slot)
        })
    }

    /// The number of live marks in an open constraint.
    #[inline(always)]
    pub fn left(&self, within: u16) -> usize {
        self.live[usize::from(within)].count_ones() as usize
    }

    #[inline(always)]
    pub fn live(&self, within: u16) -> impl Iterator<Item = u16> + use<'a, W> {
        self.web.in_slots(within, self.live[usize::from(within)])
    }

    /// The marks that are not gone, with those that are true.
    pub fn kept(&self) -> impl Iterator<Item = Candidate> {
        let marks = self.web.marks.iter().zip(&self.removers);
        marks.filter(|(_, removers)| removers[0] == NOBODY).map(|(&mark, _)| mark)
    }

    /// Each fact with its support, itself included.
    pub fn inferences(&self) -> impl Iterator<Item = (Inference, Bits<W>)> {
        self.facts.iter().map(|&(fact, support)| (self.inference(fact), support))
    }

    /// For each mark, the cheapest fact that removes it, or a number past them all.
    pub fn first_removers(&self) -> impl Iterator<Item = u16> {
        self.removers.iter().map(|&[first, _]| first)
    }

    /// Appends, for each mark, the inferences that remove it, or else `unreached`.
    pub fn removal_costs(&self, unreached: u8, costs: &mut Vec<u8>) {
        // The last place is that of no fact.
        let mut by_fact = [[unreached; 64]; W];
        let by_fact = by_fact.as_flattened_mut();
        for (cost, &(_, support)) in by_fact[..64 * W - 1].iter_mut().zip(&self.facts) {
            *cost = (support - self.paid).len().min(unreached.into()) as u8;
        }
        costs
            .extend(self.removers.iter().map(|&[first, _]| by_fact[usize::from(first) % (64 * W)]));
    }

    /// The marks read to draw its facts: those of the constraints around each, or of its relation.
    pub fn reads(&self) -> usize {
        let reads = |&(Fact { within, slots }, _): &(Fact, _)| match within {
            NOBODY => self.findings[slots as usize].reads,
            _ => {
                let first = self.web.members(within)[slots.trailing_zeros() as usize];
                self.web.reads[usize::from(first)].into()
            }
        };
        self.facts.iter().map(reads).sum()
    }

    /// Supposes a mark true. Its fact gives no line of its own.
    pub fn suppose(&mut self, number: u16) {
        self.paid.insert(self.len());
        self.conclude(self.web.around(number)[0].within, number, Bits::EMPTY);
    }

    /// Makes a mark true as the last of `within`, on the strength of `support`.
    pub fn conclude(&mut self, within: u16, number: u16, support: Bits<W>) {
        let seats = self.web.around(number).iter().filter(|seat| seat.within == within);
        let fact = Fact { within, slots: seats.map(|seat| Slots::from(seat.slot)).sum() };
        Backend::current().run(
            #[inline(always)]
            || self.draw(fact, support, false),
        );
    }
}
