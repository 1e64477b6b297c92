//! One deduction, with the pattern behind it.

use serde::Serialize;

use super::{Chain, Constraint, Line, Proof, Shape, Technique, forcing};
use crate::board::{Candidate, CellSet, Position, UnitSet};

/// One deduction: digits to place or marks to remove, and why.
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::{Options, Technique, explain};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let path = explain(&puzzle.parse()?, &Options::default(), Control::new())?.steps;
/// let fish = path.iter().find(|step| step.technique == Technique::XWing).unwrap();
/// assert!(fish.placements.is_empty() && fish.eliminations.iter().all(|mark| mark.digit.get() == 1));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// What it is called.
    pub technique: Technique,
    /// The digits it proves.
    pub placements: Vec<Candidate>,
    /// The marks it removes, in order, apart from those that a placement clears.
    pub eliminations: Vec<Candidate>,
    /// What was seen on the grid.
    #[serde(skip)]
    pub(crate) pattern: Pattern,
    /// Its proof, if [`Options::proofs`](super::Options::proofs) asked for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
}

/// What a step saw on the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The placement is the last mark of this constraint.
    Single(Constraint),
    /// A pattern of fixed shape: a subset, a fish, a wing and so on.
    Named(Box<Shape>),
    /// An alternating chain or loop.
    Chain(Chain),
    /// A forcing chain, a net or a nested chain, which is its own proof: a [`Line::Suppose`], or
    /// [`Line::Cases`] over the marks of the constraint that its `otherwise` finds empty.
    Argument(Box<Line>),
}

/// What to highlight on the grid for a step, beside its placements and eliminations.
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::{Options, steps};
///
/// let position = format!("{:.<81}", "12345678").parse()?;
/// let figure = steps(&position, &Options::default(), Control::new())?[0].figure(&position);
/// assert_eq!(format!("{:?} {:?}", figure.units, figure.cells), "{r1} {r1c9}");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// The units to look at.
    pub units: UnitSet,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// Its main marks: the body of a pattern, or what a chain makes true.
    pub marks: Vec<Candidate>,
    /// Marks in a second colour: fins, extras, or what a chain makes false.
    pub others: Vec<Candidate>,
    /// The links of a chain, in order.
    pub arrows: Vec<Arrow>,
}

/// A link to draw between two marks or groups of marks.
///
/// ```
/// use ninefold::Control;
/// use ninefold::logic::{Options, steps};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let (position, chains) = (puzzle.parse()?, Options::default().using("x-chain".parse()?));
/// let arrows = steps(&position, &chains, Control::new())?[0].figure(&position).arrows;
/// assert!(arrows[0].strong && !arrows[1].strong && arrows[0].to == arrows[1].from);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Arrow {
    /// Where it starts.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// A strong link says that one end at least is true; a weak one, that one end at most is.
    pub strong: bool,
}

impl Pattern {
    /// The links of a chain or the lines of an argument; 0 for a fixed shape.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Single(_) | Self::Named(_) => 0,
            Self::Chain(chain) => chain.links.len(),
            Self::Argument(line) => super::proof::length(std::slice::from_ref(line)),
        }
    }
}

impl Figure {
    /// Highlights the cell or the unit of `constraint`.
    pub(super) fn show(&mut self, constraint: Constraint) {
        match constraint {
            Constraint::Cell(cell) => self.cells.insert(cell),
            Constraint::Unit(unit, _) => self.units.insert(unit),
        }
    }
}

impl Step {
    pub(super) fn placing(technique: Technique, pattern: Pattern, entry: Candidate) -> Self {
        Self { technique, placements: vec![entry], eliminations: Vec::new(), pattern, proof: None }
    }

    pub(super) fn eliminating(
        technique: Technique,
        pattern: Pattern,
        marks: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        let mut eliminations: Vec<_> = marks.into_iter().collect();
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, placements: Vec::new(), eliminations, pattern, proof: None }
    }

    /// Makes its placements and eliminations.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::board::Position;
    /// use ninefold::logic::{Options, steps};
    ///
    /// let mut position: Position = format!("{:.<81}", "12345678").parse()?;
    /// steps(&position, &Options::default(), Control::new())?[0].apply(&mut position);
    /// assert!(position.grid().to_string().starts_with("123456789"));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn apply(&self, position: &mut Position) {
        for &mark in &self.eliminations {
            position.eliminate(mark);
        }
        for &entry in &self.placements {
            position.place(entry);
        }
    }

    /// Its proof, from the position `before` it.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::logic::{Options, steps};
    ///
    /// let position = format!("{:.<81}", "12345678").parse()?;
    /// let plain = steps(&position, &Options::default(), Control::new())?;
    /// let proved = steps(&position, &Options::default().with_proofs(), Control::new())?;
    /// assert_eq!(Some(plain[0].prove(&position)), proved[0].proof);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn prove(&self, before: &Position) -> Proof {
        Proof::new(match &self.pattern {
            Pattern::Single(within) => {
                vec![Line::Only { within: *within, marks: self.placements.clone() }]
            }
            Pattern::Named(shape) => shape.prove(&self.eliminations),
            Pattern::Chain(chain) => chain.prove(self, before),
            Pattern::Argument(line) => vec![(**line).clone()],
        })
    }

    /// What to highlight in the position `before` it.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::logic::{Options, steps};
    ///
    /// let position = format!("{:.<81}", "12345678").parse()?;
    /// let step = steps(&position, &Options::default(), Control::new())?.remove(0);
    /// assert_eq!(step.figure(&position).marks, step.placements);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn figure(&self, before: &Position) -> Figure {
        let mut figure = match &self.pattern {
            Pattern::Single(within) => {
                let mut figure = Figure { marks: self.placements.clone(), ..Figure::default() };
                figure.show(*within);
                figure
            }
            Pattern::Named(shape) => shape.figure(before),
            Pattern::Chain(chain) => chain.figure(),
            Pattern::Argument(line) => forcing::figure(line),
        };
        for mark in figure.marks.iter().chain(&figure.others) {
            figure.cells.insert(mark.cell);
        }
        figure
    }
}
