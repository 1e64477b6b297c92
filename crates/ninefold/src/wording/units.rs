//! Rows, columns and boxes as words, in the cases that Russian needs.

use super::terms::{Form, Term};
use super::text::{Text, say};
use super::{Language, Notation};
use crate::board::{Unit, UnitKind, UnitSet};

impl Term for Unit {
    fn write(&self, text: &mut Text, form: Form) {
        UnitSet::of(*self).write(text, form);
    }
}

impl Term for UnitSet {
    fn write(&self, text: &mut Text, form: Form) {
        match (form, text.style.language) {
            (Form::In, language) => text.push(language.pick("in ", "в ")),
            (Form::Of, Language::English) => text.push("of "),
            _ => {}
        }
        let of_kind = |kind: usize| *self & Self::from_bits(0x1ff << (9 * kind));
        let kinds = (0..3).map(of_kind).filter_map(|units| Some((units.first()?.kind(), units)));
        text.list(kinds, form, |text, (kind, units)| {
            text.push(noun(kind, units.len() > 1, form, text.style.language));
            text.push(" ");
            let mut units: arrayvec::ArrayVec<Unit, 9> = units.iter().collect();
            if kind == UnitKind::Row && text.style.notation == Notation::Chess {
                units.reverse();
            }
            text.list(units, form, write_label);
        });
    }
}

fn noun(kind: UnitKind, several: bool, form: Form, language: Language) -> &'static str {
    let (english, russian) = match (kind, several) {
        (UnitKind::Row, false) => ("row", ["строка", "строке", "строки", "строку", "строкой"]),
        (UnitKind::Row, true) => ("rows", ["строки", "строках", "строк", "строки", "строками"]),
        (UnitKind::Column, false) => {
            ("column", ["столбец", "столбце", "столбца", "столбец", "столбцом"])
        }
        (UnitKind::Column, true) => {
            ("columns", ["столбцы", "столбцах", "столбцов", "столбцы", "столбцами"])
        }
        (UnitKind::Box, false) => ("box", ["блок", "блоке", "блока", "блок", "блоком"]),
        (UnitKind::Box, true) => ("boxes", ["блоки", "блоках", "блоков", "блоки", "блоками"]),
    };
    let case = match form {
        Form::In => 1,
        Form::Of => 2,
        Form::Accusative => 3,
        Form::Instrumental => 4,
        _ => 0,
    };
    language.pick(english, russian[case])
}

fn write_label(text: &mut Text, unit: Unit) {
    let (notation, index) = (text.style.notation, unit.number() - 1);
    match (unit.kind(), notation) {
        (UnitKind::Row, _) => text.push_ascii(notation.row_label(index) as u8),
        (UnitKind::Column, _) => text.push_ascii(notation.column_label(index) as u8),
        (UnitKind::Box, Notation::RowColumn) => unit.number().write(text, Form::Plain),
        // A number would count from the top, against the rows, so the corners name it.
        (UnitKind::Box, Notation::Chess) => {
            say!(
                text,
                both "{low}-{high}",
                low = unit.members()[6],
                high = unit.members()[2]
            );
        }
    }
}
