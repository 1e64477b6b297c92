//! Grids and errors in the reader's language and notation.

use super::Style;
use super::text::{Text, say};
use crate::Error;
use crate::board::{Grid, Unit};

impl Style {
    /// Why a puzzle gets no answer. Errors that are not about the puzzle stay in English.
    pub fn error(self, error: &Error) -> String {
        let mut text = Text::new(self);
        match error {
            Error::Clash(clash) => say!(
                text,
                "the digit {digit} stands twice {unit:in}, at {one} and {other}",
                "цифра {digit} дважды стоит {unit:in}: в {one} и {other}",
                digit = clash.digit,
                unit = clash.unit,
                one = clash.cells[0],
                other = clash.cells[1],
            ),
            Error::NoSolution => say!(text, "the puzzle has no solution", "у задачи нет решения"),
            Error::NotUnique => say!(
                text,
                "the puzzle is not unique: it has more than one solution; --using a1, singles, \
                 a2, a3 or a2+a3 works on such a grid",
                "решение не единственно; с такой таблицей работает --using a1, singles, a2, a3 \
                 или a2+a3",
            ),
            _ => return error.to_string(),
        }
        text.finish()
    }
}

/// Writes `grid` in a frame, with the names of its rows and columns.
pub(super) fn write_grid(text: &mut Text, grid: &Grid) {
    const RULE: &str = "  +-------+-------+-------+\n";
    let (notation, digits) = (text.style.notation, grid.to_ascii());
    text.push(" ");
    for column in 0..9 {
        text.push(if column % 3 == 0 { "   " } else { " " });
        text.push_ascii(notation.column_label(column) as u8);
    }
    text.push("\n");
    for row in 0..9 {
        text.push(if row % 3 == 0 { RULE } else { "" });
        text.push_ascii(notation.row_label(row) as u8);
        for cell in Unit::row(row).members() {
            text.push(if cell.column() % 3 == 0 { " | " } else { " " });
            text.push_ascii(digits[cell.index()]);
        }
        text.push(" |\n");
    }
    text.push(RULE);
}
