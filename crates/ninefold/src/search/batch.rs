//! The uniqueness check of many puzzles.

use super::classic::Classic;
use super::iter::Solver;
use super::lanes::Batch;
use super::{Problem, Search, Solutions};
use crate::simd::Backend;
use crate::{Control, Error};

/// Solves each puzzle and checks its uniqueness, with the answers of [`solve`](super::solve).
///
/// Classic puzzles run side by side in the lanes of a vector, which pays from a few dozen of them
/// on; the others are solved one by one. They may be givens (`&Grid`), `&Position`s, `&Record`s or [`Problem`]s.
///
/// ```
/// use ninefold::Control;
/// use ninefold::board::Grid;
/// use ninefold::search::{Solutions, solve_batch};
///
/// let puzzles = [Grid::EMPTY, format!("{:.<81}", "11").parse()?];
/// let answers = solve_batch(&puzzles, Control::new())?;
/// assert_eq!(answers, [Solutions::Multiple, Solutions::None]);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn solve_batch<P: Into<Problem>>(
    puzzles: impl IntoIterator<Item = P>,
    control: Control,
) -> Result<Vec<Solutions>, Error> {
    solve_batch_on(Backend::current(), &mut puzzles.into_iter().map(Into::into), control)
}

/// Puzzles between two looks at the `Control`.
const STRIDE: usize = 4096;

pub(super) fn solve_batch_on(
    backend: Backend,
    problems: &mut dyn Iterator<Item = Problem>,
    control: Control,
) -> Result<Vec<Solutions>, Error> {
    let mut answers = Vec::with_capacity(problems.size_hint().0.min(STRIDE));
    loop {
        control.check()?;
        let (end, mut others) = (answers.len() + STRIDE, Vec::new());
        for job in backend.run(Batch { problems, end, answers: &mut answers, others: &mut others })
        {
            let mut search = Search(Solver::Classic(Classic::on(backend, None, job.pending)));
            answers[job.index] = answers[job.index].completed_by(&mut search, control)?;
        }
        for (index, other) in others {
            answers[index] = Solutions::None.completed_by(&mut Search::new(other), control)?;
        }
        if answers.len() < end {
            return Ok(answers);
        }
    }
}
