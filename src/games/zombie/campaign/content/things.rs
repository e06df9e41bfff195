//! What stays with a survivor from day to day: companions, gear, powers, a background and a level.

use serde::Deserialize;

use super::{Kind, Stats};
use crate::{
    core::content::{Entry, EntryId, Phrase},
    games::zombie::world::Stat,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub id: String,
    pub sort: Sort,
    pub picture: String,
    pub name: Phrase,
    pub about: Phrase,
    /// For a power: the survivor has it while the infection is at least this.
    pub from: Option<i32>,
    pub perk: Option<Perk>,
    pub gives: Option<Gift>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Companion,
    Gear,
    Power,
}

/// A modifier for choices, harmful if negative. It changes a cost or a gain, but never turns one into the other.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    /// The kind of choice that the perk applies to, or `None` for every choice.
    pub on: Option<Kind>,
    pub hp: i32,
    pub infection: i32,
    pub food: i32,
    pub odds: i32,
}

/// A change to a stat that is applied on every `every`-th night.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub every: u32,
    pub stat: Stat,
    pub by: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Background {
    pub id: String,
    pub picture: String,
    /// The number of finds in the collection that unlocks the background.
    pub opens_at: usize,
    pub has: EntryId,
    pub starts: Stats,
    pub name: Phrase,
    pub about: Phrase,
}

/// What a difficulty level adds to the levels below it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub starts: Stats,
    pub bite: i32,
    pub starvation: i32,
    pub perk: Option<Perk>,
}

impl Entry for Thing {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Entry for Background {
    fn id(&self) -> &str {
        &self.id
    }
}
