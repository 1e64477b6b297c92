//! An argument as a list of statements, each with the earlier facts that it follows from.
//!
//! A proof does not name those facts, since the checker has no need of them. They are worked out
//! here once, and both the words and the pictures are made from this list: a statement is one line
//! of the words, and its causes are the tails of its arrows.

use std::slice;

use super::trail::{Fact, Loss, Trail};
use crate::board::{Candidate, CellSet, Position, Rules};
use crate::logic::{Case, Constraint, Line};

/// One line of an argument as a reader meets it.
pub(crate) struct Statement<'a> {
    /// How far it is indented, from 1.
    pub depth: usize,
    /// What it says.
    pub claim: Claim<'a>,
    /// The supposition that it refutes, if it is the contradiction of an inner one.
    pub refutes: Option<&'a Candidate>,
    /// The marks that must be gone for it to hold, and that the argument itself has removed.
    pub(super) losses: Vec<Loss<'a>>,
}

/// What a [`Statement`] says.
pub(crate) enum Claim<'a> {
    /// This line of the proof holds. It has no lines within it.
    Follows(&'a Line),
    /// A further mark is supposed.
    Suppose(&'a Candidate),
    /// Cases follow. They may be all that a constraint has left.
    Split(Option<Choice<'a>>),
    /// A case begins: one of `marks` is true. If that alone does the case's work, it `removes` these.
    Case {
        /// What is supposed.
        marks: &'a [Candidate],
        /// What goes at once.
        removes: Option<&'a [Candidate]>,
    },
    /// The last case begins: none of the others holds.
    Otherwise(&'a [Case]),
    /// A case ends by removing these marks.
    Removes(&'a [Candidate]),
    /// All cases have removed these marks, or with none, have ended in a contradiction.
    Agreed(&'a [Candidate]),
}

/// Cases that are all the marks left in a constraint.
#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    /// The constraint.
    pub within: Constraint,
    cases: &'a [Case],
}

impl<'a> Choice<'a> {
    /// The choice that `cases` are, if `otherwise` only finds their constraint empty.
    pub fn of(cases: &'a [Case], otherwise: &[Line], rules: &Rules) -> Option<Self> {
        let [Line::Only { within, marks }] = otherwise else { return None };
        let choice = Self { within: *within, cases };
        (marks.is_empty() && choice.marks().all(|mark| within.holds(mark, rules))).then_some(choice)
    }

    /// The marks of all its cases.
    pub fn marks(self) -> impl Iterator<Item = Candidate> {
        self.cases.iter().flat_map(|case| case.marks.iter().copied())
    }
}

impl<'a> Statement<'a> {
    /// The facts that it follows from, the earliest first.
    pub fn causes(&self) -> impl Iterator<Item = Fact<'a>> {
        self.losses.chunk_by(|one, next| one.1 == next.1).map(|losses| losses[0].1)
    }
}

/// The statements of `argument`, apart from its first supposition or its choice of cases, which
/// belongs to the headline.
pub(crate) fn outline<'a>(argument: &'a Line, before: &'a Position) -> Vec<Statement<'a>> {
    let mut walk = Walk::new(before);
    match argument {
        Line::Suppose { mark, lines } => {
            walk.trail.take(slice::from_ref(mark));
            walk.lines(lines, 1);
        }
        Line::Cases { cases, otherwise, removes } => walk.branches(cases, otherwise, removes, 1),
        _ => walk.line(argument, 1),
    }
    walk.statements
}

/// The statements of `cases`, for a pattern that has shown one of them to hold.
pub(crate) fn outline_cases<'a>(
    cases: &'a [Case],
    removes: &'a [Candidate],
    before: &'a Position,
) -> Vec<Statement<'a>> {
    let mut walk = Walk::new(before);
    walk.each_case(cases, removes, 1);
    walk.statements
}

struct Walk<'a> {
    rules: &'a Rules,
    trail: Trail<'a>,
    statements: Vec<Statement<'a>>,
}

impl<'a> Walk<'a> {
    fn new(before: &'a Position) -> Self {
        let rules = before.rules();
        Self {
            rules,
            trail: Trail::new(*before.marks(), rules),
            statements: Vec::with_capacity(16),
        }
    }

    /// Adds a statement that rests on the loss of the marks that `matter`.
    fn infer(&mut self, depth: usize, claim: Claim<'a>, matter: impl Fn(Candidate) -> bool) {
        let losses = self.trail.losses(matter);
        self.statements.push(Statement { depth, claim, refutes: None, losses });
    }

