//! Listing all chains of a kind. Here each lane starts from a node.

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::links::{Kind, Links};
use super::search::{closes, is_proper};
use super::spread::Spread;
use super::{Chain, NAMES};
use crate::bits::{LANES, Lanes};
use crate::board::{Candidate, MAX_SIZE};
use crate::logic::finder::View;
use crate::logic::mark_set::against;

type Victims = SmallVec<[Candidate; 8]>;

/// For each two nodes the shortest chain between them, if it closes or removes a mark.
#[derive(Default)]
pub(super) struct Every {
    /// An open chain is left out if an earlier one is as short and removes the same marks.
    pub(super) open: Vec<Chain>,
    pub(super) closed: Vec<Chain>,
    pub(super) reads: usize,
}

/// The search from as many nodes as there are lanes.
struct Batch<'a> {
    spread: Spread<'a>,
    /// For each node, the lanes whose start has a victim in common with it, and those whose start
    /// has a weak link to it. Few pairs have either, and only those are looked at.
    useful: Vec<[Lanes; 2]>,
}

impl<'a> Batch<'a> {
    fn new(links: &'a Links, victims: &[Victims], first: usize, span: usize) -> Self {
        let own = first..links.nodes.len().min(first + LANES);
        let place = |mark: &Candidate| mark.cell.index() * MAX_SIZE + mark.digit.index();
        let mut by_victim = vec![Lanes::EMPTY; span * MAX_SIZE];
        let mut off = vec![Lanes::EMPTY; links.nodes.len()];
        let mut useful = vec![[Lanes::EMPTY; 2]; links.nodes.len()];
        for (lane, node) in own.enumerate() {
            off[node].insert(lane);
            victims[node].iter().for_each(|mark| by_victim[place(mark)].insert(lane));
            links.weak(node).iter().for_each(|&end| useful[usize::from(end)][1].insert(lane));
        }
        for ([lanes, _], victims) in useful.iter_mut().zip(victims) {
            victims.iter().for_each(|mark| *lanes |= by_victim[place(mark)]);
        }
        Self { spread: Spread::new(links, &off), useful }
    }
}

/// The lists are empty if the work is cancelled.
pub(super) fn every(view: &View, kind: Kind) -> Every {
    let links = Links::new(kind, view.marks(), view.rules);
    let victims = Vec::from_iter(links.nodes.iter().map(|node| {
        let mut victims = Victims::new();
        against(&node.iter().collect::<Victims>(), view.marks(), view.rules, |it| victims.push(it));
        crate::sort::plain(&mut victims);
        victims.dedup();
        victims
    }));
    let may_close = NAMES[kind as usize].2.is_some();
    let mut every = Every::default();
    // For each conclusion, the links of its shortest chain so far.
    let mut concluded = HashMap::with_hasher(FixedState::default());
    for first in (0..links.nodes.len()).step_by(LANES) {
        let Batch { mut spread, useful } = Batch::new(&links, &victims, first, view.rules.span());
        while spread.advance() {
            let depth = spread.depth();
            every.reads += links.count();
            if view.check().is_break() {
                return Every::default();
            }
            for ((end, on), &[removing, closing]) in spread.newest().zip(&useful) {
                if !on.intersects(removing | closing) {
                    continue;
                }
                let proper = |lane, closed| {
                    let chain = Chain { links: spread.chain(lane, end)?, closed };
                    is_proper(kind, &chain).then_some(chain)
                };
                for lane in on & removing {
                    let (from, to) = (links.nodes[first + lane], links.nodes[end]);
                    let common =
                        victims[first + lane].iter().filter(|it| victims[end].contains(it));
                    let removes: Victims = common.copied().collect();
                    let has_like_ends = from.digit == to.digit && from != to;
                    let is_wanted = match kind {
                        Kind::Remote => has_like_ends,
                        Kind::Bivalue if !has_like_ends => false,
                        _ => concluded.get(&removes).is_none_or(|&known| depth < known),
                    };
                    if is_wanted && let Some(chain) = proper(lane, false) {
                        concluded.insert(removes, depth);
                        every.open.push(chain);
                    }
                }
                for lane in if may_close { on & closing } else { Lanes::EMPTY } {
                    let chain = proper(lane, true);
                    every.closed.extend(chain.filter(|chain| closes(&chain.links, view.rules)));
                }
            }
        }
    }
    every
}
