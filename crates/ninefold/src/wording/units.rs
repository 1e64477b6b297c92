//! Rows, columns and boxes as words, in the grammatical case that a sentence asks for.

use super::Notation;
use super::text::{Form, Term, Text, say};
use super::words::declined;
use crate::board::{RuleKind, Unit, UnitKind, UnitSet};

impl Term for Unit {
    fn write(&self, text: &mut Text, form: Form) {
        write_preposition(text, form);
        text.push(noun(text, *self, false, form));
        text.push(" ");
        write_label(text, *self);
    }
}

impl Term for UnitSet {
    fn write(&self, text: &mut Text, form: Form) {
        write_preposition(text, form);
        let rules = text.rules;
        let kinds = [UnitKind::Row, UnitKind::Column, UnitKind::Box, UnitKind::Extra];
        let kinds = kinds.into_iter().map(|kind| (kind, *self & rules.units_of_kind(kind)));
        let kinds = kinds.filter(|(_, units)| !units.is_empty());
        let groups = kinds.flat_map(|(kind, units)| {
            // Extra units are of several sorts, so each gets a noun of its own.
            let (whole, each) =
                if kind == UnitKind::Extra { (None, units) } else { (Some(units), Self::EMPTY) };
            whole.into_iter().chain(each.iter().map(Self::of))
        });
        text.list(groups, form, |text, units| {
            let mut units: smallvec::SmallVec<[Unit; 16]> = units.iter().collect();
            text.push(noun(text, units[0], units.len() > 1, form));
            text.push(" ");
            if units[0].kind() == UnitKind::Row && text.style.notation == Notation::Chess {
                units.reverse();
            }
            text.list(units, form, write_label);
        });
    }
}

fn write_preposition(text: &mut Text, form: Form) {
    match form {
        Form::In => say!(text, unit::IN),
        Form::Of => say!(text, unit::OF),
        _ => {}
    }
}

fn noun(text: &Text, unit: Unit, several: bool, form: Form) -> &'static str {
    let rule = text.rules.origin(unit).map(|(rule, _)| text.rules.list()[rule].kind);
    let noun = match (unit.kind(), several, rule) {
        (UnitKind::Row, false, _) => &declined::ROW,
        (UnitKind::Row, true, _) => &declined::ROWS,
        (UnitKind::Column, false, _) => &declined::COLUMN,
        (UnitKind::Column, true, _) => &declined::COLUMNS,
        (UnitKind::Box, false, _) if text.rules.regions().is_some() => &declined::REGION,
        (UnitKind::Box, true, _) if text.rules.regions().is_some() => &declined::REGIONS,
        (UnitKind::Box, false, _) => &declined::BOX,
        (UnitKind::Box, true, _) => &declined::BOXES,
        (.., Some(RuleKind::Diagonal)) => &declined::DIAGONAL,
        (.., Some(RuleKind::Windoku)) => &declined::WINDOW,
        _ => &declined::GROUP,
    };
    let case = match form {
        Form::In => 1,
        Form::Of => 2,
        Form::Accusative => 3,
        Form::Instrumental => 4,
        _ => 0,
    };
    text.style.language.pick(*noun)[case]
}

fn write_label(text: &mut Text, unit: Unit) {
    let (notation, index) = (text.style.notation, unit.number() - 1);
    let corners = if notation == Notation::Chess { text.rules.box_shape() } else { None };
    match (unit.kind(), corners) {
        (UnitKind::Row, ..) => text.push(notation.row_label(index, text.rules.size())),
        (UnitKind::Column, ..) => text.push(notation.column_label(index)),
        // A number would count from the top, against the rows, so the corners name it.
        (UnitKind::Box, Some((_, width))) => {
            let cells = text.rules.members(unit);
            say!(text, "{low}-{high}", low = cells[cells.len() - width], high = cells[width - 1]);
        }
        (UnitKind::Extra, ..) => {
            let cells = text.rules.members(unit);
            say!(text, "{first}-{last}", first = cells[0], last = cells[cells.len() - 1]);
        }
        _ => unit.number().write(text, Form::Plain),
    }
}
