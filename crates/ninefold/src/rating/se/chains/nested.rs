//! Forcing chains of levels 1 to 5, whose branches use patterns and other chains.
//!
//! Ranking inner chains is the dear part, and only sizes depend on it. So every branch is first
//! drawn in outline, and exactly only if it can take part in a verdict.

use std::sync::Mutex;

use super::branch::{Consequences, Literal};
use super::inner::{Context, Desk, Detail, rules_of};
use super::podium::Podium;
use super::vectorised;
use super::verdict::{Branches, Question, enter_contradiction, size_of};
use super::web::{State, StateKey};
use crate::Error;
use crate::parallel::{self, lock};
use crate::rating::se::bits::{Bits, count};
use crate::rating::se::groups::GROUPS;

/// Few enough to share the work evenly, though one branch may take a hundred times another.
const BRANCHES_PER_TASK: usize = 8;

/// Some candidates assumed false, and some assumed true.
type Assumptions<const W: usize> = [Bits<W>; 2];

/// Where the drawing of a branch begins.
#[derive(Clone, Copy)]
enum Pass {
    Afresh(Detail),
    /// At the end of its branch of this lower level.
    Above(usize),
}

/// Room for the search, kept between calls.
pub struct Nested<const W: usize> {
    pub branches: Branches<W>,
    /// The branches whose sizes are valid.
    exact: Assumptions<W>,
    /// A state and a level, if its branches are all here and none clashes.
    fruitless: Option<(StateKey<W>, usize)>,
    /// One for each thread that has helped.
    desks: Mutex<Vec<Desk<W>>>,
}

impl<const W: usize> Nested<W> {
    pub fn new() -> Self {
        Self {
            branches: Branches::new(),
            exact: [Bits::EMPTY; 2],
            fruitless: None,
            desks: Mutex::default(),
        }
    }

    /// Needs a state in which the lower levels find nothing.
    pub fn search(
        &mut self,
        context: Context<'_, W>,
        state: &State<W>,
        level: usize,
        podium: &mut Podium<W>,
    ) -> Result<(), Error> {
        let view = (context.web, state);
        let spread = level > 1 && !podium.keeps_all();
        self.branches.make_room(context.web);
        // A level whose rules begin with those of the last one goes on where that one ended.
        let key = context.web.key(state);
        let below = self.fruitless.take().filter(|&(earlier, below)| {
            earlier == key && below < level && rules_of(level).starts_with(rules_of(below))
        });
        let pass = below.map_or(Pass::Afresh(Detail::Outline), |(_, below)| Pass::Above(below));
        let was_exact = std::mem::take(&mut self.exact);
        self.draw((context, state), [state.alive; 2], (level, pass, spread))?;
        if below.is_some() {
            self.exact = [self.exact[0] & was_exact[0], self.exact[1] & was_exact[1]];
        }

        let clashing = [false, true].map(|holds| {
            let mut clashing = Bits::EMPTY;
            let clashes = |&at: &usize| self.branches.of(literal(at, holds)).clash.is_some();
            state.alive.into_iter().filter(clashes).for_each(|at| clashing.insert(at));
            clashing
        });
        self.draw((context, state), clashing, (level, Pass::Afresh(Detail::Exact), spread))?;
        for holds in [false, true] {
            for assumption in clashing[usize::from(holds)].into_iter().map(|at| literal(at, holds))
            {
                enter_contradiction(view, (assumption, self.branches.of(assumption)), podium);
            }
        }

        let (mut questions, needed) = self.open_questions(context, state, podium);
        self.draw((context, state), needed, (level, Pass::Afresh(Detail::Exact), spread))?;
        vectorised(
            #[inline(always)]
            || {
                for question in questions.drain(..) {
                    self.branches.enter_common(view, question, podium);
                }
            },
        );
        self.fruitless = (clashing == [Bits::EMPTY; 2]).then_some((key, level));
        Ok(())
    }

