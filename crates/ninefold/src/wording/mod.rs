//! Steps as sentences, in English and Russian, with cells in `r1c1` or chess notation.

mod names;
mod patterns;
mod step;
mod style;
mod terms;
mod text;

pub use style::{Language, Notation, Style};
