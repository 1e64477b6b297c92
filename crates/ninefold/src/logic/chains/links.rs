//! The strong and weak links of a position.

use std::cell::OnceCell;
use std::ops::{BitAnd, BitOr, Sub};

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::{Node, Reason};
use crate::bits::{Lanes, size};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, MAX_SIZE, Marks, Rules, Unit};
use crate::logic::Constraint;
use crate::logic::patterns::within;
use crate::logic::proof::marks_in;

/// Real positions have about a third of this; pencil marks made for the purpose could have millions
/// of pairs of sets. Past it no more almost locked sets are added.
const MOST_NODES: usize = 3000;

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// Cells with the same two marks.
    Remote,
    /// Conjugate pairs of one digit.
    OneDigit,
    /// Cells with two marks.
    Bivalue,
    /// Any constraint with two marks.
    Plain,
    /// Also units whose marks for a digit fall into two groups.
    Grouped,
    /// Also almost locked sets.
    AlmostLocked,
}

/// Nodes of which at most one is false, so that any two have a strong link.
pub(super) struct Bond {
    pub(super) reason: Reason,
    pub(super) nodes: ArrayVec<u16, MAX_SIZE>,
}

pub(super) struct Links<'a> {
    rules: &'a Rules,
    pub(super) kind: Kind,
    pub(super) nodes: Vec<Node>,
    /// The cells that see all of each node.
    peers: Vec<CellSet>,
    /// The simplest come first, and are preferred.
    pub(super) bonds: Vec<Bond>,
    /// Most searches find no chain, and never ask for these.
    bonds_by_node: OnceCell<Vec<SmallVec<[u32; 4]>>>,
    /// Every weak link, once in each direction and in order of its first node.
    weak: Vec<u16>,
    weak_ends: Vec<u32>,
    /// For each node of several cells, its number; and for each mark, its node plus one.
    groups: hashbrown::HashMap<((u128, u128), Digit), u16, foldhash::fast::FixedState>,
    by_mark: Vec<[u16; MAX_SIZE]>,
}

impl<'a> Links<'a> {
    pub(super) fn new(kind: Kind, marks: &Marks, rules: &'a Rules) -> Self {
        let mut links = Self {
            rules,
            kind,
            nodes: Vec::new(),
            peers: Vec::new(),
            bonds: Vec::new(),
            bonds_by_node: OnceCell::new(),
            weak: Vec::new(),
            weak_ends: Vec::new(),
            groups: Default::default(),
            by_mark: vec![[0; MAX_SIZE]; rules.span()],
        };
        let nodes = if kind == Kind::AlmostLocked { 1024 } else { 128 };
        links.nodes.reserve(nodes);
        links.peers.reserve(nodes);
        links.bonds.reserve(nodes / 2);
        links.groups.reserve(if kind >= Kind::Grouped { nodes / 2 } else { 0 });
        if kind != Kind::OneDigit {
            links.add_cells(marks);
        }
        if kind == Kind::OneDigit || kind >= Kind::Plain {
            links.add_conjugate_pairs(marks);
        }
        if kind >= Kind::Grouped {
            links.add_groups(marks);
        }
        if kind == Kind::AlmostLocked {
            for unit in rules.units() {
                let open: ArrayVec<Cell, MAX_SIZE> = rules
                    .members(unit)
                    .iter()
                    .copied()
                    .filter(|&cell| !marks.digits(cell).is_empty())
                    .collect();
                links.add_sets(marks, unit, &open, (CellSet::EMPTY, 0), DigitSet::EMPTY);
            }
        }
        links.join(marks);
        links
    }

    /// The nodes that are false if `node` is true.
    #[inline]
    pub(super) fn weak(&self, node: usize) -> &[u16] {
        &self.weak[self.weak_ends[node] as usize..self.weak_ends[node + 1] as usize]
    }

