//! Averages over all minimal sudokus.
