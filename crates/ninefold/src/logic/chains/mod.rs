//! The chain engine: remote pairs, X- and XY-chains, AICs and continuous loops, grouped or not.
//!
//! They differ only in the links they may use. A mark is false if, supposed true, it makes a node
//! false, and a chain from there makes a node true that conflicts with it. All marks are tried at
//! once, one lane each, so the first layer with such a conflict holds the shortest chains.

mod chain;
mod conclude;
mod every;
mod links;
mod search;
mod spread;

use std::cell::OnceCell;
use std::cmp::Reverse;

pub(crate) use chain::{Chain, Link, Node, Reason};
use every::{Every, every};
use links::Kind;
pub(super) use search::is_paired;
use search::{Shortest, shortest};

use super::finder::{DONE, Flow, Found, View};
use super::{Pattern, Step, Technique};
use crate::sort;

/// For each kind of links, what its loop rung and its open rung share.
#[derive(Default)]
pub(super) struct Cache {
    shortest: [OnceCell<Shortest>; 6],
    every: [OnceCell<Every>; 6],
}

/// The techniques for open chains and for loops of each kind.
const NAMES: [(Kind, Technique, Option<Technique>); 6] = [
    (Kind::Remote, Technique::RemotePairs, None),
    (Kind::OneDigit, Technique::XChain, None),
    (Kind::Bivalue, Technique::XyChain, None),
    (Kind::Plain, Technique::Aic, Some(Technique::ContinuousLoop)),
    (Kind::Grouped, Technique::GroupedAic, Some(Technique::GroupedContinuousLoop)),
    (
        Kind::AlmostLocked,
        Technique::GroupedAicWithAls,
        Some(Technique::GroupedContinuousLoopWithAls),
    ),
];

pub(super) fn find(view: &View, technique: Technique, found: &mut Found) -> Flow {
    let names =
        NAMES.iter().find(|(_, open, closed)| technique == *open || Some(technique) == *closed);
    let Some(&(kind, open, _)) = names else { return DONE };
    let closed = technique != open;
    if kind == Kind::OneDigit
        && view.rules.digits().iter().all(|digit| view.doomed_marks(digit).is_empty())
    {
        return DONE;
    }
    let step = |links: Vec<Link>| {
        let chain = Chain { links, closed };
        let victims = chain.victims(technique, view);
        Step::eliminating(technique, Pattern::Chain(chain), victims)
    };
    // A loop removes nothing that an open chain of its length would not, so where both are allowed
    // the loop rung only takes the shortest chain if that happens to close.
    if !found.wants_all() && view.ladder.contains(open) {
        let best = view.chains.shortest[kind as usize].get_or_init(|| shortest(view, kind));
        match &best.chain {
            Some(chain) if chain.closed || !closed => {
                return found.offer(step(chain.links.clone()));
            }
            None if best.is_obscured => {}
            _ => return DONE,
        }
    }
    let every = view.chains.every[kind as usize].get_or_init(|| every(view, kind));
    view.read(every.reads);
    view.check()?;
    let chains = if closed { &every.closed } else { &every.open };
    let mut steps = Vec::from_iter(chains.iter().map(|chain| step(chain.links.clone())));
    sort::by_key(&mut steps, |step| (step.pattern.size(), Reverse(step.eliminations.len())));
    steps.into_iter().try_for_each(|step| found.offer(step))
}
