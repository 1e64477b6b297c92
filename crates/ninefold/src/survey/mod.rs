//! Averages over all minimal sudokus.

mod grids;

pub(crate) use grids::random_grid;
