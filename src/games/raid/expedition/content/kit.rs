//! Classes, skills, potions and relics.

use serde::Deserialize;

use super::{
    effects::{Effect, Trigger, Verb},
    twists::Twist,
};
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
    /// The starting HP with which the built-in player wins most. The set-up question suggests it.
    #[serde(default)]
    pub advised_hp: u32,
    #[serde(default)]
    pub builds: Vec<Build>,
}

/// Skills that work together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub name: Phrase,
    pub skills: Vec<EntryId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    #[default]
    Common,
    Rare,
    /// A relic that changes a rule, and has a price. It is never sold.
    Boss,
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
    /// The skill is no spell, although it costs MP.
    #[serde(default)]
    pub mundane: bool,
    #[serde(default)]
    pub rarity: Rarity,
    pub does: Vec<Effect>,
}

impl Skill {
    pub fn is_a_spell(&self) -> bool {
        self.mp < 0 && !self.mundane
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
    #[serde(default)]
    pub rarity: Rarity,
    pub gift: Option<Trigger>,
    /// The rule that a boss relic changes in the hero's favour.
    pub twist: Option<Twist>,
    /// The rule that a boss relic changes against the hero.
    pub price: Option<Twist>,
}

/// Drinking a potion uses it up, and does not end the hero's turn.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Potion {
    pub id: String,
    pub name: Phrase,
    pub does: Vec<Effect>,
}
