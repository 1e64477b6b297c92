//! The consequences of one assumption.
//!
//! Each true node and each use of a further rule is a [`Reason`] that knows the set of nodes it rests
//! on, so a size is a lookup.

use super::podium::Instance;
use super::web::Numbering;
use crate::rating::se::bits::{Bits, Table};

pub const UNDRAWN: u16 = u16::MAX;
pub const NO_SOURCE: u16 = u16::MAX;

/// The statement that a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal {
    pub candidate: usize,
    pub holds: bool,
}

/// A true node, the use of a further rule, or nothing at all behind a false assumption.
#[derive(Clone, Copy)]
pub struct Reason<const W: usize> {
    /// The candidates of the nodes that it rests on, and its own.
    pub nodes: Bits<W>,
    pub size: u16,
    /// At most the total size of the inner chains that it rests on.
    pub inner_floor: u32,
    /// The candidate of a true node.
    pub candidate: u16,
    /// The group that forces a true node, or the place of a rule in [`Consequences::rules`].
    pub source: u16,
}

/// Two derivations of one candidate, as true and as false.
#[derive(Clone, Copy)]
pub struct Clash<const W: usize> {
    pub nodes: [Bits<W>; 2],
    pub size: u32,
    /// The group that forces the true one, if that came second.
    pub group: Option<usize>,
}

#[derive(Clone)]
pub struct Consequences<const W: usize> {
    /// The candidates shown false, and those shown true.
    pub drawn: [Bits<W>; 2],
    /// Those that a further rule made false.
    pub by_rule: Bits<W>,
    pub clash: Option<Clash<W>>,
    /// The reason for each false candidate, and the own one of each true candidate.
    pub causes: Table<u16, W>,
    pub reasons: Vec<Reason<W>>,
    pub rules: Vec<Instance<W>>,
}

impl<const W: usize> Consequences<W> {
    pub fn new() -> Self {
        let (drawn, by_rule, causes) = ([Bits::EMPTY; 2], Bits::EMPTY, Table::filled(UNDRAWN));
        Self { drawn, by_rule, clash: None, causes, reasons: Vec::new(), rules: Vec::new() }
    }

    #[inline(always)]
    pub fn reason(&self, candidate: usize) -> &Reason<W> {
        &self.reasons[usize::from(self.causes[candidate])]
    }

    /// The use of a rule that removed a candidate in [`Self::by_rule`].
    #[inline(always)]
    pub fn rule(&self, candidate: usize) -> &Instance<W> {
        &self.rules[usize::from(self.reason(candidate).source)]
    }

    /// The places that the derivation of `nodes` needs to be as they are.
    #[inline(always)]
    pub fn support(&self, web: &Numbering<W>, nodes: Bits<W>) -> Bits<W> {
        let mut support = Bits::EMPTY;
        for node in nodes & self.drawn[1] {
            if let Some(members) = web.members.get(usize::from(self.reason(node).source)) {
                support |= *members;
            }
        }
        for node in nodes & self.by_rule {
            support |= self.rule(node).support;
        }
        support
    }

    /// A number of 13 bits that, followed by the candidate, orders nodes as they were drawn.
    #[inline(always)]
    pub fn turn(&self, web: &Numbering<W>, candidate: usize) -> u64 {
        let mut link = 0;
        if !self.by_rule.contains(candidate) {
            let cause = web.seats[usize::from(self.reason(candidate).candidate)].groups;
            let own = web.seats[candidate].groups;
            link = (0..3).take_while(|&link| cause[link] != own[link]).count();
        }
        u64::from(self.causes[candidate]) << 2 | link as u64
    }
}
