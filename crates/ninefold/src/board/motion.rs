//! The turns and mirrors of the square.

use super::Cell;

/// A way to lay the grid onto itself.
#[derive(Clone, Copy)]
pub(crate) enum Motion {
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    /// The mirror in the diagonal from the top left.
    Diagonal,
    AntiDiagonal,
}

impl Motion {
    /// Where `cell` goes.
    pub(crate) const fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::HalfTurn => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::LeftRight => (row, 8 - column),
            Self::TopBottom => (8 - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (8 - column, 8 - row),
        };
        Cell::at(row * 9 + column)
    }
}
