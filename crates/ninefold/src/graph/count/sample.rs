//! The sweep with each level thinned at random. A subproblem that is kept with chance p counts
//! 1/p times, so the totals are unbiased whatever the chances are.

use rand::RngExt;

use super::Size;
use super::branch::{Brancher, Child, Mask, Node, Subproblem};
use super::merge::Merger;
use crate::random::Rng;
use crate::{Control, Error};

#[derive(Clone, Copy)]
struct Particle<M> {
    problem: Subproblem<M>,
    ways: f64,
    /// The moves passed over, summed over the ways.
    passed: f64,
    available: u32,
    run: u32,
}

impl<M: Mask> Particle<M> {
    #[inline(always)]
    fn of(child: &Child<M>, ways: f64, passed: f64, run: u32) -> Self {
        let passed = if child.forbids { passed + ways } else { passed };
        let doubling = f64::from_bits(u64::from(1023 + child.free) << 52);
        Self {
            problem: child.problem,
            ways: ways * doubling,
            passed: (passed + ways * f64::from(child.free) / 2.0) * doubling,
            available: child.available.count(),
            run,
        }
    }

    fn worth(&self) -> f64 {
        self.ways * f64::from(f32::from_bits((127 << 23) + self.available * 3_800_000))
    }
}

impl<M: Mask> Node<M> for Particle<M> {
    fn problem(&self) -> &Subproblem<M> {
        &self.problem
    }

    fn absorb(&mut self, other: &Self) {
        self.ways += other.ways;
        self.passed += other.passed;
    }
}

pub(super) fn sample<M: Mask>(
    brancher: &mut Brancher,
    runs: usize,
    width: usize,
    rng: &mut Rng,
    control: Control,
) -> Result<Vec<Size<f64>>, Error> {
    let root = brancher.root::<M>();
    let mut waiting = vec![Vec::new(); (root.level + 1) * runs];
    for run in 0..runs {
        waiting[root.level * runs + run].push(Particle::of(&root, 1.0, 0.0, run as u32));
    }
    let mut merger = Merger::default();
    let mut parents = Vec::new();
    for level in (1..=root.level).rev() {
        control.check()?;
        parents.clear();
        for particles in &mut waiting[level * runs..][..runs] {
            let mut particles = std::mem::take(particles);
            merger.merge(&mut particles);
            thin(&mut particles, width, rng, &mut parents);
        }
        brancher.branch(
            &parents,
            #[inline(always)]
            |parent, child| {
                let particle = Particle::of(&child, parent.ways, parent.passed, parent.run);
                waiting[child.level * runs + parent.run as usize].push(particle);
            },
        );
    }
    let total = |finished: &Vec<Particle<M>>| Size {
        states: finished.iter().map(|particle| particle.ways).sum(),
        moves: finished.iter().map(|particle| particle.passed).sum(),
    };
    Ok(waiting[..runs].iter().map(total).collect())
}

/// Systematic resampling, in the order of the mean that each particle promises.
fn thin<M: Mask>(
    all: &mut [Particle<M>],
    width: usize,
    rng: &mut Rng,
    kept: &mut Vec<Particle<M>>,
) {
    if all.len() <= width {
        return kept.extend(&*all);
    }
    let step = all.iter().map(Particle::worth).sum::<f64>() / width as f64;
    all.sort_by_cached_key(|one| (16.0 * one.passed / one.ways) as u32 + 3 * one.available);
    let mut at: f64 = rng.random();
    for particle in all {
        let chance = (particle.worth() / step).min(1.0);
        at += chance;
        if at >= 1.0 {
            at -= 1.0;
            let (ways, passed) = (particle.ways / chance, particle.passed / chance);
            kept.push(Particle { ways, passed, ..*particle });
        }
    }
}
