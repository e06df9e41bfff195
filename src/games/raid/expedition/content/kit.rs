//! What a hero is and carries.

use serde::Deserialize;

use super::effects::{Effect, Trigger, Verb};
use crate::core::content::{EntryId, Phrase};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Class {
    pub id: String,
    pub name: Phrase,
    pub about: Phrase,
    pub gift: Trigger,
    /// The first is never dropped, and is always ready.
    pub skills: Vec<EntryId>,
    /// With this many finds.
    #[serde(default)]
    pub opens_at: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: String,
    pub name: Phrase,
    /// Any class may find one that names none.
    pub class: Option<EntryId>,
    /// A gain, or below zero a cost.
    pub mp: i32,
    /// The turns that must pass between two uses.
    #[serde(default)]
    pub wait: u8,
    /// Only once in a fight.
    #[serde(default)]
    pub once: bool,
    /// It leaves the turn with the hero.
    #[serde(default)]
    pub quick: bool,
    pub does: Vec<Effect>,
}

impl Skill {
    pub fn is_a_spell(&self) -> bool {
        self.mp < 0
    }

    pub fn is_a_blow(&self) -> bool {
        self.does.iter().any(|effect| effect.verb == Verb::Physical)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub id: String,
    pub name: Phrase,
    /// Any class may find one that names none.
    pub class: Option<EntryId>,
    pub gift: Trigger,
}
