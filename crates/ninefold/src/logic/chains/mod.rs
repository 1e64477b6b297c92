//! The chain engine: remote pairs, X- and XY-chains, AICs and continuous loops, grouped or not.
//!
//! They differ only in the links they may use. A mark is false if, supposed true, it makes a node
//! false, and a chain from there makes a node true that conflicts with it. All marks are tried at
//! once, one lane each, so the first layer with such a conflict holds the shortest chains.

mod chain;
mod conclude;
mod links;
mod spread;

use std::cell::OnceCell;
use std::cmp::Reverse;

pub use chain::{Chain, Link, Node, Reason};
use links::{Kind, Links};
use spread::Spread;

use super::finder::{DONE, Flow, Found, View};
use super::lanes::Lanes;
use super::mark_set::MarkSet;
use super::{Constraint, Pattern, Step, Technique};
use crate::board::{Candidate, Marks};

/// For each kind of links, the best chain, which its loop rung and its open rung share.
#[derive(Default)]
pub(super) struct Cache([OnceCell<Shortest>; 6]);

#[derive(Default)]
struct Shortest {
    chain: Option<Chain>,
    /// Whether chains were met that belong to an easier technique, and may hide longer ones.
    is_obscured: bool,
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
    let step = |links: Vec<Link>| {
        let chain = Chain { links, closed };
        let victims = chain.victims(technique, view.marks());
        Step::eliminating(technique, Pattern::Chain(chain), victims.iter())
    };
    // A loop removes nothing that an open chain of its length would not, so where both are allowed
    // the loop rung only takes the shortest chain if that happens to close.
    if !found.wants_all() && view.ladder.contains(open) {
        let best = view.chains.0[kind as usize].get_or_init(|| shortest(view, kind));
        match &best.chain {
            Some(chain) if chain.closed || !closed => {
                return found.offer(step(chain.links.clone()));
            }
            None if best.is_obscured => {}
            _ => return DONE,
        }
    }
    let mut steps: Vec<Step> = every_chain(view, kind, closed).into_iter().map(step).collect();
    view.check()?;
    steps.sort_by_key(|step| (step.pattern.size(), Reverse(step.eliminations.len())));
    steps.into_iter().try_for_each(|step| found.offer(step))
}

/// Whether a chain is long enough for its kind, needs that kind, and does not cross itself.
fn is_proper(kind: Kind, chain: &Chain) -> bool {
    let links = &chain.links;
    let fits = match kind {
        Kind::Remote => links.len() >= 4,
        Kind::Bivalue => links.len() >= 3,
        Kind::OneDigit | Kind::Plain => links.len() >= 2,
        Kind::Grouped => links.len() >= 2 && chain.nodes().any(|node| node.cells.len() > 1),
        Kind::AlmostLocked => {
            let uses_set = |link: &Link| matches!(link.reason, Reason::AlmostLocked { .. });
            links.len() >= 2 && links.iter().any(uses_set)
        }
    };
    // Only the two ends may be one node, which the chain then proves true.
    let last = 2 * links.len() - 1;
    let repeats = |(index, node): (usize, Node)| {
        chain.nodes().take(index).skip(usize::from(index == last)).any(|earlier| earlier == node)
    };
    fits && !chain.nodes().enumerate().any(repeats)
}

fn closes(links: &[Link]) -> bool {
    links[0].from.shared(links[links.len() - 1].to).is_some()
}

/// Whether removing `mark` leaves a single.
pub(super) fn is_paired(mark: Candidate, marks: &Marks) -> bool {
    Constraint::around(mark).into_iter().any(|constraint| match constraint {
        Constraint::Cell(cell) => marks.digits(cell).len() == 2,
        Constraint::Unit(unit, digit) => (marks.cells(digit) & unit.cells()).len() == 2,
    })
}

