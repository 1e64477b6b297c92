//! The chains, from X-cycles to forcing chains nested five levels deep.
//!
//! A *node* says that a candidate is true or that it is false, and a chain is worth more the more
//! nodes it rests on. Sizes depend on the order in which consequences are drawn, which `pen`
//! follows faithfully; `reach` finds without any order where that is worth doing.

mod branch;
mod cycle_starts;
mod cycles;
mod forcing;
mod found;
mod inner;
mod memo;
mod nested;
mod pen;
mod plus;
mod podium;
mod reach;
mod simple;
#[cfg(test)]
mod tests;
mod verdict;
mod web;

use self::inner::{Context, Desk};
use self::memo::Memo;
use self::nested::Nested;
use self::podium::Podium;
use self::verdict::Verdict;
use self::web::{Numbering, State};
use super::bits::Bits;
use super::cells::Cells;
use super::sheet::Sheet;
use super::{RatedStep, Technique};
use crate::simd::Backend;
use crate::{Control, Error};

/// Runs `work`, which must be inlined, as compiled for the CPU's vector and bit instructions.
#[inline]
fn vectorised<T>(work: impl FnMut() -> T) -> T {
    Backend::current().run(work)
}

/// Finds chains in the positions along one path. Sets of 256 candidates fit a vector register and
/// serve nearly every puzzle; the wide engine takes all 729.
#[derive(Default)]
pub struct Chains {
    narrow: Option<Box<Engine<4>>>,
    wide: Option<Box<Engine<12>>>,
}

impl Chains {
    /// The best step of a chain technique, in a sheet where no earlier technique applies.
    /// [`Technique::XCycle`] stands for all simple chains and cycles.
    pub fn best(
        &mut self,
        sheet: &Sheet,
        technique: Technique,
        control: &Control<'_>,
    ) -> Result<Option<RatedStep>, Error> {
        let marks = sheet.mark_count();
        if marks < 256 && !crate::IS_DOWNLOADED {
            self.wide = None;
            self.narrow.get_or_insert_with(Engine::new).best(sheet, marks, technique, control)
        } else {
            self.wide.get_or_insert_with(Engine::new).best(sheet, marks, technique, control)
        }
    }
}

struct Engine<const W: usize> {
    web: Box<Numbering<W>>,
    state: State<W>,
    memo: Memo<W>,
    desk: Desk<W>,
    nested: Nested<W>,
    /// The cells of each digit when Nishio last found nothing in them.
    barren: [Cells; 9],
}

impl<const W: usize> Engine<W> {
    fn new() -> Box<Self> {
        let state = State::empty();
        let (memo, desk, nested) = (Memo::default(), Desk::new(), Nested::new());
        Box::new(Self { web: Numbering::empty(), state, memo, desk, nested, barren: [0; 9] })
    }

    /// Brings the state up to `sheet`. The candidates keep their numbers, on which the memo
    /// depends, until so many are gone that they slow the search.
    fn follow(&mut self, sheet: &Sheet, marks: usize) {
        if self.state.alive.len() == marks {
            return;
        }
        if marks > self.web.len || marks * 8 < self.web.len * 7 {
            vectorised(
                #[inline(always)]
                || self.web.weave(sheet),
            );
            self.memo = Memo::default();
        }
        self.state = self.web.state_of(sheet);
        self.memo.keep_within(self.state.alive);
    }

    fn best(
        &mut self,
        sheet: &Sheet,
        marks: usize,
        technique: Technique,
        control: &Control<'_>,
    ) -> Result<Option<RatedStep>, Error> {
        self.follow(sheet, marks);
        if technique == Technique::XCycle {
            return Ok(self.simple_chain());
        }
        vectorised(
            #[inline(always)]
            || self.web.list_rivals(),
        );
        let (web, state, desk) = (&*self.web, &self.state, &mut self.desk);
        let podium = &mut Podium::overall();
        match technique {
            Technique::Nishio => {
                for (digit, barren) in self.barren.iter_mut().enumerate() {
                    let cells = sheet.cells(digit);
                    if cells != *barren && !desk.forcing.nishio((web, state), digit, podium) {
                        *barren = cells;
                    }
                }
            }
            Technique::MultipleChains => {
                desk.forcing.multiple((web, state, &mut desk.reach), podium);
            }
            Technique::DynamicChains => desk.forcing.dynamic(web, state, podium),
            _ => {
                let context = Context { web, memo: &self.memo, control };
                let level = technique as usize - Technique::DynamicChains as usize;
                self.nested.search(context, state, level, podium)?;
            }
        }
        Ok(podium.best().map(Verdict::of).and_then(|Verdict { question, size, conclusion }| {
            let proves = conclusion.holds.then_some(conclusion.candidate);
            let step = self.step(technique, proves, Bits::of(conclusion.candidate))?;
            Some(RatedStep { form: Some(question.form.name()), ..step.of_size(size) })
        }))
    }

    fn simple_chain(&mut self) -> Option<RatedStep> {
        let all_groups = Bits([u64::MAX; 6]);
        self.desk.simple_chains((&self.web, &self.state), all_groups, &mut Podium::overall());
        let best = self.desk.simple.found.iter().min_by_key(|found| found.rank)?;
        let step = self.step(best.technique, best.proves, best.instance.removes)?;
        Some(step.of_size(best.instance.size))
    }

    fn step(&self, kind: Technique, proves: Option<usize>, removes: Bits<W>) -> Option<RatedStep> {
        match proves {
            Some(candidate) => Some(RatedStep::placing(kind, self.web.candidates[candidate])),
            None => {
                RatedStep::removing(kind, removes.into_iter().map(|at| self.web.candidates[at]))
            }
        }
    }
}
