//! Sudoku grids, steps and books as SVG and PDF.
