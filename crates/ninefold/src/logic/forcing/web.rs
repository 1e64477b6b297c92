//! The marks and constraints of a position, by number.
//!
//! Marks are numbered by cell and then by digit. The constraints that have any follow the same order
//! for the cells, and then go by unit and by digit. The marks of a constraint have *slots*, so that
//! any set of them is a few bits.

use std::sync::Arc;

use crate::board::{Candidate, Cell, Digit, MAX_SIZE, Position, Relation, Rules, UnitSet};
use crate::logic::Constraint;
use crate::logic::mark_set::against;

/// A set of the marks of one constraint. The bits above [`MAX_SIZE`] are free for other uses.
pub(super) type Slots = u32;

const NONE: u16 = u16::MAX;

/// Where a mark stands in one of its constraints.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub within: u16,
    pub slot: u16,
    /// Where the slots of the constraint begin in the tables of the [`Web`].
    pub start: u32,
}

/// Two other constraints of the mark in a slot.
#[derive(Clone, Copy)]
struct Crossed {
    within: [u16; 2],
    /// The slots there whose marks are not in the slot's own constraint.
    beyond: [u16; 2],
}

/// Lists of varying length, end to end.
struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn with_capacity(items: usize) -> Self {
        Self { items: Vec::with_capacity(items), starts: vec![0] }
    }

    fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline(always)]
    fn get(&self, list: u16) -> &[T] {
        let ends = &self.starts[usize::from(list)..][..2];
        &self.items[ends[0] as usize..ends[1] as usize]
    }
}

pub(super) struct Web {
    pub marks: Vec<Candidate>,
    pub constraints: Vec<Constraint>,
    /// How many of the constraints are cells.
    pub cells: u16,
    /// All the slots of each constraint.
    pub slots: Vec<Slots>,
    /// The relations that arguments may use.
    pub relations: Vec<Arc<Relation>>,
    /// Whether two marks conflict only if they share a constraint, and there is no relation.
    pub is_plain: bool,
    /// For each mark, its seat in its cell.
    pub homes: Vec<Seat>,
    /// For each mark, how many its constraints have in all.
    pub reads: Vec<u16>,
    /// The most constraints that one mark has.
    pub most_seats: usize,
    members: Lists<u16>,
    seats: Lists<Seat>,
    rivals: Lists<u16>,
    /// For each slot, two other constraints of its mark, and the slots whose marks they hold too.
    crossed: Vec<Crossed>,
    mates: Vec<[u16; 2]>,
    numbers: Vec<[u16; MAX_SIZE]>,
}

impl Web {
    pub fn new(position: &Position) -> Self {
        let (live, rules) = (position.marks(), position.rules());
        let marks: Vec<Candidate> = live.iter().collect();
        let mut numbers = vec![[NONE; MAX_SIZE]; rules.span()];
        for (number, mark) in (0..).zip(&marks) {
            numbers[mark.cell.index()][mark.digit.index()] = number;
        }
        let mut web = Self {
            constraints: Vec::new(),
            cells: live.marked_cells().len() as u16,
            slots: Vec::new(),
            relations: crate::logic::patterns::for_arguments(position),
            is_plain: rules.ruled_cells().is_empty(),
            homes: Vec::new(),
            reads: Vec::new(),
            most_seats: 0,
            members: Lists::with_capacity(4 * marks.len()),
            seats: Lists::with_capacity(4 * marks.len()),
            rivals: Lists::with_capacity(0),
            crossed: Vec::with_capacity(4 * marks.len()),
            mates: Vec::with_capacity(4 * marks.len() + MAX_SIZE),
            marks,
            numbers,
        };
        let mut seats = vec![smallvec::SmallVec::<[Seat; 4]>::new(); web.marks.len()];
        let of_unit = |unit| rules.digits().iter().map(move |digit| Constraint::Unit(unit, digit));
        let cells = live.marked_cells().iter().map(Constraint::Cell);
        for constraint in cells.chain(rules.units().iter().flat_map(of_unit)) {
            let (within, start) = (web.constraints.len() as u16, web.members.items.len());
            for (slot, mark) in constraint.marks(live, rules).enumerate() {
                let number = web.number(mark);
                seats[usize::from(number)].push(Seat {
                    within,
                    slot: 1 << slot,
                    start: start as u32,
                });
                web.members.items.push(number);
            }
            if web.members.items.len() > start {
                web.slots.push((1 << (web.members.items.len() - start)) - 1);
                web.constraints.push(constraint);
                web.members.end_list();
            }
        }
        for own in seats {
            web.reads.push(own.iter().map(|seat| web.members(seat.within).len() as u16).sum());
            web.homes.push(own[0]);
            web.most_seats = web.most_seats.max(own.len());
            web.seats.items.extend_from_slice(&own);
            web.seats.end_list();
        }
        web.find_crossings(rules);
        web.find_rivals(position);
        web
    }

