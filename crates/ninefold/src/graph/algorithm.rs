//! An algorithm: placing rules, which fill cells, and a ladder of rungs, which remove marks.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::{Placing, Rung};
use crate::Error;
use crate::board::serde_as_text;
use crate::logic::{Family, Ladder, Technique};

/// A way of solving, whose graph can be measured.
///
/// It parses from names joined by `+`: the algorithms below, the placing rules `hidden` and
/// `naked`, the rungs `locked` and `split`, and any [`Technique`] or [`Family`]. Rungs are tried in
/// the order written.
///
/// ```
/// use ninefold::graph::{Algorithm, Placing, Rung};
/// use ninefold::logic::Technique;
///
/// let own = Algorithm::new(Placing::Hidden, [Rung::Locked, Rung::Technique(Technique::XWing)]);
/// assert_eq!((own.placing(), own.rungs().len()), (Some(Placing::Hidden), 2));
/// assert_eq!("hidden+locked+x-wing".parse(), Ok(own));
/// assert_eq!("hidden+locked".parse(), Ok(Algorithm::A2));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Algorithm {
    /// `brute` has none.
    placing: Option<Placing>,
    rungs: Cow<'static, [Rung]>,
}

impl Algorithm {
    /// `a1`: hidden singles.
    pub const A1: Self = Self::fixed(Placing::Hidden, &[]);
    /// `singles`: hidden and naked singles.
    pub const SINGLES: Self = Self::fixed(Placing::Singles, &[]);
    /// `a2`: hidden singles, and locked candidates at a stall.
    pub const A2: Self = Self::fixed(Placing::Hidden, &[Rung::Locked]);
    /// `a3`: singles, and subsets at a stall.
    pub const A3: Self = Self::fixed(Placing::Singles, &[Rung::Split]);
    /// `a2+a3`: singles, and locked candidates and then subsets at a stall.
    pub const A2_A3: Self = Self::fixed(Placing::Singles, &[Rung::Locked, Rung::Split]);
    /// `human`: singles, and the explainer's simplest step at a stall. It solves any sudoku.
    pub const HUMAN: Self = Self::fixed(Placing::Singles, &[Rung::SimplestStep]);
    /// `brute`: backtracks first, and then fills the cells in any order.
    pub const BRUTE: Self = Self { placing: None, rungs: Cow::Borrowed(&[]) };

    const NAMED: [(&str, Self); 7] = [
        ("a1", Self::A1),
        ("singles", Self::SINGLES),
        ("a2", Self::A2),
        ("a3", Self::A3),
        ("a2+a3", Self::A2_A3),
        ("human", Self::HUMAN),
        ("brute", Self::BRUTE),
    ];

    const fn fixed(placing: Placing, rungs: &'static [Rung]) -> Self {
        Self { placing: Some(placing), rungs: Cow::Borrowed(rungs) }
    }

    /// An algorithm of one's own, with its `rungs` from the lowest up. Repeats are dropped.
    ///
    /// ```
    /// use ninefold::graph::{Algorithm, Placing, Rung};
    ///
    /// assert_eq!(Algorithm::new(Placing::Singles, [Rung::Split, Rung::Split]), Algorithm::A3);
    /// ```
    pub fn new(placing: Placing, rungs: impl IntoIterator<Item = Rung>) -> Self {
        let mut distinct = Vec::new();
        for rung in rungs {
            if !distinct.contains(&rung) {
                distinct.push(rung);
            }
        }
        Self { placing: Some(placing), rungs: distinct.into() }
    }

    /// Its placing rules, or `None` for `brute`, which may fill any cell.
    pub const fn placing(&self) -> Option<Placing> {
        self.placing
    }

    /// Its ladder, from the lowest rung up.
    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }

    /// Whether it is only for puzzles with one solution.
    ///
    /// ```
    /// use ninefold::graph::Algorithm;
    ///
    /// assert!(Algorithm::HUMAN.needs_unique_solution() && !Algorithm::A3.needs_unique_solution());
    /// ```
    pub fn needs_unique_solution(&self) -> bool {
        self.placing.is_none() || self.rungs.iter().any(|rung| rung.needs_unique_solution())
    }
}

impl Default for Algorithm {
    fn default() -> Self {
        Self::HUMAN
    }
}

