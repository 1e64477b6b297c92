//! The reasons behind patterns of fixed shape.

mod almost_locked;
mod exotic;
mod one_digit;
mod subsets;
mod uniqueness;
mod wings;

use super::text::{Text, say};
use crate::board::Position;
use crate::logic::{Shape, Step};

/// Writes why `step` holds, as whole sentences between its title and its conclusion.
pub(super) fn describe(text: &mut Text, shape: &Shape, step: &Step, before: &Position) {
    match shape {
        Shape::Locked(locked) => one_digit::locked(text, locked),
        Shape::NakedSubset(subset) => subsets::naked(text, subset),
        Shape::HiddenSubset(subset) => subsets::hidden(text, subset),
        Shape::Fish(fish) => one_digit::fish(text, fish, step),
        Shape::Turbot(turbot) => one_digit::turbot(text, turbot),
        Shape::Colouring(colouring) => one_digit::colouring(text, colouring),
        Shape::Wing(wing) => wings::pivoted(text, wing),
        Shape::WWing(wing) => wings::w_wing(text, wing),
        Shape::BentQuad(quad) => wings::bent_quad(text, quad),
        Shape::Deadly(deadly) => uniqueness::deadly(text, deadly, step, before),
        Shape::SueDeCoq(pattern) => subsets::sue_de_coq(text, pattern),
        Shape::AlsChain(chain) => almost_locked::chain(text, chain),
        Shape::AlsRing(ring) => almost_locked::ring(text, ring),
        Shape::Blossom(blossom) => almost_locked::blossom(text, blossom),
        Shape::Msls(set) => exotic::locked_set(text, set),
        Shape::Exocet(exocet) => exotic::exocet(text, exocet),
        Shape::Tridagon(tridagon) => exotic::tridagon(text, tridagon, step, before),
        Shape::Twin(twin) => {
            let [(first, marks), (second, _)] = &*twin.halves;
            describe(text, first, step, before);
            say!(text, " That rules out {marks}.", " Это исключает {marks}.", marks);
            text.line(1);
            say!(text, "Likewise, ", "Кроме того, ");
            describe(text, second, step, before);
        }
    }
}
