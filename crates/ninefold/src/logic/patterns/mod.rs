//! Patterns of fixed shape. The table of techniques points to the finders named here.

mod als;
mod argue;
mod cache;
mod colouring;
mod cover;
mod exocet;
mod fireworks;
mod fish;
mod image;
mod locked;
mod medusa;
mod msls;
mod placements;
mod scan;
mod single_digit;
mod subset;
mod sue_de_coq;
mod tridagon;
mod twin;
mod uniqueness;
mod variant;
mod wing;

pub(super) use self::cache::Cache;
pub(crate) use self::scan::{marks_of, within};
pub(super) use self::variant::{balance, fitting, for_arguments, last_cells, seen};
pub(super) use self::{
    als::find as als, colouring::find as colouring, exocet::find as exocet,
    fireworks::find as fireworks, fish::find as fish, locked::find as locked,
    medusa::find as medusa, msls::find as msls, single_digit::find as single_digit,
    subset::find as subset, sue_de_coq::find as sue_de_coq, tridagon::find as tridagon,
    uniqueness::find as uniqueness, wing::find as wing,
};
use super::finder::{Flow, Found};
use super::image::Image;
use super::{Figure, Line, Pattern, Step, Technique};
use crate::board::{Candidate, Isomorph, Position, Rules};

/// What each pattern is made of, for putting it into words.
pub(crate) mod shapes {
    pub(crate) use super::als::{Als, AlsChain, AlsRing, Blossom};
    pub(crate) use super::colouring::{Colouring, Verdict};
    pub(crate) use super::exocet::Exocet;
    pub(crate) use super::fireworks::Fireworks;
    pub(crate) use super::fish::Fish;
    pub(crate) use super::locked::Locked;
    pub(crate) use super::medusa::{Flaw, Medusa};
    pub(crate) use super::msls::Msls;
    pub(crate) use super::single_digit::Turbot;
    pub(crate) use super::subset::{HiddenSubset, NakedSubset};
    pub(crate) use super::sue_de_coq::SueDeCoq;
    pub(crate) use super::tridagon::Tridagon;
    pub(crate) use super::twin::Twin;
    pub(crate) use super::uniqueness::{Deadly, Escape};
    pub(crate) use super::variant::{Balance, Fitting, Ground, Seen};
    pub(crate) use super::wing::{BentQuad, WWing, Wing};
}

/// What every pattern can say for itself.
///
/// Steps that turn out not to be needed are dropped, so by then the position may have more marks
/// than the finder saw. A proof therefore rests on what the pattern recorded.
trait Deduction {
    fn prove(&self, eliminations: &[Candidate], rules: &Rules) -> Vec<Line>;

    fn figure(&self, before: &Position) -> Figure;

    /// Its one figure, unless it argues in several parts.
    fn figures(&self, eliminations: &[Candidate], before: &Position) -> Vec<Figure> {
        vec![Figure { eliminations: eliminations.to_vec(), ..self.figure(before) }]
    }
}

macro_rules! shapes {
    ($($shape:ident),*) => {
        /// A pattern of fixed shape.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Shape {
            $($shape(shapes::$shape),)*
        }

        $(impl From<shapes::$shape> for Shape {
            fn from(shape: shapes::$shape) -> Self {
                Self::$shape(shape)
            }
        })*

        impl Image for Shape {
            fn carry(&mut self, by: &Isomorph) {
                match self {
                    $(Self::$shape(shape) => shape.carry(by),)*
                }
            }
        }

        impl Shape {
            fn deduction(&self) -> &dyn Deduction {
                match self {
                    $(Self::$shape(shape) => shape,)*
                }
            }
        }
    };
}

shapes! {
    Locked, NakedSubset, HiddenSubset, Fish, Turbot, Wing, WWing, BentQuad, Colouring, Deadly,
    SueDeCoq, AlsChain, AlsRing, Blossom, Msls, Exocet, Tridagon, Twin, Balance, Fitting, Seen,
    Medusa, Fireworks
}

impl Shape {
    pub(super) fn prove(&self, eliminations: &[Candidate], rules: &Rules) -> Vec<Line> {
        self.deduction().prove(eliminations, rules)
    }

    pub(super) fn figures(&self, eliminations: &[Candidate], before: &Position) -> Vec<Figure> {
        self.deduction().figures(eliminations, before)
    }
}

fn offer(
    found: &mut Found,
    technique: Technique,
    shape: impl Into<Shape>,
    eliminations: impl IntoIterator<Item = Candidate>,
) -> Flow {
    let pattern = Pattern::Named(Box::new(shape.into()));
    found.offer(Step::eliminating(technique, pattern, eliminations))
}
