//! A Sudoku engine that explains any puzzle by methods a person can follow, and measures its
//! difficulty as the mean number of moves on offer over the whole graph of solving states.
//!
//! The library does no I/O and reads no clock. Long work takes a [`Control`].

pub mod advice;
pub mod board;
mod control;
mod error;
pub mod format;
pub mod generate;
pub mod graph;
pub mod logic;
mod parallel;
mod random;
pub mod rating;
pub mod search;
#[allow(unsafe_code)]
pub mod simd;
pub mod survey;
pub mod wording;

pub use control::Control;
pub use error::Error;

/// The `version` in the JSON of every result about a puzzle.
pub const JSON_VERSION: u32 = 1;