/// The algorithm that has the explainer's `ladder` for its rules. Fails without a placing rule.
impl TryFrom<Ladder> for Algorithm {
    type Error = Error;

    fn try_from(ladder: Ladder) -> Result<Self, Error> {
        // The ladder's name for the rung `split`.
        ladder.to_string().replace("subsets", "split").parse()
    }
}

/// The rules named so far.
#[derive(Default)]
struct Parts {
    hidden: bool,
    naked: bool,
    rungs: Vec<Rung>,
}

impl Parts {
    fn add(&mut self, name: &str) -> Result<(), Error> {
        if let Some((_, known)) = Algorithm::NAMED.iter().find(|(known, _)| *known == name) {
            let alone = || Error::Invalid("brute cannot be joined with other rules".to_owned());
            let placing = known.placing.ok_or_else(alone)?;
            self.hidden |= placing.has_hidden();
            self.naked |= placing.has_naked();
            self.rungs.extend(known.rungs());
        } else if name == "locked" {
            self.rungs.push(Rung::Locked);
        } else if name == "split" {
            self.rungs.push(Rung::Split);
        } else {
            let ladder: Ladder = name.parse().map_err(|_| {
                Error::Invalid(format!(
                    "{name:?} is no algorithm (a1, singles, a2, a3, a2+a3, human, brute), rule \
                     (hidden, naked, locked, split) or technique; `steps --list` names those"
                ))
            })?;
            self.hidden |= ladder.contains(Technique::HiddenSingle);
            self.naked |= ladder.contains(Technique::NakedSingle);
            let removers = ladder.without(Ladder::family(Family::Single));
            self.rungs.extend(removers.techniques().map(Rung::Technique));
        }
        Ok(())
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = text.trim().to_ascii_lowercase();
        if names == "brute" {
            return Ok(Self::BRUTE);
        }
        let mut parts = Parts::default();
        for name in names.split('+') {
            parts.add(name.trim())?;
        }
        let placing = match (parts.hidden, parts.naked) {
            (true, true) => Placing::Singles,
            (true, false) => Placing::Hidden,
            (false, true) => Placing::Naked,
            (false, false) => {
                return Err(Error::Invalid(format!(
                    "{names:?} has no placing rule; add hidden or naked, as in \"hidden+{names}\""
                )));
            }
        };
        Ok(Self::new(placing, parts.rungs))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|(_, known)| known == self) {
            return f.pad(name);
        }
        let mut name = String::from(match self.placing {
            Some(Placing::Hidden) => "hidden",
            Some(Placing::Naked) => "naked",
            _ => "hidden+naked",
        });
        for rung in self.rungs() {
            name.push('+');
            name.push_str(rung.name());
        }
        f.pad(&name)
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Algorithm);

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> String {
        text.parse::<Algorithm>().map_or_else(|error| error.to_string(), |own| own.to_string())
    }

    #[test]
    fn named_algorithms_read_back() {
        for (text, algorithm) in Algorithm::NAMED {
            assert_eq!(algorithm.to_string(), text);
            assert_eq!(text.parse(), Ok(algorithm));
        }
    }

    #[test]
    fn rules_add_up_in_the_order_written() {
        assert_eq!(name("Hidden + naked+locked+split+locked"), "a2+a3");
        assert_eq!(name("a3+a2"), "hidden+naked+split+locked");
        assert_eq!(name("a2+x-wing"), "hidden+locked+x-wing");
        assert_eq!(name("naked-single+x-wing"), "naked+x-wing");
    }

    #[test]
    fn a_bad_name_says_what_is_wrong() {
        assert!(name("hidden+magic").contains("\"magic\" is no algorithm"));
        assert!(name("locked+x-wing").contains("no placing rule"));
        assert!(name("brute+locked").contains("cannot be joined"));
        assert!(name("hidden+").contains("\"\" is no algorithm"));
    }

    #[test]
    fn the_ladders_of_the_explainer_convert() {
        for text in ["a1", "singles", "a2", "a3", "a2+a3", "human", "hidden+locked+split+x-wing"] {
            let ladder: Ladder = text.parse().unwrap();
            assert_eq!(Algorithm::try_from(ladder), text.parse());
        }
    }
}
