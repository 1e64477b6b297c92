//! Finding the shortest chain of a kind.

use std::cmp::Reverse;

use super::links::{Kind, Links};
use super::spread::Spread;
use super::{Chain, Link, NAMES, Node, Reason};
use crate::bits::{LANES, Lanes};
use crate::board::{Candidate, MAX_SIZE, Marks, Rules};
use crate::logic::finder::View;
use crate::logic::marks_of;

/// A chain that leaves no single counts as this many links longer.
const PROGRESS_BONUS: usize = 2;

#[derive(Default)]
pub(super) struct Shortest {
    pub(super) chain: Option<Chain>,
    /// Whether chains were met that belong to an easier technique, and may hide longer ones.
    pub(super) is_obscured: bool,
}

/// Whether a chain is long enough for its kind, needs that kind, and does not cross itself.
pub(super) fn is_proper(kind: Kind, chain: &Chain) -> bool {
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

/// A loop is proved by a count, so each of its weak links must lie in a constraint.
pub(super) fn closes(links: &[Link], rules: &Rules) -> bool {
    let joins = |link: &Link, next: &Link| link.to.shared(next.from, rules).is_some();
    joins(&links[links.len() - 1], &links[0])
        && (rules.is_classic() || links.windows(2).all(|pair| joins(&pair[0], &pair[1])))
}

/// Whether removing `mark` leaves a single.
pub(in crate::logic) fn is_paired(mark: Candidate, view: &View) -> bool {
    let others = view.marks().cells(mark.digit).without(mark.cell);
    let is_pair = |&unit| (others & view.rules.cells_in(unit)).single().is_some();
    view.marks().digits(mark.cell).len() == 2 || view.rules.around(mark.cell).iter().any(is_pair)
}

/// For each node, the lanes of the `suspects` that it refutes.
fn conflicts(links: &Links, suspects: &[Candidate], marks: &Marks, span: usize) -> Vec<Lanes> {
    let mut lane_of = vec![[None; MAX_SIZE]; span];
    for (lane, mark) in (0..=u8::MAX).zip(suspects) {
        lane_of[mark.cell.index()][mark.digit.index()] = Some(lane);
    }
    let mut conflicts = vec![Lanes::EMPTY; links.nodes.len()];
    for (node, lanes) in conflicts.iter_mut().enumerate() {
        links.victims(node, marks, |mark| {
            if let Some(lane) = lane_of[mark.cell.index()][mark.digit.index()] {
                lanes.insert(usize::from(lane));
            }
        });
    }
    conflicts
}

/// The shortest chain that removes a mark, allowing for the [`PROGRESS_BONUS`]. Ties go to the one
/// that removes most.
pub(super) fn shortest(view: &View, kind: Kind) -> Shortest {
    let marks = view.marks();
    let links = Links::new(kind, marks, view.rules);
    let mut shortest = Shortest::default();
    if links.nodes.is_empty() {
        return shortest;
    }
    let (_, open, closed) = NAMES[kind as usize];
    let may_close = closed.is_some_and(|closed| view.ladder.contains(closed));
    let mut best = (usize::MAX, Reverse(0));
    let mut all = Vec::with_capacity(LANES);
    marks_of(marks, view.empty_cells(), view.rules.digits()).for_each(|mark| all.push(mark));
    for suspects in all.chunks(LANES) {
        let conflicts = conflicts(&links, suspects, marks, view.rules.span());
        let mut spread = Spread::new(&links, &conflicts);
        let mut refuted = Lanes::EMPTY;
        loop {
            view.read(links.count());
            for (end, on) in spread.newest() {
                let hits = on & conflicts[end] & !refuted;
                if hits.is_empty() {
                    continue;
                }
                refuted |= hits;
                for lane in hits {
                    let delay = if is_paired(suspects[lane], view) { 0 } else { PROGRESS_BONUS };
                    let length = spread.depth() + delay;
                    if length > best.0 {
                        continue;
                    }
                    let Some(found) = spread.chain(lane, end) else { continue };
                    let chain =
                        Chain { closed: may_close && closes(&found, view.rules), links: found };
                    let rank = (length, Reverse(chain.victims(open, view).len()));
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
