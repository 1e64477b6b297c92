//! The table of techniques. Its order is the ladder: how easily people find each.
//!
//! A new technique is a file with a [`Finder`] and a row here. Any change to the table, or to the
//! step a finder offers first, needs a new [`Ladder::VERSION`](super::Ladder::VERSION).

use std::fmt;
use std::str::FromStr;

use super::finder::Finder;
use super::{Family, chains, forcing, patterns, singles};
use crate::Error;
use crate::board::serde_as_text;

struct Row {
    name: &'static str,
    family: Family,
    finder: Finder,
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $family:ident, $finder:path;)*) => {
        /// A way to place a digit or to remove marks. Easier techniques compare as less.
        ///
        /// ```
        /// use ninefold::logic::{Family, Technique};
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!((technique.name(), technique.family()), ("x-wing", Family::Fish));
        /// assert!(!technique.is_single() && !technique.assumes_uniqueness());
        /// assert!(technique < Technique::Swordfish);
        /// # Ok::<(), ninefold::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, in the order of the ladder.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        const TABLE: &[Row] = &[$(Row { name: $name, family: Family::$family, finder: $finder },)*];
    };
}

techniques! {
    /// The last empty cell of a unit.
    FullHouse = "full-house", Single, singles::full_house;
    /// The one place for a digit in a unit.
    HiddenSingle = "hidden-single", Single, singles::hidden;
    /// The one mark of a cell.
    NakedSingle = "naked-single", Single, singles::naked;
    /// Locked candidates: within a box a digit lies on one line.
    Pointing = "pointing", Locked, patterns::locked;
    /// Locked candidates: within a line a digit lies in one box.
    Claiming = "claiming", Locked, patterns::locked;
    /// A naked pair that lies in both a box and a line.
    LockedPair = "locked-pair", Subset, patterns::subset;
    /// Two cells of a unit with two digits between them.
    NakedPair = "naked-pair", Subset, patterns::subset;
    /// Two digits with two places between them in a unit.
    HiddenPair = "hidden-pair", Subset, patterns::subset;
    /// A naked triple that lies in both a box and a line.
    LockedTriple = "locked-triple", Subset, patterns::subset;
    /// Three cells of a unit with three digits between them.
    NakedTriple = "naked-triple", Subset, patterns::subset;
    /// Three digits with three places between them in a unit.
    HiddenTriple = "hidden-triple", Subset, patterns::subset;
    /// A fish on two lines.
    XWing = "x-wing", Fish, patterns::fish;
    /// Four cells of a unit with four digits between them.
    NakedQuad = "naked-quad", Subset, patterns::subset;
    /// Four digits with four places between them in a unit.
    HiddenQuad = "hidden-quad", Subset, patterns::subset;
    /// Two parallel conjugate pairs with one end in line.
    Skyscraper = "skyscraper", SingleDigit, patterns::single_digit;
    /// A row pair and a column pair joined in a box.
    TwoStringKite = "two-string-kite", SingleDigit, patterns::single_digit;
    /// Any other two conjugate pairs that are joined at one end.
    TurbotFish = "turbot-fish", SingleDigit, patterns::single_digit;
    /// A digit on one row and one column of a box, and a conjugate pair.
    EmptyRectangle = "empty-rectangle", SingleDigit, patterns::single_digit;
    /// A pivot with two marks and two pincers.
    XyWing = "xy-wing", Wing, patterns::wing;
    /// A pivot with three marks and two pincers.
    XyzWing = "xyz-wing", Wing, patterns::wing;
    /// A chain of cells that all hold the same two marks.
    RemotePairs = "remote-pairs", Chain, chains::find;
    /// Two cells with the same two marks, joined by a conjugate pair.
    WWing = "w-wing", Wing, patterns::wing;
    /// A fish on three lines.
    Swordfish = "swordfish", Fish, patterns::fish;
    /// A bivalue universal grave but for one mark.
    Bug = "bug", Uniqueness, patterns::uniqueness;
    /// A rectangle with extra marks in one corner.
    UniqueRectangle1 = "unique-rectangle-1", Uniqueness, patterns::uniqueness;
    /// A rectangle with one extra digit along one side.
    UniqueRectangle2 = "unique-rectangle-2", Uniqueness, patterns::uniqueness;
    /// A rectangle with one of its digits locked on the side with extras.
    UniqueRectangle4 = "unique-rectangle-4", Uniqueness, patterns::uniqueness;
    /// A rectangle whose extra marks complete a subset.
    UniqueRectangle3 = "unique-rectangle-3", Uniqueness, patterns::uniqueness;
    /// A rectangle with one extra digit in opposite corners.
    UniqueRectangle5 = "unique-rectangle-5", Uniqueness, patterns::uniqueness;
    /// A rectangle in which one digit forms an X-wing.
    UniqueRectangle6 = "unique-rectangle-6", Uniqueness, patterns::uniqueness;
    /// A rectangle with two conjugate pairs at one corner.
    HiddenRectangle = "hidden-rectangle", Uniqueness, patterns::uniqueness;
    /// A rectangle with entries, not givens, in some corners.
    AvoidableRectangle = "avoidable-rectangle", Uniqueness, patterns::uniqueness;
    /// An X-wing with extra marks in one box.
    FinnedXWing = "finned-x-wing", Fish, patterns::fish;
    /// A finned X-wing that lacks a corner.
    SashimiXWing = "sashimi-x-wing", Fish, patterns::fish;
    /// One digit's conjugate pairs, in two colours.
    SimpleColouring = "simple-colouring", Colouring, patterns::colouring;
    /// Two coloured clusters of one digit.
    MultiColouring = "multi-colouring", Colouring, patterns::colouring;
    /// A deadly pattern of two digits in six or more cells.
    UniqueLoop = "unique-loop", Uniqueness, patterns::uniqueness;
    /// Four cells with four digits, only one of which may repeat.
    WxyzWing = "wxyz-wing", Wing, patterns::wing;
    /// A fish on four lines.
    Jellyfish = "jellyfish", Fish, patterns::fish;
    /// A swordfish with extra marks in one box.
    FinnedSwordfish = "finned-swordfish", Fish, patterns::fish;
    /// A finned swordfish that would be degenerate without its fins.
    SashimiSwordfish = "sashimi-swordfish", Fish, patterns::fish;
    /// A jellyfish with extra marks in one box.
    FinnedJellyfish = "finned-jellyfish", Fish, patterns::fish;
    /// A finned jellyfish that would be degenerate without its fins.
    SashimiJellyfish = "sashimi-jellyfish", Fish, patterns::fish;
    /// An alternating chain on one digit.
    XChain = "x-chain", Chain, chains::find;
    /// An alternating chain of cells with two marks.
    XyChain = "xy-chain", Chain, chains::find;
    /// Two subsets that overlap where a box meets a line.
    SueDeCoq = "sue-de-coq", AlmostLocked, patterns::sue_de_coq;
    /// An alternating chain that closes on itself.
    ContinuousLoop = "continuous-loop", Chain, chains::find;
    /// An alternating inference chain.
    Aic = "aic", Chain, chains::find;
    /// A continuous loop with a group of marks as a node.
    GroupedContinuousLoop = "grouped-continuous-loop", Chain, chains::find;
    /// An alternating inference chain with a group of marks as a node.
    GroupedAic = "grouped-aic", Chain, chains::find;
    /// Two almost locked sets with a restricted common digit.
    AlsXz = "als-xz", AlmostLocked, patterns::als;
    /// Three almost locked sets in a row.
    AlsXyWing = "als-xy-wing", AlmostLocked, patterns::als;
    /// A fish of size two with boxes among its units.
    FrankenXWing = "franken-x-wing", Fish, patterns::fish;
    /// A fish of size three with boxes among its units.
    FrankenSwordfish = "franken-swordfish", Fish, patterns::fish;
    /// A fish of size four with boxes among its units.
    FrankenJellyfish = "franken-jellyfish", Fish, patterns::fish;
    /// A franken X-wing with fins.
    FinnedFrankenXWing = "finned-franken-x-wing", Fish, patterns::fish;
    /// A franken swordfish with fins.
    FinnedFrankenSwordfish = "finned-franken-swordfish", Fish, patterns::fish;
    /// A franken jellyfish with fins.
    FinnedFrankenJellyfish = "finned-franken-jellyfish", Fish, patterns::fish;
    /// Four or more almost locked sets in a row.
    AlsChain = "als-chain", AlmostLocked, patterns::als;
    /// A cell with an almost locked set for each of its marks.
    DeathBlossom = "death-blossom", AlmostLocked, patterns::als;
    /// A continuous loop with an almost locked set as a link.
    GroupedContinuousLoopWithAls = "grouped-continuous-loop-with-als", Chain, chains::find;
    /// An alternating inference chain with an almost locked set as a link.
    GroupedAicWithAls = "grouped-aic-with-als", Chain, chains::find;
    /// Chains from every mark of a cell reach one conclusion.
    CellForcingChain = "cell-forcing-chain", Forcing, forcing::find;
    /// Chains from every place of a digit in a unit reach one conclusion.
    UnitForcingChain = "unit-forcing-chain", Forcing, forcing::find;
    /// Chains from one mark contradict each other.
    ContradictionForcingChain = "contradiction-forcing-chain", Forcing, forcing::find;
    /// Nets from every mark of a cell reach one conclusion.
    CellForcingNet = "cell-forcing-net", Forcing, forcing::find;
    /// Nets from every place of a digit in a unit reach one conclusion.
    UnitForcingNet = "unit-forcing-net", Forcing, forcing::find;
    /// A net from one mark ends in a contradiction.
    ContradictionForcingNet = "contradiction-forcing-net", Forcing, forcing::find;
    /// A loop of eight pairs of cells around four boxes.
    SkLoop = "sk-loop", Exotic, patterns::msls;
    /// A multi-sector locked set.
    Msls = "msls", Exotic, patterns::msls;
    /// Two base cells whose digits must recur in two target cells.
    JuniorExocet = "junior-exocet", Exotic, patterns::exocet;
    /// Twelve cells in four boxes that three digits cannot fill.
    Tridagon = "tridagon", Exotic, patterns::tridagon;
    /// A contradiction reached through suppositions within suppositions.
    NestedChain = "nested-chain", Nested, forcing::nested;
}

serde_as_text!(Technique);

impl Technique {
    /// Its name, in lower case with hyphens.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// The group it belongs to.
    pub const fn family(self) -> Family {
        TABLE[self as usize].family
    }

    /// Whether it is a full house, a hidden single or a naked single.
    pub const fn is_single(self) -> bool {
        matches!(self.family(), Family::Single)
    }

    /// Whether it holds only in a puzzle with one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.family(), Family::Uniqueness)
    }

    pub(super) fn finder(self) -> Finder {
        TABLE[self as usize].finder
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.iter().find(|technique| technique.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| {
            Error::Invalid(format!("{name:?} is no technique; `steps --list` names them"))
        })
    }
}
