//! Forcing chains, nets and nested chains as indented arguments, one inference a line.

mod inference;
mod trail;

use std::slice;

use self::trail::{Fact, Trail, holds};
use super::step::Conclusion;
use super::terms::{Form, Term};
use super::text::{Text, say};
use crate::board::{Candidate, CellSet, DigitSet, Position};
use crate::logic::{Case, Constraint, Line, Step};

pub(super) fn describe(text: &mut Text, line: &Line, step: &Step, before: &Position) {
    let conclusion = Conclusion(step);
    let mut writer = Writer { text, trail: Trail::new(*before.marks()) };
    match line {
        Line::Suppose { mark, lines } => {
            say!(
                writer.text,
                "{mark:is} leads to a contradiction, so {conclusion}.",
                "допущение {mark:is} ведёт к противоречию, поэтому {conclusion}.",
                mark,
                conclusion,
            );
            writer.trail.take(slice::from_ref(mark));
            writer.lines(lines, 1);
        }
        Line::Cases { cases, otherwise, removes } => {
            match Choice::of(cases, otherwise) {
                Some(choice) => say!(
                    writer.text,
                    "{choice}, and in each case {conclusion}.",
                    "{choice}, и в каждом случае {conclusion}.",
                    choice,
                    conclusion,
                ),
                None => say!(
                    writer.text,
                    "in each case {conclusion}.",
                    "в каждом случае {conclusion}.",
                    conclusion,
                ),
            }
            writer.branches(cases, otherwise, Goal { removes, places: &step.placements }, 1);
        }
        _ => {
            say!(writer.text, both "{conclusion}.", conclusion);
            writer.line(line, 1);
        }
    }
}

/// Writes `cases` in indented lines, for a pattern that has shown one of them to hold.
pub(super) fn describe_cases(text: &mut Text, cases: &[Case], step: &Step, before: &Position) {
    let goal = Goal { removes: &step.eliminations, places: &step.placements };
    Writer { text, trail: Trail::new(*before.marks()) }.each_case(cases, goal, 1);
}

/// Cases that are all the marks left in a constraint.
struct Choice<'a>(Constraint, &'a [Case]);

impl<'a> Choice<'a> {
    fn of(cases: &'a [Case], otherwise: &[Line]) -> Option<Self> {
        let [Line::Only { within, marks }] = otherwise else { return None };
        let inside = cases.iter().flat_map(|case| &case.marks).all(|&mark| holds(*within, mark));
        (marks.is_empty() && inside).then_some(Self(*within, cases))
    }

    fn marks(&self) -> impl Iterator<Item = Candidate> {
        self.1.iter().flat_map(|case| case.marks.iter().copied())
    }
}

impl Term for Choice<'_> {
    fn write(&self, text: &mut Text, _: Form) {
        match self.0 {
            Constraint::Cell(cell) => {
                let digits: DigitSet = self.marks().map(|mark| mark.digit).collect();
                say!(text, "{cell} is {digits:or}", "в {cell} стоит {digits:or}", cell, digits);
            }
            Constraint::Unit(unit, digit) => say!(
                text,
                "the {digit} {unit:of} is in {cells:or}",
                "цифра {digit} {unit:in} стоит в {cells:or}",
                digit,
                unit,
                cells = self.marks().map(|mark| mark.cell).collect::<CellSet>(),
            ),
        }
    }
}

/// What every branch must reach: the marks that go, or the digit that this leaves.
#[derive(Clone, Copy)]
struct Goal<'a> {
    removes: &'a [Candidate],
    places: &'a [Candidate],
}

struct Writer<'a, 'text> {
    text: &'text mut Text,
    trail: Trail<'a>,
}

