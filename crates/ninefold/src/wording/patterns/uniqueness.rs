//! Rectangles, loops and graves that would give the puzzle a second solution.

use crate::board::{CellSet, DigitSet, Position};
use crate::logic::shapes::{Deadly, Escape};
use crate::logic::{Step, Technique};
use crate::wording::text::{Text, say};

pub(super) fn deadly(text: &mut Text, deadly: &Deadly, step: &Step, before: &Position) {
    let own_digits = |cell| deadly.body.iter().find(|part| part.0 == cell).map(|part| part.1);
    let extras = |cell| before.marks().digits(cell) - own_digits(cell).unwrap_or_default();
    if step.technique == Technique::Bug {
        let cells: CellSet =
            deadly.cells().iter().filter(|&cell| !extras(cell).is_empty()).collect();
        return grave(text, cells, cells.first().map(extras).unwrap_or_default());
    }
    if step.technique == Technique::AvoidableRectangle {
        let entries = deadly.cells() - before.empty_cells();
        say!(
            text,
            "{entries} are entries, not givens. If ",
            "цифры в {entries} вписаны, а не даны. Если ",
            entries
        );
    } else {
        say!(text, "if ", "если ");
    }
    say!(
        text,
        "{cells} held only {digits}, these digits could be swapped to make a second solution. ",
        "бы в {cells} стояли только {digits}, их можно было бы поменять местами и получить второе \
         решение. ",
        cells = deadly.cells(),
        digits = deadly.body.first().map(|part| part.1).unwrap_or_default(),
    );
    match deadly.escape {
        Escape::Cell(cell) => say!(
            text,
            "Only {cell} can avoid that, by holding another digit.",
            "Избежать этого можно, только поставив другую цифру в {cell}.",
            cell,
        ),
        Escape::Digit { digit, cells } => say!(
            text,
            "The only way out is {digit} in {cells:or}.",
            "Единственный выход — {digit} в {cells:or}.",
            digit,
            cells,
        ),
        Escape::Subset { roof: [first, second], partners, digits, units } => say!(
            text,
            "To avoid that, {first} or {second} is {extras:or}. Together with {partners}, that cell \
             uses up {digits} {units:in}.",
            "Поэтому в {first} или {second} стоит {extras:or}. Вместе с {partners} эта клетка \
             занимает {units:in} цифры {digits}.",
            first,
            second,
            extras = extras(first) | extras(second),
            partners,
            digits,
            units,
        ),
        Escape::Confined { digit, units } => say!(
            text,
            "Since {digit} fits nowhere else {units:in}, putting {marks:or} would force just that.",
            "Других мест для {digit} {units:in} нет, поэтому {marks:or} приводит именно к этому.",
            digit,
            units,
            marks = step.eliminations,
        ),
    }
}

fn grave(text: &mut Text, cells: CellSet, digit: DigitSet) {
    say!(
        text,
        "without the {digit} in {cells}, every empty cell would have two marks, and every missing \
         digit two places in its row, column and box. Taking the other mark in each cell would then \
         turn one solution into a second. To avoid that, {cells:or} is {digit}.",
        "без цифры {digit} в {cells} в каждой пустой клетке осталось бы два кандидата, а у каждой \
         недостающей цифры — два места в строке, столбце и блоке. Тогда, взяв везде другого \
         кандидата, из одного решения мы получили бы второе. Поэтому {digit} стоит в {cells:or}.",
        cells,
        digit,
    );
}
