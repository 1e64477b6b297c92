//! Patterns of fixed shape. The table of techniques points to the finders named here, and all that
//! is `pub` here is public in `logic`.

use super::finder::{DONE, Flow, Found, View};
use super::{Figure, Line, Step, Technique};
use crate::board::Position;

pub(super) use {
    none as als, none as colouring, none as exocet, none as fish, none as locked, none as msls,
    none as single_digit, none as subset, none as sue_de_coq, none as tridagon, none as uniqueness,
    none as wing,
};

pub(super) fn none(_: &View, _: Technique, _: &mut Found) -> Flow {
    DONE
}

/// What the finders work out once for a position. Building an empty one must cost next to nothing.
#[derive(Default)]
pub(super) struct Cache {}

/// A pattern of fixed shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Named {}

impl Named {
    pub(super) fn prove(&self, _step: &Step, _before: &Position) -> Vec<Line> {
        match *self {}
    }

    pub(super) fn figure(&self, _step: &Step, _before: &Position) -> Figure {
        match *self {}
    }
}
