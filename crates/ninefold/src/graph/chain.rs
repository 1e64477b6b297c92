//! The graph as a chain of stages. Every route passes through every stall, so the stalls cut the
//! graph into stages, each made of placing rules alone.

use super::rung::Finding;
use super::{Algorithm, Formula, Rung};
use crate::board::{Grid, Isomorph, Position};
use crate::logic::{Ladder, Technique, has_unique_givens};
use crate::{Control, Error, search};

/// One try of a rung at a stall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    /// What the try cost, in elementary steps.
    pub looks: u64,
    /// Whether it removed a mark. That ends a round, and a new scan follows.
    pub removed: bool,
    /// The explainer's technique that did so, if it was one.
    pub technique: Option<Technique>,
}

/// The states from one stall to the next. It has at least one move.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    /// The rungs tried at its first state, in order. Empty if that had a move at once.
    pub attempts: Vec<Attempt>,
    /// Its first state, after those rounds.
    pub start: Position,
    /// Its last state, before any round there.
    pub end: Position,
    pub formula: Formula,
}

/// The whole graph of an algorithm on a position.
#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub algorithm: Algorithm,
    pub source: Position,
    pub stages: Vec<Stage>,
    /// The solution, or where the algorithm stops.
    pub sink: Position,
}

impl Chain {
    /// Fails if `position` has no solution, or has several and the algorithm needs one.
    pub fn new(
        position: &Position,
        algorithm: &Algorithm,
        control: Control,
    ) -> Result<Self, Error> {
        let solution = if algorithm.needs_unique_solution() {
            search::solve(position).unique()?
        } else {
            search::first_solution(position).ok_or(Error::NoSolution)?
        };
        Self::with_solution(position, &solution, algorithm, control)
    }

    /// For a position with a known `solution`: its only one, if the algorithm needs that.
    pub fn with_solution(
        position: &Position,
        solution: &Grid,
        algorithm: &Algorithm,
        control: Control,
    ) -> Result<Self, Error> {
        let mut climber = Climber { source: position, solution, algorithm, control, frame: None };
        let mut stages = Vec::new();
        let mut at = *position;
        while !at.empty_cells().is_empty() {
            let Some(attempts) = climber.unstall(&mut at)? else { break };
            let start = at;
            at = match algorithm.placing() {
                Some(placing) => placing.closure(start),
                None => start.with_entries(solution),
            };
            let formula = Formula::new(&start, at.grid(), algorithm.placing());
            stages.push(Stage { attempts, start, end: at, formula });
        }
        Ok(Self { algorithm: algorithm.clone(), source: *position, stages, sink: at })
    }

    pub fn cells_left(&self) -> usize {
        self.sink.empty_cells().len()
    }
}

/// Works the ladder at stalls.
struct Climber<'a> {
    source: &'a Position,
    /// Only to catch an unsound rung; no rung sees it.
    solution: &'a Grid,
    algorithm: &'a Algorithm,
    control: Control<'a>,
    /// Made when one of the explainer's rungs is first tried.
    frame: Option<Frame>,
}

/// The explainer's choices follow the order of cells, so it works on the canonical form.
struct Frame {
    to_canonical: Isomorph,
    back: Isomorph,
    allowed: Ladder,
}

impl Frame {
    fn new(source: &Position, algorithm: &Algorithm) -> Self {
        let to_canonical = Isomorph::to_canonical(source.grid());
        let allowed = if algorithm.needs_unique_solution() && has_unique_givens(source) {
            Ladder::HUMAN
        } else {
            Ladder::HUMAN.without_uniqueness()
        };
        Self { back: to_canonical.inverse(), to_canonical, allowed }
    }
}

impl Climber<'_> {
    /// Runs rounds until a move exists. Gives `None` if the ladder runs out first.
    fn unstall(&mut self, position: &mut Position) -> Result<Option<Vec<Attempt>>, Error> {
        let mut attempts = Vec::new();
        let Some(placing) = self.algorithm.placing() else { return Ok(Some(attempts)) };
        while !placing.has_move(position) {
            if !self.round(position, &mut attempts)? {
                return Ok(None);
            }
        }
        Ok(Some(attempts))
    }

    /// Applies the lowest rung that removes anything, and tells whether there was one.
    fn round(
        &mut self,
        position: &mut Position,
        attempts: &mut Vec<Attempt>,
    ) -> Result<bool, Error> {
        self.control.check()?;
        for &rung in self.algorithm.rungs() {
            let Finding { removals, looks, technique } = self.try_rung(rung, position)?;
            let mut removed = false;
            for mark in removals {
                if !position.eliminate(mark) {
                    continue;
                }
                if self.solution.get(mark.cell) == Some(mark.digit) {
                    let (name, digit, cell) = (rung.name(), mark.digit, mark.cell);
                    return Err(Error::Invalid(format!(
                        "the rung {name} is unsound: it removes {digit} from {cell}, where a \
                         solution has it"
                    )));
                }
                removed = true;
            }
            let technique = technique.filter(|_| removed);
            attempts.push(Attempt { looks, removed, technique });
            if removed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_rung(&mut self, rung: Rung, position: &Position) -> Result<Finding, Error> {
        let control = self.control.silent();
        if rung.ladder().is_none() {
            return rung.try_on(position, Ladder::HUMAN, control);
        }
        let frame = self.frame.get_or_insert_with(|| Frame::new(self.source, self.algorithm));
        let canonical = frame.to_canonical.position(position);
        let mut finding = rung.try_on(&canonical, frame.allowed, control)?;
        for mark in &mut finding.removals {
            *mark = frame.back.candidate(*mark);
        }
        Ok(finding)
    }
}
