//! Two patterns of one digit that share most of their cells, seen as one step: a siamese fish, a
//! dual kite or empty rectangle, or two clusters of colours that touch twice. Each half holds alone.

use super::{Deduction, Shape, offer};
use crate::board::{Candidate, CellSet, Digit, Position};
use crate::logic::finder::{DONE, Flow, Found};
use crate::logic::proof::marks_in;
use crate::logic::{Figure, Line, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Twin {
    pub(crate) digit: Digit,
    /// Each pattern with its targets.
    pub(crate) halves: Box<[(Shape, CellSet); 2]>,
}

/// Offers each two of `patterns` that `are_twins`, if neither does all the other's work.
pub(super) fn offer_twins<P: Clone + Into<Shape>>(
    found: &mut Found,
    technique: Technique,
    digit: Digit,
    patterns: &[(P, CellSet)],
    are_twins: impl Fn(&P, &P) -> bool,
) -> Flow {
    for (index, first) in patterns.iter().enumerate() {
        for second in &patterns[index + 1..] {
            let targets = first.1 | second.1;
            if targets != first.1 && targets != second.1 && are_twins(&first.0, &second.0) {
                let halves = [first, second].map(|(half, own)| (half.clone().into(), *own));
                let twin = Twin { digit, halves: Box::new(halves) };
                offer(found, technique, twin, marks_in(targets, digit))?;
            }
        }
    }
    DONE
}

impl Deduction for Twin {
    fn prove(&self, _: &[Candidate]) -> Vec<Line> {
        let prove = |(half, targets): &(Shape, CellSet)| {
            half.deduction().prove(&marks_in(*targets, self.digit).collect::<Vec<_>>())
        };
        self.halves.iter().flat_map(prove).collect()
    }

    fn figure(&self, before: &Position) -> Figure {
        let [mut figure, second] =
            self.halves.each_ref().map(|(half, _)| half.deduction().figure(before));
        figure.units |= second.units;
        figure.arrows.extend(second.arrows);
        figure.others.extend(second.others);
        figure.marks.extend(second.marks);
        figure.marks.retain(|mark| !figure.others.contains(mark));
        for marks in [&mut figure.marks, &mut figure.others] {
            marks.sort_unstable();
            marks.dedup();
        }
        figure
    }
}
