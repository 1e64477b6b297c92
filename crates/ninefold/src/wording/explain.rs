//! A whole solution in words, with its difficulty.

use std::fmt;

use serde::Serialize;

use super::messages::write_grid;
use super::step::write_path;
use super::terms::Counted;
use super::text::{Text, say};
use super::{Options, Step, Style};
use crate::board::{Grid, Position};
use crate::graph::{self, Measure};
use crate::logic::{self, Ladder};
use crate::{Control, Error};

/// The steps from a position to its solution, or to where the techniques stop.
///
/// ```
/// use ninefold::Control;
/// use ninefold::wording::{Options, explain};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let explanation = explain(&puzzle.parse()?, &Options::default(), Control::new())?;
/// assert!(explanation.solved && explanation.steps[0].text.starts_with("Hidden single: "));
/// assert!(ninefold_check::check(&serde_json::to_string(&explanation)?)?.valid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Where it starts. In JSON it is `puzzle`, and `position` if it has entries or marks.
    #[serde(flatten)]
    pub position: Position,
    /// The techniques that were allowed.
    pub algorithm: Ladder,
    /// The [version](Ladder::VERSION) of the ladder.
    pub ladder_version: u32,
    /// Whether every cell is filled.
    pub solved: bool,
    /// The digits that were reached.
    pub grid: Grid,
    /// The steps, in order. Each holds in the position that those before it leave.
    pub steps: Vec<Step>,
    /// The difficulty, if it was measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Measure>,
    #[serde(skip)]
    style: Style,
}

/// The main job: solves `position` by reasoning, says each step in words, and measures the
/// difficulty. It fails as [`logic::explain`] does.
///
/// ```
/// use ninefold::Control;
/// use ninefold::wording::{Options, explain};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let text = explain(&puzzle.parse()?, &Options::default(), Control::new())?.to_string();
/// assert!(text.contains("The hardest: X-wing.\nDifficulty: 13.73 moves on offer"));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn explain(
    position: &Position,
    options: &Options,
    control: Control,
) -> Result<Explanation, Error> {
    let found = logic::explain(position, &options.logic, control)?;
    let measure = options.measure.as_ref().map(|how| graph::measure(position, how, control));
    Ok(Explanation {
        position: *position,
        algorithm: found.algorithm,
        ladder_version: Ladder::VERSION,
        solved: found.solved,
        grid: found.grid,
        steps: options.style.path(found.steps, *position),
        difficulty: measure.transpose()?,
        style: options.style,
    })
}

impl Explanation {
    /// Its text, with whatever `illustrate` draws for a step and the position before it.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::board::Position;
    /// use ninefold::wording::{Options, explain};
    ///
    /// let puzzle = "..1.76285..5.91674786254391..8.17529517942836692583147169728453853469712274135968";
    /// let explanation = explain(&puzzle.parse()?, &Options::default(), Control::new())?;
    /// let left = |before: &Position| format!("({} left)", before.empty_cells().len());
    /// assert!(explanation.illustrated(|_, before| Some(left(before))).contains("(9 left)\n2. "));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn illustrated(
        &self,
        mut illustrate: impl FnMut(&logic::Step, &Position) -> Option<String>,
    ) -> String {
        let mut text = Text::new(self.style);
        text.reserve(self.steps.iter().map(|step| step.text.len() + 8).sum::<usize>() + 1024);
        say!(text, both "{heading}\n", heading = self.style.heading(&self.position));
        write_path(&mut text, &self.steps, self.position, &mut illustrate);
        write_grid(&mut text, &self.grid);
        self.write_outcome(&mut text);
        if let Some(measure) = &self.difficulty {
            text.push(&self.style.difficulty(measure));
        }
        text.finish()
    }

    fn write_outcome(&self, text: &mut Text) {
        let techniques = || self.steps.iter().map(|step| step.deduction.technique);
        let steps = Counted::steps(self.steps.len());
        if !self.solved {
            return say!(
                text,
                "Stuck after {steps}, with {left} empty: these techniques find nothing more.\n",
                "Сделано: {steps}; не заполнено: {left}. Эти приёмы больше ничего не дают.\n",
                steps,
                left = Counted::cells(81 - self.grid.filled().len()),
            );
        }
        let beyond = techniques().filter(|technique| !technique.is_single()).count();
        match techniques().max() {
            None => say!(text, "Nothing is left to solve.\n", "Решать нечего.\n"),
            Some(_) if beyond == 0 => say!(
                text,
                "Solved in {steps}, by singles alone.\n",
                "Решено за {steps}, одними одиночками.\n",
                steps,
            ),
            Some(hardest) => say!(
                text,
                "Solved in {steps}, {beyond} of them beyond singles. The hardest: {hardest}.\n",
                "Решено за {steps}, из них сложнее одиночек: {beyond}. Самый трудный приём: \
                 {hardest}.\n",
                steps,
                beyond,
                hardest,
            ),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.illustrated(|_, _| None))
    }
}