/// The shortest chain that removes a mark, where one that leaves a single counts as
/// [`PROGRESS_BONUS`] links shorter. Ties go to the one that removes most.
fn shortest(view: &View, kind: Kind) -> Shortest {
    let marks = view.marks();
    let links = Links::new(kind, marks);
    let mut shortest = Shortest::default();
    if links.nodes.is_empty() {
        return shortest;
    }
    let (_, open, closed) = NAMES[kind as usize];
    let may_close = closed.is_some_and(|closed| view.ladder.contains(closed));
    let suspects: Vec<Candidate> = marks.iter().collect();
    let mut lane_of = [[0; 9]; 81];
    for (index, mark) in suspects.iter().enumerate() {
        lane_of[mark.cell.index()][mark.digit.index()] = index as u16;
    }
    let mut best = (usize::MAX, Reverse(0));
    for (batch, suspects) in suspects.chunks(Lanes::WIDTH).enumerate() {
        let mut conflicts = vec![Lanes::NONE; links.nodes.len()];
        for (node, lanes) in conflicts.iter_mut().enumerate() {
            links.victims(node, marks, |mark| {
                let index = usize::from(lane_of[mark.cell.index()][mark.digit.index()]);
                if index / Lanes::WIDTH == batch {
                    lanes.insert(index % Lanes::WIDTH);
                }
            });
        }
        let mut spread = Spread::new(&links, &conflicts);
        let mut refuted = Lanes::NONE;
        loop {
            view.read(links.weak_count() + 2 * links.bonds.len());
            for (end, on) in spread.newest() {
                let hits = on & conflicts[end] & !refuted;
                if hits.is_empty() {
                    continue;
                }
                refuted |= hits;
                for lane in hits.iter() {
                    let delay = if is_paired(suspects[lane], marks) { 0 } else { PROGRESS_BONUS };
                    let length = spread.depth() + delay;
                    let Some(found) = (length <= best.0).then(|| spread.chain(lane, end)).flatten()
                    else {
                        continue;
                    };
                    let chain = Chain { closed: may_close && closes(&found), links: found };
                    let rank = (length, Reverse(chain.victims(open, marks).iter().count()));
                    if !is_proper(kind, &chain) {
                        shortest.is_obscured = true;
                    } else if rank < best {
                        (best, shortest.chain) = (rank, Some(chain));
                    }
                }
            }
            if spread.depth() >= best.0 || !spread.advance() {
                break;
            }
        }
    }
    shortest
}

const PROGRESS_BONUS: usize = 2;

/// For each two nodes, the shortest chain between them, if it closes or removes a mark, as wanted.
fn every_chain(view: &View, kind: Kind, closed: bool) -> Vec<Vec<Link>> {
    let links = Links::new(kind, view.marks());
    let live = MarkSet::from(view.marks());
    let victims: Vec<_> =
        links.nodes.iter().map(|node| MarkSet::against(node.iter()) & live).collect();
    let mut chains = Vec::new();
    for first in (0..links.nodes.len()).step_by(Lanes::WIDTH) {
        let mut off = vec![Lanes::NONE; links.nodes.len()];
        for (lane, lanes) in off[first..].iter_mut().take(Lanes::WIDTH).enumerate() {
            lanes.insert(lane);
        }
        let mut spread = Spread::new(&links, &off);
        while spread.advance() && view.check().is_continue() {
            view.read(links.weak_count() + 2 * links.bonds.len());
            for (end, on) in spread.newest() {
                let is_wanted = |&lane: &usize| {
                    let (from, to) = (links.nodes[first + lane], links.nodes[end]);
                    if closed {
                        from.shared(to).is_some()
                    } else {
                        (kind >= Kind::Plain || from.digit == to.digit && from != to)
                            && !(victims[first + lane] & victims[end]).is_empty()
                    }
                };
                let found = on.iter().filter(is_wanted).filter_map(|lane| spread.chain(lane, end));
                let found = found.map(|links| Chain { links, closed });
                chains
                    .extend(found.filter(|chain| is_proper(kind, chain)).map(|chain| chain.links));
            }
        }
    }
    chains
}
