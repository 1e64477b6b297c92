//! A pattern of givens, as text.

use crate::Error;
use crate::board::{Cell, CellSet};

/// Reads a pattern for [`Order::pattern`](super::Order::pattern): 81 cells on one line or several.
///
/// `x`, `X`, `*`, `#` and the digits 1 to 9 are givens, so a puzzle serves as its own pattern; `.`,
/// `0`, `-` and `_` are blanks. Spaces and frames are passed over.
///
/// ```
/// let cells = ninefold::generate::read_pattern(&"x.x...x.x\n".repeat(9))?;
/// assert_eq!(cells.len(), 36);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn read_pattern(text: &str) -> Result<CellSet, Error> {
    let (mut pattern, mut cells) = (CellSet::EMPTY, 0);
    for (number, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        // Nine dashes are a row of blanks; any other run of them is a rule.
        if line.contains("---") && line.matches('-').count() != 9 && is_frame(line) {
            continue;
        }
        for (place, character) in line.chars().enumerate() {
            match character {
                'x' | 'X' | '*' | '#' | '1'..='9' => {
                    pattern |= Cell::from_index(cells).map_or(CellSet::EMPTY, CellSet::of);
                }
                '.' | '0' | '-' | '_' => {}
                '|' | '+' => continue,
                _ if character.is_whitespace() => continue,
                _ => {
                    let (line, place) = (number + 1, place + 1);
                    return Err(Error::Invalid(format!(
                        "line {line}, character {place} of the pattern: {character:?} is neither a \
                         given (x) nor a blank (.)"
                    )));
                }
            }
            cells += 1;
        }
    }
    if cells != 81 {
        return Err(Error::Invalid(format!("the pattern has {cells} cells where 81 are needed")));
    }
    Ok(pattern)
}

fn is_frame(line: &str) -> bool {
    line.trim_matches(['*', ' ', '\t']).chars().all(|character| "-+| ".contains(character))
}
