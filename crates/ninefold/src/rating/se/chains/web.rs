//! The candidates of a position, numbered densely in reading order, and the links between them.

use crate::board::{Candidate, Cell, Digit};
use crate::rating::se::bits::{Bits, Table, is_pair, lowest, ones};
use crate::rating::se::cells::each;
use crate::rating::se::groups::{ALL_DECIDED, GROUPS, Open, Seats, seats};
use crate::rating::se::sheet::Sheet;

/// Stands in [`Open`] for a group whose true candidate an assumption has settled. It looks like
/// neither one option nor two, whichever of its nine low bits are cleared.
pub const SETTLED: u16 = 0xe000;

/// Marks in the middle of a derivation, with every single drawn.
#[derive(Clone)]
pub struct State<const W: usize> {
    pub open: Open,
    /// The candidates that are neither known to be false nor known to be true.
    pub alive: Bits<W>,
    /// The houses with enough empty cells for a hidden pair. Assumptions fill no cell.
    pub roomy_houses: u32,
}

impl<const W: usize> State<W> {
    pub fn empty() -> Self {
        Self { open: ALL_DECIDED, alive: Bits::EMPTY, roomy_houses: 0 }
    }

    /// The options left in a group, or none if it is settled.
    #[inline(always)]
    pub fn options(&self, group: usize) -> u16 {
        if self.open[group] >= SETTLED { 0 } else { self.open[group] }
    }
}

/// Tells the states along one path apart: the edition of the numbering, and the candidates alive.
pub type StateKey<const W: usize> = (u32, Bits<W>);

/// The candidates that one candidate excludes: those of its cell, box, row and column in turn.
#[derive(Clone, Copy)]
pub struct Rivals {
    list: [u16; 30],
    in_cell: u16,
    count: u16,
}

/// It serves the position it was made from and any with fewer marks.
pub struct Numbering<const W: usize> {
    pub len: usize,
    /// Counts the weavings, after each of which the numbers mean other candidates.
    edition: u32,
    pub candidates: Table<Candidate, W>,
    pub seats: Table<Seats, W>,
    pub excludes: Table<Bits<W>, W>,
    rivals: Table<Rivals, W>,
    has_rivals: bool,
    /// The candidates of each group.
    pub members: [Bits<W>; GROUPS],
    by_place: [[u16; 16]; GROUPS],
    pub of_digit: [Bits<W>; 9],
}

impl<const W: usize> Numbering<W> {
    pub fn empty() -> Box<Self> {
        Box::new(Self {
            len: 0,
            edition: 0,
            candidates: Table::filled(Candidate::new(Cell::at(0), Digit::at(0))),
            seats: Table::filled(Seats { groups: [0; 4], bits: [0; 4] }),
            excludes: Table::filled(Bits::EMPTY),
            rivals: Table::filled(Rivals { list: [0; 30], in_cell: 0, count: 0 }),
            has_rivals: false,
            members: [Bits::EMPTY; GROUPS],
            by_place: [[0; 16]; GROUPS],
            of_digit: [Bits::EMPTY; 9],
        })
    }

    /// Numbers the marks of `sheet`, of which there must be at most `64 * W`.
    #[inline(always)]
    pub fn weave(&mut self, sheet: &Sheet) {
        self.members.fill(Bits::EMPTY);
        self.of_digit.fill(Bits::EMPTY);
        (self.len, self.edition) = (0, self.edition + 1);
        for cell in each(sheet.empty_cells()) {
            for digit in ones(sheet.digits(cell)).map(Digit::at) {
                let (number, mark) = (self.len, Candidate::new(cell, digit));
                self.candidates[number] = mark;
                self.seats[number] = *seats(mark);
                self.of_digit[digit.index()].insert(number);
                for (group, bit) in self.seats_of(number) {
                    self.members[group].insert(number);
                    self.by_place[group][lowest(bit)] = number as u16;
                }
                self.len += 1;
            }
        }
        for number in 0..self.len {
            let mut excluded = Bits::EMPTY;
            for (group, _) in self.seats_of(number) {
                excluded |= self.members[group];
            }
            self.excludes[number] = excluded - Bits::of(number);
        }
        self.has_rivals = false;
    }

