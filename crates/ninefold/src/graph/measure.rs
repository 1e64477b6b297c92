//! Measuring a puzzle: each stage is counted or sampled, and the stages are added up.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::count::{Budget, Counter, Outcome, Sampler, Size};
use super::formula::Formula;
use super::{Algorithm, Chain, Count, Figure, Interval, Measure, Stage, estimate, routes};
use crate::board::Position;
use crate::logic::Ladder;
use crate::simd::Backend;
use crate::{Control, Error};

/// By default a count goes on if about so many subproblems are forecast. That takes a few times as
/// long as sampling.
const SUBPROBLEMS: f64 = 100_000.0;
/// With all figures a count is worth more, since only a counted stage is listed.
const SUBPROBLEMS_FOR_ALL: f64 = 1_500_000.0;
/// A forecast from narrower levels is too rough to give up on.
const WIDTH_FOR_A_FORECAST: usize = 600;

/// Whether to count or to sample.
///
/// ```
/// use ninefold::Control;
/// use ninefold::graph::{Method, Options, measure};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let position = puzzle.parse()?;
/// let by = |method| measure(&position, &Options::default().with_method(method), Control::new());
/// assert!(by(Method::Exact)?.is_exact() && !by(Method::Estimate)?.is_exact());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Counts if that is forecast to take no more than about a hundredth of a second, and estimates
    /// otherwise.
    #[default]
    Auto,
    /// Counts, however long it takes.
    Exact,
    /// Samples. A graph too small to sample from still comes out exact.
    Estimate,
}

/// What to measure and how. The default is `human`, [`Method::Auto`], 1% and seed 0.
///
/// ```
/// use ninefold::Control;
/// use ninefold::graph::{Algorithm, Method, Options, measure};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let options = Options::default().using(Algorithm::A2).with_all();
/// let options = options.with_method(Method::Estimate).with_precision(0.05).with_seed(7);
/// assert!(measure(&puzzle.parse()?, &options, Control::new())?.all.is_some());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Whose graph to measure.
    pub algorithm: Algorithm,
    /// Whether to count or to sample.
    pub method: Method,
    /// The most that the half-width of the interval of `work` or `mean` may be, as a share of
    /// the figure: from [`Self::FINEST_PRECISION`] to 1. The time grows with its inverse square.
    pub precision: f64,
    /// The same seed gives the same estimate.
    pub seed: u64,
    /// Whether to add [routes, costs and layers](super::Routes).
    pub all: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::HUMAN,
            method: Method::Auto,
            precision: 0.01,
            seed: 0,
            all: false,
        }
    }
}

impl Options {
    /// Beyond this, counting is the cheaper way.
    pub const FINEST_PRECISION: f64 = 0.0001;

    /// Measures the graph of `algorithm`.
    #[must_use]
    pub fn using(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Counts or samples as `method` says.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Samples until `work` and `mean` are known to this share of themselves.
    #[must_use]
    pub fn with_precision(self, precision: f64) -> Self {
        Self { precision, ..self }
    }

    /// Samples with this seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds routes, costs and layers.
    #[must_use]
    pub fn with_all(self) -> Self {
        Self { all: true, ..self }
    }

    /// Fails with [`Error::Invalid`] if the precision is out of range.
    ///
    /// ```
    /// use ninefold::graph::Options;
    ///
    /// assert!(Options::default().with_precision(0.0).check().is_err());
    /// ```
    pub fn check(&self) -> Result<(), Error> {
        let (finest, precision) = (Self::FINEST_PRECISION, self.precision);
        if (finest..=1.0).contains(&precision) {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "the precision is a share of the figure, from {finest} to 1, not {precision}; for \
             more, count exactly"
        )))
    }
}

fn budget(options: &Options) -> Option<Budget> {
    let width = estimate::shared_width(options.precision);
    let subproblems = if options.all { SUBPROBLEMS_FOR_ALL } else { SUBPROBLEMS };
    match options.method {
        Method::Auto => Some(Budget {
            width: width.max(WIDTH_FOR_A_FORECAST),
            subproblems: subproblems.max(estimate::usual_subproblems(options.precision)),
        }),
        Method::Exact => None,
        Method::Estimate => Some(Budget { width, subproblems: 0.0 }),
    }
}

