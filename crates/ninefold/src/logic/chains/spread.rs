//! Breadth-first search along the links, from many starts at once.

use super::Link;
use super::links::Links;
use crate::bits::Lanes;
use crate::simd::Backend;

/// What each lane's start implies, one strong link further in each layer.
pub(super) struct Spread<'a> {
    links: &'a Links<'a>,
    /// For each layer, the lanes in which each node is first shown false, and then those in which each
    /// is first shown true.
    layers: Vec<Lanes>,
    /// The same over all layers.
    known: Vec<Lanes>,
}

impl<'a> Spread<'a> {
    /// Starts with each node false in its lanes of `off`.
    pub(super) fn new(links: &'a Links<'a>, off: &[Lanes]) -> Self {
        let mut layers = Vec::with_capacity(24 * off.len());
        layers.extend_from_slice(off);
        layers.resize(2 * off.len(), Lanes::EMPTY);
        let mut spread = Self { links, known: layers.clone(), layers };
        Backend::current().run(
            #[inline(always)]
            || spread.follow_strong_links(),
        );
        spread
    }

    /// The strong links in the chains of the newest layer.
    pub(super) fn depth(&self) -> usize {
        self.layers.len() / self.known.len()
    }

    /// For each node, the lanes in which the newest layer shows it true.
    pub(super) fn newest(&self) -> impl Iterator<Item = (usize, Lanes)> {
        self.layers[self.layers.len() - self.links.nodes.len()..].iter().copied().enumerate()
    }

    /// Adds a layer, and tells whether it shows anything new.
    pub(super) fn advance(&mut self) -> bool {
        Backend::current().run(
            #[inline(always)]
            || {
                self.follow_weak_links();
                self.follow_strong_links()
            },
        )
    }

    #[inline(always)]
    fn follow_weak_links(&mut self) {
        let (links, count, end) = (self.links, self.links.nodes.len(), self.layers.len());
        self.layers.resize(end + 2 * count, Lanes::EMPTY);
        let (on, new) = self.layers[end - count..].split_at_mut(count);
        for (node, (known, new)) in self.known[..count].iter_mut().zip(new).enumerate() {
            let mut off = Lanes::EMPTY;
            for &rival in links.weak(node) {
                off |= on[usize::from(rival)];
            }
            (*new, *known) = (off - *known, *known | off);
        }
    }

    #[inline(always)]
    fn follow_strong_links(&mut self) -> bool {
        let (count, end) = (self.links.nodes.len(), self.layers.len());
        let (off, on) = self.layers[end - 2 * count..].split_at_mut(count);
        let (known, mut new) = (&mut self.known[count..], Lanes::EMPTY);
        for bond in &self.links.bonds {
            let (mut once, mut twice) = (Lanes::EMPTY, Lanes::EMPTY);
            for &node in &bond.nodes {
                twice |= once & off[usize::from(node)];
                once |= off[usize::from(node)];
            }
            for node in bond.nodes.iter().map(|&node| usize::from(node)) {
                let shown = (twice | (once - off[node])) - known[node];
                (on[node], known[node]) = (on[node] | shown, known[node] | shown);
                new |= shown;
            }
        }
        !new.is_empty()
    }

    /// The chain by which `lane` shows `end` true in the newest layer.
    pub(super) fn chain(&self, lane: usize, end: usize) -> Option<Vec<Link>> {
        let nodes = &self.links.nodes;
        let mut chain = Vec::with_capacity(self.depth());
        let last = [end as u16];
        let mut ends = &last[..];
        for layer in self.layers.chunks_exact(2 * nodes.len()).rev() {
            let (off, on) = layer.split_at(nodes.len());
            let to = *ends.iter().find(|&&node| on[usize::from(node)].contains(lane))?;
            let (reason, from) = self.links.bonds_of(to).find_map(|bond| {
                let is_off = |&&node: &&u16| node != to && off[usize::from(node)].contains(lane);
                Some((bond.reason, usize::from(*bond.nodes.iter().find(is_off)?)))
            })?;
            chain.push(Link { from: nodes[from], to: nodes[usize::from(to)], reason });
            ends = self.links.weak(from);
        }
        chain.reverse();
        Some(chain)
    }
}
