//! Drawing the consequences of an assumption in the order that decides the size of a chain: true nodes
//! go before false ones, and otherwise the oldest first.

use super::branch::{Clash, Consequences, Literal, NO_SOURCE, Reason, UNDRAWN};
use super::podium::Instance;
use super::web::{Numbering, SETTLED, State};
use crate::rating::se::bits::{Bits, Table, ones};
use crate::rating::se::groups::{ALL_DECIDED, Open};

/// Which links a derivation may use.
pub type Links = u8;
/// The two-option links of the state as it stands.
pub const STATIC: Links = 0;
/// Candidates that were shown false count as gone.
pub const DYNAMIC: Links = 1;
/// Dynamic, within one digit.
pub const ONE_DIGIT: Links = 2;

/// Draws branches from one state.
pub struct Pen<const W: usize> {
    /// The options that the branch in hand has left.
    pub open: Open,
    /// [`Consequences::causes`] before anything is drawn.
    blank: Table<u16, W>,
    /// The false nodes in the order found; those from `head` on are waiting.
    queue: Table<u16, W>,
    head: usize,
    tail: usize,
    /// The first reason whose consequences are still to be drawn.
    next_reason: usize,
}

impl<const W: usize> Pen<W> {
    pub fn new() -> Self {
        let (blank, queue) = (Table::filled(0), Table::filled(0));
        Self { open: ALL_DECIDED, blank, queue, head: 0, tail: 0, next_reason: 0 }
    }

    /// Must come before the branches of each new state.
    #[inline(always)]
    pub fn prepare(&mut self, state: &State<W>) {
        for (candidate, cause) in self.blank.as_mut_slice().iter_mut().enumerate() {
            *cause = if state.alive.contains(candidate) { UNDRAWN } else { 0 };
        }
    }

    /// Starts `branch` afresh with `assumption`, and draws its plain consequences.
    #[inline(always)]
    pub fn assume<const LINKS: Links>(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        assumption: Literal,
        branch: &mut Consequences<W>,
    ) {
        self.begin((web, state), assumption, branch);
        self.draw::<LINKS>((web, state), branch);
    }

    /// Starts `branch` afresh with `assumption`, to be followed by [`Self::draw`].
    #[inline(always)]
    pub fn begin(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        Literal { candidate, holds }: Literal,
        branch: &mut Consequences<W>,
    ) {
        self.open = state.open;
        (self.head, self.tail, self.next_reason) = (0, 0, 0);
        (branch.drawn, branch.by_rule, branch.clash) = ([Bits::EMPTY; 2], Bits::EMPTY, None);
        branch.causes = self.blank;
        branch.reasons.clear();
        branch.rules.clear();
        let nodes = if holds { Bits::of(candidate) } else { Bits::EMPTY };
        let (size, source) = (u16::from(holds), NO_SOURCE);
        let reason = Reason { nodes, size, inner_floor: 0, candidate: candidate as u16, source };
        if holds {
            self.make_true(web, reason, branch);
        } else {
            branch.reasons.push(reason);
            self.make_false(Bits::of(candidate), branch);
        }
    }

    /// Takes up a `branch` that was drawn from `state` to its end without a clash.
    #[inline(always)]
    pub fn resume(&mut self, (web, state): (&Numbering<W>, &State<W>), branch: &Consequences<W>) {
        self.open = state.open;
        (self.head, self.tail, self.next_reason) = (0, 0, branch.reasons.len());
        for candidate in branch.drawn[0] {
            for (group, bit) in web.seats_of(candidate) {
                self.open[group] &= !bit;
            }
        }
        for candidate in branch.drawn[1] {
            for (group, _) in web.seats_of(candidate) {
                self.open[group] = SETTLED;
            }
        }
    }

    /// Adds what a further rule removes, to be followed by [`Self::draw`]. Call it only when
    /// nothing but other rules' removals is waiting; `gone` is all that was false before those.
    #[inline(always)]
    pub fn apply(&mut self, instance: &Instance<W>, gone: Bits<W>, branch: &mut Consequences<W>) {
        let removes = instance.removes - branch.drawn[0];
        if removes.is_empty() {
            return;
        }
        let (mut nodes, mut inner_floor) = (instance.support & gone, 0);
        for cause in nodes {
            nodes |= branch.reason(cause).nodes;
            inner_floor = branch.reason(cause).inner_floor.max(inner_floor);
        }
        branch.reasons.push(Reason {
            nodes,
            size: nodes.len() as u16,
            inner_floor: inner_floor + instance.size,
            candidate: 0,
            source: branch.rules.len() as u16,
        });
        branch.rules.push(*instance);
        branch.by_rule |= removes;
        self.make_false(removes, branch);
    }

