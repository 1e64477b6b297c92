//! The solver of `work`, who looks in no fixed order.
//!
//! A scan is made of *passes*: one for each digit missing from a unit, one for each empty cell, and
//! one for each sum with an empty cell. This solver takes them in a random order until one shows a
//! move, makes that move, and starts afresh.
//!
//! A pass fails while any of its *obstacles* is there: a rival mark, or another empty cell of its
//! sum. Each pass has a lane with a bit for each obstacle, so a move clears them a vector at a time.

use rand::RngExt;
use smallvec::SmallVec;

use super::scan::whole_scan;
use crate::bits::members_of_rank;
use crate::board::Candidate;
use crate::graph::formula::Numbering;
use crate::graph::{Placing, Stage};
use crate::random::Rng;
use crate::simd::{Backend, Kernel, Lanes, MAX_LANES, Simd};

/// The passes of so many variables lie side by side in a row.
const ROW: usize = MAX_LANES;
/// Walks that go in step, so that the CPU can work on one while another waits.
pub(super) const IN_STEP: usize = 8;
/// Stands for the unit of a pass that is in none, and has no empty cells.
const NO_UNIT: u8 = u8::MAX;

/// The obstacles of [`ROW`] passes.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u16; ROW]);

/// A pass that can find `variable`. It takes `looks`, and one for each empty cell of `unit`.
#[derive(Clone, Copy, Default)]
struct Pass {
    variable: u8,
    unit: u8,
    looks: u16,
}

/// The units and the sums in which a variable's cell is scanned.
struct Homes {
    units: SmallVec<[u8; 16]>,
    sums: Vec<usize>,
}

/// All the other empty cells of a sum count as one obstacle to each of its passes, in these `lanes`.
struct Sum {
    looks: u32,
    lanes: Vec<usize>,
}

/// One walk, at some state.
#[derive(Clone)]
struct Walker {
    obstacles: Vec<Row>,
    /// The variables that are still empty, a row's worth in each word.
    empty: [u32; 256 / ROW],
    /// The empty cells of each unit and of each sum.
    units: [u8; 256],
    sums: Vec<u16>,
    whole_scan: u32,
}

/// One stage, laid out for walking through it many times.
pub(super) struct Course {
    /// The most passes that find one variable. So many rows in turn are about the same variables.
    depth: usize,
    passes: Vec<Pass>,
    /// For each variable, the rows of the obstacles that its move removes.
    removes: Vec<Row>,
    homes: Vec<Homes>,
    sums: Vec<Sum>,
    looks_at_a_cell: u32,
    start: Walker,
    walkers: Vec<Walker>,
}

