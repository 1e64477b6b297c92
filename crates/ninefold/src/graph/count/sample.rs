//! The rest of a sweep, with its subproblems thinned at random after each branching. One that is
//! kept with chance p counts 1/p times, so the totals are unbiased whatever the chances are. Good
//! chances only make them steadier.

use std::hint::select_unpredictable;

use rand::RngExt;

use super::Size;
use super::branch::{Brancher, Child, Subproblem};
use super::planes::LANES;
use super::summary::{DOUBLING, Digest};
use crate::graph::variables::Mask;
use crate::random::Rng;
use crate::{Control, Error};

/// What a doubling of a subproblem's states adds to its mean.
const MEAN_PER_DOUBLING: f64 = 0.5;

/// Estimates the size of a stage that was too large to count.
pub(in crate::graph) trait Sampler {
    /// Independent estimates, each from about `width` subproblems at a time.
    fn sample(
        &mut self,
        runs: usize,
        width: usize,
        rng: &mut Rng,
        control: Control,
    ) -> Result<Vec<Size<f64>>, Error>;
}

/// A subproblem of one run, with estimates of what an exact count would hold for it.
#[derive(Clone, Copy, Default)]
struct Particle<M> {
    problem: Subproblem<M>,
    ways: f64,
    /// The moves passed over on one of those ways, on average.
    passed: f64,
    /// The states that it is expected to stand for, and their mean. A finished one has no worth.
    worth: f64,
    promise: f64,
}

impl<M: Mask> Particle<M> {
    #[inline(always)]
    fn child(&self, child: &Child<M>) -> Self {
        let (free, outlook) = (child.free as i32, child.digest as i32);
        let ways = self.ways * doubled(free * DOUBLING);
        let passed = self.passed + f64::from(free + 2 * i32::from(child.forbids)) / 2.0;
        let worth = select_unpredictable(child.level == 0, 0.0, ways * doubled(outlook));
        let promise = passed + f64::from(outlook) * (MEAN_PER_DOUBLING / f64::from(DOUBLING));
        Self { problem: child.problem, ways, passed, worth, promise }
    }
}

/// Close to 2^(`parts` / [`DOUBLING`]), exact for whole doublings, and the same on every CPU.
#[inline(always)]
fn doubled(parts: i32) -> f64 {
    f64::from_bits(((1023 * DOUBLING + parts) as u64) * ((1 << 52) / DOUBLING as u64))
}

/// Sums over the particles of one run, between a branching and the thinning that follows.
#[derive(Clone, Copy, Default)]
struct Census {
    worth: f64,
    promised: f64,
    finished: Size<f64>,
}

impl Census {
    #[inline(always)]
    fn of<M>(particles: &[Particle<M>]) -> Self {
        let mut census = Self::default();
        for particle in particles {
            let finished = select_unpredictable(particle.worth == 0.0, particle.ways, 0.0);
            census.worth += particle.worth;
            census.promised += particle.worth * particle.promise;
            census.finished.states += finished;
            census.finished.moves += finished * particle.passed;
        }
        census
    }
}

#[derive(Clone, Copy)]
struct Run {
    finished: Size<f64>,
    /// How far its thinnings have shifted the mean that its particles promise. That is zero on
    /// average and follows its error closely, so taking it off leaves much less error.
    luck: f64,
    /// Where its particles end in the list of all.
    end: usize,
}

