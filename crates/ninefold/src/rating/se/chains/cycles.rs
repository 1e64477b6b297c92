//! Cycles: a true candidate leads back to itself, so the cycle's nodes are all right or all wrong,
//! and a candidate that sees a true and a false one is false.
//!
//! The nodes of a cycle imply each other. So the search runs only inside a class of equivalent
//! statements, and only if some candidate sees both sides of that class.

use super::cycle_starts::CycleStarts;
use super::found::{self, Found, Opening};
use super::podium::{Instance, Podium};
use super::reach::Reach;
use super::web::{Numbering, State};
use crate::rating::se::Technique;
use crate::rating::se::bits::Bits;
use crate::rating::se::groups::GroupSet;

/// A true node of the breadth-first tree.
#[derive(Clone, Copy)]
struct Visit {
    candidate: u16,
    /// The false node before it, and the group that links the two.
    after: u16,
    group: u16,
    parent: u16,
    depth: u16,
}

#[derive(Default)]
pub struct Cycles<const W: usize> {
    visits: Vec<Visit>,
    starts: CycleStarts<W>,
}

struct Class<const W: usize> {
    /// The ends of its links within a cell, and of those within a house.
    by_cell: Bits<W>,
    by_house: Bits<W>,
    /// The most that a cycle in the class can remove.
    victims: Bits<W>,
}

impl<const W: usize> Cycles<W> {
    #[inline(always)]
    pub fn search(
        &mut self,
        (web, state, reach): (&Numbering<W>, &State<W>, &mut Reach<W>),
        fresh: GroupSet,
        podium: &mut Podium<W>,
        found: &mut Vec<Found<W>>,
    ) {
        let mut classed = Bits::EMPTY;
        for index in 0..reach.links.len() {
            let link = reach.links[index];
            let [one, other] = link.ends();
            if !fresh.contains(link.group.into())
                || classed.contains(one)
                || reach.refuted_by(link).is_empty()
            {
                continue;
            }
            let class = Class::of(web, reach, one, other);
            classed |= class.by_cell | class.by_house;
            if class.victims.is_empty() || (class.by_cell | class.by_house).len() < 4 {
                continue;
            }
            for (technique, members) in [
                (Technique::XCycle, class.by_house),
                (Technique::YCycle, class.by_cell),
                (Technique::Cycle, class.by_cell | class.by_house),
            ] {
                let (mut waiting, mut sifted_for) = (members, None);
                while let Some(start) = waiting.into_iter().next() {
                    let bar = podium.bar_of(class.victims);
                    let task = (technique, start, bar);
                    if sifted_for.replace(bar) != Some(bar) {
                        waiting &= self.starts.find((web, reach), (members, class.victims), task);
                    }
                    if waiting.contains(start) {
                        self.grow_tree((web, state), members, task, podium, found);
                        waiting -= Bits::of(start);
                    }
                }
            }
        }
    }

