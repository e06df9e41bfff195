//! Acts, rooms, events, rewards and difficulty levels.

use serde::Deserialize;

use super::{
    effects::{Effect, Trigger},
    enemies::Rank,
    twists::Twist,
};
use crate::core::content::{EntryId, Phrase};

pub const LANES: usize = 4;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub id: String,
    pub name: Phrase,
    /// The act's own floors, in place of the usual ones.
    pub floors: Option<Vec<[Room; LANES]>>,
    /// The enemy that a level sends along with the act's elites or its boss.
    pub escort: Option<EntryId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Room {
    Fight,
    Elite,
    Rest,
    Shop,
    #[default]
    Event,
    Armoury,
    Seal,
    Boss,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub id: String,
    pub name: Phrase,
    pub scene: Phrase,
    /// The kind of room that holds the event.
    #[serde(default)]
    pub room: Room,
    /// The one act that has the event, counted from 1. An act with events of its own has no others.
    pub act: Option<usize>,
    #[serde(rename = "choice")]
    pub choices: Vec<Choice>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub label: Phrase,
    #[serde(default)]
    pub then: Consequence,
    /// The chance of `then` in percent, if the choice is a gamble.
    pub odds: Option<u32>,
    #[serde(default)]
    pub otherwise: Consequence,
}

impl Choice {
    /// The possible consequences, each with its chance in percent.
    pub fn consequences(&self) -> impl Iterator<Item = (u32, &Consequence)> {
        let odds = self.odds.unwrap_or(100);
        [(odds, &self.then), (100 - odds, &self.otherwise)].into_iter().filter(|(chance, _)| *chance > 0)
    }
}

/// What the hero gains or loses by a choice at an event.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Consequence {
    pub hp: i32,
    pub max_hp: i32,
    pub max_mp: i32,
    pub gold: i32,
    pub prize: Option<Prize>,
    /// Effects that are applied, as the hero's own, at the start of the next fight.
    pub omen: Vec<Effect>,
    /// As `omen`, but for the fight against the act's boss.
    pub boss_omen: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Skill,
    RareSkill,
    Relic,
    BossRelic,
    Potion,
    Hone,
    /// A fight against an elite, with the usual spoils.
    Elite,
}

/// The rewards for beating an enemy of one rank.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoils {
    pub gold: i32,
    pub prizes: Vec<Prize>,
    pub score: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Prices {
    pub skill: i32,
    /// The extra price for each time that the skill is honed.
    pub honing: i32,
    pub relic: i32,
    pub salve: i32,
    #[serde(default)]
    pub potion: i32,
    /// The extra price of a rare skill or relic.
    #[serde(default)]
    pub rare: i32,
}

/// What a difficulty level adds to the levels below it. All numbers are percentages.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    /// The enemy ranks that `hp`, `power`, `traits` and `escort` apply to.
    pub ranks: Vec<Rank>,
    pub hp: i32,
    pub power: i32,
    pub traits: Vec<Trigger>,
    /// Those enemies come with their act's escort, if their group has room for it.
    pub escort: bool,
    pub twist: Option<Twist>,
    pub prices: i32,
    /// The share of lost HP that is not restored after a boss.
    pub scars: i32,
}
