//! Puzzles of the right shape, and small changes to them that keep the solution unique.

use crate::board::classic::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::board::{Candidate, Cell, CellSet, Grid, Marks, Rules, Unit};
use crate::generate::{Order, Puzzle, Symmetry, random_member};
use crate::random::Rng;
use crate::search::{self, Dig, Problem, Search};
use crate::survey::random_grid;

/// Drafts puzzles whose givens may stand anywhere that the symmetry allows.
pub(in crate::generate) struct Drafter<'a> {
    order: &'a Order,
    /// Those that may be given or not.
    orbits: Vec<CellSet>,
    /// The cells that are always given.
    pub(super) kept: CellSet,
    /// Whether to keep the givens apart. Two in a line of a box rule out less between them and leave
    /// pairs behind, so very hard puzzles are far more common among those that have few such.
    spreads: bool,
}

impl<'a> Drafter<'a> {
    pub fn new(order: &'a Order) -> Self {
        let (mut orbits, kept) = (order.symmetry.orbits(9), order.kept_cells());
        orbits.retain(|orbit| !orbit.intersects(kept));
        Self { order, orbits, kept, spreads: order.resistance() > 0.0 }
    }

    /// A random full grid, with any digits that are to be kept.
    pub(super) fn grid(&self, rng: &mut Rng) -> Grid {
        let Some(mut grid) = self.order.keep.as_ref().map(|own| *own.grid()) else {
            return random_grid(rng);
        };
        let mut cells = Vec::from_iter(CellSet::ALL - grid.filled());
        cells.shuffle(rng);
        for cell in cells {
            let mut digits = Vec::from_iter(Marks::of(&grid, Rules::classic()).digits(cell));
            digits.shuffle(rng);
            for digit in digits {
                grid.set(cell, digit);
                if search::has_solution(&grid) {
                    break;
                }
            }
        }
        grid
    }

    /// Digs a random grid down to a clue count that the order allows, or as far as it goes.
    pub fn fresh(&self, rng: &mut Rng) -> Puzzle {
        let solution = self.grid(rng);
        let aim = match &self.order.clues {
            Some(clues) => rng.random_range(*clues.start() as u32..=(*clues.end()).min(81) as u32),
            None => 0,
        };
        self.dug(Puzzle::classic(solution, solution), aim as usize, rng)
    }

    /// Whether the order is met by any grid that is dug as far as it goes, one clue at a time.
    pub fn takes_any_minimal(&self) -> bool {
        let Order { keep, pattern, clues, symmetry, .. } = self.order;
        let is_free = keep.is_none() && pattern.is_none() && clues.is_none();
        is_free && *symmetry == Symmetry::None && !self.order.asks_for_difficulty()
    }

    /// For [such an order](Self::takes_any_minimal), the [fresh](Self::fresh) draft of each of
    /// `rngs`. They are dug side by side.
    pub fn fresh_together(rngs: impl Iterator<Item = Rng>) -> Vec<Puzzle> {
        let start = |mut rng| {
            let (givens, mut order) = (random_grid(&mut rng), Cell::ALL);
            order.shuffle(&mut rng);
            (Dig { givens, order }, givens)
        };
        let (mut digs, solutions): (Vec<_>, Vec<_>) = rngs.map(start).unzip();
        search::dig_all(&mut digs);
        digs.iter()
            .zip(solutions)
            .map(|(dig, solution)| Puzzle::classic(dig.givens, solution))
            .collect()
    }

    /// Adds one clue, with its images under the symmetry.
    pub fn eased(&self, puzzle: &Puzzle, rng: &mut Rng) -> Option<Puzzle> {
        let filled = puzzle.givens.filled();
        let room = self.order.clue_range().end().saturating_sub(filled.len());
        let fits = |orbit: &CellSet| !orbit.intersects(filled) && orbit.len() <= room;
        let orbit = *self.orbits_where(fits).choose(rng).filter(|_| !self.order.minimal)?;
        let mut eased = puzzle.clone();
        eased.reveal(orbit);
        Some(eased)
    }