    /// Searches breadth first from `start`, and tries each way back to it that could beat `bar`.
    #[inline(always)]
    fn grow_tree(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        members: Bits<W>,
        (technique, start, bar): (Technique, usize, u64),
        podium: &mut Podium<W>,
        found: &mut Vec<Found<W>>,
    ) {
        let links = match technique {
            Technique::XCycle => 1..4,
            Technique::YCycle => 0..1,
            _ => 0..4,
        };
        let mut ways_back = Bits::EMPTY;
        for &seat in &web.seats_of(start)[links.clone()] {
            if let Some(partner) = web.partner(state, seat) {
                ways_back.insert(partner);
            }
        }
        if ways_back.is_empty() {
            return;
        }
        let (mut unseen_true, mut unseen_false) = (members - Bits::of(start), members);
        self.visits.clear();
        self.visits.push(Visit {
            candidate: start as u16,
            after: 0,
            group: 0,
            parent: 0,
            depth: 0,
        });
        let (mut index, mut tried) = (0, 0);
        while let Some(&visit) = self.visits.get(index) {
            let size = 2 * (u32::from(visit.depth) + 1);
            let rank = found::rank(technique, size, start, Opening::Cycle);
            if rank >= bar {
                return;
            }
            if found::rank(technique, size + 2, start, Opening::Cycle) >= bar {
                unseen_false = Bits::EMPTY;
            }
            let wanted = if index == 0 { unseen_false } else { unseen_false | ways_back };
            let mut rivals = wanted & web.excludes[visit.candidate.into()];
            if technique == Technique::XCycle {
                rivals &= web.digit_of(start);
            }
            while let Some(node) = web.first_rival(visit.candidate.into(), rivals) {
                rivals -= Bits::of(node);
                if index > 0
                    && ways_back.contains(node)
                    && let Some(mut instance) = self.close((web, state), index, node, &links)
                    && rank + tried < podium.bar_of(instance.removes)
                {
                    instance.size = size;
                    podium.enter(rank + tried, instance.removes);
                    found.push(Found { rank: rank + tried, technique, proves: None, instance });
                    tried += 1;
                }
                if !unseen_false.contains(node) {
                    continue;
                }
                unseen_false -= Bits::of(node);
                for &seat in &web.seats_of(node)[links.clone()] {
                    if let Some(partner) = web.partner(state, seat)
                        && unseen_true.contains(partner)
                    {
                        unseen_true -= Bits::of(partner);
                        self.visits.push(Visit {
                            candidate: partner as u16,
                            after: node as u16,
                            group: seat.0 as u16,
                            parent: index as u16,
                            depth: visit.depth + 1,
                        });
                    }
                }
            }
            index += 1;
        }
    }

    /// The cycle through the visit at `index` and the false node `last`, if it removes anything.
    #[inline(always)]
    fn close(
        &self,
        (web, state): (&Numbering<W>, &State<W>),
        mut index: usize,
        last: usize,
        links: &std::ops::Range<usize>,
    ) -> Option<Instance<W>> {
        let start = usize::from(self.visits[0].candidate);
        let closing = web.seats_of(start)[links.clone()]
            .iter()
            .find(|&&seat| web.partner(state, seat) == Some(last))?
            .0;
        let (mut sees_true, mut sees_false) = (web.excludes[start], web.excludes[last]);
        let mut cells = web.cell_of(start) | web.cell_of(last);
        let (mut support, mut nodes) = (web.members[closing], Bits::<W>::of(last));
        let mut next_false = last;
        loop {
            let visit = self.visits[index];
            let (true_node, false_node) = (usize::from(visit.candidate), usize::from(visit.after));
            // The cycle also counts as read backwards, where its weak links are the strong ones.
            for (group, _) in web.seats_of(true_node) {
                if web.members[group].contains(next_false) {
                    support |= web.members[group];
                    break;
                }
            }
            if index == 0 {
                break;
            }
            if false_node == last {
                return None;
            }
            sees_true |= web.excludes[true_node];
            sees_false |= web.excludes[false_node];
            cells |= web.cell_of(true_node) | web.cell_of(false_node);
            support |= web.members[usize::from(visit.group)];
            nodes |= Bits::of(true_node) | Bits::of(false_node);
            (index, next_false) = (visit.parent.into(), false_node);
        }
        let removes = (sees_true & sees_false & state.alive) - cells;
        let signature = nodes.mixed_into(!(start as u64));
        (!removes.is_empty()).then_some(Instance { removes, support, size: 0, signature })
    }
}

impl<const W: usize> Class<W> {
    /// The statements equivalent to the ends of one link.
    #[inline(always)]
    fn of(web: &Numbering<W>, reach: &mut Reach<W>, one: usize, other: usize) -> Self {
        let sides = [reach.when_false(one), reach.when_false(other)];
        let (mut ends, mut seen) = ([Bits::EMPTY; 2], [Bits::EMPTY; 2]);
        for near in sides[0] & reach.linked {
            for far in reach.partners[near] & sides[1] {
                let in_house = web.candidates[near].digit == web.candidates[far].digit;
                ends[usize::from(in_house)] |= Bits::of(near) | Bits::of(far);
                seen[0] |= web.excludes[near] & web.digit_of(near);
                seen[1] |= web.excludes[far] & web.digit_of(far);
            }
        }
        let victims = seen[0] & seen[1] & sides[0] & sides[1];
        Self { by_cell: ends[0], by_house: ends[1], victims }
    }
}
