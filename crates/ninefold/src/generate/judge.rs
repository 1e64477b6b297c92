//! How far a draft is from the order. The cheap tests come first, and a slow rating is made only of
//! a draft that passes them.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::resistance::{UNBOUNDED, resistance};
use super::{Order, Puzzle};
use crate::board::Position;
use crate::graph::{self, Algorithm, Chain, Method, Placing};
use crate::logic::{self, Ladder, Technique};
use crate::rating::{se, time};
use crate::{Control, Error, search};

/// The tests, from the last to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Test {
    Rules,
    Mean,
    Work,
    Rating,
    Level,
    Technique,
    Resistance,
    Using,
    Beyond,
    Minimal,
    Clues,
}

/// Which way a draft should change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wish {
    /// Easier, or with more clues.
    Easier,
    /// Harder, or with fewer clues.
    Harder,
    Either,
}

/// The first test that a draft fails, and by how much. Nearer misses compare as less.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Miss {
    test: Test,
    distance: f64,
    pub wish: Wish,
}

impl Miss {
    /// For a draft that meets the order, but has so many rules that it does not need.
    pub fn unused_rules(count: usize) -> Option<Self> {
        unless_zero(Test::Rules, count as f64, Wish::Harder)
    }

    /// Whether techniques of a higher level would bring the draft nearer.
    pub fn wants_harder_steps(self) -> bool {
        self.wish == Wish::Harder && matches!(self.test, Test::Work | Test::Beyond)
    }
}

/// The least [resistance] that is worth rating, for an order from each rating up. Nearly all
/// puzzles of that rating have it or come close, and most easier ones do not.
const RESISTANCE_FOR_RATING: [(f64, f64); 5] =
    [(7.5, 3.0), (8.8, 4.0), (9.2, 5.0), (9.4, 7.0), (9.7, UNBOUNDED as f64)];

pub(super) struct Judge<'a> {
    pub order: &'a Order,
    pub control: Control<'a>,
    /// What is spent so far, in drafts.
    pub cost: u64,
}

type Verdict = Result<Option<Miss>, Error>;

