//! One line of a drawn grid, with its frame, label and remarks taken off.

use crate::format::common::field::{Field, has_odd_blanks, is_cell_symbol};
use crate::format::limits::ROW_CELLS;

/// What a line is to a drawn grid.
#[derive(Debug, PartialEq)]
pub enum Drawn {
    /// Any number of cells, perhaps with a digit as a label at either end.
    Row(Vec<Field>),
    /// Part of the frame, or letters that label the columns.
    Rule,
    Text,
}

/// `odd_blank` is a space or an unusual sign that the rows before have for a blank. Nine of it are a
/// row too.
pub fn recognise(text: &str, odd_blank: Option<&Field>) -> Drawn {
    if let Some(fields) = by_position(text, odd_blank == Some(&Field::Empty)) {
        return Drawn::Row(fields);
    }
    let text = without_label(without_remark(text.trim()));
    let text = without_brackets(text);
    let words: Vec<&str> = text.split(is_space_or_frame).filter(|word| !word.is_empty()).collect();
    if words.iter().map(|word| word.chars().count()).sum::<usize>() == 9 {
        let symbols = by_symbol(&words);
        let is_blank_row = symbols.iter().all(|symbol| Some(symbol) == odd_blank);
        if has_odd_blanks(&symbols) && (is_blank_row || symbols.iter().any(Field::has_digit)) {
            return Drawn::Row(symbols);
        }
    }
    if !text.contains(char::is_alphanumeric) {
        let symbols = words.concat();
        let is_uniform =
            symbols.bytes().all(|byte| is_cell_symbol(byte) && byte == symbols.as_bytes()[0]);
        let is_row = symbols.len() == 9
            || symbols.starts_with('.') && matches!(symbols.len(), 4..=12 | 16 | 18 | 27);
        return if is_uniform && is_row { Drawn::Row(by_symbol(&words)) } else { Drawn::Rule };
    }
    if labels_columns(&words) {
        return Drawn::Rule;
    }
    cells(without_letter_labels(&words)).filter(|_| !is_date(text)).map_or(Drawn::Text, Drawn::Row)
}

fn is_space_or_frame(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '"')
}

fn cells(words: &[&str]) -> Option<Vec<Field>> {
    if words.len() > ROW_CELLS || words.iter().any(|word| word.len() > 3 * ROW_CELLS) {
        return None;
    }
    // Some frames have a `+` or a `*` where others have a bar.
    let is_bar = |word: &str| matches!(word, "+" | "*" | "#");
    if let [_, _, _, first, _, _, _, second, _, _, _] = words
        && is_bar(first)
        && is_bar(second)
    {
        return cells(&[&words[..3], &words[4..7], &words[8..]].concat());
    }
    let tokens: Vec<Field> = words.iter().map(|word| Field::of_token(word)).collect();
    let symbols = by_symbol(words);
    let strays = |fields: &[Field]| fields.iter().filter(|field| field.is_text()).count();
    let has_blanks = symbols.iter().any(Field::is_blank);
    let is_marks_row = words.len() >= 7 && strays(&tokens) <= 2;
    let is_other_size = words.len() >= 12
        && words.iter().all(|word| word.len() <= 2)
        && (has_blanks || tokens.iter().any(Field::has_digit));
    if is_marks_row || is_other_size {
        // Cells that have run together, as in `. .3`.
        let is_crowded = words.len() < 9 && symbols.len() == 9 && has_blanks;
        return Some(if is_crowded { symbols } else { tokens });
    }
    let is_hexadecimal = [16, 25].contains(&symbols.len())
        && words.iter().all(|word| word.len() == words[0].len())
        && words.concat().bytes().all(|byte| is_cell_symbol(byte) || byte.is_ascii_uppercase())
        && strays(&symbols) * 3 < symbols.len() * 2;
    let has_letter_o =
        symbols.len() == 9 && words.concat().bytes().all(|byte| b"123456789Oo".contains(&byte));
    let allowed_strays = if symbols.len() >= 8 && !words[0].starts_with("No") { 2 } else { 0 };
    let is_row = strays(&symbols) <= allowed_strays || is_hexadecimal || has_letter_o;
    (is_row && (3..=ROW_CELLS).contains(&symbols.len())).then_some(symbols)
}

fn by_symbol(words: &[&str]) -> Vec<Field> {
    words.iter().flat_map(|word| word.chars()).map(Field::of_symbol).collect()
}

