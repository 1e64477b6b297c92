//! What singles make of every live mark, for all of them at once.
//!
//! Each mark is supposed true in a lane of its own. One sweep over the constraints then draws the
//! singles of all lanes with a few vector operations for each mark.

use super::sweep::{GROUP, State, live_by_lane, sweep};
use crate::bits::{LANES, Lanes};
use crate::board::{MAX_SIZE, Position};
use crate::logic::forcing::trace::Trace;
use crate::logic::forcing::web::Web;
use crate::search::Trials;
use crate::simd::{Backend, Kernel, Simd};

/// A contradiction that takes more sweeps than this is too long to be worth having.
const MOST_SWEEPS: u8 = 7;

/// What follows from one mark.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Outlook {
    /// The sweep that met a contradiction, if one did.
    pub(super) fails: Option<u8>,
    /// The marks that go.
    pub(super) removed: u16,
}

pub(super) struct Lookahead {
    pub(super) is_classic: bool,
    marks: Vec<u16>,
    /// By mark, its place in `marks`.
    places: Vec<u16>,
    /// The constraints with 1, 2 and more live marks, and the same as runs of places.
    constraints: [Vec<u16>; MAX_SIZE],
    by_size: [Vec<u16>; MAX_SIZE],
    states: Vec<State>,
    outlooks: Vec<Outlook>,
    /// The lanes know only constraints, so under other rules each mark is tried by itself.
    trials: Option<Trials>,
    /// The marks read, counting a sweep of all lanes as one pass.
    pub(super) reads: usize,
}

impl Lookahead {
    pub(super) fn new(web: &Web, position: &Position) -> Self {
        Self {
            is_classic: position.rules().is_classic(),
            marks: Vec::new(),
            places: vec![0; web.marks.len()],
            constraints: Default::default(),
            by_size: Default::default(),
            states: Vec::new(),
            outlooks: Vec::new(),
            trials: if web.is_plain { None } else { Trials::new(position) },
            reads: 0,
        }
    }

    /// For a mark that was live in the last trace.
    pub(super) fn outlook(&self, mark: u16) -> Outlook {
        self.outlooks[usize::from(self.places[usize::from(mark)])]
    }

    pub(super) fn outlooks(&self) -> &[Outlook] {
        &self.outlooks
    }

    /// A guess at the lines that refuting a mark will take, by which forks are ranked.
    #[inline]
    pub(super) fn estimate(&self, outlook: Outlook) -> usize {
        match outlook.fails {
            Some(sweep) => 6 * (1 + usize::from(sweep)),
            None if self.is_classic => usize::from(18 + 2000 / (20 + outlook.removed)),
            // Other grids are wider open, and there the lines halve with every few dozen marks.
            None => 40 + (2000. * libm::exp(-f64::from(outlook.removed) / 43.)) as usize,
        }
    }

    /// Visits each open constraint of the last trace, after the sum of the estimates of its marks.
    pub(super) fn each_price(&self, mut visit: impl FnMut(usize, u16)) {
        let prices = Vec::from_iter(self.outlooks.iter().map(|&outlook| self.estimate(outlook)));
        for (size, (constraints, runs)) in (1..).zip(self.constraints.iter().zip(&self.by_size)) {
            for (&within, places) in constraints.iter().zip(runs.chunks_exact(size)) {
                visit(places.iter().map(|&place| prices[usize::from(place)]).sum(), within);
            }
        }
    }

    pub(super) fn run<const W: usize>(&mut self, trace: &Trace<W>) {
        Backend::current().run(
            #[inline(always)]
            || self.lay_out(trace),
        );
        self.outlooks.clear();
        self.outlooks.resize(self.marks.len(), Outlook::default());
        let marks = self.marks.iter().map(|&number| trace.web.mark(number));
        if let Some(trials) = self.trials.as_mut().and_then(|it| it.run(trace.kept(), marks)) {
            for (outlook, trial) in self.outlooks.iter_mut().zip(trials) {
                let sweeps = (trial.filled / 3).min(MOST_SWEEPS.into()) as u8;
                *outlook =
                    Outlook { fails: trial.fails.then_some(sweeps), removed: trial.removed as u16 };
                self.reads += trial.removed;
            }
            return;
        }
        for first in (0..self.marks.len()).step_by(LANES) {
            Backend::current().run(Batch { lookahead: self, first });
        }
    }

    #[inline(always)]
    fn lay_out<const W: usize>(&mut self, trace: &Trace<W>) {
        self.marks.clear();
        self.constraints.iter_mut().for_each(Vec::clear);
        for within in trace.open() {
            self.constraints[trace.left(within) - 1].push(within);
        }
        self.marks.resize(self.places.len() + 1, 0);
        let mut count = 0;
        for (number, is_open) in trace.open_marks() {
            (self.places[usize::from(number)], self.marks[count]) = (count as u16, number);
            count += usize::from(is_open);
        }
        self.marks.truncate(count);
        // Loops of one length follow each other, so that the processor foresees where they end.
        for (size, (constraints, runs)) in (1..).zip(self.constraints.iter().zip(&mut self.by_size))
        {
            runs.resize(size * constraints.len(), 0);
            for (&within, run) in constraints.iter().zip(runs.chunks_exact_mut(size)) {
                for (place, mark) in run.iter_mut().zip(trace.live(within)) {
                    *place = self.places[usize::from(mark)];
                }
            }
        }
    }
}

/// The look at as many marks as there are lanes, from the place `first` on.
struct Batch<'a> {
    lookahead: &'a mut Lookahead,
    first: usize,
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let Lookahead { marks, by_size, states, outlooks, reads, .. } = self.lookahead;
        let own = self.first..marks.len().min(self.first + LANES);
        states.resize(marks.len().next_multiple_of(GROUP), State::default());
        for (place, state) in states.iter_mut().enumerate() {
            *state = if place < marks.len() { State::LIVE } else { State::default() };
        }
        for (lane, state) in states[own.clone()].iter_mut().enumerate() {
            state.take(lane);
        }
        let (mut undecided, outlooks) = (Lanes::below(own.len()), &mut outlooks[own]);
        for number in 0..MOST_SWEEPS {
            let [failed, changed] = sweep::<S::Square>(states, by_size);
            *reads += 4 * marks.len();
            for lane in failed & undecided {
                outlooks[lane].fails = Some(number);
            }
            undecided -= failed;
            if !changed.intersects(undecided) {
                break;
            }
        }
        let live = live_by_lane::<S::Square>(states);
        for (lane, outlook) in outlooks.iter_mut().enumerate() {
            let removed = marks.len() as u16 - live[lane % 16][lane / 16 % 16];
            outlook.removed = removed * u16::from(outlook.fails.is_none());
        }
    }
}