impl Judge<'_> {
    /// `None` if `puzzle` meets the order. A miss that is worse than `to_beat` may be overstated.
    pub fn miss(&mut self, puzzle: &Puzzle, to_beat: Option<Miss>) -> Verdict {
        self.control.check()?;
        self.cost += 1;
        if let Some(miss) = self.shape(puzzle)? {
            return Ok(Some(miss));
        }
        if !self.order.asks_for_difficulty() {
            return Ok(None);
        }
        let draft = Draft { position: puzzle.position(), puzzle, to_beat };
        let tests = [
            Self::algorithms,
            Self::resistance,
            Self::technique,
            Self::level,
            Self::rating,
            Self::work,
            Self::mean,
        ];
        tests.into_iter().find_map(|test| test(self, &draft).transpose()).transpose()
    }

    fn shape(&self, puzzle: &Puzzle) -> Verdict {
        let (fewest, most) = self.order.clue_range().into_inner();
        let clues = puzzle.givens.filled().len() as f64;
        let miss = outside(
            Test::Clues,
            clues,
            &(fewest as f64..=most as f64),
            [Wish::Easier, Wish::Harder],
        );
        let Order { pattern, symmetry, keep, minimal, .. } = self.order;
        let is_free = pattern.is_none() && keep.is_none() && *symmetry == super::Symmetry::None;
        if miss.is_some() || !minimal || is_free && self.order.is_classic() {
            return Ok(miss);
        }
        let spare = match &puzzle.position {
            None => search::redundant_givens(&puzzle.givens)?.len(),
            Some(variant) => {
                // The cages of a killer cover its grid, so the others always give the sum of one.
                let spare = search::Redundant::of(variant, self.control)?;
                spare.cells.len() + if self.order.is_all_cages() { 0 } else { spare.rules.len() }
            }
        };
        Ok(unless_zero(Test::Minimal, spare as f64, Wish::Harder))
    }

    fn algorithms(&mut self, draft: &Draft) -> Verdict {
        let cells_left = |algorithm: &Algorithm| {
            Chain::with_solution(&draft.position, &draft.puzzle.solution, algorithm, self.control)
                .map(|chain| chain.cells_left())
        };
        if self.order.beyond.as_ref().map(cells_left).transpose()? == Some(0) {
            return Ok(unless_zero(Test::Beyond, 1.0, Wish::Harder));
        }
        let left = self.order.using.as_ref().map(cells_left).transpose()?;
        Ok(unless_zero(Test::Using, left.unwrap_or(0) as f64, Wish::Easier))
    }

    fn resistance(&mut self, draft: &Draft) -> Verdict {
        let wanted = self.order.resistance();
        if wanted == 0.0 {
            return Ok(None);
        }
        let to_beat = match draft.to_beat {
            Some(Miss { test: Test::Resistance, distance, .. }) => wanted - distance,
            Some(miss) if miss.test < Test::Resistance => wanted,
            _ => 0.0,
        };
        let reached = resistance(&draft.position, &draft.puzzle.solution, to_beat as u32);
        Ok(unless_zero(Test::Resistance, (wanted - reached).max(0.0), Wish::Harder))
    }

    fn technique(&mut self, draft: &Draft) -> Verdict {
        let Some(technique) = self.order.sole_technique() else { return Ok(None) };
        let (mut position, mut used) = (draft.position.clone(), false);
        loop {
            if !technique.is_single() {
                position = Placing::Singles.closure(position);
            }
            if position.empty_cells().is_empty() {
                break;
            }
            let round = logic::simplest_step(&position, Ladder::up_to(technique), self.control)?;
            self.cost += u64::from(technique >= Technique::XChain);
            let Some(step) = round.steps.first() else { break };
            used |= step.technique == technique;
            step.apply(&mut position);
        }
        // Every stall is a chance for a rare technique, so a draft that gets stuck is worth more
        // than one that is solved without it.
        let left = position.empty_cells().len() as f64;
        Ok(match (used || technique.is_single(), left > 0.0) {
            (true, true) => unless_zero(Test::Technique, left, Wish::Easier),
            (false, true) => unless_zero(Test::Technique, 300.0, Wish::Harder),
            (true, false) if self.hardest(draft)? == Some(technique) => None,
            (_, false) => unless_zero(Test::Technique, 400.0, Wish::Harder),
        })
    }

    fn hardest(&self, draft: &Draft) -> Result<Option<Technique>, Error> {
        Ok(logic::explain(&draft.position, &logic::Options::default(), self.control)?.hardest())
    }

    fn level(&mut self, draft: &Draft) -> Verdict {
        let Some(level) = self.order.level else { return Ok(None) };
        self.cost += 10;
        let rating = time::rate(&draft.position, self.control)?;
        let apart = f64::from((level as u8).abs_diff(rating.level as u8));
        // Among drafts of one level, the time tells which is nearer to the next.
        let seconds = f64::from(rating.seconds.unwrap_or_default());
        let slowness = seconds / (seconds + 3600.0);
        Ok(match rating.level.cmp(&level) {
            Ordering::Less => unless_zero(Test::Level, apart - slowness, Wish::Harder),
            Ordering::Greater => unless_zero(Test::Level, apart - 1.0 + slowness, Wish::Easier),
            Ordering::Equal => None,
        })
    }

    fn rating(&mut self, draft: &Draft) -> Verdict {
        let Some(range) = &self.order.se else { return Ok(None) };
        let rating = se::rate_within(&draft.position, range, self.control)?.value();
        // From 7 on, each point of rating takes about eight times as long.
        self.cost += libm::exp2(3.0 * (rating.min(*range.end()) - 7.0).max(0.0)) as u64;
        Ok(outside(Test::Rating, rating, range, RISING))
    }

    fn work(&mut self, draft: &Draft) -> Verdict {
        let Some(range) = &self.order.work else { return Ok(None) };
        let (solution, human) = (&draft.puzzle.solution, &Algorithm::HUMAN);
        let chain = Chain::with_solution(&draft.position, solution, human, self.control)?;
        let miss = |work| outside(Test::Work, work, range, RISING);
        if let Some(rough) = graph::rough_work(&chain, self.control)? {
            // The explainer's searches take about as long as a draft for so many looks.
            self.cost += 20 + rough.low as u64 / 10_000;
            if rough.high < *range.start() || rough.low > *range.end() {
                return Ok(miss(rough.low.midpoint(rough.high)));
            }
        }
        self.cost += 300;
        Ok(miss(graph::measure_chain(&chain, &graph::Options::default(), self.control)?.work))
    }

    fn mean(&mut self, draft: &Draft) -> Verdict {
        const ROUGH: f64 = 0.05;
        let Some(range) = &self.order.mean else { return Ok(None) };
        let measure = |options| graph::measure(&draft.position, &options, self.control);
        self.cost += 60;
        let rough =
            measure(graph::Options::default().with_method(Method::Estimate).with_precision(ROUGH))?;
        let miss = |mean| outside(Test::Mean, mean, range, [Wish::Either; 2]);
        if let Some(miss) = miss(rough.mean) {
            return Ok(Some(miss));
        }
        self.cost += 300;
        Ok(miss(measure(graph::Options::default())?.mean))
    }
}

struct Draft<'a> {
    puzzle: &'a Puzzle,
    position: Position,
    to_beat: Option<Miss>,
}

impl Order {
    pub(super) fn asks_for_difficulty(&self) -> bool {
        let Self { level, se, work, mean, using, beyond, technique, .. } = self;
        let rated = level.is_some() || se.is_some() || work.is_some() || mean.is_some();
        rated || using.is_some() || beyond.is_some() || technique.is_some()
    }

    pub(super) fn resistance(&self) -> f64 {
        if !self.is_classic() {
            return 0.0;
        }
        let rating = self.se.as_ref().map_or(0.0, |se| *se.start());
        let for_rating = RESISTANCE_FOR_RATING.iter().rev().find(|(from, _)| *from <= rating);
        let for_technique = match self.sole_technique() {
            Some(technique) if technique > Technique::ContradictionForcingNet => UNBOUNDED.into(),
            Some(technique) if technique >= Technique::CellForcingNet => 3.0,
            _ => 0.0,
        };
        for_rating.map_or(0.0, |&(_, resistance)| resistance).max(for_technique)
    }
}

/// What to wish for below and above a range of a figure that rises with difficulty.
const RISING: [Wish; 2] = [Wish::Harder, Wish::Easier];

fn outside(
    test: Test,
    value: f64,
    range: &RangeInclusive<f64>,
    [below, above]: [Wish; 2],
) -> Option<Miss> {
    unless_zero(test, range.start() - value, below).or(unless_zero(
        test,
        value - range.end(),
        above,
    ))
}

fn unless_zero(test: Test, distance: f64, wish: Wish) -> Option<Miss> {
    (distance > 0.0).then_some(Miss { test, distance, wish })
}
