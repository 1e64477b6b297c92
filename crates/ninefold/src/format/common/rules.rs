//! Notices the rules of variants, so that such a puzzle is refused and not solved as a classic one.

use super::names::{is_among, letters};
use super::puzzle::quoted;
use crate::board::Grid;
use crate::board::classic::*;

/// How the names of variants and of their rules begin.
const VARIANTS: &str = "anti arrow betweenline cage consecutive diagonal disjoint doubler entropic evenodd \
    extragroup extrahouse extraregion extraunit fog greaterthan hypersudoku inequalit irregular jigsaw \
    killer knight kropki littlekiller lockout nabner nonconsecutive oddeven palindrom quadruple regions regionsum \
    renban samurai sandwich skyscraper sudokux thermo whisper windoku xsudoku xsum zipper";
/// Words with other uses too, which are a rule only if they name a list or are `true`.
const LISTS: &str = "areas clone diag diags difference dots even groups houses hyper king lines maximum minimum \
    odd parity ratio shapes sums x xv";
/// Fields that are there to state the rules, so that any value but a classic one is refused.
const STATEMENTS: &str = "constraint constraints extrarules rule rules ruleset variant variants";
/// Fields that may name a variant, or something else.
const KINDS: &str = "gamemode gametype kind mode puzzletype sudokutype type";
/// The words of a value that adds no rule.
const CLASSIC: &str = "0 9x9 apply classic default false nan no none normal null off plain \
    regular rules standard sudoku traditional vanilla";

/// `name` without the verb of a flag, as in `isDiagonal`.
fn subject(name: &str) -> &str {
    ["is", "has", "use"].iter().find_map(|verb| name.strip_prefix(verb)).unwrap_or(name)
}

fn is_variant(name: &str) -> bool {
    let (subject, mut starts) =
        (subject(name).as_bytes(), VARIANTS.as_bytes().split(|&it| it == b' '));
    subject.first().is_some_and(u8::is_ascii_lowercase)
        && starts.any(|start| subject.starts_with(start))
        && !name.contains("symm")
}

/// Whether a grid that stands beside a puzzle is a map of regions: all but full, and with far more
/// clashes than slips would make.
pub fn maps_regions(grid: &Grid) -> bool {
    grid.filled().len() >= 72 && grid.clashes().count() > 27
}

/// Whether some word of `text` is the name of a variant.
pub fn names_variant(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric()).map(letters);
    is_variant(&letters(text)) || words.any(|word| is_variant(&word) || word == "hyper")
}

/// Whether a field of this name may set a rule.
pub fn may_set_rule(name: &str) -> bool {
    sets_rule(name, None) || is_among(KINDS, &letters(name))
}

/// Whether the field `name` sets a rule. `value` is `None` for a list or object that is not empty.
pub fn sets_rule(name: &str, value: Option<&str>) -> bool {
    let (words, name) = (words_of(name), letters(name));
    let is_set = value.is_none_or(|text| text.eq_ignore_ascii_case("true"));
    let names_one = || value.is_some_and(|text| names_variant(text) || letters(text) == "x");
    if is_variant(&name) || is_among(STATEMENTS, &name) {
        let is_classic = |word: &str| word.is_empty() || is_among(CLASSIC, &word.to_lowercase());
        value.is_none_or(|text| {
            !text.split(|symbol: char| !symbol.is_alphanumeric()).all(is_classic)
        })
    } else if is_among(KINDS, &name) {
        names_one()
    } else if words.iter().any(|word| is_among(STATEMENTS, word)) {
        // Within a longer name the word may be harmless, as in `rulesVersion`.
        is_set || names_one()
    } else {
        let listed = subject(name.strip_suffix("cells").unwrap_or(&name));
        let has_variant = || words.iter().any(|word| is_variant(word)) && !name.contains("symm");
        is_set && (has_variant() || is_among(LISTS, listed))
    }
}

/// The words of a name such as `mainDiagonal` or `variant_name`, in lower case.
fn words_of(name: &str) -> Vec<String> {
    let signs: Vec<char> = name.chars().collect();
    let goes_on = |one: &char, next: &char| one.is_alphabetic() && next.is_lowercase();
    signs.chunk_by(goes_on).map(|word| letters(&String::from_iter(word))).collect()
}

pub const SUMMED_UP: &str = "this line names the rules of its puzzle but does not spell them out; \
    give the JSON of the result";

/// Whether `text` begins as our own words on a variant do: `GIVENS (9x9; cage x12)`.
pub fn are_summed_up(text: &str) -> bool {
    text.split_once(" (").is_some_and(|(givens, rest)| {
        let size = givens.len().isqrt();
        size > 3 && size * size == givens.len() && rest.starts_with(&format!("{size}x{size}; "))
    })
}

pub fn refusal(name: &str) -> String {
    format!("{} sets a rule that is not understood in this form", quoted(name))
}
