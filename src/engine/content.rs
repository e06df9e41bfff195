//! Content files, which hold a game's entries with their words. They are part of the program.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub en: String,
    pub ko: String,
}

/// Panics with the line of a mistake, which the file's test is the first to meet.
pub fn load<T: DeserializeOwned>(text: &str) -> T {
    toml_edit::de::from_str(text).unwrap_or_else(|mistake| panic!("a content file is wrong: {mistake}"))
}

/// For a field that is written as text, and read by `parse`.
pub fn spelled<'de, T, D: Deserializer<'de>>(
    source: D,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    parse(&String::deserialize(source)?).map_err(serde::de::Error::custom)
}
