//! Naked and hidden subsets, and Sue de Coq.

use crate::logic::shapes::{HiddenSubset, NakedSubset, SueDeCoq};
use crate::wording::text::{Text, say};

pub(super) fn naked(text: &mut Text, &NakedSubset { cells, digits, units }: &NakedSubset) {
    say!(
        text,
        "{cells} can hold only {digits}, and between them use up these digits {units:in}.",
        "в {cells} возможны только {digits}, поэтому {units:in} эти цифры уже заняты.",
        cells,
        digits,
        units,
    );
}

pub(super) fn hidden(text: &mut Text, &HiddenSubset { cells, digits, unit }: &HiddenSubset) {
    say!(
        text,
        "the digits {digits} {unit:of} fit only in {cells}, and leave no room there for others.",
        "{unit:in} цифры {digits} возможны только в {cells} и не оставляют там места другим.",
        cells,
        digits,
        unit,
    );
}

pub(super) fn sue_de_coq(text: &mut Text, pattern: &SueDeCoq) {
    let [line, block] = pattern.arms;
    say!(
        text,
        "take {crossing}, where {line} crosses {block}, together with {others}. These cells can take \
         only {line_digits} from {line}, and {box_digits} from {block}",
        "возьмём {crossing} на пересечении {line:of} и {block:of} вместе с {others}. Эти клетки могут \
         получить только {line_digits} из {line:of} и {box_digits} из {block:of}",
        crossing = pattern.crossing,
        line = line.unit,
        block = block.unit,
        others = line.cells | block.cells,
        line_digits = line.digits,
        box_digits = block.digits,
    );
    if !pattern.own_digits.is_empty() {
        let digits = pattern.own_digits;
        say!(
            text,
            ", and {digits} where the two cross",
            ", а на самом пересечении ещё {digits}",
            digits
        );
    }
    say!(
        text,
        ". That is just enough for {count} cells, so all of these are taken.",
        ". Клеток {count}, и цифр столько же, поэтому все они заняты.",
        count = pattern.cells().len(),
    );
}
