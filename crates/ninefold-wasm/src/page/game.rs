//! The rules of play: what a move does to the digits and the pencil marks.

use ninefold::Error;
use ninefold::board::{Candidate, Cell, CellSet, Digit, Grid, Marks, Position};
use ninefold::format::Record;
use serde::{Deserialize, Serialize};

use super::code::Coded;

/// What a player has on the grid. Unlike a [`Position`], any of it may clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Coded", try_from = "Coded")]
pub struct Game {
    pub givens: Grid,
    /// The givens and the entries.
    pub grid: Grid,
    /// The pencil marks as written.
    pub marks: Marks,
    /// Whether the marks are meant as all that is possible, so that a missing one is ruled out.
    /// Until then they are jottings, and nothing is concluded from them.
    pub marked: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Writes the digit, or takes it out if it is there. So do `Mark` and `Give`.
    Enter(Candidate),
    Mark(Candidate),
    Give(Candidate),
    /// Puts a mark back, as advice says to.
    Restore(Candidate),
    /// Takes out the entry, or else the marks.
    Erase {
        cell: Cell,
    },
    /// Takes out whatever is there, a given too.
    Take {
        cell: Cell,
    },
    FillMarks,
    ClearMarks,
    Restart,
    /// Drops the marks that this start had ruled out, for a puzzle that rests on its marks.
    Within(Box<Game>),
    /// Makes a step of a hint.
    Step {
        placements: Vec<Candidate>,
        eliminations: Vec<Candidate>,
    },
}

/// A game as the page draws it.
#[derive(Serialize)]
pub struct View {
    game: Game,
    /// The same puzzle with no entry and no mark.
    start: Game,
    puzzle: Grid,
    grid: Grid,
    marks: String,
    clashes: CellSet,
    /// How many more times each digit has to be written.
    left: [usize; 9],
    givens: usize,
    solved: bool,
}

impl Game {
    pub fn new(givens: Grid) -> Self {
        Self { givens, grid: givens, marks: Marks::EMPTY, marked: false }
    }

    /// Marks are shown only if the record tells more by them than its digits do.
    pub fn read(record: &Record) -> Self {
        let start = Self::new(*record.givens());
        match record.position() {
            Ok(at) if at.has_removed_marks() => {
                Self { grid: *at.grid(), marks: *at.marks(), marked: true, ..start }
            }
            Ok(at) => Self { grid: *at.grid(), ..start },
            Err(_) => start,
        }
    }

    /// What the engine reasons from. Fails if the givens clash.
    pub fn position(&self) -> Result<Position, Error> {
        let position = Position::new(self.givens)?.with_entries(&self.grid);
        Ok(if self.marked { position.with_marks(&self.marks) } else { position })
    }

    pub fn view(self) -> View {
        let clashes: CellSet = self.grid.clashes().flat_map(|clash| clash.cells).collect();
        let written = |digit| self.grid.digits().filter(|entry| entry.digit == digit).count();
        View {
            game: self,
            start: Self::new(self.givens),
            puzzle: self.givens,
            grid: self.grid,
            marks: self.marks.to_string(),
            clashes,
            left: Digit::ALL.map(|digit| 9_usize.saturating_sub(written(digit))),
            givens: self.givens.filled().len(),
            solved: self.grid.is_full() && clashes.is_empty(),
        }
    }

    pub fn after(mut self, played: &Move) -> Self {
        match *played {
            Move::Enter(Candidate { cell, .. }) | Move::Erase { cell }
                if self.givens.get(cell).is_some() => {}
            Move::Enter(entry) => {
                if self.lift(entry.cell) != Some(entry.digit) {
                    self.place(entry);
                }
            }
            Move::Mark(mark) => {
                if self.grid.get(mark.cell).is_none() && !self.marks.remove(mark) {
                    self.marks.insert(mark);
                    self.marked |= self.has_marks_everywhere();
                }
            }
            Move::Restore(mark) => self.marks.insert(mark),
            Move::Give(given) => {
                let was_given = self.givens.get(given.cell) == Some(given.digit);
                self.lift(given.cell);
                if !was_given {
                    self.givens.set(given.cell, given.digit);
                    self.place(given);
                }
            }
            Move::Erase { cell } | Move::Take { cell } => {
                if self.lift(cell).is_none() {
                    self.clear_marks(cell);
                }
            }
            Move::FillMarks => (self.marks, self.marked) = (Marks::of(&self.grid), true),
            Move::ClearMarks => (self.marks, self.marked) = (Marks::EMPTY, false),
            Move::Restart => self = Self::new(self.givens),
            Move::Within(ref start) => {
                let is_allowed = |mark: &Candidate| {
                    start.marks.contains(*mark) || start.grid.get(mark.cell).is_some()
                };
                self.marks = self.marks.iter().filter(is_allowed).collect();
            }
            Move::Step { ref placements, ref eliminations } => {
                if !self.marked && !eliminations.is_empty() {
                    self = self.after(&Move::FillMarks);
                }
                for &mark in eliminations {
                    self.marks.remove(mark);
                }
                for &entry in placements {
                    if self.grid.get(entry.cell).is_none() {
                        self.place(entry);
                    }
                }
            }
        }
        self
    }

    pub fn has_marks_everywhere(&self) -> bool {
        let is_marked = |cell| !self.marks.digits(cell).is_empty();
        !self.marks.is_empty() && (!self.grid.filled()).iter().all(is_marked)
    }

    fn place(&mut self, Candidate { cell, digit, .. }: Candidate) {
        self.grid.set(cell, digit);
        self.clear_marks(cell);
        for peer in cell.peers() {
            self.marks.remove(Candidate::new(peer, digit));
        }
    }

    /// Empties a cell. Where missing marks count, those that its digit had cleared come back.
    fn lift(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.grid.get(cell)?;
        let before = Marks::of(&self.grid);
        self.grid.clear(cell);
        self.givens.clear(cell);
        if self.marked {
            for freed in Marks::of(&self.grid).iter().filter(|&mark| !before.contains(mark)) {
                self.marks.insert(freed);
            }
        }
        Some(digit)
    }

    fn clear_marks(&mut self, cell: Cell) {
        for digit in self.marks.digits(cell) {
            self.marks.remove(Candidate::new(cell, digit));
        }
    }
}
