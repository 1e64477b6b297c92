//! What a chain removes, and the proof of it.

use super::{Chain, Link, Node, Reason};
use crate::board::{Candidate, CellSet, Marks, Position};
use crate::logic::mark_set::MarkSet;
use crate::logic::proof::marks_in;
use crate::logic::{Case, Constraint, Line, Step, Technique};

impl Link {
    /// The constraints that must be met for the link to hold.
    fn bases(&self) -> Vec<Constraint> {
        match self.reason {
            Reason::Only(within) => vec![within],
            Reason::AlmostLocked { cells, .. } => cells.iter().map(Constraint::Cell).collect(),
        }
    }

    /// The digits of an almost locked set that are not its ends, each with its marks in the set.
    fn inner(&self, marks: &Marks) -> Vec<(Constraint, Vec<Candidate>)> {
        let Reason::AlmostLocked { unit, cells, digits } = self.reason else { return Vec::new() };
        let held = |digit| marks_in(marks.cells(digit) & cells, digit).collect();
        let inner = digits.without(self.from.digit).without(self.to.digit);
        inner.iter().map(|digit| (Constraint::Unit(unit, digit), held(digit))).collect()
    }

    /// Shows that once `from` is false, `to` is true and `removes` go.
    fn argue(&self, marks: &Marks, removes: Vec<Candidate>) -> Line {
        if let Reason::Only(within) = self.reason {
            return Line::Only { within, marks: self.to.marks() };
        }
        let covers = self.inner(marks).into_iter().map(|(cover, _)| cover).collect();
        let otherwise = vec![Line::Count { bases: self.bases(), covers, removes: Vec::new() }];
        let cases = vec![Case { marks: self.to.marks(), lines: Vec::new() }];
        Line::Cases { cases, otherwise, removes }
    }
}

impl Chain {
    /// The marks that it removes when read as `technique`.
    pub(super) fn victims(&self, technique: Technique, marks: &Marks) -> MarkSet {
        let victims = if self.closed {
            let covers = self.covers(marks).into_iter();
            covers.fold(MarkSet::EMPTY, |all, (_, held)| all | MarkSet::against(held))
        } else if technique == Technique::RemotePairs {
            self.remote_victims()
        } else {
            let (first, last) = (self.links[0].from, self.links[self.links.len() - 1].to);
            MarkSet::against(first.iter().chain(last.iter()))
        };
        victims & marks.into()
    }

    /// Cells an odd number of links apart hold both digits between them. Neighbours are left out,
    /// being a naked pair.
    fn remote_victims(&self) -> MarkSet {
        let mut cells = CellSet::EMPTY;
        for (index, near) in self.links.iter().enumerate() {
            for far in self.links.iter().skip(index + 3).step_by(2) {
                cells |= (near.from.cells | far.from.cells).common_peers();
            }
        }
        let Link { from, to, .. } = self.links[0];
        marks_in(cells, from.digit).chain(marks_in(cells, to.digit)).collect()
    }

    /// The constraints that a loop fills, each with the marks that fill it.
    fn covers(&self, marks: &Marks) -> Vec<(Constraint, Vec<Candidate>)> {
        let joint = |(one, other): (Node, Node)| {
            Some((one.shared(other)?, one.iter().chain(other.iter()).collect()))
        };
        let inner = self.links.iter().flat_map(|link| link.inner(marks));
        self.weak_links().filter_map(joint).chain(inner).collect()
    }

    pub(in crate::logic) fn prove(&self, step: &Step, before: &Position) -> Vec<Line> {
        let removes = step.eliminations.clone();
        if self.closed {
            return self.prove_loop(removes, before.marks());
        }
        let first = self.links[0].from;
        let following = self.links[1..].iter().map(|next| next.from.marks());
        let otherwise = (self.links.iter().zip(following.chain([removes.clone()])))
            .map(|(link, goes)| link.argue(before.marks(), goes))
            .collect();
        // Remote pairs also follow from the first node, with the two digits the other way round.
        let swapped = |link: &Link| Link { from: link.to, to: link.from, ..*link };
        let lines = (self.links[1..].iter())
            .filter(|_| step.technique == Technique::RemotePairs)
            .map(|link| swapped(link).argue(before.marks(), Vec::new()))
            .collect();
        vec![Line::Cases { cases: vec![Case { marks: first.marks(), lines }], otherwise, removes }]
    }

    /// A loop has as many weak links as strong ones, so it is a count of rank 0. Where a weak link
    /// lies in both a box and a line, the count clears one and locked candidates the other.
    fn prove_loop(&self, removes: Vec<Candidate>, marks: &Marks) -> Vec<Line> {
        let covers = self.covers(marks);
        let counted = covers.iter().fold(MarkSet::EMPTY, |all, (cover, held)| {
            all | (MarkSet::within(*cover) - held.iter().copied().collect())
        });
        let mut rest = removes.iter().copied().collect::<MarkSet>() - counted;
        let mut lines = vec![Line::Count {
            bases: self.links.iter().flat_map(Link::bases).collect(),
            covers: covers.iter().map(|(cover, _)| *cover).collect(),
            removes: removes.into_iter().filter(|&mark| counted.contains(mark)).collect(),
        }];
        for (within, marks) in covers {
            let cleared = rest & MarkSet::against(marks.iter().copied());
            if !cleared.is_empty() {
                rest = rest - cleared;
                lines.push(Line::Only { within, marks });
            }
        }
        lines
    }
}
