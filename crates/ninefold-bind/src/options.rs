//! The library's options for work on one puzzle, from those of the command line by name.

use ninefold::Error;
use ninefold::graph::{self, Method};
use ninefold::logic::{Family, Ladder};
use ninefold::rating::{self, se};
use ninefold::search::Query;
use ninefold::wording::{self, Style};

use crate::named::{Named, refusal};

pub fn style(named: &mut Named) -> Result<Style, Error> {
    let language = named.parsed("lang")?.unwrap_or_default();
    Ok(Style::new(language, named.parsed("notation")?.unwrap_or_default()))
}

pub fn query(named: &mut Named) -> Result<Query, Error> {
    let mut query = Query::default();
    query.count = named.value("count")?;
    query.all = named.flag("all", false)?;
    query.first = named.flag("first", false)?;
    query.minimal = named.flag("minimal", false)?;
    query.check()?;
    Ok(query)
}

/// How hard to work for a graph's figures.
pub fn effort(named: &mut Named) -> Result<graph::Options, Error> {
    let mut options = graph::Options::default();
    options.method = match named.value::<String>("method")?.as_deref() {
        None | Some("auto") => Method::Auto,
        Some("exact") => Method::Exact,
        Some("estimate") => Method::Estimate,
        Some(_) => return Err(refusal("method", "choose auto, exact or estimate")),
    };
    options.precision = named.value("precision")?.unwrap_or(options.precision);
    options.seed = named.seed()?.unwrap_or(options.seed);
    options.check()?;
    Ok(options)
}

/// The algorithm of `using`, measured as `measure` says.
pub fn algorithm(
    named: &mut Named,
    measure: Option<graph::Options>,
) -> Result<wording::Options, Error> {
    let mut options = wording::Options::default();
    options.measure = measure;
    match named.value::<String>("using")? {
        Some(algorithm) => options.using(&algorithm).map_err(|error| refusal("using", error)),
        None => Ok(options),
    }
}

/// The techniques of `technique`, or all.
pub fn techniques(named: &mut Named) -> Result<wording::Options, Error> {
    let mut options = wording::Options::default();
    let asked = named.list::<Ladder>("technique")?.unwrap_or_default();
    options.logic.ladder = asked.into_iter().reduce(Ladder::with).unwrap_or_default();
    Ok(options)
}

/// Fits the steps to their reader.
pub fn reader(
    named: &mut Named,
    options: wording::Options,
    style: Style,
) -> Result<wording::Options, Error> {
    let mut excluded = named.list::<Ladder>("exclude")?.unwrap_or_default();
    if !named.flag("uniqueness", true)? {
        excluded.push(Ladder::family(Family::Uniqueness));
    }
    let options = excluded.into_iter().fold(options.in_style(style), wording::Options::excluding);
    Ok(if named.flag("proofs", true)? { options } else { options.without_proofs() })
}

pub fn scales(named: &mut Named) -> Result<rating::Options, Error> {
    let (on_se, on_time) = match named.value::<String>("scale")?.as_deref() {
        None => (true, true),
        Some("se") => (true, false),
        Some("time") => (false, true),
        Some(_) => return Err(refusal("scale", "choose se or time")),
    };
    let (trace, canonical) = (named.flag("trace", false)?, named.flag("canonical", false)?);
    if trace && !on_se {
        return Err(refusal("trace", "it shows the steps of the scale se"));
    }
    let mut options = rating::Options::default();
    let mut se = se::Options::default();
    (se.trace, se.canonical) = (trace, canonical);
    options.se = on_se.then_some(se);
    options.time = on_time;
    Ok(options)
}
