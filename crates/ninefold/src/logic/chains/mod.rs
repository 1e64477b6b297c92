//! The chain engine.

mod chain;

pub use chain::{Chain, Link, Node, Reason};

use super::Technique;
use super::finder::{DONE, Flow, Found, View};

#[derive(Default)]
pub(super) struct Cache {}

pub(super) fn find(_: &View, _: Technique, _: &mut Found) -> Flow {
    DONE
}
