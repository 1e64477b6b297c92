//! Options by name, read from a JSON object.

use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold::Error;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The options that are not yet taken. A null is the same as an option left out.
pub struct Named {
    left: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Named {
    /// Lets `take` take what it knows from `json`, and refuses whatever is left.
    pub fn read<T>(
        json: &str,
        take: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let left = serde_json::from_str(json)
            .map_err(|error| Error::Invalid(format!("the options must be an object: {error}")))?;
        let mut named = Self { left, known: Vec::new() };
        let taken = take(&mut named)?;
        named.known.sort_unstable();
        named.known.dedup();
        match named.left.keys().next() {
            None => Ok(taken),
            Some(name) => Err(Error::Invalid(format!(
                "{name:?} is no option here; choose from {}",
                named.known.join(", ")
            ))),
        }
    }

    fn take(&mut self, name: &'static str) -> Option<Value> {
        self.known.push(name);
        self.left.remove(name).filter(|value| !value.is_null())
    }

    pub fn value<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>, Error> {
        self.take(name).map(|value| typed(name, value)).transpose()
    }

    pub fn flag(&mut self, name: &'static str, default: bool) -> Result<bool, Error> {
        Ok(self.value(name)?.unwrap_or(default))
    }

    pub fn parsed<T: FromStr<Err = Error>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        self.value::<String>(name)?.map(|text| parse(name, &text)).transpose()
    }

    /// A list of names, or one text with commas between them.
    pub fn list<T: FromStr<Err = Error>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<Vec<T>>, Error> {
        let words: Vec<String> = match self.take(name) {
            None => return Ok(None),
            Some(Value::String(text)) => text.split(',').map(str::to_owned).collect(),
            Some(other) => typed(name, other)?,
        };
        words.iter().map(|word| parse(name, word.trim())).collect::<Result<_, _>>().map(Some)
    }

    /// A number, or its digits as text, since JavaScript's numbers end at 2^53.
    pub fn seed(&mut self) -> Result<Option<u64>, Error> {
        let Some(value) = self.take("seed") else { return Ok(None) };
        let seed = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        seed.map(Some).ok_or_else(|| refusal("seed", "give a whole number from 0 to 2^64 - 1"))
    }

    /// One number, or `[low, high]` with a null for an end that is `open`.
    pub fn range<T: DeserializeOwned + Copy>(
        &mut self,
        name: &'static str,
        open: RangeInclusive<T>,
    ) -> Result<Option<RangeInclusive<T>>, Error> {
        let [low, high]: [Option<T>; 2] = match self.take(name) {
            None => return Ok(None),
            Some(one @ Value::Number(_)) => [Some(typed(name, one)?); 2],
            Some(ends) => typed(name, ends)?,
        };
        Ok(Some(low.unwrap_or(*open.start())..=high.unwrap_or(*open.end())))
    }
}

pub fn refusal(name: &str, cause: impl std::fmt::Display) -> Error {
    Error::Invalid(format!("{name}: {cause}"))
}

fn typed<T: DeserializeOwned>(name: &str, value: Value) -> Result<T, Error> {
    serde_json::from_value(value).map_err(|error| refusal(name, error))
}

fn parse<T: FromStr<Err = Error>>(name: &str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|error| refusal(name, error))
}
