//! Content files, which hold a game's entries with their words. They are part of the program.

mod set;
pub mod versions;

use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

pub use self::set::Set;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub en: String,
    pub ko: String,
}

/// An item of a list in a content file, which other entries refer to by its id.
pub trait Entry {
    fn id(&self) -> &str;
}

/// A reference from one entry to another, by id.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct EntryId {
    id: String,
    place: OnceLock<usize>,
}

impl From<String> for EntryId {
    fn from(id: String) -> Self {
        Self { id, place: OnceLock::new() }
    }
}

impl EntryId {
    /// The entry's index in `entries`. It is cached, since a built-in player follows references by the million. An
    /// unknown id panics, which the content's test would catch.
    pub fn place(&self, entries: &[impl Entry]) -> usize {
        *self.place.get_or_init(|| {
            index_of(entries, &self.id).unwrap_or_else(|_| panic!("a content file names '{}' in vain", self.id))
        })
    }
}

/// The index of the entry with this id, whatever the letter case and the spaces around it.
pub fn index_of(entries: &[impl Entry], id: &str) -> Result<usize, String> {
    entries.iter().position(|entry| entry.id().eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let ids: Vec<&str> = entries.iter().map(Entry::id).collect();
        format!("use one of {}", ids.join(", "))
    })
}

/// The files of a folder in `content/`, joined. Their order is part of the rules, since entries are drawn by index.
macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/", $folder, "/", $name, ".toml"))),*)
    };
}
pub(crate) use files;

/// Parses a content file. A mistake panics with its line number, which the file's test would catch.
pub fn load<T: DeserializeOwned>(text: &str) -> T {
    toml_edit::de::from_str(text).unwrap_or_else(|mistake| panic!("a content file is wrong: {mistake}"))
}

/// Deserializes a field that is written as a string, using `parse`.
pub fn from_text<'de, T, D: Deserializer<'de>>(
    source: D,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    parse(&String::deserialize(source)?).map_err(serde::de::Error::custom)
}
