//! Forcing chains, nets and nested chains as indented arguments, one statement a line.

mod inference;

use super::step::Conclusion;
use super::text::{Form, Term, Text, say};
use crate::board::{Candidate, CellSet, DigitSet, Position};
use crate::logic::{Choice, Claim, Constraint, Fact, Line, Statement, Step, outline};

pub(super) fn describe(text: &mut Text, line: &Line, step: &Step, before: &Position) {
    let conclusion = Conclusion(step);
    match line {
        Line::Suppose { mark, .. } => say!(text, argument::REFUTED, mark, conclusion,),
        Line::Cases { cases, otherwise, .. } => {
            match Choice::of(cases, otherwise, before.rules()) {
                Some(choice) => say!(text, argument::EVERY_CHOICE, choice, conclusion,),
                None => {
                    say!(text, argument::EVERY_CASE, conclusion);
                }
            }
        }
        _ => say!(text, "{conclusion}.", conclusion),
    }
    write_statements(text, &outline(line, before));
}

/// Writes each of `statements` on a new line.
pub(super) fn write_statements(text: &mut Text, statements: &[Statement]) {
    text.reserve(64 * statements.len());
    for statement in statements {
        text.line(statement.depth);
        write_claim(text, statement);
        if let Some(mark) = statement.refutes {
            say!(text, argument::SO_NOT, mark);
        }
    }
}

fn write_claim(text: &mut Text, statement: &Statement) {
    match statement.claim {
        Claim::Follows(line) => {
            write_causes(text, statement);
            inference::describe(text, line);
        }
        Claim::Suppose(mark) => {
            say!(text, argument::SUPPOSE, mark);
        }
        Claim::Split(Some(choice)) => {
            write_causes(text, statement);
            say!(text, "{choice}:", choice);
        }
        Claim::Split(None) => say!(text, argument::BY_CASES),
        Claim::Case { marks, removes: None } => {
            say!(text, argument::IF_CASE, it = Fact::OneOf(marks));
        }
        Claim::Case { marks, removes: Some(removes) } => {
            say!(
                text,
                argument::IF_CASE_THEN,
                it = Fact::OneOf(marks),
                removes,
                why = Because(marks, removes)
            )
        }
        Claim::Otherwise(cases) => {
            let marks: Vec<_> = cases.iter().flat_map(|case| case.marks.clone()).collect();
            say!(text, argument::IF_NONE, marks);
        }
        Claim::Removes(removes) => {
            write_causes(text, statement);
            say!(text, "{removes:not}.", removes);
        }
        Claim::Agreed([]) => {
            say!(text, argument::EACH_CASE_FAILS);
        }
        Claim::Agreed(removes) => {
            say!(text, argument::EACH_CASE_REMOVES, removes);
        }
    }
}

fn write_causes(text: &mut Text, statement: &Statement) {
    if statement.causes().next().is_none() {
        return say!(text, argument::AS_IT_STANDS);
    }
    text.list(statement.causes(), Form::Plain, |text, fact| fact.write(text, Form::Plain));
    text.push(" → ");
}

/// Names the rule by which some marks rule out others, unless cells and units alone do.
struct Because<'a>(&'a [Candidate], &'a [Candidate]);

impl Term for Because<'_> {
    fn write(&self, text: &mut Text, _: Form) {
        let mut pairs =
            self.0.iter().flat_map(|&one| self.1.iter().map(move |&other| (one, other)));
        if let Some(rule) = pairs.find_map(|(one, other)| text.rules.cause(one, other)) {
            say!(text, variant::UNDER_RULES, rule = super::rules::Named(rule));
        }
    }
}

impl Term for Fact<'_> {
    fn write(&self, text: &mut Text, _: Form) {
        match *self {
            Self::OneOf([mark]) => mark.write(text, Form::Is),
            Self::OneOf(marks @ [first, ..]) if marks.iter().all(|m| m.digit == first.digit) => {
                let cells: CellSet = marks.iter().map(|mark| mark.cell).collect();
                let digit = first.digit;
                say!(text, argument::DIGIT_IN_CELLS, digit, cells);
            }
            Self::OneOf(marks @ [first, ..])
                if !text.rules.is_classic() && marks.iter().all(|it| it.cell == first.cell) =>
            {
                let digits: DigitSet = marks.iter().map(|mark| mark.digit).collect();
                say!(text, argument::CELL_IS_ONE_OF, cell = first.cell, digits);
            }
            Self::OneOf(marks) => marks.write(text, Form::Or),
            Self::Not(mark) => mark.write(text, Form::Not),
        }
    }
}

impl Term for Choice<'_> {
    fn write(&self, text: &mut Text, _: Form) {
        match self.within {
            Constraint::Cell(cell) => {
                let digits: DigitSet = self.marks().map(|mark| mark.digit).collect();
                say!(text, argument::CELL_IS_ONE_OF, cell, digits);
            }
            Constraint::Unit(unit, digit) => say!(
                text,
                argument::DIGIT_IS_IN,
                digit,
                unit,
                cells = self.marks().map(|mark| mark.cell).collect::<CellSet>(),
            ),
        }
    }
}
