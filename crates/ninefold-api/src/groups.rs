//! The options that several commands share.

use ninefold::board::SIZES;
use ninefold::format::{GridRule, Setup};
use ninefold::graph;
use ninefold::logic::{Family, Ladder};
use ninefold::wording::{self, Language, Notation, Style};
use serde::{Deserialize, Serialize};

use crate::Failure;
use crate::request::request;

request! {
    /// The language of a command's words.
    pub struct Lang {
        /// The language of steps, reports and advice.
        #[arg(value_name = "LANGUAGE", value_parser = choices(Language::ALL))]
        lang: Language = Language::default(),
    }

    /// How a command puts things into words.
    pub struct Words {
        /// How words name a cell: rc as r8c7, or chess as g2, with rows from the bottom.
        notation: Notation = Notation::default(),
        ..lang: Lang,
    }

    /// What holds for every puzzle that is read.
    pub struct Reading {
        /// Rules to add to each puzzle: diagonal (both of them), windoku, disjoint-groups,
        /// anti-knight, anti-king or non-consecutive.
        #[arg(value_name = "NAMES", value_parser = choices(GridRule::ALL), hide_possible_values = true)]
        rules: Vec<GridRule> = Vec::new(),
        /// The number of rows, from 4 to 16. It is needed only for a grid that could be a damaged 9×9.
        #[arg(value_name = "N")]
        size: Option<usize> = None,
    }

    /// The techniques that a reader does not want.
    pub struct Techniques {
        /// Techniques or families to do without, as in fish,xy-chain.
        #[arg(value_name = "NAMES")]
        exclude: Vec<Ladder> = Vec::new(),
        /// Use arguments that rest on the puzzle having one solution.
        uniqueness: bool = true,
    }

    /// What the steps may use, and what they carry.
    pub struct Reasoning {
        /// Give each step its proof in the JSON.
        proofs: bool = true,
        ..techniques: Techniques,
    }

    /// How hard to work for the figures of a graph.
    #[command(args = [method("exact"), method("estimate")])]
    pub struct Effort {
        /// Whether figures are counted or sampled; auto counts within a budget, and samples beyond it.
        #[arg(default_value_ifs = [("exact", "true", "exact"), ("estimate", "true", "estimate")])]
        method: Method = Method::Auto,
        /// The most that the half-widths of the intervals of work and mean may be, as a share of the
        /// figure, from 0.0001 to 1.
        #[arg(value_name = "SHARE")]
        precision: f64 = graph::Options::default().precision,
        /// The seed for sampling.
        #[arg(value_name = "N")]
        seed: u64 = graph::Options::default().seed,
    }
}

/// Whether figures are counted or sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Count exactly if that is forecast to take no more than about a hundredth of a second.
    Auto,
    /// Count exactly, however long it takes.
    Exact,
    /// Estimate by sampling, with a 95% interval.
    Estimate,
}

impl Lang {
    /// That language, with the usual notation.
    pub fn style(&self) -> Style {
        Style::new(self.lang, Notation::default())
    }
}

impl Words {
    /// The library's form of it.
    pub fn style(&self) -> Style {
        Style::new(self.lang.lang, self.notation)
    }
}

impl Reading {
    /// Checks it, and gives the reader's form of it.
    pub fn setup(&self) -> Result<Setup, Failure> {
        if self.size.is_some_and(|size| !SIZES.contains(&size)) {
            return Err(Failure::refusal("size", "give a number from 4 to 16"));
        }
        let mut setup = Setup::default();
        (setup.size, setup.rules) = (self.size, self.rules.clone());
        Ok(setup)
    }
}

impl Reasoning {
    /// Fits `options` to the reader.
    pub(crate) fn fit(&self, options: wording::Options, words: &Words) -> wording::Options {
        let Techniques { exclude, uniqueness } = &self.techniques;
        let unique = (!uniqueness).then_some(Ladder::family(Family::Uniqueness));
        let options =
            exclude.iter().copied().chain(unique).fold(options, wording::Options::excluding);
        if self.proofs { options } else { options.without_proofs() }.in_style(words.style())
    }
}

impl Effort {
    pub(crate) fn options(&self) -> Result<graph::Options, Failure> {
        let options = graph::Options::default().with_method(match self.method {
            Method::Auto => graph::Method::Auto,
            Method::Exact => graph::Method::Exact,
            Method::Estimate => graph::Method::Estimate,
        });
        let options = options.with_precision(self.precision).with_seed(self.seed);
        options.check()?;
        Ok(options)
    }
}
