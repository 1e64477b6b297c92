//! The graph listed state by state, straight from the definitions. It shares no code with the
//! library: no formula, no stages, no bit sets of cells.

use std::collections::BTreeMap;
use std::sync::LazyLock;

static UNITS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let kinds: [fn(usize) -> usize; 3] = [|at| at / 9, |at| at % 9, |at| at / 27 * 3 + at % 9 / 3];
    let unit = |index: usize| (0..81).filter(|&at| kinds[index / 9](at) == index % 9).collect();
    (0..27).map(unit).collect()
});

/// The marks of each cell, with bit d for digit d.
pub type Marks = [u16; 81];
/// Gives the marks that one round removes.
pub type Rung = fn(&Marks) -> Marks;

pub struct Rules {
    pub hidden: bool,
    pub naked: bool,
    pub ladder: Vec<Rung>,
}

#[derive(Default)]
pub struct Listing {
    pub states: u128,
    pub moves: u128,
    pub cells_left: usize,
    /// For each stage, each state's cells filled since it began and its moves within the stage.
    pub stages: Vec<Vec<(i32, i32)>>,
}

fn places(marks: &Marks, unit: &[usize], digit: u8) -> Vec<usize> {
    unit.iter().copied().filter(|&at| marks[at] >> digit & 1 == 1).collect()
}

fn fill(marks: &mut Marks, cell: usize, digit: u8) {
    marks[cell] = 0;
    for unit in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
        UNITS[unit].iter().for_each(|&peer| marks[peer] &= !(1 << digit));
    }
}

fn moves(marks: &Marks, rules: &Rules) -> BTreeMap<usize, u8> {
    let mut found = BTreeMap::new();
    for unit in UNITS.iter().filter(|_| rules.hidden) {
        for digit in 1..=9 {
            let mut fits = unit.iter().filter(|&&at| marks[at] >> digit & 1 == 1);
            if let (Some(&only), None) = (fits.next(), fits.next()) {
                found.insert(only, digit);
            }
        }
    }
    for cell in (0..81).filter(|&cell| rules.naked && marks[cell].count_ones() == 1) {
        found.insert(cell, marks[cell].trailing_zeros() as u8);
    }
    found
}

pub fn locked(marks: &Marks) -> Marks {
    let mut removed = [0; 81];
    for (inner, outer) in UNITS.iter().flat_map(|one| UNITS.iter().map(move |other| (one, other))) {
        if inner.iter().filter(|at| outer.contains(at)).count() != 3 {
            continue;
        }
        for digit in 1..=9 {
            let fits = places(marks, inner, digit);
            if !fits.is_empty() && fits.iter().all(|at| outer.contains(at)) {
                outer
                    .iter()
                    .filter(|at| !inner.contains(at))
                    .for_each(|&at| removed[at] |= 1 << digit);
            }
        }
    }
    removed
}

/// By sets of digits, where the library goes by sets of cells.
pub fn split(marks: &Marks) -> Marks {
    let mut removed = [0; 81];
    for unit in UNITS.iter() {
        for digits in (2_u16..1 << 10).step_by(2) {
            let within = |at: &&usize| marks[**at] != 0 && marks[**at] & !digits == 0;
            if unit.iter().filter(within).count() == digits.count_ones() as usize {
                unit.iter().filter(|at| !within(at)).for_each(|&at| removed[at] |= digits);
            }
        }
    }
    removed
}

pub fn x_wing(marks: &Marks) -> Marks {
    let mut removed = [0; 81];
    for lines in [&UNITS[..9], &UNITS[9..18]] {
        for digit in 1..=9 {
            let slots = |line: usize| -> Vec<usize> {
                (0..9).filter(|&slot| marks[lines[line][slot]] >> digit & 1 == 1).collect()
            };
            for (first, second) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
                if slots(first).len() == 2 && slots(first) == slots(second) {
                    for line in (0..9).filter(|&line| line != first && line != second) {
                        slots(first)
                            .iter()
                            .for_each(|&slot| removed[lines[line][slot]] |= 1 << digit);
                    }
                }
            }
        }
    }
    removed
}

fn round(marks: &mut Marks, rules: &Rules) -> bool {
    let before = *marks;
    rules.ladder.iter().any(|rung| {
        let removed = rung(&before);
        *marks = std::array::from_fn(|at| before[at] & !removed[at]);
        *marks != before
    })
}

/// Lists the graph from a table of digits, 0 for empty, with the marks that are `kept`.
pub fn list(table: [u8; 81], kept: Marks, rules: &Rules) -> Listing {
    let mut marks = kept;
    for cell in (0..81).filter(|&cell| table[cell] != 0) {
        fill(&mut marks, cell, table[cell]);
    }
    let mut listing = Listing::default();
    let mut layer = BTreeMap::from([(table, marks)]);
    let mut depth = 0;
    while !layer.is_empty() {
        let mut next = BTreeMap::new();
        for (table, mut marks) in layer {
            let mut offered = moves(&marks, rules);
            if offered.is_empty() || listing.states == 0 {
                if let Some(ended) = listing.stages.last_mut() {
                    ended.push((depth, 0));
                }
                while offered.is_empty() && round(&mut marks, rules) {
                    offered = moves(&marks, rules);
                }
                listing.stages.extend((!offered.is_empty()).then(Vec::new));
                listing.cells_left = table.iter().filter(|&&digit| digit == 0).count();
                depth = 0;
            }
            listing.states += 1;
            listing.moves += offered.len() as u128;
            if let Some(stage) = listing.stages.last_mut().filter(|_| !offered.is_empty()) {
                stage.push((depth, offered.len() as i32));
            }
            for (cell, digit) in offered {
                let (mut table, mut marks) = (table, marks);
                table[cell] = digit;
                fill(&mut marks, cell, digit);
                let earlier = next.insert(table, marks);
                assert!(earlier.is_none_or(|same| same == marks), "the table must fix the marks");
            }
        }
        (layer, depth) = (next, depth + 1);
    }
    listing
}
