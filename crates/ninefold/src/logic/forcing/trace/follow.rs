//! Drawing a fact, and noting what follows from it and on what that rests.

use super::pending::Pending;
use super::{Consequence, FEW, Fact, MANY, MET, NOBODY, Reach, Trace};
use crate::bits::Bits;
use crate::board::{DigitSet, MAX_SIZE};
use crate::logic::forcing::web::Slots;
use crate::simd::Backend;

impl<const W: usize> Trace<'_, W> {
    /// Draws consequences that cost less than `limit`, cheapest first, and returns the cheapest
    /// contradiction that they lead to. Relations are read whenever nothing else is left to draw.
    /// It cannot be taken further with a higher limit.
    pub fn follow(&mut self, limit: usize) -> Option<Consequence<W>> {
        Backend::current().run(
            #[inline(always)]
            || loop {
                while let Some((fact, support)) = self.pending.pop(self.bound(limit)) {
                    if self.is_useful(fact) {
                        let is_last = (support - self.paid).len() + 1 >= self.bound(limit);
                        self.draw(fact, support, is_last);
                    }
                }
                let is_over =
                    W == FEW || self.reach == Reach::Chains || self.contradiction.is_some();
                if is_over || self.changed.is_empty() {
                    return self.contradiction;
                }
                self.read_relations();
            },
        )
    }

    /// What [`follow`](Self::follow) finds without a limit, if that costs less than `cost`. It is for
    /// a plain web, since a limit changes when relations are read.
    pub fn contradiction_below(&mut self, cost: usize) -> Option<Consequence<W>> {
        self.follow(cost.saturating_sub(1)).filter(|found| usize::from(found.cost) < cost)
    }

    /// The cost from which consequences are of no use.
    #[inline(always)]
    fn bound(&self, limit: usize) -> usize {
        // A contradiction that rests on a further fact costs at least one more than that fact.
        let known = self.contradiction.map(|found| usize::from(found.cost).saturating_sub(1));
        limit.min(known.unwrap_or(limit))
    }

    #[inline(always)]
    fn is_useful(&self, fact @ Fact { within, slots }: Fact) -> bool {
        if W == MANY && within == NOBODY {
            let is_live = |&victim: &u16| self.removers[usize::from(victim)][0] == NOBODY;
            return self.room > 0 && self.findings[slots as usize].victims.iter().any(is_live);
        }
        self.live[usize::from(within)] == slots
            && (slots.is_power_of_two() || self.room > 0 && self.has_victims(fact))
    }

    #[inline(always)]
    fn has_victims(&self, group: Fact) -> bool {
        let (unit, slots) = self.web.beyond(group.within, group.slots);
        self.live[usize::from(unit)] & slots != 0
    }

    /// With `is_last`, whatever follows from the fact costs too much, unless it is a contradiction.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn draw(
        &mut self,
        fact @ Fact { within, slots }: Fact,
        support: Bits<W>,
        is_last: bool,
    ) {
        let (web, remover) = (self.web, self.len() as u16);
        self.facts.push((fact, support | Bits::of(remover.into())));
        let (finding, mut others) =
            (W == MANY && within == NOBODY, arrayvec::ArrayVec::<_, MAX_SIZE>::new());
        let finding = finding.then(|| self.findings[slots as usize].clone());
        let victims: &[u16] = if let Some(finding) = &finding {
            self.room -= 1;
            &finding.victims
        } else if slots.is_power_of_two() {
            let single = web.members(within)[slots.trailing_zeros() as usize];
            web.around(single).iter().for_each(|seat| self.live[usize::from(seat.within)] |= MET);
            web.rivals(single)
        } else {
            self.room -= 1;
            let (unit, kept) = web.crossing(within, slots);
            others.extend(web.in_slots(unit, web.slots[usize::from(unit)] & !kept));
            &others
        };
        for index in 0..self.strike(victims, remover) {
            self.notice(self.shrunk[index], is_last);
        }
    }

    /// Removes `victims`, and gives the number of constraints that it has listed in `shrunk`. Which
    /// marks are live and which constraints are tight cannot be foreseen, so neither takes a branch.
    #[inline(always)]
    fn strike(&mut self, victims: &[u16], remover: u16) -> usize {
        let (web, has_groups) = (self.web, self.reach == Reach::Nets);
        if self.struck.len() < victims.len() {
            self.struck.resize(2 * victims.len(), 0);
            self.shrunk.resize(2 * victims.len() * web.most_seats, 0);
        }
        let (struck, shrunk) = (&mut self.struck[..], &mut self.shrunk[..]);
        let (removers, live) = (&mut self.removers[..], &mut self.live[..]);
        let mut fresh = 0;
        for &victim in victims {
            let removers = &mut removers[usize::from(victim)];
            struck[fresh] = victim;
            fresh += usize::from(removers[0] == NOBODY);
            *removers = [removers[0].min(remover), remover];
        }
        let mut count = 0;
        for &victim in &struck[..fresh] {
            if W == MANY {
                self.changed.insert(web.mark(victim).cell);
            }
            for seat in web.around(victim) {
                let left = live[usize::from(seat.within)] & !Slots::from(seat.slot);
                live[usize::from(seat.within)] = left;
                let is_tight = match has_groups {
                    true => web.is_tight(seat, left),
                    false => left & (left.wrapping_sub(1) | MET) == 0,
                };
                shrunk[count] = seat.within;
                count += usize::from(is_tight);
            }
        }
        count
    }

    /// Notes what follows from a constraint that has no mark left, or one, or one group.
    #[inline(always)]
    pub(super) fn notice(&mut self, within: u16, is_last: bool) {
        let fact = Fact { within, slots: self.live[usize::from(within)] };
        let matters = match fact.slots.count_ones() {
            0 => true,
            1 => self.reach == Reach::Nets || self.web.members(within).len() == 2,
            _ => self.has_victims(fact),
        };
        if matters && is_last && fact.slots != 0 {
            // It still takes a place, since places decide among equals.
            self.pending.push((fact, Bits::EMPTY), Pending::<()>::NEVER);
        } else if matters {
            self.note(fact, self.support(within, Bits::EMPTY), fact.slots == 0);
        }
    }

    #[inline(always)]
    fn note(&mut self, fact: Fact, support: Bits<W>, is_contradiction: bool) {
        let found = Consequence { fact, support, cost: (support - self.paid).len() as u16 };
        if !is_contradiction {
            self.pending.push((fact, support), found.cost.into());
        } else if self.contradiction.is_none_or(|known| found.cost < known.cost) {
            self.contradiction = Some(found);
        }
    }

    /// Notes what the relations over the changed cells show. That rests on all their lost marks.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn read_relations(&mut self) {
        let (web, changed) = (self.web, std::mem::take(&mut self.changed));
        let is_live =
            |removers: &[[u16; 2]], victim: u16| removers[usize::from(victim)][0] == NOBODY;
        let areas = &self.relations.areas;
        for index in (0..areas.len()).filter(|&it| areas[it].intersects(changed)) {
            let digits =
                |within| DigitSet::from_iter(web.digits(within, self.live[usize::from(within)]));
            let mut support = None;
            for finding in self.relations.of(web, index, digits).iter() {
                if finding.is_contradiction()
                    || finding.victims.iter().any(|&it| is_live(&self.removers, it))
                {
                    let support = match support {
                        Some(known) => known,
                        None => *support.insert(self.support_of_relation(index)),
                    };
                    let fact = Fact { within: NOBODY, slots: self.findings.len() as Slots };
                    self.findings.push(finding.clone());
                    self.note(fact, support, finding.is_contradiction());
                }
            }
        }
    }

    #[inline(always)]
    fn support_of_relation(&self, index: usize) -> Bits<W> {
        let mut support = Bits::EMPTY;
        for within in self.relations.open_cells(index) {
            support = self.support(within, support);
        }
        support
    }

    /// Adds to `support` a cause for each mark that `within` has lost. Where there is a choice, it
    /// takes the one that adds least, once those without a choice are in.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn support(&self, within: u16, mut support: Bits<W>) -> Bits<W> {
        let cause = |remover: u16| self.facts[usize::from(remover)].1;
        let lost = self.web.slots[usize::from(within)] & !self.live[usize::from(within)];
        let (mut choices, mut count) = ([[0; 2]; MAX_SIZE], 0);
        for number in self.web.in_slots(within, lost) {
            let [first, latest] = self.removers[usize::from(number)];
            support |= only_if(first == latest, cause(first));
            choices[count % MAX_SIZE] = [first, latest];
            count += usize::from(first != latest);
        }
        for &[first, latest] in &choices[..count] {
            let (known, first, latest) = (support | self.paid, cause(first), cause(latest));
            let is_latest = (latest - known).len() <= (first - known).len();
            support |= only_if(is_latest, latest) | only_if(!is_latest, first);
        }
        support
    }
}

/// `facts` or none, without a branch that could not be foreseen.
#[inline(always)]
fn only_if<const W: usize>(condition: bool, facts: Bits<W>) -> Bits<W> {
    facts & Bits([std::hint::select_unpredictable(condition, !0, 0); W])
}
