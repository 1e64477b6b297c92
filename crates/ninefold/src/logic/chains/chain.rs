//! An alternating chain as a value: its links, its proof and its figure.

use crate::board::{Candidate, CellSet, Digit, DigitSet, Position, Unit};
use crate::logic::proof::marks_in;
use crate::logic::{Arrow, Case, Constraint, Figure, Line, Step};

/// The claim that `digit` stands in one of `cells`. With several cells it is a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// Its possible places, which all see each other.
    pub cells: CellSet,
}

/// Why one end of a [`Link`] must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The two ends are all the marks of this constraint.
    Only(Constraint),
    /// These cells of a unit hold one digit more than they number, so they lack one at most.
    AlmostLocked {
        /// The unit they share.
        unit: Unit,
        /// The cells.
        cells: CellSet,
        /// Their marks.
        digits: DigitSet,
    },
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The end nearer the start of the chain.
    pub from: Node,
    /// The other end.
    pub to: Node,
    /// Why.
    pub reason: Reason,
}

/// Strong links in a row, each joined to the next by a weak link: its `to` and the next `from`
/// cannot both be true. So the first `from` or the last `to` is true, and what conflicts with both
/// goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The strong links, in order.
    pub links: Vec<Link>,
    /// Whether it is a loop: a weak link joins the last node to the first. Then one end of every
    /// weak link is true, and what conflicts with both ends of any of them goes.
    pub closed: bool,
}

impl Node {
    /// Its marks.
    pub fn marks(self) -> Vec<Candidate> {
        marks_in(self.cells, self.digit).collect()
    }

    /// The constraints that hold both it and `other`, and so make their link weak.
    pub(super) fn shared(self, other: Self) -> impl Iterator<Item = Constraint> {
        let both = self.cells | other.cells;
        let around = both.first().map(|cell| Constraint::around(Candidate::new(cell, self.digit)));
        around.into_iter().flatten().filter(move |constraint| match constraint {
            Constraint::Cell(_) => self.digit != other.digit,
            Constraint::Unit(unit, _) => self.digit == other.digit && both.is_subset(unit.cells()),
        })
    }
}

impl Link {
    /// What follows once `from` is false.
    fn argue(&self, lines: &mut Vec<Line>, goes: &[Candidate]) {
        match self.reason {
            Reason::Only(within) => lines.push(Line::Only { within, marks: self.to.marks() }),
            Reason::AlmostLocked { .. } => {
                let (mut bases, mut covers) = (Vec::new(), Vec::new());
                self.count(&mut bases, &mut covers);
                let otherwise = vec![Line::Count { bases, covers, removes: Vec::new() }];
                let cases = vec![Case { marks: self.to.marks(), lines: Vec::new() }];
                lines.push(Line::Cases { cases, otherwise, removes: goes.to_vec() });
            }
        }
    }

    /// Adds one base more than covers, which leave only the marks of its two ends uncovered.
    fn count(&self, bases: &mut Vec<Constraint>, covers: &mut Vec<Constraint>) {
        match self.reason {
            Reason::Only(within) => bases.push(within),
            Reason::AlmostLocked { unit, cells, digits } => {
                bases.extend(cells.iter().map(Constraint::Cell));
                let inner = digits.without(self.from.digit).without(self.to.digit);
                covers.extend(inner.iter().map(|digit| Constraint::Unit(unit, digit)));
            }
        }
    }
}

impl Chain {
    /// The weak links, each as its two ends.
    pub fn weak_links(&self) -> impl Iterator<Item = (Node, Node)> {
        let following = self.links.iter().cycle().skip(1);
        let joints = self.links.len() - usize::from(!self.closed);
        self.links.iter().zip(following).take(joints).map(|(link, next)| (link.to, next.from))
    }

    pub(in crate::logic) fn prove(&self, step: &Step, _before: &Position) -> Vec<Line> {
        let removes = step.eliminations.clone();
        if self.closed {
            let (mut bases, mut covers) = (Vec::new(), Vec::new());
            for link in &self.links {
                link.count(&mut bases, &mut covers);
            }
            covers.extend(self.weak_links().filter_map(|(one, other)| one.shared(other).next()));
            return vec![Line::Count { bases, covers, removes }];
        }
        let mut otherwise = Vec::new();
        for (index, link) in self.links.iter().enumerate() {
            let next = self.links.get(index + 1);
            link.argue(
                &mut otherwise,
                &next.map_or_else(|| removes.clone(), |next| next.from.marks()),
            );
        }
        let cases = vec![Case { marks: self.links[0].from.marks(), lines: Vec::new() }];
        vec![Line::Cases { cases, otherwise, removes }]
    }

    pub(in crate::logic) fn figure(&self) -> Figure {
        let mut figure = Figure::default();
        let mut weak_links = self.weak_links();
        for link in &self.links {
            figure.others.extend(link.from.marks());
            figure.marks.extend(link.to.marks());
            if let Reason::AlmostLocked { cells, .. } = link.reason {
                figure.cells |= cells;
            }
            figure.arrows.push(Arrow {
                from: link.from.marks(),
                to: link.to.marks(),
                strong: true,
            });
            if let Some((from, to)) = weak_links.next() {
                figure.arrows.push(Arrow { from: from.marks(), to: to.marks(), strong: false });
            }
        }
        figure
    }
}
