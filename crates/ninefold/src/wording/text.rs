//! Text under construction, and the templates that fill it.

use super::Style;
use super::words::list;
use crate::board::Rules;

/// What follows the colon in `{name:form}`. A term ignores a form that it does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `r1c2 and r1c5`, `1, 2 and 3`, `rows 2 and 5`, `5 in r1c2 and 6 in r2c2`.
    Plain,
    /// `or`: the same lists with "or".
    Or,
    /// `short`: `r1c25,r3c3` or `b9,e9,c7` for cells, and `123` for digits.
    Short,
    /// `in`: `in row 3`, `в строке 3`.
    In,
    /// `of`: `of row 3`, `строки 3`.
    Of,
    /// `acc`: `row 3`, `строку 3`.
    Accusative,
    /// `ins`: `row 3`, `строкой 3`.
    Instrumental,
    /// `is`: `r1c2=5` for a mark.
    Is,
    /// `not`: `r1c2≠5` for a mark, and `r1c25≠5, r3c3≠7` for several.
    Not,
}

impl Form {
    pub(super) const NAMES: &[&str] = &["or", "short", "in", "of", "acc", "ins", "is", "not"];
    pub(super) const ALL: [Self; 8] = [
        Self::Or,
        Self::Short,
        Self::In,
        Self::Of,
        Self::Accusative,
        Self::Instrumental,
        Self::Is,
        Self::Not,
    ];
}

/// Something that a template can name.
pub(super) trait Term {
    fn write(&self, text: &mut Text, form: Form);
}

impl<T: Term + ?Sized> Term for &T {
    fn write(&self, text: &mut Text, form: Form) {
        (**self).write(text, form);
    }
}

/// Writes an entry of the catalogues, with a [`Term`] for each `{name}` or `{name:form}`. A name or a
/// [`Form`] that does not exist fails to compile. A literal is notation, the same in every language.
macro_rules! say {
    ($text:expr, $notation:literal $($terms:tt)*) => {
        $crate::wording::text::say!(@fill $text, [$notation; $crate::wording::Language::ALL.len()] $($terms)*)
    };
    ($text:expr, $section:ident::$entry:ident $($terms:tt)*) => {
        $crate::wording::text::say!(@fill $text, $crate::wording::words::$section::$entry $($terms)*)
    };
    (@fill $text:expr, $word:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        use $crate::wording::text::{Piece, parse, piece_count};
        const PIECES: [Piece; piece_count(&$word)] = parse(&$word, &[$(stringify!($name)),*]);
        $text.fill(&PIECES, &[$(&$crate::wording::text::say!(@value $name $($value)?)),*])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(super) use say;

/// Words in one [`Style`].
pub(super) struct Text<'a> {
    pub(super) style: Style,
    /// Those of the puzzle that it speaks of.
    pub(super) rules: &'a Rules,
    written: String,
}

impl<'a> Text<'a> {
    /// For words that name no cell and no unit.
    pub(super) fn new(style: Style) -> Self {
        Self::about(Rules::classic(), style)
    }

    pub(super) fn about(rules: &'a Rules, style: Style) -> Self {
        Self { style, rules, written: String::with_capacity(128) }
    }

    pub(super) fn reserve(&mut self, bytes: usize) {
        self.written.reserve(bytes);
    }

    #[inline]
    pub(super) fn push(&mut self, words: &str) {
        self.written.push_str(words);
    }

    #[inline]
    pub(super) fn push_ascii(&mut self, byte: u8) {
        // The mask changes nothing, and spares the code for longer characters.
        self.written.push(char::from(byte & 0x7f));
    }

    pub(super) fn term(&mut self, term: &(impl Term + ?Sized), form: Form) {
        term.write(self, form);
    }

    /// Starts a new line, indented `depth` times.
    pub(super) fn line(&mut self, depth: usize) {
        self.written.push('\n');
        (0..depth).for_each(|_| self.push("  "));
    }

    /// Writes each of `items`, with commas between them and "and" before the last, or "or" for
    /// [`Form::Or`].
    pub(super) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        form: Form,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let last_joint = if form == Form::Or { list::LAST_OR } else { list::LAST_AND };
        let last_joint = self.style.language.pick(last_joint);
        let mut items = items.into_iter().enumerate().peekable();
        while let Some((index, item)) = items.next() {
            if index > 0 {
                self.push(if items.peek().is_some() { ", " } else { last_joint });
            }
            write(self, item);
        }
    }

    /// Writes each of `items`, with `joint` between them.
    pub(super) fn join<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        joint: &str,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.push(joint);
            }
            write(self, item);
        }
    }

    /// Gives what `write` writes a capital first letter.
    pub(super) fn capitalised(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.written.len();
        write(self);
        if let Some(ascii) = self.written.get_mut(start..start + 1) {
            ascii.make_ascii_uppercase();
        } else if let Some(first) = self.written[start..].chars().next() {
            let (capital, mut bytes) = (first.to_uppercase().next().unwrap_or(first), [0; 4]);
            let range = start..start + first.len_utf8();
            self.written.replace_range(range, capital.encode_utf8(&mut bytes));
        }
    }

    /// `pieces` has the template of each language in turn. Each ends with a piece that has no term.
    pub(super) fn fill(&mut self, pieces: &[Piece], terms: &[&dyn Term]) {
        let mut templates = pieces.split_inclusive(|piece| piece.term.is_none());
        for piece in templates.nth(self.style.language as usize).unwrap_or_default() {
            if !piece.words.is_empty() {
                self.push(piece.words);
            }
            if let Some((index, form)) = piece.term {
                terms[index].write(self, form);
            }
        }
    }

    pub(super) fn finish(self) -> String {
        self.written
    }
}

/// The words of a template up to a placeholder, and the term that fills it.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    words: &'static str,
    term: Option<(usize, Form)>,
}

pub(super) const fn piece_count(templates: &[&str]) -> usize {
    let [first, others @ ..] = templates else { return 0 };
    let (mut rest, mut count) = (*first, 1);
    while let (_, Some(after)) = split(rest, b'{') {
        (rest, count) = (after, count + 1);
    }
    count + piece_count(others)
}

pub(super) const fn parse<const N: usize>(
    mut templates: &[&'static str],
    names: &[&str],
) -> [Piece; N] {
    let mut pieces = [Piece { words: "", term: None }; N];
    let mut index = 0;
    while let [template, others @ ..] = templates {
        let mut rest = *template;
        while let (words, Some(opened)) = split(rest, b'{') {
            let (placeholder, after) = split(opened, b'}');
            let (name, form) = split(placeholder, b':');
            let form = match form {
                Some(form) => Form::ALL[position(form, Form::NAMES).expect("no such form")],
                None => Form::Plain,
            };
            let term = position(name, names).expect("no term has this name");
            pieces[index] = Piece { words, term: Some((term, form)) };
            rest = after.expect("a placeholder is not closed");
            index += 1;
        }
        pieces[index].words = rest;
        (templates, index) = (others, index + 1);
    }
    pieces
}

const fn split(text: &str, separator: u8) -> (&str, Option<&str>) {
    let mut index = 0;
    while index < text.len() {
        if text.as_bytes()[index] == separator {
            return (text.split_at(index).0, Some(text.split_at(index + 1).1));
        }
        index += 1;
    }
    (text, None)
}

const fn position(name: &str, names: &[&str]) -> Option<usize> {
    let mut index = 0;
    while index < names.len() {
        if name.eq_ignore_ascii_case(names[index]) {
            return Some(index);
        }
        index += 1;
    }
    None
}
