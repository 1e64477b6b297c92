//! Patterns on one digit: locked candidates, fish, turbot fish and colouring.

use crate::logic::Step;
use crate::logic::shapes::{Colouring, Fish, Locked, Turbot, Verdict};
use crate::wording::text::{Text, say};

pub(super) fn locked(text: &mut Text, &Locked { digit, base, cover, cells }: &Locked) {
    say!(
        text,
        "the {digit} {base:of} must go in {cells:or}, which makes it the {digit} {cover:of} too.",
        "{base:in} цифра {digit} возможна только в {cells:or}, а все эти клетки лежат {cover:in}.",
        digit,
        base,
        cover,
        cells,
    );
}

pub(super) fn fish(text: &mut Text, &Fish { digit, bases, covers, fins }: &Fish, step: &Step) {
    say!(
        text,
        "{bases} need one {digit} each, and all their places for it",
        "{bases:in} нужно по одной цифре {digit}, и все места для неё",
        bases,
        digit,
    );
    match fins.len() {
        0 => {}
        1 => say!(text, " but the fin {fins}", ", кроме плавника {fins},", fins),
        _ => say!(text, " but the fins {fins}", ", кроме плавников {fins},", fins),
    }
    say!(text, " lie {covers:in}. ", " лежат {covers:in}. ", covers);
    if fins.is_empty() {
        say!(
            text,
            "That uses up the {digit} in each of those.",
            "Тем самым цифра {digit} там уже занята.",
            digit
        );
    } else {
        say!(
            text,
            "Either {fins:or} is {digit}, or that uses up the {digit} in each of those.",
            "Либо {digit} стоит в {fins:or}, либо эта цифра там уже занята.",
            fins,
            digit,
        );
    }
    let is_in_base = |cell| bases.iter().any(|base| base.cells().contains(cell));
    let is_covered_twice =
        |cell| covers.iter().filter(|cover| cover.cells().contains(cell)).count() > 1;
    if step.eliminations.iter().any(|mark| is_in_base(mark.cell) && is_covered_twice(mark.cell)) {
        say!(
            text,
            " A cell where two of them cross would use up two at once.",
            " Клетка на пересечении двух таких областей заняла бы сразу обе.",
        );
    }
}

pub(super) fn turbot(text: &mut Text, &Turbot { digit, strands: [first, second] }: &Turbot) {
    say!(
        text,
        "the {digit} {unit:of} is in {near} or {far}. If it is in {near}, the {digit} {other:of} \
         cannot be in {inner:or} and must be in {outer:or}. Either way, {ends:or} is {digit}.",
        "{unit:in} цифра {digit} стоит в {near} или {far}. Если она в {near}, то {other:in} она не \
         может стоять в {inner:or} и попадает в {outer:or}. В любом случае {digit} есть в {ends:or}.",
        digit,
        unit = first.unit,
        near = first.inner,
        far = first.outer,
        other = second.unit,
        inner = second.inner,
        outer = second.outer,
        ends = first.outer | second.outer,
    );
}

pub(super) fn colouring(text: &mut Text, colouring: &Colouring) {
    let &Colouring { digit, verdict, contact: [near, far], ref clusters } = colouring;
    say!(
        text,
        "where {digit} has just two places in a row, column or box, one is true and the other false. \
         Following such pairs, {digit} is either in ",
        "если у цифры {digit} в строке, столбце или блоке только два места, верно ровно одно из них. \
         По таким парам выходит, что {digit} стоит либо в ",
        digit,
    );
    for (cluster, names) in clusters.iter().zip([["A", "B"], ["C", "D"]]) {
        if names[0] != "A" {
            say!(text, " It is also either in ", " Она же стоит либо в ");
        }
        say!(
            text,
            "{first} (colour {one}) or in {second} (colour {other}).",
            "{first} (цвет {one}), либо в {second} (цвет {other}).",
            first = cluster.colours[0],
            second = cluster.colours[1],
            one = names[0],
            other = names[1],
        );
    }
    match (verdict, clusters.len()) {
        (Verdict::Trap, 1) => say!(
            text,
            " A cell that sees both colours is ruled out either way.",
            " Клетка, которая видит оба цвета, исключается в любом случае.",
        ),
        (Verdict::Wrap, 1) => say!(
            text,
            " Colour A is false, since {near} and {far} see each other.",
            " Цвет A неверен: {near} и {far} видят друг друга.",
            near,
            far,
        ),
        (Verdict::Trap, _) => say!(
            text,
            " Since {near} sees {far}, A and C are not both true, and a cell that sees both B and D \
             is ruled out.",
            " Клетка {near} видит {far}, поэтому A и C не верны одновременно, и клетка, которая \
             видит и B, и D, исключается.",
            near,
            far,
        ),
        (Verdict::Wrap, _) => say!(
            text,
            " Colour A is false, since it sees both C and D.",
            " Цвет A неверен: он видит и C, и D.",
        ),
    }
}