    fn find_crossings(&mut self, rules: &Rules) {
        // For each other constraint, the slots of the marks that it shares with this one: here and there.
        let mut shared = vec![[0; 2]; self.constraints.len()];
        for within in 0..self.constraints.len() as u16 {
            let seats = || self.members.get(within).iter().map(|&number| self.seats.get(number));
            let crossings = match self.constraints[usize::from(within)] {
                Constraint::Unit(unit, _) => rules.crossings(unit).iter().copied().collect(),
                Constraint::Cell(_) => UnitSet::EMPTY,
            };
            let crosses = |seat: &&Seat| {
                let other = self.constraints[usize::from(seat.within)];
                matches!(other, Constraint::Unit(unit, _) if crossings.contains(unit))
            };
            for (slot, seats) in seats().enumerate().filter(|_| within >= self.cells) {
                for seat in seats {
                    let [here, there] = &mut shared[usize::from(seat.within)];
                    (*here, *there) = (*here | 1 << slot, *there | seat.slot);
                }
            }
            for (slot, seats) in seats().enumerate() {
                let mut crossed = Crossed { within: [NONE; 2], beyond: [0; 2] };
                let mut mates = [1 << slot; 2];
                for (side, seat) in seats.iter().filter(crosses).take(2).enumerate() {
                    let [here, there] = shared[usize::from(seat.within)];
                    (crossed.within[side], crossed.beyond[side]) = (seat.within, !there);
                    mates[side] = here;
                }
                self.crossed.push(crossed);
                self.mates.push(mates);
            }
            seats().flatten().for_each(|seat| shared[usize::from(seat.within)] = [0; 2]);
        }
        // A constraint with no mark left looks up any slot.
        self.mates.extend([[0; 2]; MAX_SIZE]);
    }

    fn find_rivals(&mut self, position: &Position) {
        let mut rivals = Lists::with_capacity(12 * self.marks.len());
        // For each mark, the last one whose list has it.
        let mut listed = vec![NONE; self.marks.len()];
        for number in 0..self.marks.len() as u16 {
            listed[usize::from(number)] = number;
            let mut add = |rival: u16| {
                if std::mem::replace(&mut listed[usize::from(rival)], number) != number {
                    rivals.items.push(rival);
                }
            };
            for seat in self.around(number) {
                self.members(seat.within).iter().for_each(|&rival| add(rival));
            }
            if !self.is_plain {
                let (live, rules) = (position.marks(), position.rules());
                against(&[self.mark(number)], live, rules, |rival| add(self.number(rival)));
            }
            rivals.end_list();
        }
        self.rivals = rivals;
    }

    #[inline(always)]
    pub fn mark(&self, number: u16) -> Candidate {
        self.marks[usize::from(number)]
    }

    /// For a mark of the position.
    #[inline(always)]
    pub fn number(&self, mark: Candidate) -> u16 {
        self.numbers[mark.cell.index()][mark.digit.index()]
    }

    /// The constraint of `cell`, if it has marks.
    pub fn cell_constraint(&self, cell: Cell) -> Option<u16> {
        let any = self.numbers[cell.index()].iter().find(|&&number| number != NONE)?;
        Some(self.around(*any)[0].within)
    }

    /// The digits in some slots of a cell's constraint.
    #[inline(always)]
    pub fn digits(&self, within: u16, slots: Slots) -> impl Iterator<Item = Digit> {
        self.in_slots(within, slots).map(|number| self.mark(number).digit)
    }

    pub fn numbers(&self) -> std::ops::Range<u16> {
        0..self.marks.len() as u16
    }

    pub fn constraint(&self, within: u16) -> Constraint {
        self.constraints[usize::from(within)]
    }

    /// The number of `constraint`, which holds the mark `number`.
    pub fn holding(&self, number: u16, constraint: Constraint) -> u16 {
        let mut own = self.around(number).iter().map(|seat| seat.within);
        own.find(|&within| self.constraint(within) == constraint).unwrap_or(NONE)
    }

    /// The seats of a mark: in its cell first, and then in its units.
    #[inline(always)]
    pub fn around(&self, number: u16) -> &[Seat] {
        self.seats.get(number)
    }

    /// The marks that conflict with one, each once.
    #[inline(always)]
    pub fn rivals(&self, number: u16) -> &[u16] {
        self.rivals.get(number)
    }

    #[inline(always)]
    pub fn members(&self, within: u16) -> &[u16] {
        self.members.get(within)
    }

    /// The marks in some slots of a constraint.
    #[inline(always)]
    pub fn in_slots(&self, within: u16, slots: Slots) -> impl Iterator<Item = u16> + use<'_> {
        let (own, mut slots) = (self.members(within), slots % (1 << MAX_SIZE));
        std::iter::from_fn(move || {
            let number = *own.get(slots.trailing_zeros() as usize)?;
            slots &= slots - 1;
            Some(number)
        })
    }

    /// Whether `slots` of the constraint of `seat` are at most one mark, or a *group*: marks that lie
    /// in a second constraint too.
    #[inline(always)]
    pub fn is_tight(&self, seat: &Seat, slots: Slots) -> bool {
        let [one, other] =
            self.mates[seat.start as usize + slots.trailing_zeros() as usize % MAX_SIZE];
        (slots & !Slots::from(one) == 0) | (slots & !Slots::from(other) == 0)
    }

    /// For a group, that second constraint, and its slots that lie outside the first.
    #[inline(always)]
    pub fn beyond(&self, within: u16, slots: Slots) -> (u16, Slots) {
        let first =
            self.members.starts[usize::from(within)] as usize + slots.trailing_zeros() as usize;
        let side = usize::from(slots & !Slots::from(self.mates[first][0]) != 0);
        (self.crossed[first].within[side], self.crossed[first].beyond[side].into())
    }

    /// For a group, that second constraint and the group's slots there.
    #[inline(always)]
    pub fn crossing(&self, within: u16, slots: Slots) -> (u16, Slots) {
        let (other, _) = self.beyond(within, slots);
        let mut there = 0;
        for number in self.in_slots(within, slots) {
            for seat in self.around(number) {
                there |= if seat.within == other { Slots::from(seat.slot) } else { 0 };
            }
        }
        (other, there)
    }
}
