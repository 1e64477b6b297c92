//! Puzzles to order, each with exactly one solution.
//!
//! Every puzzle comes from an attempt of its own, which has its own stream of the seed and the
//! order. Attempts are taken in turn, so threads change nothing.
//!
//! ```
//! use ninefold::Control;
//! use ninefold::generate::{Generator, Order, Symmetry};
//! use ninefold::rating::time::Level;
//!
//! let mut order = Order::default();
//! (order.level, order.symmetry) = (Some(Level::Easy), Symmetry::HalfTurn);
//! let puzzle = Generator::new(order, 7)?.next_puzzle(Control::new())?;
//! assert_eq!(puzzle.rated(Control::new())?.ratings.time.unwrap().level, Level::Easy);
//! # Ok::<(), ninefold::Error>(())
//! ```

mod classic;
mod fingerprint;
mod impossible;
mod judge;
mod mask;
mod order;
mod practice;
mod puzzle;
mod resistance;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

use std::collections::VecDeque;
use std::ops::Range;

use foldhash::quality::FixedState;
use hashbrown::HashSet;
use rand::RngExt;

use self::classic::Drafter;
use self::fingerprint::fingerprint;
pub use self::mask::read_pattern;
pub use self::order::Order;
pub use self::puzzle::{Puzzle, RatedPuzzle};
pub use self::symmetry::Symmetry;
pub use self::variant::Variant;
use crate::board::{Cell, CellSet, Position};
use crate::random::Rng;
use crate::{Control, Error, parallel, random};

/// The drafts to give each thread at a time: a few hundredths of a second.
const COST_PER_WAVE: u64 = 1_000;

/// From so many attempts on, a thread digs their grids side by side. The page does without that code.
const FEWEST_TOGETHER: u64 = 16;

/// What came of one attempt.
struct Attempt {
    puzzle: Option<Puzzle>,
    /// In the unit of [`Order::budget`].
    cost: u64,
}

/// The cost of an attempt, and any puzzle with its fingerprint.
type Outcome = (u64, Option<(u64, Puzzle)>);

impl Attempt {
    fn outcome(self) -> Outcome {
        (self.cost, self.puzzle.map(|puzzle| (fingerprint(&puzzle), puzzle)))
    }
}

fn random_member(cells: CellSet, rng: &mut Rng) -> Option<Cell> {
    cells.iter().nth(rng.random_range(0..cells.len().max(1) as u32) as usize)
}

/// Makes puzzles to an [`Order`], no two of them alike, and no two classic ones isomorphs. The same
/// order and seed give the same puzzles in the same sequence.
///
/// ```
/// use ninefold::Control;
/// use ninefold::generate::{Generator, Order};
///
/// let mut order = Order::default();
/// order.clues = Some(30..=30);
/// let puzzle = Generator::new(order, 7)?.next_puzzle(Control::new())?;
/// assert_eq!(puzzle.givens.filled().len(), 30);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    /// The order, once for each technique that it can be met with. Attempts take them in turn.
    orders: Vec<Order>,
    budget: u64,
    seed: u64,
    /// The number of the first of its own `attempts`.
    first_attempt: u64,
    attempts: u64,
    cost: u64,
    cost_since_puzzle: u64,
    /// Each with the number of its attempt.
    ready: VecDeque<(u64, Puzzle)>,
    /// Fingerprints of the canonical forms so far.
    seen: HashSet<u64, FixedState>,
}

impl Generator {
    /// Fails with [`Error::Invalid`] if [no puzzle can meet](Order::check) the order.
    ///
    /// ```
    /// use ninefold::Error;
    /// use ninefold::generate::{Generator, Order};
    ///
    /// let mut order = Order::default();
    /// order.clues = Some(0..=16);
    /// assert!(matches!(Generator::new(order, 7), Err(Error::Invalid(_))));
    /// ```
    pub fn new(mut order: Order, seed: u64) -> Result<Self, Error> {
        crate::sort::plain(&mut order.rules);
        order.rules.dedup();
        let (seed, ready, seen) = (seed ^ order.salt(), VecDeque::new(), HashSet::default());
        Ok(Self {
            orders: order.possible()?,
            budget: order.budget,
            seed,
            first_attempt: 0,
            attempts: 0,
            cost: 0,
            cost_since_puzzle: 0,
            ready,
            seen,
        })
    }

