//! Drawing one branch with further rules.

use super::branch::{Consequences, Literal};
use super::forcing::{Forcing, instances};
use super::memo::{Memo, Yield};
use super::nested::Nested;
use super::pen::{DYNAMIC, Pen};
use super::plus::{self, PATTERNS, Pattern};
use super::podium::{Instance, Podium};
use super::reach::Reach;
use super::simple::Simple;
use super::vectorised;
use super::web::{Numbering, State};
use crate::rating::se::bits::Bits;
use crate::rating::se::groups::GroupSet;
use crate::rating::se::sieve::{self, Shapes};
use crate::{Control, Error};

/// A search for chains inside a branch.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rule {
    Simple,
    Multiple,
    Dynamic,
    LevelTwo,
}

/// The chains that a level from 1 to 5 consults after the patterns.
pub fn rules_of(level: usize) -> &'static [Rule] {
    match level {
        2 => &[Rule::Simple],
        3 => &[Rule::Simple, Rule::Multiple],
        4 => &[Rule::Dynamic],
        5 => &[Rule::Dynamic, Rule::LevelTwo],
        _ => &[],
    }
}

/// How faithfully a branch is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The right consequences, or any contradiction if there is one, but no valid sizes.
    Outline,
    Exact,
}

/// What all the branches of a search share.
#[derive(Clone, Copy)]
pub struct Context<'a, const W: usize> {
    pub web: &'a Numbering<W>,
    pub memo: &'a Memo<W>,
    pub control: &'a Control<'a>,
}

/// Room for drawing one branch at a time.
pub struct Desk<const W: usize> {
    pub pen: Pen<W>,
    pub reach: Box<Reach<W>>,
    pub simple: Simple<W>,
    pub forcing: Forcing<W>,
    deeper: Option<Box<Nested<W>>>,
}

impl<const W: usize> Desk<W> {
    pub fn new() -> Self {
        let (reach, simple, forcing) = (Reach::empty(), Simple::new(), Forcing::new());
        Self { pen: Pen::new(), reach, simple, forcing, deeper: None }
    }

