//! The places of the city, and the people whose stories wait in them.

use serde::Deserialize;

use crate::{
    core::content::{Entry, Phrase},
    games::zombie::world::Stat,
};

/// The first place of the content is home, which never falls.
pub const HOME: usize = 0;
pub const MOST_PLACES: usize = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub id: String,
    pub name: Phrase,
    /// The column and the row of the place's name on the map, from 0.
    pub on_the_map: [u16; 2],
    /// What the place's cards tend to improve, and what they tend to worsen.
    pub gives: Vec<Stat>,
    pub risks: Vec<Stat>,
    #[serde(default)]
    pub has_gear: bool,
    /// A place with no opening is open from the start.
    pub opens: Option<Change>,
    pub falls: Option<Change>,
}

/// The first day on which a place is open or fallen, and what that morning says.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub day: u32,
    pub tells: Phrase,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub id: String,
    pub name: Phrase,
}

impl Entry for Place {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Entry for Story {
    fn id(&self) -> &str {
        &self.id
    }
}
