//! XY-, XYZ-, W- and WXYZ-wings.

use crate::board::DigitSet;
use crate::logic::shapes::{BentQuad, WWing, Wing};
use crate::wording::text::{Text, say};

pub(super) fn pivoted(text: &mut Text, wing: &Wing) {
    let &Wing { pivot, pincers: [first, second], digit, holders } = wing;
    let mut options = DigitSet::of(first.digit).with(second.digit);
    if holders.contains(pivot) {
        options.insert(digit);
    }
    say!(
        text,
        "{pivot} is {options:or}. If it is {x}, then {first} has only {digit} left; if it is {y}, the \
         same goes for {second}. In every case {holders:or} is {digit}.",
        "в {pivot} стоит {options:or}. Если {x}, то в {first} остаётся только {digit}; если {y}, то же \
         верно для {second}. В любом случае {digit} есть в {holders:or}.",
        pivot,
        options,
        digit,
        holders,
        x = first.digit,
        y = second.digit,
        first = first.cell,
        second = second.cell,
    );
}

pub(super) fn w_wing(text: &mut Text, wing: &WWing) {
    let &WWing { cells: [first, second], digit, link, unit, places } = wing;
    say!(
        text,
        "{first} and {second} can each be only {options:or}. If both were {link}, they would rule out \
         {places}, the only places for {link} {unit:in}. One of the two must be {digit}.",
        "в {first} и {second} возможны только {options}. Если бы в обеих стояла цифра {link}, она \
         ушла бы из {places}, а других мест для неё {unit:in} нет. В одной из двух стоит {digit}.",
        first,
        second,
        options = DigitSet::of(digit).with(link),
        digit,
        link,
        unit,
        places,
    );
}

pub(super) fn bent_quad(text: &mut Text, quad: &BentQuad) {
    let confined: DigitSet = quad.confined.iter().map(|&(digit, _)| digit).collect();
    say!(
        text,
        "{cells} can hold only {digits}. Each of {confined} can occur just once among them, since its \
         places see each other. That fills three cells at most, and {holders:or} must be {digit}.",
        "в {cells} возможны только {digits}. Каждая из цифр {confined} может стоять там лишь раз, ведь \
         её места видят друг друга. Этого хватит на три клетки, поэтому {digit} есть в {holders:or}.",
        cells = quad.cells,
        digits = confined.with(quad.digit),
        confined,
        holders = quad.holders,
        digit = quad.digit,
    );
}
