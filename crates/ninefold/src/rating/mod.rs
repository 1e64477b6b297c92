//! Difficulty on the scales that people quote.

pub mod se;
pub mod time;
