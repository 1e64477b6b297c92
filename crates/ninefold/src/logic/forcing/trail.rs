//! Which earlier line removed each mark, so that every line can name what it follows from.

use std::slice;

use crate::board::{Candidate, Marks, Rules};
use crate::logic::mark_set::against;

/// Something that an argument has established.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact<'a> {
    /// One of these marks is true.
    OneOf(&'a [Candidate]),
    /// This mark is false.
    Not(&'a Candidate),
}

impl<'a> Fact<'a> {
    /// The marks that it speaks of.
    pub(super) fn marks(self) -> &'a [Candidate] {
        match self {
            Self::OneOf(marks) => marks,
            Self::Not(mark) => slice::from_ref(mark),
        }
    }
}

/// A mark that is gone, with the fact that removed it.
pub(super) type Loss<'a> = (Candidate, Fact<'a>);

pub(super) struct Trail<'a> {
    rules: &'a Rules,
    live: Marks,
    losses: Vec<Loss<'a>>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(live: Marks, rules: &'a Rules) -> Self {
        Self { rules, live, losses: Vec::with_capacity(128) }
    }

    pub(super) fn length(&self) -> usize {
        self.losses.len()
    }

    /// Forgets all that came after it had this `length`.
    pub(super) fn rewind(&mut self, length: usize) {
        for (mark, _) in self.losses.drain(length..) {
            self.live.insert(mark);
        }
    }

    pub(super) fn take(&mut self, marks: &'a [Candidate]) {
        let mut rivals = smallvec::SmallVec::<[_; 32]>::new();
        against(marks, &self.live, self.rules, |rival| rivals.push(rival));
        rivals.iter().for_each(|&rival| self.remove_by(rival, Fact::OneOf(marks)));
    }

    pub(super) fn remove(&mut self, marks: &'a [Candidate]) {
        marks.iter().for_each(|mark| self.remove_by(*mark, Fact::Not(mark)));
    }

    fn remove_by(&mut self, mark: Candidate, fact: Fact<'a>) {
        if self.live.remove(mark) {
            self.losses.push((mark, fact));
        }
    }

    /// The losses of the marks that `matter`, the earliest first.
    pub(super) fn losses(&self, matter: impl Fn(Candidate) -> bool) -> Vec<Loss<'a>> {
        self.losses.iter().copied().filter(|&(mark, _)| matter(mark)).collect()
    }
}
