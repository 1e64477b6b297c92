//! One step in words: its title, its reason and its conclusion.

use super::terms::{Form, grouped};
use super::text::{Text, say};
use super::{Style, patterns};
use crate::board::Position;
use crate::logic::{Constraint, Pattern, Step, Technique};

impl Style {
    /// `step` in words, from the position `before` it. A long one has further, indented lines.
    pub fn step(self, step: &Step, before: &Position) -> String {
        let mut text = Text::new(self);
        text.capitalised(|text| text.term(&step.technique, Form::Plain));
        text.push(": ");
        match &step.pattern {
            Pattern::Single(within) => single(&mut text, step, *within),
            Pattern::Named(named) => {
                patterns::describe(&mut text, named, step, before);
                conclude(&mut text, step);
            }
            Pattern::Chain(_) | Pattern::Argument(_) => conclude(&mut text, step),
        }
        text.finish()
    }
}

fn single(text: &mut Text, step: &Step, within: Constraint) {
    let entry = &step.placements;
    match within {
        Constraint::Unit(unit, _) if step.technique == Technique::FullHouse => say!(
            text,
            "{entry:is}, the last empty cell {unit:of}.",
            "{entry:is}, других пустых клеток {unit:in} нет.",
            entry,
            unit,
        ),
        Constraint::Unit(unit, digit) => say!(
            text,
            "{entry:is}, the only place for {digit} {unit:in}.",
            "{entry:is}, это единственное место для {digit} {unit:in}.",
            entry,
            digit,
            unit,
        ),
        Constraint::Cell(_) => say!(
            text,
            "{entry:is}, the only digit that still fits there.",
            "{entry:is}, другие цифры сюда не подходят.",
            entry,
        ),
    }
}

fn conclude(text: &mut Text, step: &Step) {
    say!(text, " So ", " Значит, ");
    conclusion(text, step);
    text.push(".");
}

/// What the step does, as a clause.
pub(super) fn conclusion(text: &mut Text, step: &Step) {
    text.term(&step.placements, Form::Is);
    if !step.placements.is_empty() && !step.eliminations.is_empty() {
        text.push("; ");
    }
    text.join(grouped(&step.eliminations), "; ", |text, (cells, digits)| {
        say!(
            text,
            "{cells} cannot be {digits:or}",
            "в {cells} не может быть {digits:or}",
            cells,
            digits
        );
    });
}
