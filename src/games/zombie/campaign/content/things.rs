//! What stays with a survivor from day to day: companions, gear, powers, a background and a level.

use serde::Deserialize;

use super::{Figures, Kind};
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
    /// A power is had while the infection is at least this.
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

/// Makes choices better, or with a minus worse. It shrinks a cost or swells a find, and never makes one of the other.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    /// With none, it is for every choice.
    pub on: Option<Kind>,
    pub hp: i32,
    pub infection: i32,
    pub food: i32,
    pub odds: i32,
}

/// Comes in the night of each day that `every` divides.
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
    /// With this many finds in the collection.
    pub opens_at: usize,
    pub has: EntryId,
    pub starts: Figures,
    pub name: Phrase,
    pub about: Phrase,
}

/// What a level adds to those below it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub starts: Figures,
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