    /// The questions whose branches share a consequence that may yet beat the contradictions, and
    /// all their assumptions.
    fn open_questions(
        &self,
        context: Context<'_, W>,
        state: &State<W>,
        podium: &Podium<W>,
    ) -> (Vec<Question>, Assumptions<W>) {
        let web = context.web;
        let groups = (0..GROUPS).filter(|&group| state.options(group) != 0);
        let groups = groups.filter(|&group| self.branches.agree(web, state, group));
        let crowded = |&candidate: &usize| count(state.open[web.seats_of(candidate)[0].0]) > 2;
        let doubles = state.alive.into_iter().filter(crowded).map(Question::double);
        let mut questions: Vec<_> =
            groups.map(|group| Question::group(web, state, group)).chain(doubles).collect();
        let most = if podium.keeps_all() { u32::MAX } else { size_of(podium.bar(0)) };
        let mut needed = [Bits::EMPTY; 2];
        questions.retain(|question| {
            let assumptions = question.assumptions(web, state);
            let is_open = self.may_agree_within(&assumptions, state, most);
            for assumption in assumptions.into_iter().filter(|_| is_open) {
                needed[usize::from(assumption.holds)].insert(assumption.candidate);
            }
            is_open
        });
        (questions, needed)
    }

    /// Whether the branches share a consequence whose known parts add up to at most `most` nodes.
    fn may_agree_within(&self, assumptions: &[Literal], state: &State<W>, most: u32) -> bool {
        let branches = assumptions.iter().map(|&assumption| self.branches.of(assumption));
        (0..2).any(|holds| {
            let common = branches.clone().fold(state.alive, |all, one| all & one.drawn[holds]);
            common.into_iter().any(|candidate| {
                let known = assumptions.iter().filter(|&&assumption| self.is_exact(assumption));
                let reasons = known.map(|&known| self.branches.of(known).reason(candidate));
                let (size, inner) = reasons.fold((0, 0), |(size, inner), reason| {
                    (size + u32::from(reason.size), reason.inner_floor.max(inner))
                });
                size + inner <= most
            })
        })
    }

    fn is_exact(&self, assumption: Literal) -> bool {
        self.exact[usize::from(assumption.holds)].contains(assumption.candidate)
    }

    /// Draws those of the `chosen` branches that are not exact yet, on all threads if `spread`.
    fn draw(
        &mut self,
        (context, state): (Context<'_, W>, &State<W>),
        chosen: Assumptions<W>,
        (level, pass, spread): (usize, Pass, bool),
    ) -> Result<(), Error> {
        let mut jobs = self.branches.chosen([chosen[0] - self.exact[0], chosen[1] - self.exact[1]]);
        let (desks, exact) = (&self.desks, Mutex::new(&mut self.exact));
        let draw_some = |jobs: &mut [(Literal, &mut Consequences<W>)]| {
            let mut desk = lock(desks).pop().unwrap_or_else(Desk::new);
            desk.pen.prepare(state);
            for (assumption, branch) in jobs {
                let (view, rules) = ((context, state), rules_of(level));
                let reached = match pass {
                    Pass::Afresh(detail) => {
                        desk.draw(view, (*assumption, rules, detail), branch)?
                    }
                    Pass::Above(below) => {
                        desk.deepen(view, (rules, rules_of(below).len()), branch)?
                    }
                };
                if reached == Detail::Exact {
                    lock(&exact)[usize::from(assumption.holds)].insert(assumption.candidate);
                }
            }
            lock(desks).push(desk);
            Ok(())
        };
        if !spread || parallel::threads() == 1 {
            return draw_some(&mut jobs);
        }
        parallel::map(jobs.chunks_mut(BRANCHES_PER_TASK), draw_some).into_iter().collect()
    }
}

fn literal(candidate: usize, holds: bool) -> Literal {
    Literal { candidate, holds }
}