    /// Draws consequences until there are none left or two of them clash.
    #[inline(always)]
    pub fn draw<const LINKS: Links>(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        branch: &mut Consequences<W>,
    ) {
        let (mut head, mut tail) = (self.head, self.tail);
        'drawing: loop {
            while self.next_reason < branch.reasons.len() {
                tail = Self::exclude::<LINKS>(
                    &mut self.queue,
                    tail,
                    self.next_reason,
                    (web, state),
                    branch,
                );
                if branch.clash.is_some() {
                    break 'drawing;
                }
                self.next_reason += 1;
            }
            // Most false nodes force nothing, and pass through this loop alone.
            let (seats, left) = loop {
                if head == tail {
                    break 'drawing;
                }
                let seats = web.seats_of(self.queue[head].into());
                head += 1;
                let (mut left, mut forces) = ([SETTLED; 4], false);
                for link in usize::from(LINKS == ONE_DIGIT)..4 {
                    let (group, bit) = seats[link];
                    left[link] = self.open[group] & !bit;
                    if LINKS != STATIC {
                        self.open[group] = left[link];
                    }
                    forces |= left[link] & left[link].wrapping_sub(1) == 0;
                }
                if forces {
                    break (seats, left);
                }
            };
            for link in 0..4 {
                let (group, left) = (seats[link].0, left[link]);
                if left & left.wrapping_sub(1) == 0 && self.open[group] < SETTLED {
                    self.force((web, state), group, left, branch);
                    if branch.clash.is_some() {
                        break 'drawing;
                    }
                }
            }
        }
        (self.head, self.tail) = (head, tail);
    }

    /// Makes false the rivals of a true node. Returns the new end of the queue.
    #[inline(always)]
    fn exclude<const LINKS: Links>(
        queue: &mut Table<u16, W>,
        mut tail: usize,
        cause: usize,
        (web, state): (&Numbering<W>, &State<W>),
        branch: &mut Consequences<W>,
    ) -> usize {
        let node = usize::from(branch.reasons[cause].candidate);
        let mut rivals = web.rivals(node, LINKS != ONE_DIGIT);
        let mut excluded = web.excludes[node] & state.alive;
        if LINKS == ONE_DIGIT {
            excluded &= web.digit_of(node);
        }
        if excluded.intersects(branch.drawn[1]) {
            (rivals, excluded) = Self::meet_true_rival(rivals, excluded, cause, branch);
        }
        branch.drawn[0] |= excluded;
        for &rival in rivals {
            // Earlier causes have lower numbers, so this keeps the first without a branch.
            let earlier = branch.causes[rival.into()];
            branch.causes[rival.into()] = earlier.min(cause as u16);
            queue[tail] = rival;
            tail += usize::from(earlier == UNDRAWN);
        }
        tail
    }

    /// Records the clash, and returns the rivals that come before it.
    #[cold]
    fn meet_true_rival<'a>(
        rivals: &'a [u16],
        excluded: Bits<W>,
        cause: usize,
        branch: &mut Consequences<W>,
    ) -> (&'a [u16], Bits<W>) {
        let is_true = |&rival: &u16| branch.drawn[1].contains(rival.into());
        let at = rivals.iter().position(is_true).unwrap_or(0);
        let (first, second) = (branch.reason(rivals[at].into()), &branch.reasons[cause]);
        let size = u32::from(first.size + second.size) + 1;
        branch.clash = Some(Clash { nodes: [first.nodes, second.nodes], size, group: None });
        let mut before = Bits::EMPTY;
        rivals[..at].iter().for_each(|&rival| before.insert(rival.into()));
        (&rivals[..at], before & excluded)
    }

    /// Makes true the one option `left` in a group.
    #[inline(always)]
    fn force(
        &mut self,
        (web, state): (&Numbering<W>, &State<W>),
        group: usize,
        left: u16,
        branch: &mut Consequences<W>,
    ) {
        let candidate = web.first_of(group, left);
        let (mut nodes, mut inner_floor) = (web.members[group] & state.alive, 0);
        for place in ones(state.open[group] & !left) {
            let cause = branch.reason(web.at(group, place));
            nodes |= cause.nodes;
            inner_floor = cause.inner_floor.max(inner_floor);
        }
        let size = nodes.len() as u16;
        if branch.drawn[0].contains(candidate) {
            let denial = branch.reason(candidate);
            let (size, denied) = (size + denial.size + 1, denial.nodes | Bits::of(candidate));
            let group = Some(group);
            branch.clash = Some(Clash { nodes: [nodes, denied], size: size.into(), group });
        } else {
            let (candidate, source) = (candidate as u16, group as u16);
            self.make_true(web, Reason { nodes, size, inner_floor, candidate, source }, branch);
        }
    }

    #[inline(always)]
    fn make_true(&mut self, web: &Numbering<W>, reason: Reason<W>, branch: &mut Consequences<W>) {
        let candidate = usize::from(reason.candidate);
        branch.causes[candidate] = branch.reasons.len() as u16;
        branch.reasons.push(reason);
        branch.drawn[1].insert(candidate);
        for (group, _) in web.seats_of(candidate) {
            self.open[group] = SETTLED;
        }
    }

    /// Makes `candidates` false for the last reason, which is no true node.
    #[inline(always)]
    fn make_false(&mut self, candidates: Bits<W>, branch: &mut Consequences<W>) {
        self.next_reason = branch.reasons.len();
        branch.drawn[0] |= candidates;
        for candidate in candidates {
            branch.causes[candidate] = self.next_reason as u16 - 1;
            self.queue[self.tail] = candidate as u16;
            self.tail += 1;
        }
    }
}
