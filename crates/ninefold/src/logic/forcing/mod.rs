//! Forcing chains, nets and nested chains.

use super::finder::{DONE, Flow, Found, View};
use super::{Figure, Line, Technique};

#[derive(Default)]
pub(super) struct Cache {}

pub(super) fn find(_: &View, _: Technique, _: &mut Found) -> Flow {
    DONE
}

pub(super) fn nested(_: &View, _: Technique, _: &mut Found) -> Flow {
    DONE
}

pub(super) fn figure(_: &Line) -> Figure {
    Figure::default()
}
