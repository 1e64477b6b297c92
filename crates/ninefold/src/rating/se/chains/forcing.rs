//! The forcing chains whose branches use no further rule: Nishio, multiple and dynamic.

use smallvec::SmallVec;

use super::branch::{Consequences, Literal};
use super::pen::{DYNAMIC, ONE_DIGIT, Pen, STATIC};
use super::podium::{Instance, Podium};
use super::reach::Reach;
use super::vectorised;
use super::verdict::{Branches, Question, Verdict, enter_contradiction};
use super::web::{Numbering, State, StateKey};
use crate::rating::se::bits::{Bits, count, ones};
use crate::rating::se::groups::{GROUPS, GroupSet};
use crate::rating::se::sieve;

/// Room for the searches, kept between calls.
pub struct Forcing<const W: usize> {
    pen: Pen<W>,
    pub branches: Branches<W>,
    /// The state of the last search for dynamic chains.
    last_state: StateKey<W>,
    /// The false and the true assumptions whose branches are still the dynamic ones of that state.
    kept: [Bits<W>; 2],
}

impl<const W: usize> Forcing<W> {
    pub fn new() -> Self {
        let (last_state, kept) = ((0, Bits::EMPTY), [Bits::EMPTY; 2]);
        Self { pen: Pen::new(), branches: Branches::new(), last_state, kept }
    }

    /// Tries the candidates of one digit. Returns whether any assumption failed.
    pub fn nishio(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        digit: usize,
        podium: &mut Podium<W>,
    ) -> bool {
        let (branch, mut any_failed) = (&mut Consequences::new(), false);
        vectorised(
            #[inline(always)]
            || {
                self.pen.prepare(state);
                // What a branch without a contradiction has drawn leads to none either.
                let mut harmless = [Bits::EMPTY; 2];
                for holds in [true, false] {
                    for candidate in web.of_digit[digit] & state.alive {
                        if harmless[usize::from(holds)].contains(candidate) {
                            continue;
                        }
                        let assumption = Literal { candidate, holds };
                        self.pen.assume::<ONE_DIGIT>((web, state), assumption, branch);
                        if branch.clash.is_none() {
                            harmless[0] |= branch.drawn[0];
                            harmless[1] |= branch.drawn[1];
                        }
                        any_failed |= branch.clash.is_some();
                        enter_contradiction((web, state), (assumption, branch), podium);
                    }
                }
            },
        );
        any_failed
    }

    /// Needs a state without simple chains, where no static branch meets a contradiction.
    pub fn multiple(
        &mut self,
        (web, state, reach): (&Numbering<W>, &State<W>, &mut Reach<W>),
        podium: &mut Podium<W>,
    ) {
        self.branches.make_room(web);
        vectorised(
            #[inline(always)]
            || {
                let mut groups = SmallVec::<[usize; 32]>::new();
                reach.survey(web, state);
                reach.agreeing_groups(web, state, |group, _| groups.push(group));
                self.pen.prepare(state);
                let mut drawn = Bits::EMPTY;
                for group in groups {
                    for candidate in (web.members[group] & state.alive) - drawn {
                        let assumption = Literal { candidate, holds: true };
                        let branch = self.branches.of_mut(assumption);
                        self.pen.assume::<STATIC>((web, state), assumption, branch);
                    }
                    drawn |= web.members[group];
                    self.kept[1] -= drawn;
                    let question = Question::group(web, state, group);
                    self.branches.enter_common((web, state), question, podium);
                }
            },
        );
    }

