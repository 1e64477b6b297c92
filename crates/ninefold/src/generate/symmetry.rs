//! Symmetries of the pattern of givens.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::board::{Cell, CellSet, serde_as_text};

/// A symmetry of the cells that hold givens.
///
/// ```
/// use ninefold::generate::Symmetry;
///
/// let symmetry: Symmetry = "rotate180".parse()?;
/// assert_eq!((symmetry, symmetry.name()), (Symmetry::HalfTurn, "half-turn"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after half a turn, as in most newspapers.
    HalfTurn,
    /// The same after a quarter turn.
    QuarterTurn,
    /// Left mirrors right.
    LeftRight,
    /// Top mirrors bottom.
    TopBottom,
    /// Both of those mirrors.
    BothAxes,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
    /// Mirrored in the diagonal from the top right.
    AntiDiagonal,
    /// Mirrored in both diagonals.
    BothDiagonals,
    /// Every turn and mirror of the square.
    Full,
}

serde_as_text!(Symmetry);

type Map = fn(usize, usize) -> (usize, usize);

const HALF_TURN: Map = |row, column| (8 - row, 8 - column);
const QUARTER_TURN: Map = |row, column| (column, 8 - row);
const LEFT_RIGHT: Map = |row, column| (row, 8 - column);
const TOP_BOTTOM: Map = |row, column| (8 - row, column);
const DIAGONAL: Map = |row, column| (column, row);
const ANTI_DIAGONAL: Map = |row, column| (8 - column, 8 - row);

/// Each symmetry's names, ours first and then other programs', and the maps that generate it.
const TABLE: [(&[&str], &[Map]); 10] = [
    (&["none"], &[]),
    (&["half-turn", "rotate180", "rotational", "180"], &[HALF_TURN]),
    (&["quarter-turn", "rotate90", "90"], &[QUARTER_TURN]),
    (&["left-right", "mirror"], &[LEFT_RIGHT]),
    (&["top-bottom", "flip"], &[TOP_BOTTOM]),
    (&["both-axes"], &[LEFT_RIGHT, TOP_BOTTOM]),
    (&["diagonal"], &[DIAGONAL]),
    (&["anti-diagonal", "antidiagonal"], &[ANTI_DIAGONAL]),
    (&["both-diagonals"], &[DIAGONAL, ANTI_DIAGONAL]),
    (&["full", "dihedral"], &[QUARTER_TURN, DIAGONAL]),
];

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::BothAxes,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::BothDiagonals,
        Self::Full,
    ];

    /// Its name, in lower case with hyphens.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].0[0]
    }

    /// The groups of cells that are given or blank together.
    pub(super) fn orbits(self) -> Vec<CellSet> {
        let orbits = Cell::ALL.into_iter().map(|cell| (cell, self.orbit(cell)));
        orbits
            .filter(|&(cell, orbit)| orbit.first() == Some(cell))
            .map(|(_, orbit)| orbit)
            .collect()
    }

    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let mut orbit = CellSet::of(cell);
        loop {
            let images = orbit.iter().flat_map(|cell| {
                TABLE[self as usize].1.iter().filter_map(move |map| {
                    let (row, column) = map(cell.row(), cell.column());
                    Cell::new(row, column)
                })
            });
            let images: CellSet = images.collect();
            if images.is_subset(orbit) {
                return orbit;
            }
            orbit |= images;
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |symmetry: &&Self| {
            TABLE[**symmetry as usize].0.iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        Self::ALL.iter().find(is_named).copied().ok_or_else(|| {
            let names = TABLE.map(|(names, _)| names[0]).join(", ");
            Error::Invalid(format!("{name:?} is no symmetry; the symmetries are {names}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orbits_number_as_burnside_counts_them() {
        let counts: Vec<_> = Symmetry::ALL.iter().map(|symmetry| symmetry.orbits().len()).collect();
        assert_eq!(counts, [81, 41, 21, 45, 45, 25, 45, 45, 25, 15]);
    }
}
