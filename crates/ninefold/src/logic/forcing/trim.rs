//! Dropping what an argument does not use, in one pass forwards and one back.
//!
//! A search takes the first cause it meets for each removal, and a later line often removes the same
//! mark again. In a classic argument that makes the first cause needless, so no line is left that the
//! others can spare.

use smallvec::SmallVec;

use crate::board::{Candidate, Marks, Position, Relation};
use crate::logic::Line;
use crate::logic::mark_set::{MarkSet, against};

/// Drops the lines of `argument`, and the removals within a line, on which nothing rests.
pub(super) fn trim(argument: &mut Line, before: &Position) {
    match argument {
        Line::Suppose { mark, lines } => _ = branch(&[*mark], lines, &[], before.marks(), before),
        Line::Cases { cases, removes, .. } => {
            for case in cases {
                branch(&case.marks, &mut case.lines, removes, before.marks(), before);
            }
        }
        _ => {}
    }
}

/// Trims the `lines` that follow from `taken` and end in a contradiction or with `goal` gone. Gives
/// the marks that they need to be gone, and that `outer` lacks already.
fn branch(
    taken: &[Candidate],
    lines: &mut Vec<Line>,
    goal: &[Candidate],
    outer: &Marks,
    before: &Position,
) -> MarkSet {
    let (rules, mut live) = (before.rules(), *outer);
    // The marks that go, in order, and where those of each line begin.
    let (mut losses, mut starts) = (Vec::with_capacity(128), Vec::with_capacity(lines.len()));
    lose((taken, &[]), &mut live, before, &mut losses);
    for line in lines.iter() {
        starts.push(losses.len());
        lose(line.conclusion(), &mut live, before, &mut losses);
    }
    let ends_in_contradiction =
        lines.last().is_some_and(|line| line.conclusion() == (&[][..], &[][..]));
    let mut needed: MarkSet = goal.iter().copied().filter(|_| !ends_in_contradiction).collect();
    let mut kept = Vec::with_capacity(lines.len());
    while let Some((mut line, start)) = lines.pop().zip(starts.pop()) {
        losses[start..].iter().for_each(|&mark| live.insert(mark));
        let lost: SmallVec<[_; 16]> =
            losses.drain(start..).filter(|&it| needed.contains(it)).collect();
        let is_conclusion = kept.is_empty() && (ends_in_contradiction || rules.is_classic());
        if lost.is_empty() && !is_conclusion {
            continue;
        }
        spare(line.conclusion(), before, &mut needed);
        match &mut line {
            Line::Only { within, marks } => {
                within
                    .marks(before.marks(), rules)
                    .filter(|it| !marks.contains(it))
                    .for_each(|it| needed.insert(it));
            }
            Line::Fit { relation, marks, removes } => {
                removes.retain(|mark| lost.contains(mark));
                add_needs(relation, (marks, removes), &live, before, &mut needed);
            }
            Line::Suppose { mark, lines } => needed |= branch(&[*mark], lines, &[], &live, before),
            // No search writes another line within an argument. One would need all that is gone.
            _ => needed |= MarkSet::from(before.marks()) - MarkSet::from(&live),
        }
        kept.push(line);
    }
    lines.extend(kept.into_iter().rev());
    spare((taken, &[]), before, &mut needed);
    needed - MarkSet::from(outer)
}

/// The marks that a line takes, and those that it removes outright.
type Conclusion<'a> = (&'a [Candidate], &'a [Candidate]);

/// Moves the marks that go by a conclusion from `live` to `losses`.
fn lose(
    (taken, removes): Conclusion,
    live: &mut Marks,
    before: &Position,
    losses: &mut Vec<Candidate>,
) {
    let start = losses.len();
    against(taken, live, before.rules(), |mark| losses.push(mark));
    losses.extend(removes.iter().filter(|&&mark| live.contains(mark)));
    losses[start..].iter().for_each(|&mark| _ = live.remove(mark));
}

/// In a classic argument, no earlier line is `needed` for the marks that go by a conclusion.
fn spare((taken, removes): Conclusion, before: &Position, needed: &mut MarkSet) {
    if before.rules().is_classic() {
        let mut remove = |mark: Candidate| needed[mark.digit].remove(mark.cell);
        removes.iter().copied().for_each(&mut remove);
        if let &[Candidate { cell, digit }] = taken {
            let others = before.marks().digits(cell).without(digit);
            others.iter().for_each(|other| remove(Candidate::new(cell, other)));
            needed[digit] -= before.rules().peers(cell);
        } else {
            against(taken, before.marks(), before.rules(), remove);
        }
    }
}

/// Adds the lost marks of those cells without which `relation` would not show its conclusion.
fn add_needs(
    relation: &Relation,
    (taken, removes): (&[Candidate], &[Candidate]),
    live: &Marks,
    before: &Position,
    needed: &mut MarkSet,
) {
    let start = relation.marks(before);
    let mut marks = start.clone();
    for (digits, &cell) in marks.iter_mut().zip(&relation.cells) {
        *digits -= before.marks().digits(cell) - live.digits(cell);
    }
    let mut tried = marks.clone();
    for (place, &cell) in relation.cells.iter().enumerate() {
        tried[place] = start[place];
        if start[place] != marks[place] && !relation.shows(&tried, taken, removes) {
            tried[place] = marks[place];
            (start[place] - marks[place])
                .iter()
                .for_each(|digit| needed.insert(Candidate::new(cell, digit)));
        }
    }
}
