//! The candidates from which a search for cycles could find one that wins.
//!
//! Such a cycle has a true and a false node that one victim sees, and is short enough. Distances
//! from the few candidates that see a victim tell whether there is one, and where it could run.

use super::found::{Opening, rank};
use super::podium::Rank;
use super::reach::Reach;
use super::web::Numbering;
use crate::rating::se::Technique;
use crate::rating::se::bits::Bits;

/// What a statement leads to with at most some number of strong links: the false and the true.
type Ball<const W: usize> = [Bits<W>; 2];

/// Room for the search, kept between calls.
#[derive(Default)]
pub struct CycleStarts<const W: usize> {
    /// For each member, what its being false makes true, and what its being true makes false.
    follows: Vec<[Bits<W>; 2]>,
    /// By the number of links, for a candidate that is false and for one that is true.
    balls: [Vec<Ball<W>>; 2],
}

impl<const W: usize> CycleStarts<W> {
    /// All true nodes of the cycles among `members` that remove one of `victims` and could beat `bar`
    /// when started at `first` or later, and perhaps more.
    #[inline(always)]
    pub fn find(
        &mut self,
        (web, reach): (&Numbering<W>, &Reach<W>),
        (members, victims): (Bits<W>, Bits<W>),
        (technique, first, bar): (Technique, usize, Rank),
    ) -> Bits<W> {
        let (mut most, longest) = (0, members.len() / 2);
        while most < longest && rank(technique, 2 * most as u32 + 2, first, Opening::Cycle) < bar {
            most += 1;
        }
        let mut starts = Bits::EMPTY;
        if most < 2 {
            return starts;
        }
        let mut witnesses = Bits::EMPTY;
        for victim in victims {
            witnesses |= web.excludes[victim] & web.digit_of(victim);
        }
        self.link((web, reach), members, technique);
        for witness in witnesses & members {
            let mut fellows = Bits::EMPTY;
            for victim in web.excludes[witness] & web.digit_of(witness) & victims {
                fellows |= web.excludes[victim];
            }
            fellows &= web.digit_of(witness);
            // Read backwards, the way from a false fellow to the true witness starts at the false one.
            if !self.spread(witness, false, most)[1].intersects(fellows) {
                continue;
            }
            self.spread(witness, true, most - 1);
            let [back, onward] = &self.balls;
            let (mut closes, mut on_the_way) = (false, Bits::of(witness));
            for (links, ball) in onward.iter().enumerate() {
                let rest = back[(most - links).min(back.len() - 1)];
                closes |= fellows.intersects(ball[0] & rest[1]);
                on_the_way |= ball[1] & rest[0];
            }
            if closes {
                starts |= on_the_way;
            }
        }
        starts
    }

    #[inline(always)]
    fn link(
        &mut self,
        (web, reach): (&Numbering<W>, &Reach<W>),
        members: Bits<W>,
        technique: Technique,
    ) {
        self.follows.resize(web.len, [Bits::EMPTY; 2]);
        for member in members {
            let (mut strong, mut weak) = (reach.partners[member], web.excludes[member] & members);
            match technique {
                Technique::XCycle => weak &= web.digit_of(member),
                Technique::YCycle => strong &= web.cell_of(member),
                _ => {}
            }
            self.follows[member] = [strong & weak, weak];
        }
    }

    /// Fills the balls of one statement, up to `most` links or until they stop growing, and returns
    /// the largest.
    #[inline(always)]
    fn spread(&mut self, candidate: usize, holds: bool, most: usize) -> Ball<W> {
        let (balls, own) = (&mut self.balls[usize::from(holds)], Bits::of(candidate));
        let mut ball = if holds { [self.follows[candidate][1], own] } else { [own, Bits::EMPTY] };
        let mut newly_false = ball[0];
        balls.clear();
        balls.push(ball);
        while balls.len() <= most && !newly_false.is_empty() {
            let (mut if_false, mut if_true) = (Bits::EMPTY, Bits::EMPTY);
            for node in newly_false {
                if_true |= self.follows[node][0];
            }
            for node in if_true - ball[1] {
                if_false |= self.follows[node][1];
            }
            newly_false = if_false - ball[0];
            ball = [ball[0] | if_false, ball[1] | if_true];
            balls.push(ball);
        }
        ball
    }
}