    /// Draws the branch of `assumption` with the patterns and then `rules`, from a state for which
    /// the pen is prepared. Returns the detail reached, which may be more than was asked for.
    pub fn draw(
        &mut self,
        (context, base): (Context<'_, W>, &State<W>),
        (assumption, rules, detail): (Literal, &[Rule], Detail),
        branch: &mut Consequences<W>,
    ) -> Result<Detail, Error> {
        let mut state = base.clone();
        self.pen.begin((context.web, base), assumption, branch);
        let fresh = self.draw_with_patterns((context.web, base), &mut state, branch);
        self.draw_with_rules((context, base), (&mut state, fresh), (rules, detail), branch)
    }

    /// Goes on in outline with `rules`, in a branch without a clash that was drawn with the first
    /// `used` of them. Returns the detail of what it adds.
    pub fn deepen(
        &mut self,
        (context, base): (Context<'_, W>, &State<W>),
        (rules, used): (&[Rule], usize),
        branch: &mut Consequences<W>,
    ) -> Result<Detail, Error> {
        vectorised(
            #[inline(always)]
            || self.pen.resume((context.web, base), branch),
        );
        let alive = base.alive - branch.drawn[0] - branch.drawn[1];
        let mut state = State { open: self.pen.open, alive, ..*base };
        let mut fresh = GroupSet::EMPTY;
        if used == 0 {
            let Shapes { narrow, unchanged, .. } = sieve::shapes(&state.open, &base.open);
            fresh = narrow - unchanged;
        }
        self.draw_with_rules((context, base), (&mut state, fresh), (rules, Detail::Outline), branch)
    }

    /// `fresh` has the narrow groups that have changed since simple chains were last sought.
    fn draw_with_rules(
        &mut self,
        (context, base): (Context<'_, W>, &State<W>),
        (state, mut fresh): (&mut State<W>, GroupSet),
        (rules, detail): (&[Rule], Detail),
        branch: &mut Consequences<W>,
    ) -> Result<Detail, Error> {
        let mut reached = Detail::Exact;
        'rounds: while branch.clash.is_none() {
            for &rule in rules {
                let found = self.consult(context, state, (rule, fresh), detail)?;
                fresh = GroupSet::EMPTY;
                if found.removes.is_empty() {
                    continue;
                }
                let (removes, support) = (found.removes, Bits::EMPTY);
                let outline = [Instance { removes, support, size: 0, signature: 0 }];
                if found.ranked.is_none() {
                    reached = Detail::Outline;
                }
                self.apply_all(found.ranked.as_deref().unwrap_or(&outline), branch);
                fresh = self.draw_with_patterns((context.web, base), state, branch);
                continue 'rounds;
            }
            break;
        }
        Ok(reached)
    }

    fn apply_all(&mut self, instances: &[Instance<W>], branch: &mut Consequences<W>) {
        vectorised(
            #[inline(always)]
            || {
                let gone = branch.drawn[0];
                for instance in instances {
                    self.pen.apply(instance, gone, branch);
                }
            },
        );
    }

    /// Draws plain consequences and patterns until neither gives more, and brings `state` up to
    /// date. Returns the narrow groups that changed.
    fn draw_with_patterns(
        &mut self,
        (web, base): (&Numbering<W>, &State<W>),
        state: &mut State<W>,
        branch: &mut Consequences<W>,
    ) -> GroupSet {
        vectorised(
            #[inline(always)]
            || {
                let (mut changed, mut unsearched) = (GroupSet::EMPTY, [GroupSet::EMPTY; 4]);
                let mut found = plus::Found::new();
                loop {
                    self.pen.draw::<DYNAMIC>((web, base), branch);
                    if branch.clash.is_some() {
                        return changed;
                    }
                    let now = &self.pen.open;
                    let Shapes { pairs, narrow, unchanged } = sieve::shapes(now, &state.open);
                    let fresh = narrow - unchanged;
                    state.open = *now;
                    state.alive = base.alive - branch.drawn[0] - branch.drawn[1];
                    changed |= fresh;
                    found.clear();
                    for (pattern, unsearched) in PATTERNS.into_iter().zip(&mut unsearched) {
                        let fitting = if pattern == Pattern::Locking { narrow } else { pairs };
                        *unsearched = (*unsearched | fresh) & fitting;
                        if found.is_empty() {
                            plus::find(pattern, (web, state), *unsearched, &mut found);
                            *unsearched = GroupSet::EMPTY;
                        }
                    }
                    if found.is_empty() {
                        return changed;
                    }
                    found.sort_unstable_by_key(|&(order, _)| order);
                    let gone = branch.drawn[0];
                    for (_, instance) in &found {
                        self.pen.apply(instance, gone, branch);
                    }
                }
            },
        )
    }

    fn consult(
        &mut self,
        context: Context<'_, W>,
        state: &State<W>,
        (rule, fresh): (Rule, GroupSet),
        detail: Detail,
    ) -> Result<Yield<W>, Error> {
        if rule == Rule::Simple && fresh.is_empty() {
            return Ok(Yield { removes: Bits::EMPTY, ranked: None });
        }
        let key = (state.alive, rule);
        if let Some(found) = context.memo.recall(key)
            && (detail == Detail::Outline || found.ranked.is_some() || found.removes.is_empty())
        {
            return Ok(found);
        }
        context.control.check()?;
        let found = match (rule, detail) {
            (Rule::Simple | Rule::Multiple, Detail::Outline) => {
                Yield { removes: self.removals(context.web, state, rule, fresh), ranked: None }
            }
            _ => {
                let ranked = self.rank(context, state, rule, fresh)?;
                let removes = ranked.iter().fold(Bits::EMPTY, |all, one| all | one.removes);
                Yield { removes, ranked: Some(ranked.into()) }
            }
        };
        context.memo.remember(key, &found);
        Ok(found)
    }

    /// All that simple or multiple chains remove.
    fn removals(
        &mut self,
        web: &Numbering<W>,
        state: &State<W>,
        rule: Rule,
        fresh: GroupSet,
    ) -> Bits<W> {
        vectorised(
            #[inline(always)]
            || {
                self.reach.survey(web, state);
                if rule == Rule::Simple {
                    return self.reach.refuted(fresh);
                }
                let mut removes = Bits::EMPTY;
                self.reach.agreeing_groups(web, state, |_, common| removes |= common);
                removes
            },
        )
    }

    /// Enters the simple chains and cycles, each of which must use a link in a `fresh` group.
    pub fn simple_chains(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        fresh: GroupSet,
        podium: &mut Podium<W>,
    ) {
        let refuted = self.removals(web, state, Rule::Simple, fresh);
        self.simple.found.clear();
        if !refuted.is_empty() {
            vectorised(
                #[inline(always)]
                || self.simple.search((web, state, &mut self.reach), (fresh, refuted), podium),
            );
        }
    }

    /// For each candidate that a rule removes, its best instance; the best of those first.
    fn rank(
        &mut self,
        context: Context<'_, W>,
        state: &State<W>,
        rule: Rule,
        fresh: GroupSet,
    ) -> Result<Vec<Instance<W>>, Error> {
        let (web, podium) = (context.web, &mut Podium::for_each_candidate());
        match rule {
            Rule::Simple => {
                self.simple_chains((web, state), fresh, podium);
                let found = &self.simple.found;
                let winner = |rank| found.iter().find(|found| found.rank == rank);
                let winners = podium.winners().into_iter().filter_map(winner);
                return Ok(winners.map(|found| found.instance).collect());
            }
            Rule::Multiple => self.forcing.multiple((web, state, &mut self.reach), podium),
            Rule::Dynamic => self.forcing.dynamic(web, state, podium),
            Rule::LevelTwo => {
                let deeper = self.deeper.get_or_insert_with(|| Box::new(Nested::new()));
                deeper.search(context, state, 2, podium)?;
                return Ok(instances(&deeper.branches, (web, state), podium));
            }
        }
        Ok(instances(&self.forcing.branches, (web, state), podium))
    }
}
