//! Refuting one mark: following it, and finding a way past each stall.

use super::prospects::Plan;
use super::{Failure, Part, Refutation, Search};
use crate::bits::Bits;
use crate::logic::forcing::trace::{Consequence, Trace};

/// A refutation that has stalled seldom ends in fewer lines than this.
const FEWEST_LINES_LEFT: usize = 12;

/// A way past a stall: all marks of `within` but `kept` are refuted.
struct Fork<const W: usize> {
    within: u16,
    kept: u16,
    refuted: Vec<Refutation<W>>,
}

impl<const W: usize> Fork<W> {
    fn lines(&self) -> usize {
        self.refuted.iter().map(|inner| inner.lines).sum()
    }
}

impl<'a, const W: usize> Search<'a, W> {
    /// Refutes `supposed` in fewer than `budget` lines.
    pub(super) fn refute(
        &mut self,
        outer: &Trace<'a, W>,
        supposed: u16,
        budget: usize,
    ) -> Result<Refutation<W>, Failure> {
        self.on_copy(outer, |search, trace| {
            trace.suppose(supposed);
            let mut forks: Vec<(usize, Fork<W>)> = Vec::new();
            let mut spent = 0;
            loop {
                if let Some(contradiction) = trace.follow(usize::MAX) {
                    let found = assemble(trace, (outer.len(), supposed), forks, contradiction);
                    return if found.lines < budget { Ok(found) } else { Err(Failure::TooLong) };
                }
                if trace.open().next().is_none() {
                    return Err(Failure::Consistent);
                }
                if search.view.check().is_break() {
                    return Err(Failure::Cancelled);
                }
                let own = (trace.paid - Bits::below(outer.len())).len();
                let room =
                    budget.checked_sub(spent + own + FEWEST_LINES_LEFT).ok_or(Failure::TooLong)?;
                let (place, fork) = (trace.len(), search.fork(trace, room)?);
                spent += fork.lines();
                forks.push((place, fork));
            }
        })
    }

    /// Takes `trace` past a stall by the best way. The likeliest few are worked out in full, if singles
    /// refute all their marks but one; failing that, the likeliest is nested deeper.
    fn fork(&mut self, trace: &mut Trace<'a, W>, room: usize) -> Result<Fork<W>, Failure> {
        let prospects = self.lookahead.prospects(trace);
        if let [plan] = &prospects.plans[..]
            && !plan.is_flat()
        {
            return self.carry_out(plan, trace, room, usize::MAX)?.ok_or(Failure::TooLong);
        }
        let (mut least, mut best) = (usize::MAX, None);
        let (mut probe, mut outcome) = (self.borrow(trace), self.borrow(trace));
        for plan in &prospects.plans {
            probe.reset(trace);
            if let Some((lines, fork)) = self.weigh(plan, &mut probe, room, least)? {
                (least, best) = (lines, Some(fork));
                std::mem::swap(&mut outcome, &mut probe);
            }
        }
        std::mem::swap(trace, &mut outcome);
        self.spare.extend([probe, outcome]);
        best.ok_or(Failure::TooLong)
    }

    /// Carries out a flat plan, and gives the lines that it and all after it are likely to take, if
    /// those are fewer than `least`.
    fn weigh(
        &mut self,
        plan: &Plan,
        trace: &mut Trace<'a, W>,
        room: usize,
        least: usize,
    ) -> Result<Option<(usize, Fork<W>)>, Failure> {
        let (paid, last) = (trace.paid, plan.marks[plan.marks.len() - 1].1);
        let guess = self.lookahead.estimate(last);
        let bound = least.saturating_sub(if last.fails.is_some() { 0 } else { guess });
        let Some(fork) = self.carry_out(plan, trace, room, bound)? else { return Ok(None) };
        let lines = fork.lines() + (trace.paid - paid).len();
        let rest = match last.fails {
            Some(_) if trace.web.is_plain => trace.contradiction_below(least.saturating_sub(lines)),
            Some(_) => trace.follow(usize::MAX),
            None => None,
        };
        let lines = match rest {
            Some(found) => lines + usize::from(found.cost),
            None if last.fails.is_some() && trace.web.is_plain => return Ok(None),
            None => lines + guess,
        };
        Ok((lines < least).then_some((lines, fork)))
    }

    /// Refutes the marks of `plan` within `room` lines, and takes the last. A flat plan without
    /// relations needs no room, and may be given up once it would add `bound` lines to the proof.
    fn carry_out(
        &mut self,
        plan: &Plan,
        trace: &mut Trace<'a, W>,
        room: usize,
        bound: usize,
    ) -> Result<Option<Fork<W>>, Failure> {
        let (web, paid) = (trace.web, trace.paid);
        let Some((&(kept, _), others)) = plan.marks.split_last() else { return Ok(None) };
        let kept = web.number(kept);
        let mut fork = Fork { within: web.holding(kept, plan.within), kept, refuted: Vec::new() };
        let is_sure = web.is_plain && plan.is_flat();
        for &(mark, _) in others {
            let supposed = web.number(mark);
            let inner = if is_sure {
                // Each refutation has a first and a last line, and one more takes the last mark.
                let fixed = 2 * (others.len() - fork.refuted.len()) + 1;
                let cost = bound.saturating_sub(fork.lines() + (trace.paid - paid).len() + fixed);
                let first = trace.len();
                let inner = self.on_copy(trace, |_, inner| {
                    inner.suppose(supposed);
                    let contradiction = inner.contradiction_below(cost)?;
                    Some(assemble(inner, (first, supposed), Vec::new(), contradiction))
                });
                let Some(inner) = inner else { return Ok(None) };
                inner
            } else {
                self.refute(trace, supposed, room.saturating_sub(fork.lines()))?
            };
            trace.paid |= inner.needs;
            fork.refuted.push(inner);
        }
        take(trace, &fork);
        Ok(Some(fork))
    }
}

/// Takes the mark that `fork` leaves. All that this rests on now counts as paid for.
fn take<const W: usize>(trace: &mut Trace<W>, fork: &Fork<W>) {
    let needs = fork.refuted.iter().fold(Bits::EMPTY, |needs, inner| needs | inner.needs);
    let support = trace.support(fork.within, needs);
    trace.paid |= support | Bits::of(trace.len());
    trace.conclude(fork.within, fork.kept, support);
}

/// Writes out what `contradiction` needs of the facts from `first` on, the first being supposed.
fn assemble<const W: usize>(
    trace: &Trace<W>,
    (first, supposed): (usize, u16),
    mut forks: Vec<(usize, Fork<W>)>,
    contradiction: Consequence<W>,
) -> Refutation<W> {
    let needs = contradiction.support & Bits::below(first);
    let mut parts = Vec::with_capacity((contradiction.support - needs).len());
    for index in contradiction.support.into_iter().filter(|&index| index > first) {
        if let Some((_, fork)) = forks.iter_mut().find(|(taken, _)| *taken == index) {
            parts.extend(fork.refuted.drain(..).map(Part::Inner));
        }
        parts.push(Part::Fact(trace.drawn(index)));
    }
    parts.push(Part::Fact(trace.inference(contradiction.fact)));
    let length = |part: &Part<W>| if let Part::Inner(inner) = part { inner.lines } else { 1 };
    let lines = 1 + parts.iter().map(length).sum::<usize>();
    Refutation { mark: supposed, parts, needs, lines }
}
