//! Content files, which hold a game's entries with their words. They are part of the program.

pub mod versions;

use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub en: String,
    pub ko: String,
}

/// One of a list in a content file, which others name by its id.
pub trait Entry {
    fn id(&self) -> &str;
}

/// An entry's id, where another entry names it.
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
    /// Looked up once, since a built-in player follows links by the million. The content's test follows them all.
    pub fn place(&self, entries: &[impl Entry]) -> usize {
        *self.place.get_or_init(|| {
            place_among(entries, &self.id).unwrap_or_else(|_| panic!("a content file names '{}' in vain", self.id))
        })
    }
}

/// Reads an entry by its id, whatever the letter case and the spaces around it.
pub fn place_among(entries: &[impl Entry], id: &str) -> Result<usize, String> {
    entries.iter().position(|entry| entry.id().eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let ids: Vec<&str> = entries.iter().map(Entry::id).collect();
        format!("use one of {}", ids.join(", "))
    })
}

/// Places in a list of entries. It is a number, so that a game's state is cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set(u128);

impl Set {
    pub const MOST: usize = u128::BITS as usize;

    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }

    pub fn put(&mut self, place: usize, is_in: bool) {
        self.0 = self.0 & !(1 << place) | u128::from(is_in) << place;
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = self.0.trailing_zeros() as usize;
            self.0 &= self.0.checked_sub(1)?;
            Some(lowest)
        })
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |set, place| set | 1 << place))
    }
}

/// The files of a folder in `content/`, joined. Their order is part of the rules, since entries are drawn by their place.
macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/", $folder, "/", $name, ".toml"))),*)
    };
}
pub(crate) use files;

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
