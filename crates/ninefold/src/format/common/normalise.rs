//! Undoes what word processors, keyboards and forums do to a line.

use crate::board::classic::*;
use std::borrow::Cow;

use super::field::is_cell_symbol;
use crate::board::Grid;
use crate::format::bytes::text::compatible;

/// How many hyphens an en dash and an em dash stand for.
#[derive(Clone, Copy)]
pub struct Dashes(usize, usize);

impl Dashes {
    pub const SINGLE: Self = Self(1, 1);
    /// Editors join two or three hyphens into a dash, each in its own way.
    pub const JOINED: [Self; 3] = [Self(1, 2), Self(2, 2), Self(2, 3)];
}

/// The line in ASCII as far as it may hold cells, without markup.
pub fn normalise(text: &str, dashes: Dashes) -> Cow<'_, str> {
    let special =
        |byte: u8| !byte.is_ascii() || matches!(byte, b'[' | b'<' | b'>' | b'`' | b'&' | b'\\');
    if !text.bytes().any(special) {
        return with_dots(text).map_or(text.into(), Cow::from);
    }
    let mut plain = String::with_capacity(text.len());
    for character in compatible(text).chars() {
        let (replacement, count) = match character {
            '–' => ('-', dashes.0),
            '—' | '―' => ('-', dashes.1),
            '⋯' => ('.', 3),
            '`' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {
                (' ', 0)
            }
            '\u{FE0F}' | '\u{20E3}' | '\u{FEFF}' => (' ', 0),
            _ => (look_alike(character), 1),
        };
        plain.extend(std::iter::repeat_n(replacement, count));
    }
    let plain = without_markup(&plain);
    with_dots(&plain).unwrap_or(plain).into()
}

/// The digit, blank or piece of frame that `character` stands for in a grid, or else itself.
pub fn look_alike(character: char) -> char {
    let digit = |zero: char| char::from(b'0' + (character as u32 - zero as u32) as u8);
    match character {
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        '०'..='९' => digit('०'),
        '〇' => '0',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '◯' | '⬜' => '.',
        '‐' | '‒' | '−' | 'ー' => '-',
        '×' | 'х' => 'x',
        'Х' => 'X',
        '∗' => '*',
        '、' => ',',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─' | '━' | '═' => '=',
        '\u{2500}'..='\u{257F}' => '+',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// `text` with dots in a word of 81 cells whose blanks are all one unusual sign, if it has one.
fn with_dots(text: &str) -> Option<String> {
    if text.len() < 81 {
        return None;
    }
    let is_digit = |symbol: char| matches!(symbol, '1'..='9');
    text.split([' ', '\t', ',', ';', '|', '"']).filter(|word| word.len() >= 81).find_map(|word| {
        let sign = word.chars().find(|&symbol| !is_digit(symbol))?;
        if u8::try_from(sign).is_ok_and(is_cell_symbol) {
            return None;
        }
        let (digits, signs) = (word.matches(is_digit).count(), word.matches(sign).count());
        // Nine of them or fewer could be a digit that was mistyped.
        let is_puzzle = signs > 9 && digits >= Grid::FEWEST_GIVENS && digits + signs == 81;
        (is_puzzle && word.chars().count() == 81)
            .then(|| text.replace(word, &word.replace(sign, ".")))
    })
}

/// `text` with three dots for each sign that is left among its digits and dots, if they are all the
/// same. Editors join three dots into one sign, and a file with no words hardly shows its encoding.
pub fn as_ellipses(text: &str) -> Option<String> {
    let sign = text.chars().find(|symbol| !symbol.is_ascii())?;
    let is_cells =
        text.chars().all(|symbol| symbol == sign || matches!(symbol, '1'..='9' | '.' | ' ' | '|'));
    is_cells.then(|| text.replace(sign, "..."))
}

/// Drops quotation marks (`> `), forum and HTML tags, and the backslashes of Markdown and LaTeX.
fn without_markup(text: &str) -> String {
    let mut rest = text;
    while let Some(quoted) = rest.trim_start_matches(' ').strip_prefix('>') {
        rest = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    let mut plain = String::with_capacity(rest.len());
    while let Some(start) = rest.find(['[', '<', '&', '\\']) {
        plain.push_str(&rest[..start]);
        rest = &rest[start..];
        let (kept, length) = match rest.as_bytes() {
            [b'\\', b'*' | b'_' | b'-' | b'.' | b'|' | b'+', ..] => ("", 1),
            // LaTeX ends a row so.
            [b'\\', b'\\', ..] => ("", 2),
            _ if rest.starts_with("\\hline") => ("", 6),
            _ if rest.starts_with("&nbsp;") => (" ", 6),
            _ => tag_length(rest).map_or((&rest[..1], 1), |length| ("", length)),
        };
        plain.push_str(kept);
        rest = &rest[length..];
    }
    plain.push_str(rest);
    // Cells that each have their own brackets.
    if plain.matches("][").count() == 8 && !plain.contains("[[") {
        return plain.replace("][", "|").replace(['[', ']'], "|");
    }
    plain
}

/// The length of the formatting tag that `text` begins with.
fn tag_length(text: &str) -> Option<usize> {
    const TAGS: [&str; 17] = [
        "code", "pre", "tt", "b", "i", "u", "p", "br", "em", "strong", "span", "font", "color",
        "size", "quote", "center", "spoiler",
    ];
    const LONGEST: usize = 80;
    let close = match text.as_bytes()[0] {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    let end = text.bytes().take(LONGEST).position(|byte| byte == close)?;
    let name = text[1..end].trim_matches('/').split([' ', '=']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 1)
}
