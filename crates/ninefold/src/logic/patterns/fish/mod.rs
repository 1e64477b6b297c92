//! Fish: X-wing, swordfish and jellyfish, also finned, sashimi and franken.
//!
//! Take n *base* units in which one digit's places do not overlap. They hold n copies of it. If n
//! *cover* units contain all those places, each cover gets its one copy from the bases. So the digit
//! leaves the covers outside the bases, and any cell that lies in two covers.
//!
//! A *fin* is a place of a base that no cover contains, or that two bases share. Either a fin is
//! true or the fish holds, so those of the fish's targets go that also see every fin. A *sashimi*
//! fish has a base with just one place besides its fins. In a *franken* fish, boxes may stand in for
//! lines. Two fish with the same bases and all covers but one are *siamese*.

mod pond;
mod search;

pub(super) use self::pond::AnyPond;
use super::Deduction;
use super::argue::{one_of, unit_constraints};
use crate::board::{Candidate, CellSet, Digit, Position, Rules, UnitSet};
use crate::logic::finder::{DONE, Flow, Found, View};
use crate::logic::proof::marks_in;
use crate::logic::{Figure, Line, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) bases: UnitSet,
    pub(crate) covers: UnitSet,
    pub(crate) fins: CellSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Finned,
    Sashimi,
    Franken,
    FinnedFranken,
}

fn species(technique: Technique) -> (usize, Kind) {
    match technique {
        Technique::XWing => (2, Kind::Plain),
        Technique::Swordfish => (3, Kind::Plain),
        Technique::Jellyfish => (4, Kind::Plain),
        Technique::FinnedXWing => (2, Kind::Finned),
        Technique::FinnedSwordfish => (3, Kind::Finned),
        Technique::FinnedJellyfish => (4, Kind::Finned),
        Technique::SashimiXWing => (2, Kind::Sashimi),
        Technique::SashimiSwordfish => (3, Kind::Sashimi),
        Technique::SashimiJellyfish => (4, Kind::Sashimi),
        Technique::FrankenXWing => (2, Kind::Franken),
        Technique::FrankenSwordfish => (3, Kind::Franken),
        Technique::FrankenJellyfish => (4, Kind::Franken),
        Technique::FinnedFrankenXWing => (2, Kind::FinnedFranken),
        Technique::FinnedFrankenSwordfish => (3, Kind::FinnedFranken),
        _ => (4, Kind::FinnedFranken),
    }
}

impl Kind {
    fn is_franken(self) -> bool {
        matches!(self, Self::Franken | Self::FinnedFranken)
    }
}

pub(in crate::logic) fn find(view: &View, technique: Technique, found: &mut Found) -> Flow {
    for digit in view.rules.digits().iter().filter(|&digit| !view.doomed_marks(digit).is_empty()) {
        view.check()?;
        match view.patterns.ponds[digit.index()].get_or_init(|| AnyPond::new(view, digit)) {
            AnyPond::Small(pond) => search::find(view, pond, technique, found)?,
            AnyPond::Large(pond) => search::find(view, pond, technique, found)?,
        }
    }
    DONE
}

impl Deduction for Fish {
    fn prove(&self, eliminations: &[Candidate], _: &Rules) -> Vec<Line> {
        let count = Line::Count {
            bases: unit_constraints(self.bases, self.digit),
            covers: unit_constraints(self.covers, self.digit),
            removes: eliminations.to_vec(),
        };
        if self.fins.is_empty() {
            return vec![count];
        }
        vec![one_of(marks_in(self.fins, self.digit), vec![count], eliminations)]
    }

    fn figure(&self, before: &Position) -> Figure {
        let body =
            (before.marks().cells(self.digit) & before.rules().cells_of(self.bases)) - self.fins;
        Figure {
            units: self.bases,
            marks: marks_in(body, self.digit).collect(),
            others: marks_in(self.fins, self.digit).collect(),
            ..Figure::default()
        }
    }
}