    /// Takes out a clue or two, changes to another solution that this lets in, adds clues until
    /// that is unique, and digs down to `aim` clues again.
    pub fn swapped(&self, puzzle: &Puzzle, aim: usize, rng: &mut Rng) -> Puzzle {
        let mut next = puzzle.clone();
        let filled = next.givens.filled();
        let given = self.orbits_where(|orbit| orbit.intersects(filled));
        let how_many = 1 + usize::from(rng.random_ratio(1, 6));
        for &orbit in given.sample(rng, how_many) {
            orbit.iter().for_each(|cell| next.givens.clear(cell));
        }
        if let Some(other) = random_solution(&next.givens, rng) {
            next.solution = other;
        }
        while let Some(rival) = Search::new(&next.givens).find(|rival| *rival != next.solution) {
            let differing: CellSet = Cell::ALL
                .into_iter()
                .filter(|&cell| rival.get(cell) != next.solution.get(cell))
                .collect();
            let apart = self.apart(differing, next.givens.filled());
            let Some(cell) = random_member(apart, rng) else { break };
            next.reveal(self.order.symmetry.closure(CellSet::of(cell), 9));
        }
        self.dug(next, aim, rng)
    }

    /// Those of `cells` that would crowd none of the givens, if that matters and there are any.
    fn apart(&self, cells: CellSet, givens: CellSet) -> CellSet {
        let is_apart = |&cell: &Cell| !self.spreads || crowding(cell, givens) == 0;
        let apart: CellSet = cells.iter().filter(is_apart).collect();
        if apart.is_empty() { cells } else { apart }
    }

    /// Removes clues in random order, or the most crowded first, wherever the solution stays unique,
    /// until `aim` are left.
    fn dug(&self, mut puzzle: Puzzle, aim: usize, rng: &mut Rng) -> Puzzle {
        let (aim, fewest) =
            if self.order.minimal { (0, 0) } else { (aim, *self.order.clue_range().start()) };
        let mut filled = puzzle.givens.filled();
        let mut given = self.orbits_where(|orbit| orbit.intersects(filled));
        given.shuffle(rng);
        for turn in 0..given.len() {
            if filled.len() <= aim {
                break;
            }
            if self.spreads {
                let crowded = |&at: &usize| given[at].first().map(|cell| crowding(cell, filled));
                let most = (turn..given.len()).max_by_key(crowded).unwrap_or(turn);
                given.swap(turn, most);
            }
            let orbit = given[turn];
            if filled.len() - orbit.len() >= fewest && puzzle.try_clearing(orbit, filled) {
                filled -= orbit;
            }
        }
        puzzle
    }

    fn orbits_where(&self, wanted: impl Fn(&CellSet) -> bool) -> Vec<CellSet> {
        self.orbits.iter().copied().filter(wanted).collect()
    }
}

impl Puzzle {
    fn reveal(&mut self, cells: CellSet) {
        for cell in cells {
            if let Some(digit) = self.solution.get(cell) {
                self.givens.set(cell, digit);
            }
        }
    }

    /// Clears `cells` from the givens, which are `filled`, if the solution stays unique.
    fn try_clearing(&mut self, cells: CellSet, filled: CellSet) -> bool {
        let mut givens = self.givens;
        cells.iter().for_each(|cell| givens.clear(cell));
        let unique = match cells.single().and_then(|cell| Some((cell, self.givens.get(cell)?))) {
            Some((cell, digit)) => {
                let seen = (filled & cell.peers()).iter().filter_map(|peer| givens.get(peer));
                let is_naked_single = seen.collect::<crate::board::DigitSet>().len() == 8;
                let barred = || Problem::from(&givens).without(Candidate::new(cell, digit));
                is_naked_single || !search::has_solution(barred())
            }
            None => search::solve_grid(&givens).unique().is_ok(),
        };
        if unique {
            self.givens = givens;
        }
        unique
    }
}

/// How many of `givens` share both the box and a line with `cell`.
fn crowding(cell: Cell, givens: CellSet) -> usize {
    let [row, column, block] = cell.units().map(Unit::cells);
    (givens & cell.peers() & block & (row | column)).len()
}

/// A solution that has some random mark of `givens`, if a few tries find one.
fn random_solution(givens: &Grid, rng: &mut Rng) -> Option<Grid> {
    let (marks, empty) = (Marks::of(givens, Rules::classic()), CellSet::ALL - givens.filled());
    (0..4).find_map(|_| {
        let cell = random_member(empty, rng)?;
        let mut tried = *givens;
        tried.set(cell, marks.digits(cell).iter().choose(rng)?);
        Search::new(&tried).next()
    })
}