impl Course {
    pub fn new(stage: &Stage, placing: Placing) -> Self {
        let (rules, marks, entries) = (stage.start.rules(), stage.start.marks(), stage.entries());
        let (numbering, sums) = (Numbering::new(rules, &entries), placing.sums(rules));
        let around = |cell| rules.around(cell).iter().filter(move |_| placing.has_hidden());
        let homes = |&Candidate { cell, .. }| Homes {
            units: around(cell).map(|unit| unit.index() as u8).collect(),
            sums: (0..sums.len()).filter(|&sum| sums[sum].area.contains(cell)).collect(),
        };
        let homes: Vec<Homes> = entries.iter().map(homes).collect();
        let most_homes = homes.iter().map(|homes| homes.units.len() + homes.sums.len()).max();
        let depth = most_homes.unwrap_or(0) + usize::from(placing.has_naked());
        let (rows, empty) = (depth * entries.len().div_ceil(ROW), stage.start.empty_cells());
        let mut start = Walker {
            // A lane that is no pass keeps its obstacle.
            obstacles: vec![Row([1; ROW]); rows],
            empty: [u32::MAX; 256 / ROW],
            units: [0; 256],
            sums: sums.iter().map(|sum| (sum.area & empty).len() as u16).collect(),
            whole_scan: whole_scan(&stage.start, placing),
        };
        for unit in rules.units() {
            start.units[unit.index()] = (empty & rules.cells_in(unit)).len() as u8;
        }
        let mut passes = vec![Pass::default(); rows * ROW];
        let mut removes = vec![Row([0; ROW]); rows * entries.len()];
        let mut sums: Vec<Sum> = sums
            .iter()
            .map(|sum| Sum { looks: sum.cells.len() as u32, lanes: Vec::new() })
            .collect();
        for (variable, &Candidate { cell, digit }) in entries.iter().enumerate() {
            let mut lanes = (0..).map(|nth| (variable / ROW * depth + nth) * ROW + variable % ROW);
            let mut add = |pass, rivals: &mut dyn Iterator<Item = Candidate>| {
                let (lane, mut obstacles) = (lanes.next().unwrap_or_default(), 0);
                for (bit, rival) in rivals.enumerate() {
                    obstacles |= 1 << bit;
                    for mover in numbering.clearing(rival) {
                        removes[mover * rows + lane / ROW].0[lane % ROW] |= 1 << bit;
                    }
                }
                (passes[lane], start.obstacles[lane / ROW].0[lane % ROW]) = (pass, obstacles);
            };
            for &unit in around(cell) {
                let rivals = (marks.cells(digit) & rules.cells_in(unit)).without(cell);
                let pass = Pass { variable: variable as u8, unit: unit.index() as u8, looks: 0 };
                add(pass, &mut rivals.iter().map(|at| Candidate::new(at, digit)));
            }
            if placing.has_naked() {
                let rivals = marks.digits(cell).without(digit);
                let pass =
                    Pass { variable: variable as u8, unit: NO_UNIT, looks: rules.size() as u16 };
                add(pass, &mut rivals.iter().map(|other| Candidate::new(cell, other)));
            }
            for (&sum, lane) in homes[variable].sums.iter().zip(lanes) {
                passes[lane] =
                    Pass { variable: variable as u8, unit: NO_UNIT, looks: sums[sum].looks as u16 };
                start.obstacles[lane / ROW].0[lane % ROW] = u16::from(start.sums[sum] > 1);
                sums[sum].lanes.push(lane);
            }
        }
        let looks_at_a_cell = u32::from(placing.has_naked()) * rules.size() as u32;
        let walkers = vec![start.clone(); IN_STEP];
        Self { depth, passes, removes, homes, sums, looks_at_a_cell, start, walkers }
    }

    /// The number of cells that the stage fills.
    pub fn len(&self) -> usize {
        self.homes.len()
    }

    /// Makes a walk for each of `looks`, and adds to it the looks that the walk takes. `met` has for
    /// each number of moves made the sum of the moves on offer then, and of their squares.
    pub fn walk(&mut self, rng: &mut Rng, looks: &mut [f64; IN_STEP], met: &mut [Met]) {
        let mut walkers = std::mem::take(&mut self.walkers);
        walkers.iter_mut().for_each(|walker| walker.restart(&self.start));
        Backend::current().run(Walks { course: self, walkers: &mut walkers, rng, looks, met });
        self.walkers = walkers;
    }
}

/// The moves on offer to the walks at one depth, and their squares, summed.
pub(super) type Met = [u64; 2];

struct Walks<'a> {
    course: &'a Course,
    walkers: &'a mut [Walker],
    rng: &'a mut Rng,
    looks: &'a mut [f64; IN_STEP],
    met: &'a mut [Met],
}

