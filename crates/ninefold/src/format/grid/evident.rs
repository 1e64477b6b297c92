//! Lines that can only be part of a 9×9 grid, and are known at a glance.
//!
//! Nearly every line of a drawn grid is one. Asking each other form about it first would take twenty
//! times as long. This is only a short cut: whatever it declines goes the long way, and a test holds
//! the two to the same results.

use super::row::Drawn;
use crate::board::DigitSet;
use crate::format::common::field::Field;
use crate::format::line::tokens;
use crate::format::sized::side;

/// A line with more cell symbols than this may be a whole puzzle with a slip in it.
const MOST_SYMBOLS: usize = 72;
/// From this length on, a line may be a whole puzzle in groups.
const LONG: usize = 80;

/// A row or a rule of a drawn grid.
pub fn drawn(line: &str) -> Option<Drawn> {
    row(line).map(Drawn::Row).or_else(|| is_rule(line.trim_matches(' ')).then_some(Drawn::Rule))
}

/// A row of a sheet: nine fields with at most a symbol in each, and some digit.
pub fn delimited(line: &str) -> Option<Vec<Field>> {
    let separator = line.bytes().find(|byte| !is_symbol(byte))?;
    if line.len() > 17 || !matches!(separator, b',' | b';' | b'\t') {
        return None;
    }
    let mut fields = Vec::with_capacity(9);
    for field in line.as_bytes().split(|&byte| byte == separator) {
        fields.push(match field {
            [] => Field::Empty,
            [byte] if is_symbol(byte) => Field::of_symbol(char::from(*byte)),
            _ => return None,
        });
    }
    (fields.len() == 9 && fields.iter().any(Field::has_digit)).then_some(fields)
}

fn is_symbol(byte: &u8) -> bool {
    matches!(byte, b'.' | b'0'..=b'9')
}

/// Nine cells as nine words, three or one, with no bar or with one at each edge of a box.
fn row(line: &str) -> Option<Vec<Field>> {
    let (mut words, mut count, mut bars) = ([""; 9], 0, arrayvec::ArrayVec::<usize, 4>::new());
    let mut start = 0;
    for (end, byte) in line.bytes().chain([b' ']).enumerate() {
        match byte {
            b'.' | b'0'..=b'9' | b'+' => continue,
            b' ' | b'|' => {}
            _ => return None,
        }
        if start < end {
            *words.get_mut(count)? = &line[start..end];
            count += 1;
        }
        if byte == b'|' {
            bars.try_push(count).ok()?;
        }
        start = end + 1;
    }
    let (words, third) = (&words[..count], count / 3);
    let edges = [0, third, 2 * third, count];
    if !(bars.is_empty() || third > 0 && (bars[..] == edges || bars[..] == edges[1..3])) {
        return None;
    }
    let mut fields = Vec::with_capacity(9);
    for word in words {
        let bytes = word.as_bytes();
        let are_marks = || bytes[0] > b'0' && bytes.is_sorted_by(|one, next| one < next);
        match (count, bytes) {
            (9, [b'+', b'1'..=b'9']) => fields.push(Field::of_token(word)),
            (9, _) if bytes.len() > 1 && are_marks() => {
                let digits = bytes.iter().fold(0, |bits, byte| bits | 1 << (byte - b'1'));
                fields.push(Field::Marks(DigitSet::from_bits(digits)));
            }
            _ if count * bytes.len() == 9 && bytes.iter().all(is_symbol) => {
                fields.extend(word.chars().map(Field::of_symbol));
            }
            _ => return None,
        }
    }
    let is_short = words.iter().map(|word| word.len()).sum::<usize>() <= MOST_SYMBOLS
        && (line.len() < LONG || fields.iter().all(Field::has_digit));
    (count > 0 && is_short).then_some(fields)
}

