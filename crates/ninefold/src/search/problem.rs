//! The solver's input: a puzzle's rules, and the digits that each cell may hold.

use std::sync::Arc;

use super::general::Model;
use super::packed::Packed;
use crate::board::classic::*;
use crate::board::{Candidate, Cell, DigitSet, Grid, Position, Rules};

/// The digits that each cell may hold, under the puzzle's rules: what the solver takes.
///
/// Make one from a [`Grid`] or a [`Position`]; the solver's functions do so themselves. To ask many
/// questions about one variant, make it once: its copies share the solver's tables.
///
/// ```
/// use ninefold::board::{Candidate, Digit, Grid};
/// use ninefold::search::{Problem, has_solution};
///
/// let givens: Grid = format!("{:.<81}", "12345678").parse()?;
/// let nine = Candidate::new("r1c9".parse()?, Digit::new(9).unwrap());
/// assert!(has_solution(&givens));
/// assert!(!has_solution(Problem::from(&givens).without(nine)));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(pub(super) Form);

/// Each of the two solvers has its own layout, so neither can be given the other's puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "an easy classic puzzle takes no allocation")]
pub(super) enum Form {
    Classic(Packed),
    /// The values of a classic grid. A batch reads them as they are, which is quicker than packing.
    Givens([u8; 81]),
    /// With the digits by the index of the cell.
    General(Arc<Model>, Box<[u16; Cell::COUNT]>),
}

impl Problem {
    /// The same problem, except that the candidate's cell may not hold its digit.
    ///
    /// ```
    /// use ninefold::board::{Candidate, Grid};
    /// use ninefold::search::{Problem, has_solution};
    ///
    /// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
    /// let r1c1 = Candidate::new("r1c1".parse()?, 9.try_into()?);
    /// // No solution does without it, so the givens force it.
    /// assert!(!has_solution(Problem::from(&puzzle.parse::<Grid>()?).without(r1c1)));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn without(&self, candidate: Candidate) -> Self {
        self.changed(candidate.cell, |digits| digits & !(1 << candidate.digit.index()))
    }

    /// The same problem, except that `cell` may hold just these `digits`.
    pub(crate) fn with_digits(&self, cell: Cell, digits: DigitSet) -> Self {
        self.changed(cell, |_| (digits & self.all_digits()).bits())
    }

    /// The rules of `position` with the digits of `grid`, which is of its size and may clash.
    pub(crate) fn under(position: &Position, grid: &Grid) -> Self {
        match position.variant_rules() {
            None => Self(Form::Givens(*grid.values())),
            Some(rules) => Self::of_rules(rules.clone(), grid),
        }
    }

    /// The same for the `rules` of a variant.
    pub(crate) fn of_rules(rules: Arc<Rules>, grid: &Grid) -> Self {
        Self::of_grid(Model::new(rules), grid)
    }

    /// The same rules with the digits of another `grid` of that size.
    pub(crate) fn with_grid(&self, grid: &Grid) -> Self {
        match &self.0 {
            Form::Classic(_) | Form::Givens(_) => Self(Form::Givens(*grid.values())),
            Form::General(model, _) => Self::of_grid(model.clone(), grid),
        }
    }

    pub(super) fn all_digits(&self) -> DigitSet {
        match &self.0 {
            Form::Classic(_) | Form::Givens(_) => Rules::classic().digits(),
            Form::General(model, _) => model.rules.digits(),
        }
    }

    #[inline]
    fn changed(&self, cell: Cell, change: impl FnOnce(u16) -> u16) -> Self {
        let mut packed = match &self.0 {
            Form::Classic(packed) => *packed,
            Form::Givens(values) => Packed::of_values(values),
            Form::General(model, cells) => {
                let mut cells = cells.clone();
                cells[cell.index()] = change(cells[cell.index()]);
                return Self(Form::General(model.clone(), cells));
            }
        };
        if cell.index() < 81 {
            let digits = packed.digits_mut(cell);
            *digits = change(*digits);
        }
        Self(Form::Classic(packed))
    }

    fn of_grid(model: Arc<Model>, grid: &Grid) -> Self {
        let all = model.rules.digits();
        Self::general(model, |cell| grid.get(cell).map_or(all, DigitSet::of))
    }

    fn general(model: Arc<Model>, digits: impl Fn(Cell) -> DigitSet) -> Self {
        let mut cells = Box::new([0; Cell::COUNT]);
        model.rules.cells().iter().for_each(|cell| cells[cell.index()] = digits(cell).bits());
        Self(Form::General(model, cells))
    }
}

/// With boxes and no other rule.
impl From<&Grid> for Problem {
    #[inline]
    fn from(grid: &Grid) -> Self {
        match grid.size() {
            9 => Self(Form::Givens(*grid.values())),
            size => Self::of_grid(Model::with_boxes(size), grid),
        }
    }
}

impl From<&Position> for Problem {
    fn from(position: &Position) -> Self {
        let Some(rules) = position.variant_rules() else {
            return Self(Form::Classic(Packed::of_position(position)));
        };
        let entry = |cell| position.grid().get(cell).map(DigitSet::of);
        let digits = |cell| entry(cell).unwrap_or(position.marks().digits(cell));
        Self::general(Model::new(rules.clone()), digits)
    }
}

impl From<&Self> for Problem {
    #[inline]
    fn from(problem: &Self) -> Self {
        problem.clone()
    }
}
