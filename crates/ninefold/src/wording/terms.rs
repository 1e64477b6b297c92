//! Cells, digits and marks as words.

use super::text::{Form, Term, Text, say};
use super::words::{Noun, PLURAL_FORMS, counted};
use super::{Language, Notation};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};

/// A term whose form depends on its value, not on the template.
pub(super) struct Formed<T>(pub T, pub Form);

impl<T: Term> Term for Formed<T> {
    fn write(&self, text: &mut Text, _: Form) {
        self.0.write(text, self.1);
    }
}

impl Term for str {
    fn write(&self, text: &mut Text, _: Form) {
        text.push(self);
    }
}

impl Term for String {
    fn write(&self, text: &mut Text, _: Form) {
        text.push(self);
    }
}

impl Term for usize {
    fn write(&self, text: &mut Text, _: Form) {
        if *self >= 10 {
            (self / 10).write(text, Form::Plain);
        }
        text.push_ascii(b'0' + (self % 10) as u8);
    }
}

/// A number with its noun.
pub(super) struct Counted(pub usize, pub &'static Noun);

impl Counted {
    pub(super) fn cells(count: usize) -> Self {
        Self(count, &counted::CELLS)
    }

    pub(super) fn stalls(count: usize) -> Self {
        Self(count, &counted::STALLS)
    }

    pub(super) fn steps(count: usize) -> Self {
        Self(count, &counted::STEPS)
    }

    /// The noun alone, in the form that goes with the number.
    pub(super) fn noun(&self, language: Language) -> &'static str {
        let Self(count, noun) = *self;
        // From 100 on, the form follows the last two digits.
        let alike = if count < 100 { count } else { 100 + count % 100 };
        language.pick(*noun)[usize::from(PLURAL_FORMS[language as usize][alike])]
    }
}

impl Term for Counted {
    fn write(&self, text: &mut Text, form: Form) {
        self.0.write(text, form);
        text.push(" ");
        text.push(self.noun(text.style.language));
    }
}

/// The name of one of a figure's sets, by its index: `A`, `B` and so on.
pub(super) struct Letter(pub usize);

impl Term for Letter {
    fn write(&self, text: &mut Text, _: Form) {
        text.push_ascii(b'A' + self.0 as u8);
    }
}

impl Term for Digit {
    fn write(&self, text: &mut Text, _: Form) {
        text.push_ascii(self.symbol() as u8);
    }
}

impl Term for DigitSet {
    fn write(&self, text: &mut Text, form: Form) {
        let write = |text: &mut Text, digit: Digit| digit.write(text, form);
        if form == Form::Short {
            text.join(*self, "", write)
        } else {
            text.list(*self, form, write)
        }
    }
}

impl Term for Cell {
    fn write(&self, text: &mut Text, _: Form) {
        let notation = text.style.notation;
        let row = notation.row_label(self.row(), text.rules.size());
        let column = notation.column_label(self.column());
        let mut push = |part: &str| part.bytes().for_each(|byte| text.push_ascii(byte));
        match notation {
            Notation::RowColumn => ["r", row, "c", column].into_iter().for_each(&mut push),
            Notation::Chess => [column, row].into_iter().for_each(&mut push),
        }
    }
}

impl Term for CellSet {
    fn write(&self, text: &mut Text, form: Form) {
        let write = |text: &mut Text, cell: Cell| cell.write(text, form);
        if let Some(cell) = self.single() {
            return write(text, cell);
        }
        match (form, text.style.notation) {
            // Numbers of two digits cannot be run together.
            (Form::Short, _) if text.rules.size() > 9 => {
                text.join(self.in_reading_order(), ",", write)
            }
            _ if text.rules.size() > 9 => text.list(self.in_reading_order(), form, write),
            (Form::Short, Notation::RowColumn) => write_crossings(text, *self),
            (Form::Short, Notation::Chess) => text.join(*self, ",", write),
            _ => text.list(*self, form, write),
        }
    }
}

/// Writes rows that have the same columns together, as in `r28c35`.
fn write_crossings(text: &mut Text, mut cells: CellSet) {
    while let Some(first) = cells.first() {
        let bits = cells.bits();
        let columns_in = |row: usize| bits >> (9 * row) & 0x1ff;
        let columns = columns_in(first.row());
        text.push("r");
        for row in (0..9).filter(|&row| columns_in(row) == columns) {
            (row + 1).write(text, Form::Plain);
            cells -= CellSet::from_bits(columns << (9 * row));
        }
        text.push("c");
        for column in (0..9_usize).filter(|column| columns >> column & 1 == 1) {
            (column + 1).write(text, Form::Plain);
        }
        text.push(if cells.is_empty() { "" } else { "," });
    }
}

impl Term for Candidate {
    fn write(&self, text: &mut Text, form: Form) {
        [*self].write(text, form);
    }
}

impl Term for Vec<Candidate> {
    fn write(&self, text: &mut Text, form: Form) {
        self[..].write(text, form);
    }
}

impl Term for [Candidate] {
    fn write(&self, text: &mut Text, form: Form) {
        let sign = match form {
            Form::Is => "=",
            Form::Not => "≠",
            _ => {
                return text.list(grouped(self), form, |text, (cells, digits)| {
                    text.term(&digits, form);
                    say!(text, list::IN);
                    text.term(&cells, if cells.len() > 2 { Form::Short } else { form });
                });
            }
        };
        // Most lines of most steps speak of one mark.
        if let [Candidate { cell, digit }] = self {
            cell.write(text, form);
            text.push(sign);
            return digit.write(text, form);
        }
        text.join(grouped(self), ", ", |text, (cells, digits)| {
            text.term(&cells, Form::Short);
            text.push(sign);
            text.join(digits, ",", |text, digit| digit.write(text, form));
        });
    }
}

/// `marks` by digit, with digits that have the same cells taken together.
pub(super) fn grouped(marks: &[Candidate]) -> smallvec::SmallVec<[(CellSet, DigitSet); 2]> {
    let mut groups = smallvec::SmallVec::<[(CellSet, DigitSet); 2]>::new();
    for digit in marks.iter().map(|mark| mark.digit).collect::<DigitSet>() {
        let cells = marks.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect();
        match groups.iter_mut().find(|(same, _)| *same == cells) {
            Some((_, digits)) => digits.insert(digit),
            None => groups.push((cells, DigitSet::of(digit))),
        }
    }
    groups
}
