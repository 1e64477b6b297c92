//! The graph of solving states and its figures.