    /// Adds a statement that rests on nothing.
    fn state(&mut self, depth: usize, claim: Claim<'a>) {
        self.statements.push(Statement { depth, claim, refutes: None, losses: Vec::new() });
    }

    fn lines(&mut self, lines: &'a [Line], depth: usize) {
        lines.iter().for_each(|line| self.line(line, depth));
    }

    fn line(&mut self, line: &'a Line, depth: usize) {
        let (claim, rules) = (Claim::Follows(line), self.rules);
        match line {
            Line::Only { within, marks } => {
                self.infer(depth, claim, |mark| {
                    within.holds(mark, rules) && !marks.contains(&mark)
                });
                self.trail.take(marks);
            }
            Line::Count { bases, covers, removes } => {
                let times = |list: &[Constraint], mark| {
                    list.iter().filter(|one| one.holds(mark, rules)).count()
                };
                self.infer(depth, claim, |mark| times(bases, mark) > times(covers, mark));
                self.trail.remove(removes);
            }
            Line::Deadly { marks } => {
                let cells: CellSet = marks.iter().map(|mark| mark.cell).collect();
                self.infer(depth, claim, |mark| {
                    cells.contains(mark.cell) && !marks.contains(&mark)
                });
            }
            Line::Unfillable { cells } => {
                self.infer(depth, claim, |mark| cells.contains(mark.cell))
            }
            Line::Fit { relation, marks, removes } => {
                self.infer(depth, claim, |mark| relation.area.contains(mark.cell));
                self.trail.take(marks);
                self.trail.remove(removes);
            }
            Line::Suppose { mark, lines } => self.suppose(mark, lines, depth),
            Line::Cases { cases, otherwise, removes } => {
                let choice = Choice::of(cases, otherwise, rules);
                self.infer(depth, Claim::Split(choice), |mark| {
                    choice.is_some_and(|it| {
                        it.within.holds(mark, rules) && it.marks().all(|m| m != mark)
                    })
                });
                self.branches(cases, otherwise, removes, depth + 1);
                self.state(depth + 1, Claim::Agreed(removes));
                self.trail.remove(removes);
            }
        }
    }

    fn suppose(&mut self, mark: &'a Candidate, lines: &'a [Line], depth: usize) {
        self.state(depth, Claim::Suppose(mark));
        let start = self.trail.length();
        self.trail.take(slice::from_ref(mark));
        self.lines(lines, depth + 1);
        if let Some(contradiction) = self.statements.last_mut() {
            contradiction.refutes = Some(mark);
        }
        self.trail.rewind(start);
        self.trail.remove(slice::from_ref(mark));
    }

    fn each_case(&mut self, cases: &'a [Case], removes: &'a [Candidate], depth: usize) {
        let start = self.trail.length();
        for Case { marks, lines } in cases {
            self.trail.take(marks);
            if lines.is_empty() {
                let claim = Claim::Case { marks, removes: Some(removes) };
                self.infer(depth, claim, |mark| removes.contains(&mark));
            } else {
                self.state(depth, Claim::Case { marks, removes: None });
                self.branch(lines, removes, depth + 1);
            }
            self.trail.rewind(start);
        }
    }

    fn branches(
        &mut self,
        cases: &'a [Case],
        otherwise: &'a [Line],
        removes: &'a [Candidate],
        depth: usize,
    ) {
        self.each_case(cases, removes, depth);
        if Choice::of(cases, otherwise, self.rules).is_none() {
            let start = self.trail.length();
            self.state(depth, Claim::Otherwise(cases));
            cases.iter().for_each(|case| self.trail.remove(&case.marks));
            self.branch(otherwise, removes, depth + 1);
            self.trail.rewind(start);
        }
    }

    /// Adds the lines of a case, and how it removes its `goal` unless the last of them has said so.
    fn branch(&mut self, lines: &'a [Line], goal: &'a [Candidate], depth: usize) {
        self.lines(lines, depth);
        let has_said_it = lines.last().map(Line::conclusion).is_some_and(|(taken, removes)| {
            taken.is_empty() && (removes.is_empty() || removes == goal)
        });
        if !has_said_it {
            self.infer(depth, Claim::Removes(goal), |mark| goal.contains(&mark));
        }
    }
}
