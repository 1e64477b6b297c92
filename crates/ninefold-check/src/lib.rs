//! Verifies Sudoku proofs.