    /// The bonds that have `node`, the simplest first.
    #[inline]
    pub(super) fn bonds_of(&self, node: u16) -> impl Iterator<Item = &Bond> {
        let lists = self.bonds_by_node.get_or_init(|| {
            let mut lists = vec![SmallVec::new(); self.nodes.len()];
            for (number, bond) in (0..).zip(&self.bonds) {
                bond.nodes.iter().for_each(|&node| lists[usize::from(node)].push(number));
            }
            lists
        });
        lists[usize::from(node)].iter().map(|&number| &self.bonds[number as usize])
    }

    /// The ends of links that one layer of a search reads.
    pub(super) fn count(&self) -> usize {
        self.weak.len() + 2 * self.bonds.len()
    }

    /// Calls `visit` with each mark that a chain of this kind refutes by making `node` true.
    #[inline]
    pub(super) fn victims(&self, node: usize, marks: &Marks, mut visit: impl FnMut(Candidate)) {
        let Node { digit, cells } = self.nodes[node];
        marks_in(self.peers[node] & marks.cells(digit), digit).for_each(&mut visit);
        if let Some(cell) = cells.single().filter(|_| self.kind >= Kind::Plain) {
            for other in marks.digits(cell).without(digit) {
                visit(Candidate::new(cell, other));
            }
            let rivals = self.rules.paired_rivals(Candidate::new(cell, digit));
            rivals.filter(|&rival| marks.contains(rival)).for_each(visit);
        }
    }

    fn node(&mut self, digit: Digit, cells: CellSet) -> u16 {
        let next = self.nodes.len() as u16;
        let known = match cells.single() {
            Some(cell) => {
                let slot = &mut self.by_mark[cell.index()][digit.index()];
                if *slot == 0 {
                    *slot = next + 1;
                }
                *slot - 1
            }
            None => *self.groups.entry((cells.key(), digit)).or_insert(next),
        };
        if known == next {
            self.nodes.push(Node { digit, cells });
            self.peers.push(self.rules.common_peers(cells));
        }
        known
    }

    fn bond(&mut self, reason: Reason, ends: impl IntoIterator<Item = (Digit, CellSet)>) {
        let nodes = ends.into_iter().map(|(digit, cells)| self.node(digit, cells)).collect();
        self.bonds.push(Bond { reason, nodes });
    }

    fn add_cells(&mut self, marks: &Marks) {
        let bivalue = exactly_twice(self.rules.digits().iter().map(|digit| marks.cells(digit)));
        for cell in bivalue {
            let digits = marks.digits(cell);
            let alike = || digits.iter().fold(bivalue, |alike, digit| alike & marks.cells(digit));
            if self.kind != Kind::Remote || alike().len() >= 4 {
                let ends = digits.iter().map(|digit| (digit, CellSet::of(cell)));
                self.bond(Reason::Only(Constraint::Cell(cell)), ends);
            }
        }
    }

    fn add_conjugate_pairs(&mut self, marks: &Marks) {
        let rules = self.rules;
        for unit in rules.units() {
            for digit in exactly_twice(rules.members(unit).iter().map(|&cell| marks.digits(cell))) {
                let ends = (marks.cells(digit) & rules.cells_in(unit)).iter();
                let reason = Reason::Only(Constraint::Unit(unit, digit));
                self.bond(reason, ends.map(|cell| (digit, CellSet::of(cell))));
            }
        }
    }

    /// Splits a digit's marks in a unit into those in one crossing unit and the rest, if the rest
    /// lie in one crossing unit too.
    fn add_groups(&mut self, marks: &Marks) {
        let rules = self.rules;
        for unit in rules.units() {
            let crossings: Vec<_> =
                rules.crossings(unit).iter().map(|&it| rules.cells_in(it)).collect();
            for digit in rules.digits() {
                let places = marks.cells(digit) & rules.cells_in(unit);
                if !(3..=6).contains(&places.len()) {
                    continue;
                }
                let mut seen = SmallVec::<[CellSet; 4]>::new();
                for &crossing in &crossings {
                    let (part, rest) = (places & crossing, places - crossing);
                    let is_split = !part.is_empty()
                        && !rest.is_empty()
                        && crossings.iter().any(|&other| rest.is_subset(other));
                    if is_split && !seen.contains(&part) && !seen.contains(&rest) {
                        seen.push(part);
                        let reason = Reason::Only(Constraint::Unit(unit, digit));
                        self.bond(reason, [(digit, part), (digit, rest)]);
                    }
                }
            }
        }
    }

