//! Where a nested chain may go on from a stall: the constraints whose marks look easiest to refute.

use std::cell::RefCell;
use std::rc::Rc;

use arrayvec::ArrayVec;

use super::lookahead::{Lookahead, Outlook};
use crate::bits::Bits;
use crate::board::Candidate;
use crate::logic::Constraint;
use crate::logic::forcing::trace::Trace;
use crate::sort;

/// The constraints that are compared at each stall.
const SHORTLIST: usize = 4;
/// Bounds the memory of a thread at about 20 megabytes.
const MOST_KEPT: usize = 20_000;

/// All marks of a constraint but the last are to be refuted.
pub(super) struct Plan {
    pub within: Constraint,
    /// The easiest to refute come first.
    pub marks: Box<[(Candidate, Outlook)]>,
}

impl Plan {
    /// Whether singles alone refute those marks.
    pub fn is_flat(&self) -> bool {
        self.marks.iter().rev().skip(1).all(|(_, outlook)| outlook.fails.is_some())
    }
}

pub(super) struct Prospects {
    /// How many marks singles cannot refute.
    pub standing: usize,
    /// The likeliest plan and, if that is flat, the other flat ones of the shortlist.
    pub plans: ArrayVec<Plan, SHORTLIST>,
    reads: usize,
}

/// The prospects of classic stalls by their live marks, the newer ones first. A step removes one mark,
/// and so do many suppositions, so the search for the next step meets the same stalls under those.
type Kept = [hashbrown::HashMap<Bits<18>, Rc<Prospects>, foldhash::fast::FixedState>; 2];

impl Lookahead {
    /// The prospects of `trace`. They are charged the same reads whether or not they were known.
    pub(super) fn prospects<const W: usize>(&mut self, trace: &Trace<W>) -> Rc<Prospects> {
        thread_local!(static KEPT: RefCell<Kept> = RefCell::default());
        if !self.is_classic {
            return Rc::new(self.work_out(trace));
        }
        let mut live = Bits::EMPTY;
        for (number, is_open) in trace.open_marks() {
            let Candidate { cell, digit } = trace.web.mark(number);
            // Neighbouring marks go to different words, which need not wait for each other.
            let word = digit.index() + if cell.index() < 64 { 0 } else { 9 };
            live.0[word] |= u64::from(is_open) << (cell.index() % 64);
        }
        KEPT.with_borrow_mut(|[newer, older]| {
            if newer.len() >= MOST_KEPT {
                std::mem::swap(newer, older);
                newer.clear();
            }
            let reads = self.reads;
            let known = newer.entry(live).or_insert_with(|| {
                older.remove(&live).unwrap_or_else(|| Rc::new(self.work_out(trace)))
            });
            self.reads = reads + known.reads;
            known.clone()
        })
    }

    fn work_out<const W: usize>(&mut self, trace: &Trace<W>) -> Prospects {
        let reads = self.reads;
        self.run(trace);
        let mut shortlist = [(usize::MAX, 0); SHORTLIST];
        self.each_price(|price, within| {
            if (price, within) < shortlist[SHORTLIST - 1] {
                shortlist[SHORTLIST - 1] = (price, within);
                sort::plain(&mut shortlist);
            }
        });
        let mut plans = ArrayVec::<Plan, SHORTLIST>::new();
        for &(_, within) in shortlist.iter().filter(|(price, _)| *price < usize::MAX) {
            let looked_at = |number| (trace.web.mark(number), self.outlook(number));
            let mut marks: Box<[_]> = trace.live(within).map(looked_at).collect();
            sort::by_key(&mut marks, |&(_, outlook)| self.estimate(outlook));
            let plan = Plan { within: trace.web.constraint(within), marks };
            let is_flat = plan.is_flat();
            if plans.is_empty() || is_flat && plans.iter().all(|known| known.marks != plan.marks) {
                plans.push(plan);
            }
            if !plans[0].is_flat() {
                break;
            }
        }
        let standing = self.outlooks().iter().filter(|outlook| outlook.fails.is_none()).count();
        Prospects { standing, plans, reads: self.reads - reads }
    }
}
