//! Nested chains: a supposition is refuted with the help of further suppositions, to any depth.
//!
//! Where singles stall under a supposition, some constraint has all its marks but one refuted in
//! the same way, and the last is taken. Each such round fills a cell, so it ends either in a
//! contradiction or in a full grid. Every false mark can therefore be refuted, and the rest of this
//! module only serves to find a short refutation soon.

mod lookahead;
mod prospects;
mod refute;
mod sweep;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::lookahead::Lookahead;
use super::leads::delay;
use super::trace::{Inference, Trace};
use super::web::Web;
use crate::bits::Bits;
use crate::logic::finder::View;
use crate::logic::{Line, Step, Technique};
use crate::sort;

const LOOKS_IN_A_WAVE: usize = 12;
const TRIES_IN_A_WAVE: usize = 4;
const VARIANT_WAVES: usize = 2;
const FIRST_BUDGET: usize = 100;

/// A mark, and the way from it to a contradiction.
#[derive(Clone)]
struct Refutation<const W: usize> {
    mark: u16,
    parts: Vec<Part<W>>,
    /// The facts of the enclosing suppositions that it uses.
    needs: Bits<W>,
    lines: usize,
}

#[derive(Clone)]
enum Part<const W: usize> {
    Fact(Inference),
    Inner(Refutation<W>),
}

/// Why no refutation came.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Failure {
    /// The supposition fills the grid, so it cannot be refuted.
    Consistent,
    TooLong,
    Cancelled,
}

struct Search<'a, const W: usize> {
    view: &'a View<'a>,
    lookahead: Lookahead,
    /// Traces that are done with, whose memory is used again.
    spare: Vec<Trace<'a, W>>,
}

/// The shortest refutation found among the most promising marks.
///
/// Marks are taken up in waves, those that remove most first. A look at each tells how many marks
/// stand under it, and the few with the fewest are refuted in full. The longer the best refutation
/// so far, the more waves follow. While there is none, the budget of lines grows without limit,
/// except in a variant, which soon turns to the [decisive](Search::decisive) mark.
pub(super) fn shortest<const W: usize>(view: &View, root: &Trace<W>) -> Option<Step> {
    let web = root.web;
    let mut search = Search { view, lookahead: Lookahead::new(web, view), spare: Vec::new() };
    search.lookahead.run(root);
    let mut unseen: Vec<u16> = web.numbers().collect();
    sort::by_key(&mut unseen, |&index| {
        let outlook = search.lookahead.outlook(index);
        (outlook.fails.is_none(), Reverse(outlook.removed))
    });
    let mut unseen = unseen.into_iter();
    // By the times each was tried, and then by promise.
    let mut queue = BinaryHeap::new();
    let (mut best, mut budget) = (None, FIRST_BUDGET);
    for wave in 1.. {
        for index in unseen.by_ref().take(LOOKS_IN_A_WAVE) {
            queue.push(Reverse((
                0,
                search.standing(root, index) + delay(web.mark(index), view),
                index,
            )));
        }
        for _ in 0..TRIES_IN_A_WAVE {
            let Some(Reverse((tries, promise, index))) = queue.pop() else { break };
            let delay = delay(web.mark(index), view);
            match search.refute(root, index, budget.saturating_sub(delay)) {
                Ok(found) => (budget, best) = (found.lines + delay, Some(found)),
                Err(Failure::TooLong) if best.is_none() => {
                    queue.push(Reverse((tries + 1, promise, index)))
                }
                Err(Failure::TooLong | Failure::Consistent) => {}
                Err(Failure::Cancelled) => return None,
            }
        }
        match &best {
            // A variant can need thousands of lines, which are too costly to find more than once.
            _ if !view.rules.is_classic() && wave >= VARIANT_WAVES => break,
            _ if queue.is_empty() && unseen.len() == 0 => break,
            Some(found) if wave >= waves(found.lines) => break,
            Some(_) => {}
            None => budget = budget.saturating_add(budget / 4),
        }
    }
    let best = best.or_else(|| (!view.rules.is_classic()).then(|| search.decisive(root))?);
    view.read(search.lookahead.reads);
    let Refutation { mark: victim, parts, .. } = best?;
    Some(super::refuting(Technique::NestedChain, web.mark(victim), lines(parts, web), view))
}

fn lines<const W: usize>(parts: Vec<Part<W>>, web: &Web) -> Vec<Line> {
    let line = |part| match part {
        Part::Fact(fact) => fact.line(web),
        Part::Inner(inner) => {
            Line::Suppose { mark: web.mark(inner.mark), lines: lines(inner.parts, web) }
        }
    };
    parts.into_iter().map(line).collect()
}

/// The waves that a refutation of this length is worth: one at 25 lines, 4 at 40 and 12 at 60.
fn waves(lines: usize) -> usize {
    lines.min(1000).pow(3).div_ceil(18_000)
}

impl<'a, const W: usize> Search<'a, W> {
    /// A trace of the same position as `like`, in any state.
    fn borrow(&mut self, like: &Trace<'a, W>) -> Trace<'a, W> {
        self.spare.pop().unwrap_or_else(|| like.clone())
    }

    /// Does `work` on a copy of `trace`.
    fn on_copy<T>(
        &mut self,
        trace: &Trace<'a, W>,
        work: impl FnOnce(&mut Self, &mut Trace<'a, W>) -> T,
    ) -> T {
        let mut copy = self.borrow(trace);
        copy.reset(trace);
        let result = work(self, &mut copy);
        self.spare.push(copy);
        result
    }

    /// How many marks singles cannot refute once `supposed` is true.
    fn standing(&mut self, root: &Trace<'a, W>, supposed: u16) -> usize {
        self.on_copy(root, |search, trace| {
            trace.suppose(supposed);
            match trace.follow(usize::MAX) {
                Some(_) => 0,
                None => search.lookahead.prospects(trace).standing,
            }
        })
    }

    /// Refutes a mark of the constraint that looks easiest to settle, however long that takes.
    fn decisive(&mut self, root: &Trace<'a, W>) -> Option<Refutation<W>> {
        self.lookahead.run(root);
        let price = |mark| self.lookahead.estimate(self.lookahead.outlook(mark));
        let choices = root.open().filter(|&within| root.left(within) > 1);
        let within = choices.min_by_key(|&within| root.live(within).map(price).sum::<usize>())?;
        let mut marks = Vec::from_iter(root.live(within));
        sort::by_key(&mut marks, |&mark| price(mark));
        marks.into_iter().find_map(|mark| self.refute(root, mark, usize::MAX).ok())
    }
}