    /// Adds the almost locked sets of `unit` that extend `count` `cells` with cells from `open`.
    fn add_sets(
        &mut self,
        marks: &Marks,
        unit: Unit,
        open: &[Cell],
        (cells, count): (CellSet, usize),
        digits: DigitSet,
    ) {
        let count = count + 1;
        for (index, &cell) in open.iter().enumerate() {
            let digits = digits | marks.digits(cell);
            let held = size(digits.bits());
            if held > count + open.len() - index || self.nodes.len() > MOST_NODES {
                continue;
            }
            let cells = cells.with(cell);
            if held > 2 && held == count + 1 {
                let ends = digits.iter().map(|digit| (digit, marks.cells(digit) & cells));
                self.bond(Reason::AlmostLocked { unit, cells, digits }, ends);
            }
            if count < self.rules.largest_subset() && index + 1 < open.len() {
                self.add_sets(marks, unit, &open[index + 1..], (cells, count), digits);
            }
        }
    }

    fn join(&mut self, marks: &Marks) {
        let pair = |cells: CellSet| cells.first().map(|cell| marks.digits(cell));
        self.weak.reserve(4 * self.nodes.len());
        self.weak_ends.reserve(self.nodes.len() + 1);
        self.weak_ends.push(0);
        // The nodes by digit, and where those of each digit begin.
        let mut starts = [0; MAX_SIZE + 1];
        self.nodes.iter().for_each(|node| starts[node.digit.index()] += 1);
        (0..MAX_SIZE).for_each(|digit| starts[digit + 1] += starts[digit]);
        let mut by_digit = vec![(Lanes::EMPTY, 0); self.nodes.len()];
        for (number, node) in self.nodes.iter().enumerate().rev() {
            starts[node.digit.index()] -= 1;
            by_digit[starts[node.digit.index()]] = (node.cells.lanes(), number as u16);
        }
        let mut rivals = vec![0; self.nodes.len()];
        for (&Node { digit, cells }, &peers) in self.nodes.iter().zip(&self.peers) {
            let own = &by_digit[starts[digit.index()]..starts[digit.index() + 1]];
            let count = within(own, peers, &mut rivals);
            if self.kind == Kind::Remote {
                let is_alike = |&&it: &&u16| pair(cells) == pair(self.nodes[usize::from(it)].cells);
                self.weak.extend(rivals[..count].iter().filter(is_alike));
            } else {
                self.weak.extend_from_slice(&rivals[..count]);
            }
            if let Some(cell) = cells.single().filter(|_| self.kind >= Kind::Plain) {
                let rivals = marks.digits(cell).without(digit).iter();
                let slots = &self.by_mark[cell.index()];
                self.weak.extend(rivals.filter_map(|rival| slots[rival.index()].checked_sub(1)));
                let node = |rival: Candidate| self.by_mark[rival.cell.index()][rival.digit.index()];
                let paired = self.rules.paired_rivals(Candidate::new(cell, digit));
                self.weak.extend(paired.filter_map(|rival| node(rival).checked_sub(1)));
            }
            self.weak_ends.push(self.weak.len() as u32);
        }
    }
}

/// What is in exactly two of `sets`.
fn exactly_twice<Set>(sets: impl Iterator<Item = Set>) -> Set
where
    Set: Copy + Default + BitAnd<Output = Set> + BitOr<Output = Set> + Sub<Output = Set>,
{
    let [mut once, mut twice, mut thrice] = [Set::default(); 3];
    for set in sets {
        (once, twice, thrice) = (once | set, twice | once & set, thrice | twice & set);
    }
    twice - thrice
}
