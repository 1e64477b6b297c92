//! Chains, rings and blossoms of almost locked sets.

use crate::board::{Digit, DigitSet};
use crate::logic::shapes::{Als, AlsChain, AlsRing, Blossom};
use crate::wording::terms::{Form, Term};
use crate::wording::text::{Text, say};

impl Term for Als {
    fn write(&self, text: &mut Text, _: Form) {
        say!(text, both "{cells:short} ({digits:short})", cells = self.cells, digits = self.digits);
    }
}

fn introduce(text: &mut Text) {
    say!(
        text,
        "each set below has one digit more than it has cells, so if it lacks one, it holds the rest.",
        "в каждом множестве ниже цифр на одну больше, чем клеток: если одной нет, есть все остальные.",
    );
    text.line(1);
}

pub(super) fn chain(text: &mut Text, chain: &AlsChain) {
    let ends: DigitSet = chain.ends.iter().map(|&(digit, _)| digit).collect();
    introduce(text);
    let mut lost: Option<Digit> = None;
    for (index, set) in chain.sets.iter().enumerate() {
        let next = chain.ties.get(index).map(|tie| tie.digit);
        let held = next.map_or(ends, DigitSet::of);
        match lost {
            None => say!(
                text,
                "If {set} lacks {ends:or}, it holds {held}.",
                "Если в {set} нет {ends:or}, там есть {held}.",
                set,
                ends,
                held,
            ),
            Some(lost) => say!(
                text,
                "Then {set} lacks {lost}, and holds {held}.",
                "Тогда в {set} нет {lost} и есть {held}.",
                set,
                lost,
                held,
            ),
        }
        text.line(1);
        lost = next;
    }
    say!(text, "Either way, ", "В любом случае ");
    text.join(&chain.ends, "; ", |text, (digit, cells)| {
        say!(text, "{cells:or} is {digit}", "{digit} есть в {cells:or}", digit, cells);
    });
    text.push(".");
}

pub(super) fn ring(text: &mut Text, ring: &AlsRing) {
    introduce(text);
    say!(
        text,
        "In {first} and {second}, all places of {x} see each other, and so do all places of {y}.",
        "В {first} и {second} все места цифры {x} видят друг друга, как и все места цифры {y}.",
        first = ring.sets[0],
        second = ring.sets[1],
        x = ring.ties[0].digit,
        y = ring.ties[1].digit,
    );
    text.line(1);
    say!(
        text,
        "Neither set can lack both, so each holds one of the two and all its other digits.",
        "Без обеих не обойтись ни одному множеству, поэтому в каждом есть одна из них и все \
         остальные его цифры.",
    );
}

pub(super) fn blossom(text: &mut Text, blossom: &Blossom) {
    let &Blossom { stem, digit, holders, .. } = blossom;
    introduce(text);
    for (petal, tie) in blossom.petals.iter().zip(&blossom.ties) {
        say!(
            text,
            "If {stem} is {lost}, then {petal} lacks {lost}, and holds {digit}.",
            "Если в {stem} стоит {lost}, то в {petal} нет {lost} и есть {digit}.",
            stem,
            petal,
            digit,
            lost = tie.digit,
        );
        text.line(1);
    }
    say!(
        text,
        "Nothing else fits {stem}, so {holders:or} is {digit}.",
        "Другие цифры в {stem} не подходят, поэтому {digit} есть в {holders:or}.",
        stem,
        holders,
        digit,
    );
}
