//! Simple chains: a statement leads along one path to its own negation.
//!
//! The original searches breadth first from every candidate. Here [`Reach`] names the candidates
//! that have a chain at all, a search over sets gives the length of the shortest, and only a chain
//! that wins something is walked node by node.

use super::cycles::Cycles;
use super::found::{Found, Opening, rank};
use super::podium::{Instance, Podium};
use super::reach::Reach;
use super::web::{Numbering, State};
use crate::rating::se::Technique;
use crate::rating::se::bits::Bits;
use crate::rating::se::groups::GroupSet;

/// Room for the search, kept between calls.
pub struct Simple<const W: usize> {
    /// What is false after so many links, and no sooner.
    layers: Vec<Bits<W>>,
    cycles: Cycles<W>,
    pub found: Vec<Found<W>>,
}

impl<const W: usize> Simple<W> {
    pub fn new() -> Self {
        Self { layers: Vec::new(), cycles: Cycles::default(), found: Vec::new() }
    }

    /// Enters the chains and cycles that remove `refuted`, as `reach` found it for `fresh`.
    #[inline(always)]
    pub fn search(
        &mut self,
        (web, state, reach): (&Numbering<W>, &State<W>, &mut Reach<W>),
        (fresh, refuted): (GroupSet, Bits<W>),
        podium: &mut Podium<W>,
    ) {
        self.found.clear();
        let mut proven = Bits::EMPTY;
        for candidate in reach.linked {
            if ((web.excludes[candidate] & state.alive) - refuted).is_empty() {
                proven.insert(candidate);
            }
        }
        for technique in [Technique::ForcingXChain, Technique::ForcingChain] {
            for (starts, opening) in
                [(proven, Opening::AssumeFalse), (refuted, Opening::AssumeTrue)]
            {
                for start in starts {
                    self.try_chain((web, state, reach), technique, start, opening, podium);
                }
            }
        }
        self.cycles.search((web, state, reach), fresh, podium, &mut self.found);
    }

    #[inline(always)]
    fn try_chain(
        &mut self,
        (web, state, reach): (&Numbering<W>, &State<W>, &Reach<W>),
        technique: Technique,
        start: usize,
        opening: Opening,
        podium: &mut Podium<W>,
    ) {
        let one_digit = technique == Technique::ForcingXChain;
        let usable = if one_digit { web.digit_of(start) & state.alive } else { state.alive };
        let proves = opening == Opening::AssumeFalse;
        let (first, removes) = match proves {
            true => (Bits::of(start), web.cell_of(start) & web.excludes[start] & state.alive),
            false => (web.excludes[start] & usable, Bits::of(start)),
        };
        let size_of = |links: u32| 2 * (links + u32::from(!proves));
        let rank_of = |links: u32| rank(technique, size_of(links), start, opening);
        let bar = podium.bar_of(removes);
        // A chain read backwards is a chain too, so its two halves both begin at the start, and meet
        // at a candidate that is true in one and false in the other.
        let (mut layer, mut seen, mut links) = (first, first, 1);
        loop {
            if rank_of(links) >= bar || !layer.intersects(reach.linked) {
                return;
            }
            let (mut if_true, mut next) = (Bits::EMPTY, Bits::EMPTY);
            for candidate in layer & reach.linked {
                if_true |= reach.partners[candidate];
                next |= reach.step[candidate];
            }
            // Within one digit, only links in houses count.
            if_true &= usable;
            if if_true.intersects(seen | next) {
                let is_odd = if_true.intersects(seen);
                links += u32::from(!is_odd);
                break;
            }
            layer = (next & usable) - seen;
            seen |= layer;
            links += 2;
        }
        let (size, rank) = (size_of(links), rank_of(links));
        if rank >= bar {
            return;
        }
        podium.enter(rank, removes);
        let mut instance = Instance { removes, support: Bits::EMPTY, size, signature: 0 };
        if podium.keeps_all() {
            self.spread(reach, first, usable, size as usize / 2);
            self.walk(web, state, start, proves, &mut instance);
        }
        self.found.push(Found { rank, technique, proves: proves.then_some(start), instance });
    }

    /// Fills `count` layers, beginning with `first`.
    #[inline(always)]
    fn spread(&mut self, reach: &Reach<W>, first: Bits<W>, usable: Bits<W>, count: usize) {
        let (mut layer, mut seen) = (first, first);
        self.layers.clear();
        self.layers.push(layer);
        while self.layers.len() < count {
            let mut next = Bits::EMPTY;
            for candidate in layer & reach.linked {
                next |= reach.step[candidate];
            }
            layer = (next & usable) - seen;
            seen |= layer;
            self.layers.push(layer);
        }
    }

    /// Follows the shortest chain that a breadth-first search would meet first.
    ///
    /// A chain read backwards is a chain too, so a true candidate is as many links from the end as
    /// its being false is from the start: each true node comes from the next lower layer.
    #[inline(always)]
    fn walk(
        &self,
        web: &Numbering<W>,
        state: &State<W>,
        start: usize,
        proves: bool,
        instance: &mut Instance<W>,
    ) {
        let assumed = [start as u16];
        let mut false_nodes = if proves { &assumed } else { web.rivals(start, true) };
        let mut nodes = Bits::<W>::of(start);
        'layers: for layer in self.layers.iter().rev().skip(usize::from(!proves)) {
            for node in false_nodes.iter().map(|&node| usize::from(node)) {
                for seat in web.seats_of(node) {
                    if state.open[seat.0] & seat.1 != 0
                        && let Some(partner) = web.partner(state, seat)
                        && layer.contains(partner)
                    {
                        instance.support |= web.members[seat.0];
                        nodes |= Bits::of(node) | Bits::of(partner);
                        false_nodes = web.rivals(partner, true);
                        continue 'layers;
                    }
                }
            }
        }
        instance.signature = nodes.mixed_into(2 * start as u64 + u64::from(proves));
    }
}
