//! The search for the fish of one digit: first its bases, and then its covers.

use super::pond::{Pond, Units, each};
use super::{Fish, Kind, species};
use crate::bits::Bits;
use crate::board::{UnitKind, UnitSet};
use crate::logic::Technique;
use crate::logic::finder::{DONE, Flow, Found, View};
use crate::logic::patterns::twin::{Hit, offer_twins};

pub(super) fn find<const W: usize>(
    view: &View,
    pond: &Pond<W>,
    technique: Technique,
    found: &mut Found,
) -> Flow {
    let (size, kind) = species(technique);
    let [rows, columns, boxes] = [UnitKind::Row, UnitKind::Column, UnitKind::Box]
        .map(|kind| view.rules.units_of_kind(kind).bits() as Units);
    let boxes = if kind.is_franken() { boxes } else { 0 };
    for (base_lines, cover_lines) in [(rows, columns), (columns, rows)] {
        let open = each(base_lines | boxes).filter(|&unit| pond.in_first(unit).has_several()).sum();
        let (allowed_covers, (school, kinds, offered)) = (cover_lines | boxes, Default::default());
        let reach = pond.places.iter().map(|it| pond.in_any(it.units & allowed_covers)).collect();
        let mut search = Search {
            reach,
            pond,
            technique,
            kind,
            size,
            boxes,
            allowed_covers,
            school,
            kinds,
            offered,
            reads: 0,
            found,
        };
        let start = Body { bases: 0, places: Bits::EMPTY };
        let fins = Fins { places: Bits::EMPTY, targets: pond.doomed };
        let flow = search.choose_bases(start, fins, open, size);
        view.read(search.reads);
        flow?;
    }
    DONE
}

/// The bases so far, and their places.
#[derive(Clone, Copy)]
struct Body<const W: usize> {
    bases: Units,
    places: Bits<W>,
}

/// The fins so far, and the marks that the fish might still remove.
#[derive(Clone, Copy)]
struct Fins<const W: usize> {
    places: Bits<W>,
    targets: Bits<W>,
}

struct Search<'a, const W: usize> {
    pond: &'a Pond<W>,
    technique: Technique,
    kind: Kind,
    size: usize,
    /// The boxes, if they may stand in for lines.
    boxes: Units,
    allowed_covers: Units,
    /// For each place, all places of the covers that it may have.
    reach: Vec<Bits<W>>,
    /// The finned fish on the present bases, among which there may be twins, and their kinds.
    school: Vec<Hit<Fish>>,
    kinds: Vec<Kind>,
    /// The targets of the fish that were offered.
    offered: Vec<Bits<W>>,
    reads: usize,
    found: &'a mut Found,
}

