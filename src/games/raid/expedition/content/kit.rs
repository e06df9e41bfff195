//! Classes, skills and relics.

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
    /// The starting skills. The first cannot be dropped, and is always ready.
    pub skills: Vec<EntryId>,
    /// The number of finds in the collection that unlocks the class.
    #[serde(default)]
    pub opens_at: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: String,
    pub name: Phrase,
    /// The only class that can find this, or `None` for every class.
    pub class: Option<EntryId>,
    /// The MP gained. A negative value is a cost.
    pub mp: i32,
    /// The turns that must pass between two uses.
    #[serde(default)]
    pub wait: u8,
    /// The skill can be used only once in a fight.
    #[serde(default)]
    pub once: bool,
    /// Using the skill does not end the hero's turn.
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
    /// The only class that can find this, or `None` for every class.
    pub class: Option<EntryId>,
    pub gift: Trigger,
}