impl<'a> Writer<'a, '_> {
    fn lines(&mut self, lines: &'a [Line], depth: usize) {
        lines.iter().for_each(|line| self.line(line, depth));
    }

    fn line(&mut self, line: &'a Line, depth: usize) {
        match line {
            Line::Only { within, marks } => {
                self.premises(depth, |mark| holds(*within, mark) && !marks.contains(&mark));
                inference::only(self.text, *within, marks);
                self.trail.take(marks);
            }
            Line::Count { bases, covers, removes } => {
                let times =
                    |list: &[Constraint], mark| list.iter().filter(|&&c| holds(c, mark)).count();
                self.premises(depth, |mark| times(bases, mark) > times(covers, mark));
                inference::count(self.text, bases, covers, removes);
                self.trail.remove(removes);
            }
            Line::Deadly { marks } => {
                let cells: CellSet = marks.iter().map(|mark| mark.cell).collect();
                self.premises(depth, |mark| cells.contains(mark.cell) && !marks.contains(&mark));
                inference::deadly(self.text, cells);
            }
            Line::Unfillable { cells } => {
                self.premises(depth, |mark| cells.contains(mark.cell));
                inference::unfillable(self.text, *cells);
            }
            Line::Suppose { mark, lines } => self.suppose(mark, lines, depth),
            Line::Cases { cases, otherwise, removes } => {
                self.cases(cases, otherwise, removes, depth);
            }
        }
    }

    /// Starts a line with the facts that removed the marks that `matter` to it.
    fn premises(&mut self, depth: usize, matter: impl Fn(Candidate) -> bool) {
        let causes = self.trail.causes(matter);
        self.text.line(depth);
        self.text.list(&causes, Form::Plain, |text, fact| fact.write(text, Form::Plain));
        if causes.is_empty() {
            say!(self.text, "As it stands, ", "Уже сейчас ");
        } else {
            self.text.push(" → ");
        }
    }

    fn suppose(&mut self, mark: &'a Candidate, lines: &'a [Line], depth: usize) {
        self.text.line(depth);
        say!(self.text, "Now suppose {mark:is}:", "Теперь допустим, что {mark:is}:", mark);
        let start = self.trail.length();
        self.trail.take(slice::from_ref(mark));
        self.lines(lines, depth + 1);
        say!(self.text, " So {mark:not}.", " Значит, {mark:not}.", mark);
        self.trail.rewind(start);
        self.trail.remove(slice::from_ref(mark));
    }

    fn cases(
        &mut self,
        cases: &'a [Case],
        otherwise: &'a [Line],
        removes: &'a [Candidate],
        depth: usize,
    ) {
        if let Some(choice) = Choice::of(cases, otherwise) {
            self.premises(depth, |mark| holds(choice.0, mark) && choice.marks().all(|m| m != mark));
            say!(self.text, both "{choice}:", choice);
        } else {
            self.text.line(depth);
            say!(self.text, "Now by cases:", "Теперь разберём случаи:");
        }
        self.branches(cases, otherwise, Goal { removes, places: &[] }, depth + 1);
        self.text.line(depth + 1);
        if removes.is_empty() {
            say!(self.text, "Each case is a contradiction.", "Каждый случай ведёт к противоречию.");
        } else {
            say!(
                self.text,
                "In each case {removes:not}.",
                "В каждом случае {removes:not}.",
                removes
            );
        }
        self.trail.remove(removes);
    }

    fn each_case(&mut self, cases: &'a [Case], goal: Goal<'_>, depth: usize) {
        let start = self.trail.length();
        for case in cases {
            self.text.line(depth);
            say!(self.text, "If {it}", "Если {it}", it = Fact::OneOf(&case.marks));
            self.trail.take(&case.marks);
            self.branch(&case.lines, goal, depth + 1);
            self.trail.rewind(start);
        }
    }

    fn branches(&mut self, cases: &'a [Case], otherwise: &'a [Line], goal: Goal<'_>, depth: usize) {
        self.each_case(cases, goal, depth);
        if Choice::of(cases, otherwise).is_none() {
            let start = self.trail.length();
            let marks: Vec<_> = cases.iter().flat_map(|case| case.marks.clone()).collect();
            self.text.line(depth);
            say!(self.text, "If {marks:not}", "Если {marks:not}", marks);
            self.trail.remove(&marks);
            self.branch(otherwise, goal, depth + 1);
            self.trail.rewind(start);
        }
    }

    /// Writes a branch after its "If", and how it reaches the goal unless its last line has said so.
    fn branch(&mut self, lines: &'a [Line], goal: Goal<'_>, depth: usize) {
        self.text.push(if lines.is_empty() { "" } else { ":" });
        self.lines(lines, depth);
        let has_said_it = lines.last().is_some_and(|line| match line {
            Line::Only { marks, .. } => marks.is_empty() || marks == goal.places,
            Line::Count { removes, .. } | Line::Cases { removes, .. } => {
                removes.is_empty() || removes == goal.removes
            }
            Line::Suppose { mark, .. } => goal.removes == [*mark],
            Line::Deadly { .. } | Line::Unfillable { .. } => true,
        });
        if lines.is_empty() {
            say!(self.text, ", then ", ", то ");
        } else if has_said_it {
            return;
        } else {
            self.premises(depth, |mark| goal.removes.contains(&mark));
        }
        match goal.places {
            [] => self.text.term(goal.removes, Form::Not),
            places => self.text.term(places, Form::Is),
        }
        self.text.push(".");
    }
}
