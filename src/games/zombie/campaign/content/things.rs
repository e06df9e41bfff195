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
    /// For a companion: what is said when they leave for lack of food, and after a run that was won or lost.
    pub leaves: Option<Phrase>,
    pub after_a_win: Option<Phrase>,
    pub after_a_loss: Option<Phrase>,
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
    /// On every so many days, the morning offers only two places.
    pub curfew_every: Option<u32>,
    pub falls: Option<Fall>,
    /// Stories wait this many days less.
    pub impatience: u32,
    pub companions_eat_every: Option<u32>,
    /// Each morning a horde stands before one of the places, and costs this much HP to pass.
    pub horde: i32,
    /// Gear that opens a third choice is used up by it.
    pub gear_wears_out: bool,
}

/// A place that has fallen by this day.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    pub place: EntryId,
    pub day: u32,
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
