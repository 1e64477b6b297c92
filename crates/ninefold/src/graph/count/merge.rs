//! Merges the nodes of a level that have the same subproblem.

use super::branch::{Mask, Node};

/// An open-addressed index into the nodes at hand, reused from level to level.
#[derive(Default)]
pub(super) struct Merger {
    /// A node's position plus one, or 0.
    slots: Vec<u32>,
}

impl Merger {
    /// Keeps the first node of each subproblem, in order, and has it absorb the others.
    pub fn merge<M: Mask, N: Node<M>>(&mut self, nodes: &mut Vec<N>) {
        let size = (2 * nodes.len()).next_power_of_two();
        self.slots.clear();
        self.slots.resize(size, 0);
        let mut kept = 0;
        for index in 0..nodes.len() {
            let node = nodes[index];
            let mut slot = node.problem().key as usize & (size - 1);
            loop {
                let Some(earlier) = (self.slots[slot] as usize).checked_sub(1) else {
                    nodes[kept] = node;
                    kept += 1;
                    self.slots[slot] = kept as u32;
                    break;
                };
                if nodes[earlier].problem().same_as(node.problem()) {
                    nodes[earlier].absorb(&node);
                    break;
                }
                slot = (slot + 1) & (size - 1);
            }
        }
        nodes.truncate(kept);
    }
}
