//! What the ladder finds in one position.

use super::finder::{Found, View};
use super::{Ladder, Options, Step, Technique};
use crate::board::Position;
use crate::search::{self, Solutions};
use crate::{Control, Error};

/// What one search of a position found, and what it cost.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// Empty if nothing was found.
    pub(crate) steps: Vec<Step>,
    /// The marks read: one pass over all of them for each rung tried above the singles, and what
    /// its search read beyond that.
    pub(crate) reads: u64,
}

/// The first step of the lowest rung that has one. It depends on nothing but `position` and
/// `ladder`, which must be free of uniqueness techniques unless the givens are proven unique.
pub(crate) fn simplest_step(
    position: &Position,
    ladder: Ladder,
    control: Control,
) -> Result<Round, Error> {
    climb(position, ladder, Found::first(), control)
}

/// Every step of the lowest rung that has one, on the same terms as [`simplest_step`]. For all
/// instances of one technique, pass [`Ladder::of`] it. Its reads are no part of any measure.
pub(crate) fn instances(
    position: &Position,
    ladder: Ladder,
    control: Control,
) -> Result<Round, Error> {
    climb(position, ladder, Found::all(), control)
}

fn climb(
    position: &Position,
    ladder: Ladder,
    mut found: Found,
    control: Control,
) -> Result<Round, Error> {
    control.check()?;
    let view = View::new(position, ladder, control);
    let mut passes = 0;
    for technique in view.techniques() {
        passes += usize::from(!technique.is_single());
        view.search(technique, &mut found)?;
        if !found.is_empty() {
            break;
        }
    }
    view.read(passes * position.marks().len());
    Ok(Round { steps: found.into_steps(), reads: view.reads() })
}

/// The part of `ladder` that may run on a position with these `solutions`.
pub(super) fn usable(
    position: &Position,
    solutions: Solutions,
    ladder: Ladder,
    control: Control,
) -> Result<Ladder, Error> {
    match solutions {
        Solutions::None => Err(Error::NoSolution),
        Solutions::Multiple => Ok(ladder.below_forcing().without_uniqueness()),
        Solutions::Unique(_) if has_unique_givens(position, control)? => Ok(ladder),
        Solutions::Unique(_) => Ok(ladder.without_uniqueness()),
    }
}

/// For a position with one solution, whether its givens alone have no other. Entries and removed
/// marks can hide other solutions, which a deadly pattern may reach.
pub(crate) fn has_unique_givens(position: &Position, control: Control) -> Result<bool, Error> {
    Ok(position.is_start() || search::try_solve(&position.restarted(), control)?.unique().is_ok())
}

/// Every step that `position` offers, from the easiest up. Steps of one technique with the same
/// conclusion are listed once.
///
/// Nested chains are listed only if nothing else is found, and then just one. With several
/// solutions, only techniques below forcing chains run, and no uniqueness argument.
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::{Options, Technique, steps};
///
/// let position = format!("{:.<81}", "12345678").parse()?;
/// let found = steps(&position, &Options::default(), Control::new())?;
/// assert_eq!(found[0].technique, Technique::FullHouse);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn steps(position: &Position, options: &Options, control: Control) -> Result<Vec<Step>, Error> {
    let ladder = usable(position, search::try_solve(position, control)?, options.ladder, control)?;
    let view = View::new(position, ladder, control);
    let mut found = Found::all();
    for technique in view.techniques() {
        control.check()?;
        if technique != Technique::NestedChain || found.is_empty() {
            view.search(technique, &mut found)?;
        }
    }
    let mut steps = found.into_steps();
    if options.proofs {
        for step in &mut steps {
            step.proof = Some(step.prove(position));
        }
    }
    Ok(steps)
}