    pub fn dynamic(&mut self, web: &Numbering<W>, state: &State<W>, podium: &mut Podium<W>) {
        self.branches.make_room(web);
        vectorised(
            #[inline(always)]
            || {
                self.pen.prepare(state);
                self.forget_changed(web, state);
                let mut denied = Bits::EMPTY;
                for holds in [true, false] {
                    if !holds {
                        denied = self.worth_denying(web, state);
                    }
                    for candidate in if holds { state.alive } else { denied } {
                        let assumption = Literal { candidate, holds };
                        let branch = self.branches.of_mut(assumption);
                        if !self.kept[usize::from(holds)].contains(candidate) {
                            self.pen.assume::<DYNAMIC>((web, state), assumption, branch);
                        }
                        enter_contradiction((web, state), (assumption, branch), podium);
                    }
                }
                self.kept = [self.kept[0] | denied, state.alive];
                enter_common(&self.branches, (web, state), denied, podium);
            },
        );
    }

    /// Keeps the branches that `state` would draw just the same: those that mention none of the
    /// candidates gone since, and that leave two options in each open group that lost one.
    #[inline(always)]
    fn forget_changed(&mut self, web: &Numbering<W>, state: &State<W>) {
        let (edition, alive) = std::mem::replace(&mut self.last_state, web.key(state));
        if edition != self.last_state.0 || !(state.alive - alive).is_empty() {
            self.kept = [Bits::EMPTY; 2];
            return;
        }
        let (gone, mut narrowed) = (alive - state.alive, GroupSet::EMPTY);
        for candidate in gone {
            for (group, _) in web.seats_of(candidate) {
                if state.options(group) != 0 {
                    narrowed.insert(group);
                }
            }
        }
        for holds in [false, true] {
            let kept = &mut self.kept[usize::from(holds)];
            for candidate in *kept {
                let [if_false, if_true] = self.branches.of(Literal { candidate, holds }).drawn;
                let mut changes = gone.intersects(if_false | if_true);
                if !changes {
                    for group in narrowed {
                        changes |= ((web.members[group] & state.alive) - if_false).len() < 2;
                    }
                }
                if changes {
                    *kept -= Bits::of(candidate);
                }
            }
        }
    }

    /// The candidates whose being false may lead somewhere, judged by the branches of the true
    /// assumptions: a candidate is false just when the other end of any of its links is true.
    #[inline(always)]
    fn worth_denying(&self, web: &Numbering<W>, state: &State<W>) -> Bits<W> {
        let mut worth = Bits::EMPTY;
        let if_true = |candidate| self.branches.of(Literal { candidate, holds: true });
        for group in sieve::pairs(&state.open) {
            let mut ends = ones(state.open[group]).map(|place| if_true(web.at(group, place)));
            if let (Some(one), Some(other)) = (ends.next(), ends.next())
                && (one.clash.is_some()
                    || other.clash.is_some()
                    || one.drawn[0].intersects(other.drawn[0]))
            {
                worth |= web.members[group];
            }
        }
        worth & state.alive
    }
}

/// The winners on `podium` as inner chains, best first.
pub fn instances<const W: usize>(
    branches: &Branches<W>,
    view: (&Numbering<W>, &State<W>),
    podium: &Podium<W>,
) -> Vec<Instance<W>> {
    vectorised(
        #[inline(always)]
        || {
            let winners = podium.winners();
            let mut instances = Vec::with_capacity(winners.len());
            for rank in winners {
                instances.push(branches.instance(view, Verdict::of(rank)));
            }
            instances
        },
    )
}

/// Enters the consequences common to the branches of each group, and to both branches of each
/// candidate in `denied` whose cell has three or more.
#[inline(always)]
fn enter_common<const W: usize>(
    branches: &Branches<W>,
    (web, state): (&Numbering<W>, &State<W>),
    denied: Bits<W>,
    podium: &mut Podium<W>,
) {
    let mut questions = SmallVec::<[Question; 64]>::new();
    for group in 0..GROUPS {
        if state.options(group) != 0 && branches.agree(web, state, group) {
            questions.push(Question::group(web, state, group));
        }
    }
    for candidate in denied {
        if count(state.open[web.seats_of(candidate)[0].0]) > 2 {
            questions.push(Question::double(candidate));
        }
    }
    for question in questions {
        branches.enter_common((web, state), question, podium);
    }
}
