//! The techniques that are no chains. Each finds the one instance that Sudoku Explainer would take.

pub mod aligned;
pub mod bug;
pub mod locking;
pub mod loops;
pub mod singles;
pub mod subsets;
pub mod wings;