/// Dashes and corners with no space among them, which no grid of any size has for its blanks.
fn is_rule(text: &str) -> bool {
    let count = |sign: u8| text.bytes().filter(|&byte| byte == sign).count();
    if !text.bytes().all(|byte| matches!(byte, b'-' | b'+' | b'|' | b'*' | b'.' | b':' | b'\'')) {
        return false;
    }
    let (dashes, crosses, bars) = (count(b'-'), count(b'+'), count(b'|'));
    let may_be_grid =
        |(_, token): (usize, &str)| side(token.len()).is_some() && !token.contains('+');
    text.contains("---")
        && (text.len() < LONG || dashes + crosses == text.len() && crosses > 0)
        && if crosses > 0 { bars < 4 } else { bars == 0 && dashes > 9 }
        && !tokens(text).any(may_be_grid)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::format::Setup;
    use crate::format::common::normalise::{Dashes, normalise};
    use crate::format::grid::row;
    use crate::format::line::{self, Context};
    use crate::format::sheet::delimited::{self, Delimited};
    use crate::format::sized::Evidence;
    use crate::random::{Rng, seeded};

    /// A row, a row of a sheet or a rule, often with a slip in it.
    fn random_line(rng: &mut Rng) -> String {
        let mut pick = |choices: &'static str| -> &'static str {
            Vec::from_iter(choices.split('/')).choose(rng).copied().unwrap_or_default()
        };
        let mut line = String::new();
        if pick("rule/row/row") == "rule" {
            for _ in 0..pick("1/2/3/4").parse().unwrap() {
                line += pick("+/+/|/*/./:/'//");
                line += &"-".repeat(pick("3/5/7/9/14/16/23/25/26/27/36").parse().unwrap());
            }
            line += pick("+/|/*/./:/ /");
        } else {
            let cells = pick_cells(pick("0/1/2/3/4"));
            let (gap, bar) = (pick(" /  //,/;/\t/      "), pick("/|/ | /| / "));
            let edge = pick("//|/| / ");
            line += edge;
            for place in 1..=9 {
                line += pick(cells);
                line += if place == 9 {
                    edge
                } else if place % 3 > 0 || bar.is_empty() {
                    gap
                } else {
                    bar
                };
            }
        }
        if rng.random_bool(0.3) {
            let at = rng.random_range(0..=line.len());
            line.insert(at, char::from(*b" |.0159+-,".choose(rng).unwrap()));
        }
        line
    }

    fn pick_cells(kind: &str) -> &'static str {
        match kind {
            "0" => "././1/4/9",
            "1" => "0/0/2/3/./",
            "2" => "1/2/3/4/7",
            "3" => "5/+7/12/16/359/1278/23456789/.",
            _ => "123456789/12345678/1345679/123/6",
        }
    }

    #[test]
    fn no_other_form_claims_an_evident_line_and_the_long_way_reads_the_same() {
        let (mut rng, mut seen) = (seeded(1, 0), [0; 3]);
        let setup = Setup { any_size: true, ..Setup::default() };
        for _ in 0..30_000 {
            let text = &random_line(&mut rng);
            let in_sheet = |continues| match delimited::recognise(text, continues) {
                Some(Delimited::Row(fields)) => Some(Some(fields)),
                other => other.map(|_| None),
            };
            if let Some(fields) = super::delimited(text) {
                assert_eq!(
                    [in_sheet(false), in_sheet(true)],
                    [(); 2].map(|()| Some(Some(fields.clone())))
                );
                seen[0] += 1;
            } else if let Some(short) = drawn(text) {
                assert_eq!(in_sheet(false), None, "{text:?}");
                for blank in [None, Some(&Field::Empty)] {
                    assert_eq!(short, row::recognise(text, blank), "{text:?}");
                }
                seen[1 + usize::from(short == Drawn::Rule)] += 1;
            } else {
                continue;
            }
            assert_eq!(normalise(text, Dashes::SINGLE), *text);
            for last_size in [None, Some(4), Some(5), Some(9)] {
                let evidence = Some(Evidence { setup: &setup, last_size });
                let context = Context { source: text, evidence, ..Context::default() };
                assert!(line::find(text, context).is_none(), "{text:?}");
            }
        }
        assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
    }
}
