//! Which earlier line removed each mark, so that every line can name what it follows from.

use crate::board::{Candidate, CellSet, Marks};
use crate::logic::Constraint;
use crate::wording::terms::{Form, Term};
use crate::wording::text::{Text, say};

/// Something that an argument has established.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact<'a> {
    /// One of these marks is true.
    OneOf(&'a [Candidate]),
    /// This mark is false.
    Not(Candidate),
}

impl Term for Fact<'_> {
    fn write(&self, text: &mut Text, _: Form) {
        match *self {
            Self::OneOf([mark]) => mark.write(text, Form::Is),
            Self::OneOf(marks @ [first, ..]) if marks.iter().all(|m| m.digit == first.digit) => {
                let cells: CellSet = marks.iter().map(|mark| mark.cell).collect();
                let digit = first.digit;
                say!(text, "{digit} in {cells:short}", "{digit} в {cells:short}", digit, cells);
            }
            Self::OneOf(marks) => marks.write(text, Form::Or),
            Self::Not(mark) => mark.write(text, Form::Not),
        }
    }
}

pub(super) struct Trail<'a> {
    live: Marks,
    removed: Vec<(Candidate, Fact<'a>)>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(live: Marks) -> Self {
        Self { live, removed: Vec::new() }
    }

    pub(super) fn length(&self) -> usize {
        self.removed.len()
    }

    /// Forgets all that came after it had this `length`.
    pub(super) fn rewind(&mut self, length: usize) {
        for (mark, _) in self.removed.drain(length..) {
            self.live.insert(mark);
        }
    }

    pub(super) fn take(&mut self, marks: &'a [Candidate]) {
        let Some(first) = marks.first() else { return };
        let own = self.live.digits(first.cell).iter().map(|d| Candidate::new(first.cell, d));
        let seen: CellSet = self.live.cells(first.digit) & first.cell.peers();
        for rival in own.chain(seen.iter().map(|cell| Candidate::new(cell, first.digit))) {
            if marks.iter().all(|&mark| conflict(mark, rival)) {
                self.remove_by(rival, Fact::OneOf(marks));
            }
        }
    }

    pub(super) fn remove(&mut self, marks: &[Candidate]) {
        marks.iter().for_each(|&mark| self.remove_by(mark, Fact::Not(mark)));
    }

    fn remove_by(&mut self, mark: Candidate, fact: Fact<'a>) {
        if self.live.remove(mark) {
            self.removed.push((mark, fact));
        }
    }

    /// The facts that removed the marks that `matter`, the earliest first.
    pub(super) fn causes(&self, matter: impl Fn(Candidate) -> bool) -> Vec<Fact<'a>> {
        let mut causes: Vec<_> =
            self.removed.iter().filter(|(mark, _)| matter(*mark)).map(|&(_, fact)| fact).collect();
        causes.dedup();
        causes
    }
}

fn conflict(one: Candidate, other: Candidate) -> bool {
    if one.digit == other.digit { one.cell.sees(other.cell) } else { one.cell == other.cell }
}

pub(super) fn holds(constraint: Constraint, mark: Candidate) -> bool {
    match constraint {
        Constraint::Cell(cell) => cell == mark.cell,
        Constraint::Unit(unit, digit) => digit == mark.digit && unit.cells().contains(mark.cell),
    }
}