/// A row whose blanks are spaces, so that only its place tells which cell a digit is in.
fn by_position(text: &str, amid_spaced_rows: bool) -> Option<Vec<Field>> {
    let is_spaced = |part: &str| part.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    if text.len() == 9 && is_spaced(text) && text.contains(' ') {
        return (amid_spaced_rows || !text.trim().is_empty()).then(|| by_symbol(&[text]));
    }
    // An editor may have cut the spaces off the end. The row is left short, to show that.
    let is_trimmed = text.len() < 9 && is_spaced(text) && !text.trim().is_empty();
    if is_trimmed && (amid_spaced_rows || text.starts_with(' ') || text.contains("  ")) {
        return Some(by_symbol(&[text]));
    }
    if !text.contains("  ") && !text.contains("| ") && !text.contains(" |") || text.len() > 60 {
        return None;
    }
    let parts: Vec<&str> = text.split('|').collect();
    let (label, boxes) = match parts[..] {
        [label, first, second, third, _] => (label.trim(), [first, second, third]),
        [first, second, third] => ("", [first, second, third]),
        _ => return None,
    };
    let places: &[usize] = match boxes[1].len() {
        3 => &[0, 1, 2],
        5 => &[0, 2, 4],
        7 => &[1, 3, 5],
        9 => &[1, 4, 7],
        _ => return None,
    };
    let is_framed = parts.len() == 5;
    let mut fields = Vec::with_capacity(9);
    for (index, part) in boxes.into_iter().enumerate() {
        let (width, is_open_end) = (boxes[1].len(), !is_framed && index != 1);
        // Without a frame the first box may lack its leading space, and the last its trailing ones.
        let padded = match index {
            0 if is_open_end && part.len() + 1 == width && places[0] == 1 => format!(" {part}"),
            2 if is_open_end => format!("{part:<width$}"),
            _ => part.to_owned(),
        };
        let is_placed = |(place, byte): (usize, u8)| byte == b' ' || places.contains(&place);
        if padded.len() != width
            || !is_spaced(&padded)
            || !padded.bytes().enumerate().all(is_placed)
        {
            return None;
        }
        fields.extend(
            places.iter().map(|&place| Field::of_symbol(char::from(padded.as_bytes()[place]))),
        );
    }
    (label.len() <= 2).then_some(fields)
}

/// Cuts what follows the frame or a comment sign.
fn without_remark(text: &str) -> &str {
    let signs = [" # ", " //", " <-", " <=", " ->"];
    let is_remark = |start: &usize| text[*start..].contains(char::is_alphabetic);
    let end = signs.iter().filter_map(|sign| text.find(sign)).filter(is_remark).min();
    let text = &text[..end.unwrap_or(text.len())];
    match text.rsplit_once('|') {
        Some((framed, _)) if framed.matches('|').count() == 3 => framed,
        _ => text,
    }
}

/// Takes off `r1`, `Row 1`, `1:`, `1)`, `1. ` and whatever stands before the frame.
fn without_label(text: &str) -> &str {
    let after_name = ["row ", "row", "r"].iter().find_map(|name| {
        text.get(..name.len())
            .filter(|start| start.eq_ignore_ascii_case(name))
            .map(|_| &text[name.len()..])
    });
    let length = match (after_name.is_some(), after_name.unwrap_or(text).as_bytes()) {
        (_, [b'0'..=b'9', b':' | b')', ..]) => 2,
        (true, [b'0'..=b'9', b' ' | b'\t' | b'|', ..]) => 1,
        _ => return text,
    };
    after_name.unwrap_or(text)[length..].trim_start()
}

/// Takes off the brackets of a row in a program, such as `{0, 0, 3},`. A row of nine values with
/// commas may also have a declaration or a call before it, and a comment after it.
pub fn without_brackets(text: &str) -> &str {
    const OPENING: [char; 3] = ['[', '{', '('];
    const CLOSING: [char; 3] = [']', '}', ')'];
    let is_end = |rest: &str| {
        let rest = rest.trim_start_matches(|symbol| "]}),; ".contains(symbol));
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    };
    let listed = text.rmatch_indices(OPENING).take(2).find_map(|(start, _)| {
        let (inner, rest) = text[start + 1..].split_once(CLOSING)?;
        let is_last = is_end(rest) && !text[..start].contains(',');
        (is_last && inner.trim_end_matches([',', ' ']).matches(',').count() == 8).then_some(inner)
    });
    let bare = || {
        let inner = text.trim_start_matches(['[', '{', '(', ' ']);
        let is_opened = text[..text.len() - inner.len()].contains(OPENING);
        inner.split_once(CLOSING).filter(|(_, rest)| is_opened && is_end(rest)).map(|split| split.0)
    };
    listed.or_else(bare).unwrap_or(text)
}

fn without_letter_labels<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let is_label = |word: &str| matches!(word.as_bytes(), [b'a'..=b'j' | b'A'..=b'J']);
    let is_numbered = |word: &str| matches!(word.as_bytes(), [b'1'..=b'9', b'.']);
    let inner = match words {
        [first, inner @ .., last] if is_label(first) && first == last => inner,
        [first, inner @ ..] if is_label(first) || is_numbered(first) => inner,
        [inner @ .., last] if is_label(last) => inner,
        _ => return words,
    };
    let is_row = inner.len() == 9 || inner.iter().map(|word| word.len()).sum::<usize>() == 9;
    if is_row { inner } else { words }
}

/// Whether the words are `a b c …`, `ABC DEF GHI` or `c1 c2 c3 …`.
pub fn labels_columns(words: &[&str]) -> bool {
    let joined = words.concat().to_ascii_lowercase().replace(' ', "");
    let numbered = |name: &str| (1..=9).map(|number| format!("{name}{number}")).collect::<String>();
    let is_lettered = joined == "abcdefghi" || joined == "abcdefghj";
    is_lettered
        || joined.starts_with('c')
            && ["c", "col", "column"].iter().any(|name| joined == numbered(name))
}

/// Whether it is a date such as 2024-03-05 or 05.03.2024, perhaps with a time.
fn is_date(text: &str) -> bool {
    let date = text.split(' ').next().unwrap_or_default();
    let parts: Vec<&str> = date.split(['-', '.']).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_dated = match parts[..] {
        [year, month, day] | [day, month, year] if is_year(year) => {
            month.len() == 2 && day.len() == 2
        }
        _ => false,
    };
    is_dated && parts.concat().bytes().all(|byte| byte.is_ascii_digit())
}