    /// The next puzzle. Fails with [`Error::Limit`] once the order's [budget](Order::budget) is
    /// spent without finding one; `control` is told the share of it that is spent.
    ///
    /// ```
    /// use ninefold::generate::{Generator, Order};
    /// use ninefold::{Control, Error};
    ///
    /// let mut order = Order::default();
    /// (order.clues, order.budget) = (Some(17..=17), 10);
    /// let outcome = Generator::new(order, 7)?.next_puzzle(Control::new());
    /// assert!(matches!(outcome, Err(Error::Limit(_))));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn next_puzzle(&mut self, control: Control) -> Result<Puzzle, Error> {
        Ok(self.next_puzzles(1, control)?.swap_remove(0))
    }

    /// The next puzzles: at least one, and as many more, up to `wanted`, as a moment gives.
    /// With several threads this is faster than one at a time.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::generate::{Generator, Order};
    /// use ninefold::search::is_minimal;
    ///
    /// let (mut generator, mut puzzles) = (Generator::new(Order::default(), 7)?, Vec::new());
    /// while puzzles.len() < 20 {
    ///     puzzles.extend(generator.next_puzzles(20 - puzzles.len(), Control::new())?);
    /// }
    /// assert!(puzzles.len() == 20 && puzzles.iter().all(|puzzle| is_minimal(&puzzle.givens)));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn next_puzzles(&mut self, wanted: usize, control: Control) -> Result<Vec<Puzzle>, Error> {
        Ok(self.next_numbered(wanted, control)?.into_iter().map(|(_, puzzle)| puzzle).collect())
    }

    /// The same, each with the number of the attempt that gave it, which [`Self::pass_over`] takes.
    pub fn next_numbered(
        &mut self,
        wanted: usize,
        control: Control,
    ) -> Result<Vec<(u64, Puzzle)>, Error> {
        while self.ready.is_empty() {
            if self.is_spent() {
                let budget = self.budget;
                return Err(Error::Limit(format!(
                    "the order is too rare: a budget of {budget} drafts gave no further puzzle"
                )));
            }
            self.run_wave(wanted, control.silent())?;
            control.report((self.cost_since_puzzle as f64 / self.budget as f64).min(1.0));
        }
        Ok(self.ready.drain(..wanted.clamp(1, self.ready.len())).collect())
    }

    /// Goes on after a puzzle that an earlier generator with this order and seed made, without making
    /// it again. Pass over all of them in turn, before asking for any.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::generate::{Generator, Order};
    ///
    /// let mut earlier = Generator::new(Order::default(), 7)?;
    /// let mut later = earlier.clone();
    /// let (attempt, first) = earlier.next_numbered(1, Control::new())?.remove(0);
    /// later.pass_over(attempt, &first.position());
    /// assert_eq!(later.next_puzzle(Control::new())?, earlier.next_puzzle(Control::new())?);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn pass_over(&mut self, attempt: u64, puzzle: &Position) {
        self.first_attempt = attempt.saturating_add(1);
        self.seen.insert(fingerprint(&Puzzle::at(puzzle.clone(), *puzzle.grid())));
    }

    fn is_spent(&self) -> bool {
        self.cost_since_puzzle > self.budget
    }

    fn run_wave(&mut self, wanted: usize, control: Control) -> Result<(), Error> {
        let threads = parallel::threads() as u64;
        // A thread that draws a long attempt leaves the others idle, unless they have more to do.
        let fewest = if threads > 1 { 4 } else { 1 };
        let each = (COST_PER_WAVE * self.attempts / self.cost.max(1)).max(fewest);
        let size = (each * threads).min(wanted as u64).max(threads);
        let first = self.first_attempt + self.attempts;
        let wave = self.attempt_all(first..first + size, control)?;
        for ((cost, found), attempt) in wave.into_iter().flatten().zip(first..) {
            if self.is_spent() {
                break;
            }
            self.attempts += 1;
            self.cost += cost;
            self.cost_since_puzzle += cost;
            if let Some((_, puzzle)) =
                found.filter(|&(fingerprint, _)| self.seen.insert(fingerprint))
            {
                self.ready.push_back((attempt, puzzle));
                self.cost_since_puzzle = 0;
            }
        }
        Ok(())
    }

    /// Makes the attempts with these numbers, and returns their outcomes in order, in some parts.
    fn attempt_all(
        &self,
        streams: Range<u64>,
        control: Control,
    ) -> Result<Vec<Vec<Outcome>>, Error> {
        let drafters =
            Vec::from_iter(self.orders.iter().map(|it| it.is_classic().then(|| Drafter::new(it))));
        let rng_of = |stream| random::seeded(self.seed, stream);
        let share = (streams.end - streams.start).div_ceil(parallel::threads() as u64);
        let is_plain = matches!(&drafters[..], [Some(drafter)] if drafter.takes_any_minimal());
        if !crate::IS_DOWNLOADED && is_plain && share >= FEWEST_TOGETHER {
            control.check()?;
            return Ok(parallel::map(streams.clone().step_by(share as usize), |first| {
                let rngs = (first..streams.end.min(first + share)).map(rng_of);
                classic::attempts_together(rngs).map(Attempt::outcome).collect()
            }));
        }
        let outcomes = parallel::map(streams, |stream| {
            let turn = (stream % self.orders.len() as u64) as usize;
            let order = &self.orders[turn];
            let mut attempt = match &drafters[turn] {
                Some(drafter) => classic::attempt(order, drafter, rng_of(stream), control)?,
                None => variant::attempt(order, rng_of(stream), control)?,
            };
            if let (Some(whole), Some(technique), true) =
                (&attempt.puzzle, order.sole_technique(), order.practice)
            {
                attempt.puzzle = practice::practice(whole, technique, control)?;
            }
            Ok(attempt.outcome())
        });
        Ok(vec![outcomes.into_iter().collect::<Result<_, Error>>()?])
    }
}