impl<const W: usize> Search<'_, W> {
    /// Adds fins, unless that leaves nothing to remove.
    #[inline]
    fn with_fins(&self, mut fins: Fins<W>, added: Bits<W>) -> Option<Fins<W>> {
        if !added.is_empty() && matches!(self.kind, Kind::Plain | Kind::Franken) {
            return None;
        }
        fins.places |= added;
        added.into_iter().for_each(|fin| fins.targets &= self.pond.places[fin].peers);
        (!fins.targets.is_empty()).then_some(fins)
    }

    /// Those of `targets` for which the `missing` covers might hold all that is `left` and does not see
    /// the target. One of them must hold the target, unless that is `covered`.
    #[inline]
    fn reachable(
        &self,
        targets: Bits<W>,
        left: Bits<W>,
        covered: Bits<W>,
        missing: usize,
    ) -> Bits<W> {
        let mut reachable = Bits::EMPTY;
        for target in targets {
            let mut hidden = left - Bits::of(target) - self.pond.places[target].peers;
            for _ in usize::from(!covered.contains(target))..missing {
                hidden -= hidden.into_iter().next().map_or(Bits::EMPTY, |first| self.reach[first]);
            }
            reachable |= if hidden.is_empty() { Bits::of(target) } else { Bits::EMPTY };
        }
        reachable
    }

    fn choose_bases(
        &mut self,
        body: Body<W>,
        fins: Fins<W>,
        mut open: Units,
        missing: usize,
    ) -> Flow {
        if missing == 0 {
            let (left, allowed) = (body.places - fins.places, self.allowed_covers & !body.bases);
            self.choose_covers(&body, fins, left, [0, allowed], self.size)?;
            return if self.school.is_empty() { DONE } else { self.pair_up() };
        }
        for base in each(open) {
            open ^= base;
            self.reads += self.size;
            let own = self.pond.in_first(base);
            let Some(mut fins) = self.with_fins(fins, own & body.places) else { continue };
            let body = Body { bases: body.bases | base, places: body.places | own };
            if !self.kind.is_franken() {
                fins.targets -= body.places;
            }
            fins.targets = self.reachable(fins.targets, body.places, Bits::EMPTY, self.size);
            if !fins.targets.is_empty() {
                self.choose_bases(body, fins, open, missing - 1)?;
            }
        }
        DONE
    }

    /// The first place that is `left` gets each `allowed` cover in turn, and then becomes a fin.
    fn choose_covers(
        &mut self,
        body: &Body<W>,
        mut fins: Fins<W>,
        left: Bits<W>,
        [covers, mut allowed]: [Units; 2],
        missing: usize,
    ) -> Flow {
        self.reads += 1;
        if missing == 0 {
            return self.with_fins(fins, left).map_or(DONE, |fins| self.land(body, covers, fins));
        }
        // The reads of a search for the first step are part of the measure, and those of a list are not.
        if covers != 0 && self.found.wants_all() {
            fins.targets = self.reachable(fins.targets, left, self.pond.in_any(covers), missing);
            if fins.targets.is_empty() {
                return DONE;
            }
        }
        let mut rest = left;
        for first in left {
            for cover in each(self.pond.places[first].units & allowed) {
                allowed ^= cover;
                let left = rest - self.pond.in_first(cover);
                self.choose_covers(body, fins, left, [covers | cover, allowed], missing - 1)?;
            }
            let Some(more) = self.with_fins(fins, Bits::of(first)) else { break };
            (fins, rest) = (more, rest - Bits::of(first));
            self.reads += 1;
        }
        DONE
    }

    fn land(&mut self, body: &Body<W>, covers: Units, fins: Fins<W>) -> Flow {
        let pond = self.pond;
        let (lines, boxes) = (pond.in_any(covers & !self.boxes), pond.in_any(covers & self.boxes));
        let targets = fins.targets & (((lines | boxes) - body.places) | (lines & boxes));
        if targets.is_empty() {
            return DONE;
        }
        let owns = || each(body.bases).map(|base| pond.in_first(base) - fins.places);
        let kind = match ((body.bases | covers) & self.boxes != 0, fins.places.is_empty()) {
            _ if owns().any(Bits::is_empty) => return DONE,
            (true, true) => Kind::Franken,
            (true, false) => Kind::FinnedFranken,
            (false, true) => Kind::Plain,
            (false, false) if owns().all(Bits::has_several) => Kind::Finned,
            (false, false) => Kind::Sashimi,
        };
        let may_be_twin = self.found.wants_all()
            && !fins.places.is_empty()
            && kind.is_franken() == self.kind.is_franken();
        if kind != self.kind && !may_be_twin {
            return DONE;
        }
        let [bases, covers] = [body.bases, covers].map(|units| UnitSet::from_bits(units.into()));
        let fish = Fish { digit: pond.digit, bases, covers, fins: pond.cells(fins.places) };
        let hit = Hit { pattern: fish, digit: pond.digit, targets: pond.cells(targets) };
        // Many fish remove the same marks, and only the first of them would be taken.
        if kind == self.kind && !self.offered.contains(&targets) {
            self.offered.push(targets);
            hit.offer(self.found, self.technique)?;
        }
        if may_be_twin {
            self.school.push(hit);
            self.kinds.push(kind);
        }
        DONE
    }

    /// Offers the siamese fish among those with the present bases.
    fn pair_up(&mut self) -> Flow {
        let is_own = |half: &Fish| {
            let mut all = self.school.iter().zip(&self.kinds);
            all.any(|(hit, &kind)| kind == self.kind && hit.pattern == *half)
        };
        let flow = offer_twins(self.found, self.technique, &self.school, |first, second| {
            (first.covers - second.covers).single().is_some() && (is_own(first) || is_own(second))
        });
        self.school.clear();
        self.kinds.clear();
        flow
    }
}