    /// Must come before [`Self::rivals`], which a path with only simple chains never needs.
    #[inline(always)]
    pub fn list_rivals(&mut self) {
        if std::mem::replace(&mut self.has_rivals, true) {
            return;
        }
        for number in 0..self.len {
            let (mut listed, mut count) = (Bits::of(number), 0);
            for (link, (group, _)) in self.seats_of(number).into_iter().enumerate() {
                for rival in self.members[group] - listed {
                    self.rivals[number].list[count] = rival as u16;
                    count += 1;
                }
                listed |= self.members[group];
                if link == 0 {
                    self.rivals[number].in_cell = count as u16;
                }
            }
            self.rivals[number].count = count as u16;
        }
    }

    /// The marks of `sheet`, which must all be in the web.
    pub fn state_of(&self, sheet: &Sheet) -> State<W> {
        let mut state =
            State { open: sheet.open(), roomy_houses: sheet.houses_with_room(5), ..State::empty() };
        for number in 0..self.len {
            let Candidate { cell, digit } = self.candidates[number];
            let present = sheet.digits(cell) >> digit.index() & 1;
            state.alive.0[number / 64] |= u64::from(present) << (number % 64);
        }
        state
    }

    #[inline(always)]
    pub fn key(&self, state: &State<W>) -> StateKey<W> {
        (self.edition, state.alive)
    }

    /// A candidate's cell, box, row and column, each as a group and the candidate's bit in it.
    #[inline(always)]
    pub fn seats_of(&self, candidate: usize) -> [(usize, u16); 4] {
        let Seats { groups, bits } = &self.seats[candidate];
        let seat = |link: usize| (usize::from(groups[link]), bits[link]);
        [seat(0), seat(1), seat(2), seat(3)]
    }

    /// All the candidates of a candidate's cell.
    #[inline(always)]
    pub fn cell_of(&self, candidate: usize) -> Bits<W> {
        self.members[usize::from(self.seats[candidate].groups[0])]
    }

    /// All the candidates with a candidate's digit.
    #[inline(always)]
    pub fn digit_of(&self, candidate: usize) -> Bits<W> {
        self.of_digit[self.candidates[candidate].digit.index()]
    }

    /// The candidate at the lowest of `options` in a group.
    #[inline(always)]
    pub fn first_of(&self, group: usize, options: u16) -> usize {
        self.at(group, lowest(options))
    }

    #[inline(always)]
    pub fn at(&self, group: usize, place: usize) -> usize {
        usize::from(self.by_place[group][place % 16])
    }

    /// What a true candidate makes false, in the order of drawing. Some may be gone already.
    #[inline(always)]
    pub fn rivals(&self, candidate: usize, with_own_cell: bool) -> &[u16] {
        let Rivals { list, in_cell, count } = &self.rivals[candidate];
        &list[if with_own_cell { 0 } else { usize::from(*in_cell) }..usize::from(*count)]
    }

    /// The first in the order of drawing among some `rivals` of a candidate.
    #[inline(always)]
    pub fn first_rival(&self, candidate: usize, rivals: Bits<W>) -> Option<usize> {
        if rivals.is_empty() {
            return None;
        }
        let (seats, mut meeting) = (self.seats_of(candidate), 1_u32 << 3);
        for (link, &(group, _)) in seats[..3].iter().enumerate() {
            meeting |= u32::from(rivals.intersects(self.members[group])) << link;
        }
        (rivals & self.members[seats[meeting.trailing_zeros() as usize].0]).into_iter().next()
    }

    /// The only other candidate of the group at `seat`, if it has just two.
    #[inline(always)]
    pub fn partner(&self, state: &State<W>, (group, bit): (usize, u16)) -> Option<usize> {
        let options = state.open[group];
        if is_pair(options) { Some(self.first_of(group, options & !bit)) } else { None }
    }
}
