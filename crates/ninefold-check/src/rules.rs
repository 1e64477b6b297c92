//! The six rules. Each keeps one promise: a solution that uses only live marks before a line uses
//! only live marks after it. A contradiction says that there is no such solution.

use crate::marks::{Cell, Constraint, Mark, Marks};
use crate::record::{Case, Grid, Line};
use crate::{MOST_DEPTH, MOST_TRIES, MOST_UNFILLABLE_CELLS};

/// Where lines lead.
pub enum End {
    Live(Marks),
    Contradiction,
}

type Checked = Result<End, String>;

pub struct Rules {
    givens: Grid,
    tries_left: u32,
    pub assumes_unique: bool,
}

impl Rules {
    pub fn new(givens: Grid) -> Self {
        Self { givens, tries_left: MOST_TRIES, assumes_unique: false }
    }

    pub fn follow(&mut self, lines: &[Line], live: Marks, depth: usize) -> Checked {
        if depth > MOST_DEPTH {
            return Err(format!("it is nested deeper than the limit of {MOST_DEPTH}"));
        }
        let mut end = End::Live(live);
        for (number, line) in (1_usize..).zip(lines) {
            let End::Live(live) = end else {
                return Err(format!("line {number} comes after a contradiction"));
            };
            end = self.line(line, live, depth).map_err(|why| format!("line {number}: {why}"))?;
        }
        Ok(end)
    }

    fn line(&mut self, line: &Line, live: Marks, depth: usize) -> Checked {
        match line {
            Line::Only { within, marks } => only(*within, marks, live),
            Line::Count { bases, covers, removes } => count(bases, covers, removes, live),
            Line::Deadly { marks } => self.deadly(set(marks), live),
            Line::Unfillable { cells } => self.unfillable(cells, live),
            Line::Suppose { mark, lines } => self.suppose(*mark, lines, live, depth),
            Line::Cases { cases, otherwise, removes } => {
                self.cases(cases, otherwise, set(removes), live, depth)
            }
        }
    }

    /// If `mark` leads to a contradiction, it is false.
    fn suppose(&mut self, mark: Mark, lines: &[Line], live: Marks, depth: usize) -> Checked {
        let end = self.follow(lines, live.taking(&[mark]), depth + 1);
        match end.map_err(|why| format!("supposing {mark}, {why}"))? {
            End::Contradiction => Ok(End::Live(live.without(mark))),
            End::Live(_) => Err(format!("supposing {mark} leads to no contradiction")),
        }
    }

    /// A solution has a mark of some case or else none of them, so what every branch rules out is
    /// false.
    fn cases(
        &mut self,
        cases: &[Case],
        otherwise: &[Line],
        removes: Marks,
        live: Marks,
        depth: usize,
    ) -> Checked {
        let covered = cases.iter().flat_map(|case| &case.marks).copied().collect();
        let branches = cases.iter().map(|case| (live.taking(&case.marks), &case.lines[..]));
        let mut end = End::Contradiction;
        for (index, (start, lines)) in branches.chain([(live - covered, otherwise)]).enumerate() {
            let name = || match cases.get(index) {
                Some(_) => format!("case {}", index + 1),
                None => "the branch `otherwise`".to_owned(),
            };
            let branch = self.follow(lines, start, depth + 1);
            if let End::Live(left) = branch.map_err(|why| format!("in {}, {why}", name()))? {
                if let Some(mark) = (left & removes).first() {
                    return Err(format!("{} leaves {mark} possible", name()));
                }
                end = End::Live(live - removes);
            }
        }
        Ok(end)
    }

    /// A solution would fill each of these cells with one of its two marks. A unit with `n` of the
    /// cells has `n` digits in them, so the other mark of every cell gives a second solution.
    fn deadly(&mut self, pattern: Marks, live: Marks) -> Checked {
        if pattern == Marks::NONE {
            return Err("the deadly pattern is empty".into());
        }
        for mark in pattern.iter() {
            if self.givens.get(mark.cell).is_some() {
                return Err(format!("{} is a given, so its digit cannot be swapped", mark.cell));
            }
            if let Some(way_out) = ((live & Marks::in_cell(mark.cell)) - pattern).first() {
                return Err(format!("{way_out} is a way out of the deadly pattern"));
            }
            let is_pair = |within: &Constraint| (within.marks() & pattern).iter().count() == 2;
            if let Some(within) = mark.constraints().iter().find(|within| !is_pair(within)) {
                return Err(format!("{within} does not have two marks of the deadly pattern"));
            }
        }
        self.assumes_unique = true;
        Ok(End::Contradiction)
    }

    /// The only search here. It looks at a few cells alone, never at the rest of the grid.
    fn unfillable(&mut self, cells: &[Cell], live: Marks) -> Checked {
        if cells.len() > MOST_UNFILLABLE_CELLS {
            return Err(format!("it has more cells than the limit of {MOST_UNFILLABLE_CELLS}"));
        }
        let Some((&cell, others)) = cells.split_first() else {
            return Err("its cells can be filled without a conflict".into());
        };
        for mark in (live & Marks::in_cell(cell)).iter() {
            let beyond = || format!("it takes more tries than the limit of {MOST_TRIES}");
            self.tries_left = self.tries_left.checked_sub(1).ok_or_else(beyond)?;
            self.unfillable(others, live.taking(&[mark]))?;
        }
        Ok(End::Contradiction)
    }
}

/// A constraint has a true mark, which is live, so it is one of `marks`.
fn only(within: Constraint, marks: &[Mark], live: Marks) -> Checked {
    if let Some(other) = ((live & within.marks()) - set(marks)).first() {
        return Err(format!("for {within}, {other} is still possible"));
    }
    Ok(if marks.is_empty() { End::Contradiction } else { End::Live(live.taking(marks)) })
}

/// Call a mark's number of covers less its number of bases its surplus. Every constraint has one
/// true mark, so the surpluses of the true marks add up to the rank. If no live mark has a negative
/// surplus, no true mark has one above the rank, and the rank is not negative.
fn count(bases: &[Constraint], covers: &[Constraint], removes: &[Mark], live: Marks) -> Checked {
    let place = |mark: Mark| mark.cell.index() * 9 + usize::from(mark.digit);
    let (mut surplus, mut rank) = ([0_i32; 729], 0);
    for (constraints, change) in [(covers, 1), (bases, -1)] {
        for constraint in constraints {
            rank += change;
            constraint.marks().iter().for_each(|mark| surplus[place(mark)] += change);
        }
    }
    let in_bases = bases.iter().fold(Marks::NONE, |marks, base| marks | base.marks());
    if let Some(mark) = (live & in_bases).iter().find(|&mark| surplus[place(mark)] < 0) {
        return Err(format!("{mark} is in more bases than covers"));
    }
    if rank < 0 {
        return Ok(End::Contradiction);
    }
    match removes.iter().find(|&&mark| surplus[place(mark)] <= rank) {
        Some(mark) => Err(format!("{mark} is in too few covers to be removed at rank {rank}")),
        None => Ok(End::Live(live - set(removes))),
    }
}

fn set(marks: &[Mark]) -> Marks {
    marks.iter().copied().collect()
}
