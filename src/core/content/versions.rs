//! The versions of a game's content. The files of each hold only what it changes in the version before it.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use crate::core::Preset;

/// An entry with this key, set to true, leaves the content.
const REMOVED: &str = "removed";

pub struct Version<C> {
    changes: &'static str,
    /// The content is parsed on first use, since most sessions never need it.
    content: OnceLock<C>,
}

pub trait Versioned: DeserializeOwned {
    /// Works out whatever the files do not say themselves.
    fn completed(self) -> Self {
        self
    }
}

impl<C> Version<C> {
    pub const fn new(changes: &'static str) -> Self {
        Self { changes, content: OnceLock::new() }
    }
}

/// The content of the latest of `versions` that is no newer than `number`. `versions` come oldest first.
/// Panics at a mistake in the files, which the content's own test would catch.
pub fn load<C: Versioned>(versions: &[Preset<Version<C>>], number: u32) -> &C {
    let count = versions.partition_point(|preset| preset.version <= number).max(1);
    versions[count - 1].rules.content.get_or_init(|| {
        let mut document = DocumentMut::new();
        for preset in &versions[..count] {
            let changes: DocumentMut =
                preset.rules.changes.parse().unwrap_or_else(|mistake| {
                    panic!("a content file of version {} is wrong: {mistake}", preset.version)
                });
            apply(changes.into_table(), &mut document);
        }
        let content: C = toml_edit::de::from_document(document).unwrap_or_else(|mistake| {
            panic!("the content of version {} is wrong: {mistake}", versions[count - 1].version)
        });
        content.completed()
    })
}

/// A list of entries with ids is changed entry by entry. Any other value is replaced whole.
fn apply(changes: Table, onto: &mut Table) {
    for (key, change) in changes {
        match (change, onto.get_mut(&key)) {
            (Item::ArrayOfTables(entries), Some(Item::ArrayOfTables(known)))
                if entries.iter().all(|entry| id(entry).is_some()) =>
            {
                for entry in entries {
                    apply_entry(entry, known);
                }
            }
            (change, _) => onto[&key] = change,
        }
    }
}

/// A known entry keeps its place, and every key that the change leaves out. A new entry goes to the end.
fn apply_entry(entry: Table, known: &mut ArrayOfTables) {
    let place = known.iter().position(|other| id(other) == id(&entry));
    let is_removed = entry.get(REMOVED).and_then(Item::as_bool) == Some(true);
    match place {
        Some(place) if is_removed => drop(known.remove(place)),
        Some(place) => {
            if let Some(old) = known.get_mut(place) {
                apply(entry, old);
            }
        }
        None => known.push(entry),
    }
}

fn id(entry: &Table) -> Option<&str> {
    entry.get("id")?.as_str()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    impl Versioned for Value {}

    fn versions<const N: usize>(texts: [&'static str; N]) -> Vec<Preset<Version<Value>>> {
        (2..).zip(texts).map(|(version, text)| Preset { version, mode: "", rules: Version::new(text) }).collect()
    }

    const FIRST: &str = "goal = 7\nhp = 100\n[[level]]\nbite = 1\n[[level]]\nbite = 2\n\
        [[card]]\nid = 'dog'\nname = 'Dog'\na.food = 1\na.hp = 5\n[[card]]\nid = 'cat'\n[[card]]\nid = 'rat'\n";

    #[test]
    fn a_version_adds_changes_and_removes_entries_and_leaves_earlier_versions_alone() {
        let versions = versions([
            FIRST,
            "goal = 8\n[[card]]\nid = 'owl'\n[[card]]\nid = 'dog'\na.food = 2\n[[card]]\nid = 'cat'\nremoved = true\n",
            "[[level]]\nbite = 9\n",
        ]);
        let cards = json!([{ "id": "dog", "name": "Dog", "a": { "food": 2 } }, { "id": "rat" }, { "id": "owl" }]);
        assert_eq!(*load(&versions, 4), json!({ "goal": 8, "hp": 100, "level": [{ "bite": 9 }], "card": cards }));
        assert_eq!(load(&versions, 3)["level"], json!([{ "bite": 1 }, { "bite": 2 }]));
        assert_eq!(*load(&versions, 2), crate::core::content::load::<Value>(FIRST));
    }

    #[test]
    #[should_panic(expected = "version 3 is wrong")]
    fn a_mistake_names_its_version() {
        load(&versions([FIRST, "goal ="]), 3);
    }
}