impl Kernel for Walks<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let Self { course, walkers, rng, looks, met } = self;
        let rows = course.start.obstacles.len();
        let (nothing, mut found) = (vec![Row([0; ROW]); rows], vec![(0, 0); rows * IN_STEP]);
        let walkers = &mut walkers[..IN_STEP];
        let (mut removes, mut hits) = ([&nothing[..]; IN_STEP], [0; IN_STEP]);
        // Each loop takes one short step for all walkers, which lets the CPU overlap them.
        for met in met {
            for (at, found) in found.chunks_exact_mut(rows).enumerate() {
                let on_offer;
                (hits[at], on_offer) =
                    walkers[at].scan::<S::Wide>(course.depth, removes[at], found);
                *met = [met[0] + on_offer, met[1] + on_offer * on_offer];
            }
            let (mut chosen, mut sets, mut ranks) = ([0; IN_STEP], [0; IN_STEP], [0; IN_STEP]);
            for (at, found) in found.chunks_exact(rows).enumerate() {
                let rank = (((rng.random::<u64>() >> 32) * u64::from(hits[at])) >> 32) as u32;
                let row = found.partition_point(|&(_, before)| before <= rank) - 1;
                (chosen[at], sets[at], ranks[at]) = (row * ROW, found[row].0, rank - found[row].1);
            }
            let (lanes, mut spent) = (members_of_rank(sets, ranks), [0; IN_STEP]);
            for (at, walker) in walkers.iter_mut().enumerate() {
                let Pass { variable, unit, looks } = course.passes[chosen[at] + lanes[at] as usize];
                let price = u32::from(looks) + u32::from(walker.units[usize::from(unit)]);
                spent[at] = (walker.whole_scan + price) as i32;
                walker.fill(variable.into(), course);
                removes[at] = &course.removes[usize::from(variable) * rows..][..rows];
            }
            // A state costs (whole scan + mean price of the hits) / (hits + 1). The price of the hit
            // that was drawn stands for that mean.
            for at in 0..IN_STEP {
                looks[at] += f64::from(spent[at]) / f64::from(hits[at] as i32 + 1);
            }
        }
    }
}

impl Walker {
    fn restart(&mut self, start: &Self) {
        self.obstacles.copy_from_slice(&start.obstacles);
        self.sums.copy_from_slice(&start.sums);
        (self.empty, self.units, self.whole_scan) = (start.empty, start.units, start.whole_scan);
    }

    /// Takes away the obstacles `removed`. Notes for each row the passes that succeed, and how many
    /// do before it. Gives the number of all, and of the moves that they find.
    #[inline(always)]
    fn scan<V: Lanes>(
        &mut self,
        depth: usize,
        removed: &[Row],
        found: &mut [(u32, u32)],
    ) -> (u32, u64) {
        let (mut hits, mut on_offer, mut row) = (0, 0, 0);
        let (obstacles, removed) = (&mut self.obstacles[..found.len()], &removed[..found.len()]);
        for empty in self.empty {
            if row == found.len() {
                break;
            }
            let mut offered = 0;
            for row in row..row + depth {
                let mut clear = 0;
                for first in (0..ROW).step_by(V::LANES) {
                    let (mut left, mut gone) = (V::splat(0), V::splat(0));
                    left.lanes_mut().copy_from_slice(&obstacles[row].0[first..][..V::LANES]);
                    gone.lanes_mut().copy_from_slice(&removed[row].0[first..][..V::LANES]);
                    left = left.without(gone);
                    obstacles[row].0[first..][..V::LANES].copy_from_slice(left.lanes());
                    clear |= left.zero_lanes() << first;
                }
                found[row] = (clear & empty, hits);
                hits += (clear & empty).count_ones();
                offered |= clear;
            }
            on_offer += (offered & empty).count_ones();
            row += depth;
        }
        (hits, on_offer.into())
    }

    #[inline(always)]
    fn fill(&mut self, variable: usize, course: &Course) {
        self.empty[variable / ROW] &= !(1 << (variable % ROW));
        self.whole_scan -= course.looks_at_a_cell;
        for &unit in &course.homes[variable].units {
            self.whole_scan -= 2 * u32::from(self.units[usize::from(unit)]) - 1;
            self.units[usize::from(unit)] -= 1;
        }
        for &sum in &course.homes[variable].sums {
            self.sums[sum] -= 1;
            let Sum { looks, lanes } = &course.sums[sum];
            match self.sums[sum] {
                0 => self.whole_scan -= looks,
                1 => lanes.iter().for_each(|lane| self.obstacles[lane / ROW].0[lane % ROW] = 0),
                _ => {}
            }
        }
    }
}