impl Run {
    /// Adds about `width` of `particles` to `kept`, weighted to stand for them all.
    ///
    /// They are laid end to end, each as long as its chance, and those that cover a whole number
    /// after a random `shift` are kept. Relatives lie together, so no family gains or loses much.
    #[inline(always)]
    fn thin<M: Mask>(
        &mut self,
        (particles, census): (&[Particle<M>], Census),
        (width, shift): (usize, f64),
        picks: &mut Vec<u32>,
        kept: &mut Vec<Particle<M>>,
    ) {
        self.finished.states += census.finished.states;
        self.finished.moves += census.finished.moves;
        if census.worth > 0.0 {
            // Once most of the states are in, few particles will do for the rest.
            let expected = census.worth + self.finished.states;
            let chance_per_worth = match particles.len() > width {
                true => (width as f64 / expected).max(1.0 / census.worth),
                false => f64::MAX,
            };
            let chance = |particle: &Particle<M>| at_most_one(particle.worth * chance_per_worth);
            picks.resize(picks.len().max(particles.len()), 0);
            let (mut at, mut picked) = (shift, 0);
            for (index, particle) in particles.iter().enumerate() {
                picks[picked] = index as u32;
                at += chance(particle);
                picked = (picked + 1).min(at as i32 as usize);
            }
            let (promise, mut gained) = (census.promised / census.worth, 0.0);
            kept.extend(picks[..picked].iter().map(|&index| {
                let particle = &particles[index as usize];
                let weight = 1.0 / chance(particle);
                gained += weight * particle.worth * (particle.promise - promise);
                Particle { ways: particle.ways * weight, ..*particle }
            }));
            self.luck += gained / expected;
        }
        self.end = kept.len();
    }
}

#[inline(always)]
fn at_most_one(chance: f64) -> f64 {
    if chance < 1.0 { chance } else { 1.0 }
}

/// What an exact sweep has left over. Every run starts from there.
pub(super) struct Particles<M> {
    brancher: Brancher,
    start: Vec<Particle<M>>,
    finished: Size<f64>,
}

impl<M: Mask> Particles<M> {
    /// Each of `waiting` comes with its ways and the moves that they have passed over.
    pub fn new(
        mut brancher: Brancher,
        waiting: Vec<(Subproblem<M>, Size<f64>)>,
        finished: Size<f64>,
    ) -> Self {
        brancher.digest = Digest::Outlook;
        let mut start = Vec::with_capacity(waiting.len());
        for batch in waiting.chunks(LANES) {
            let described = brancher.describe(batch.iter().map(|(problem, _)| *problem));
            start.extend(described.zip(batch).map(|(itself, (_, share))| {
                let (ways, passed) = (share.states, share.moves / share.states);
                Particle { ways, passed, ..Particle::default() }.child(&itself)
            }));
        }
        Self { brancher, start, finished }
    }

    /// Gives each of `parents` its two places in `children`.
    fn branch(&mut self, parents: &[Particle<M>], children: &mut Vec<Particle<M>>) {
        children.resize(2 * parents.len(), Particle::default());
        for (batch, children) in parents.chunks(LANES).zip(children.chunks_mut(2 * LANES)) {
            self.brancher.branch(
                batch,
                |parent| &parent.problem,
                #[inline(always)]
                move |lane, parent, child| {
                    // Taking turns at the front keeps neighbours from choosing alike.
                    children[2 * lane + ((lane % 2) ^ usize::from(child.forbids))] =
                        parent.child(&child);
                },
            );
        }
    }
}

impl<M: Mask> Sampler for Particles<M> {
    /// All runs go in step, so that narrow ones fill the kernel's batches together.
    fn sample(
        &mut self,
        runs: usize,
        width: usize,
        rng: &mut Rng,
        control: Control,
    ) -> Result<Vec<Size<f64>>, Error> {
        let mut runs = vec![Run { finished: self.finished, luck: 0.0, end: 0 }; runs];
        let (mut parents, mut children, mut picks) = (Vec::new(), Vec::new(), Vec::new());
        let start = (&self.start[..], Census::of(&self.start));
        runs.iter_mut()
            .for_each(|run| run.thin(start, (width, rng.random()), &mut picks, &mut parents));
        while !parents.is_empty() {
            control.check()?;
            self.branch(&parents, &mut children);
            parents.clear();
            let mut begin = 0;
            for run in &mut runs {
                let own = &children[std::mem::replace(&mut begin, 2 * run.end)..2 * run.end];
                run.thin((own, Census::of(own)), (width, rng.random()), &mut picks, &mut parents);
            }
        }
        let states = runs.iter().map(|run| run.finished.states).sum::<f64>() / runs.len() as f64;
        let size =
            |run: &Run| Size { moves: run.finished.moves - run.luck * states, ..run.finished };
        Ok(runs.iter().map(size).collect())
    }
}