/// Measures the graph of solving states that starts at `position`.
///
/// Fails with [`Error::NoSolution`], or with [`Error::NotUnique`] if there are several solutions
/// and the algorithm [needs one](Algorithm::needs_unique_solution).
///
/// ```
/// use ninefold::Control;
/// use ninefold::graph::{Algorithm, Options, measure};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let options = Options::default().using("singles+x-wing".parse()?);
/// assert_eq!(measure(&puzzle.parse()?, &options, Control::new())?.cells_left, 0);
/// let options = options.using(Algorithm::SINGLES);
/// assert_eq!(measure(&puzzle.parse()?, &options, Control::new())?.cells_left, 37);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn measure(position: &Position, options: &Options, control: Control) -> Result<Measure, Error> {
    options.check()?;
    measure_chain(&Chain::new(position, &options.algorithm, control)?, options, control)
}

/// Measures a graph whose stalls are already known. The algorithm in `options` is not read.
pub(crate) fn measure_chain(
    chain: &Chain,
    options: &Options,
    control: Control,
) -> Result<Measure, Error> {
    let (mut measure, mut too_large, stage_states) = count_stages(chain, options, control)?;
    if !too_large.is_empty() {
        estimate::add_stages(&mut measure, &mut too_large, options, control)?;
    }
    routes::add_to(&mut measure, chain, &stage_states, options, control)?;
    Ok(measure)
}

/// The `work` that [`measure_chain`] gives by default, with its interval if it is estimated.
pub(crate) fn work_of(chain: &Chain, control: Control) -> Result<(f64, Option<Interval>), Error> {
    let options = Options::default();
    let (mut measure, _, stage_states) = count_stages(chain, &options, control)?;
    routes::add_to(&mut measure, chain, &stage_states, &options, control)?;
    Ok((measure.work, measure.intervals.remove(&Figure::Work)))
}

/// The states of each stage, if they were counted and are not far too many to list.
type StageStates = Vec<Option<u64>>;

/// A sampler for each stage that was too large to count.
type Samplers = Vec<Box<dyn Sampler>>;

/// The size of the stages that can be counted, and the others.
fn count_stages(
    chain: &Chain,
    options: &Options,
    control: Control,
) -> Result<(Measure, Samplers, StageStates), Error> {
    // Neighbouring stages share a state, so each adds all but its first.
    let mut counted = Size { states: BigUint::from(1_u8), moves: BigUint::ZERO };
    let (mut too_large, mut stage_states) = (Vec::new(), Vec::new());
    // The time of a count roughly doubles with every three cells.
    let effort = |stage: &Stage| libm::exp2(stage.len() as f64 / 3.0);
    let (whole, mut done) = (chain.stages.iter().map(effort).sum::<f64>(), 0.0);
    for stage in &chain.stages {
        let formula = Formula::new(&chain.canonical(stage));
        let counter = Counter::new(formula.conditions, Backend::current());
        let report = |share: f64| control.report((done + share * effort(stage)) / whole);
        match counter.count(budget(options), control.on_progress(&report))? {
            Outcome::Counted(size) => {
                stage_states.push(u64::try_from(&size.states).ok());
                counted.states += size.states - 1_u8;
                counted.moves += size.moves;
            }
            Outcome::TooLarge(sampler) => {
                stage_states.push(None);
                too_large.push(sampler);
            }
        }
        if options.method == Method::Exact {
            report(1.0);
        }
        done += effort(stage);
    }
    let (states, moves) = (Count(counted.states), Count(counted.moves));
    let measure = Measure {
        position: chain.source.clone(),
        algorithm: chain.algorithm.clone(),
        ladder_version: chain.algorithm.draws_on_ladder().then_some(Ladder::VERSION),
        cells_left: chain.cells_left(),
        stages: chain.stages.len(),
        stalls: chain.stages.iter().filter(|stage| !stage.attempts.is_empty()).count(),
        mean: moves.to_f64() / states.to_f64(),
        states,
        moves,
        work: 0.0,
        narrowest: None,
        all: None,
        intervals: BTreeMap::new(),
    };
    Ok((measure, too_large, stage_states))
}
