//! The campaign's content, as read from its files.

mod cards;
mod stats;
mod things;

use serde::Deserialize;

use crate::core::{
    Preset,
    content::{
        Set, files,
        versions::{self, Version, Versioned},
    },
};

pub use cards::{Branch, Card, Choice, Comes, Does, Kind, Needs, Tale};
pub use stats::Stats;
pub use things::{Background, Gift, Level, Perk, Sort, Thing};

/// Every version of the campaign's rules, oldest first. This is the only place that names them.
pub static VERSIONS: [Preset<Version<Content>>; 1] = [Preset {
    version: 2,
    mode: MODE,
    rules: Version::new(files!("zombie/2":
        "rules" "things" "endings" "act-1" "act-2" "act-3" "turning-points"
        "stories/brother" "stories/choir" "stories/doctor" "stories/dog" "stories/girl" "stories/lender"
        "stories/mechanic" "stories/neighbour" "stories/raiders" "stories/sergeant" "stories/thief"
    )),
}];

pub fn newest() -> &'static Content {
    versions::load(&VERSIONS, u32::MAX)
}

pub const MODE: &str = "campaign";

pub const ACTS: usize = 3;
pub const DAYS_AN_ACT: u32 = 10;
pub const DAYS: u32 = ACTS as u32 * DAYS_AN_ACT;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub most_hp: i32,
    /// The number of treatments, rescue points or walls that a win needs.
    pub goal: i32,
    pub companions_eat_every: u32,
    #[serde(rename = "background")]
    pub backgrounds: Vec<Background>,
    #[serde(rename = "level")]
    pub levels: Vec<Level>,
    #[serde(rename = "thing")]
    pub things: Vec<Thing>,
    #[serde(rename = "tale")]
    pub tales: Vec<Tale>,
    #[serde(rename = "card")]
    pub cards: Vec<Card>,
    /// The cards that each act starts with.
    #[serde(skip)]
    pub acts: [Set; ACTS],
    /// The cards that come before any other as soon as their needs are met.
    #[serde(skip)]
    pub urgent: Set,
    #[serde(skip)]
    pub powers: Set,
}

impl Versioned for Content {
    fn completed(self) -> Self {
        let content = self;
        assert!(
            content.cards.len().max(content.things.len()) <= Set::MOST,
            "the content has over {} cards or things",
            Set::MOST
        );
        let that_come = |test: &dyn Fn(Comes) -> bool| {
            content.card_indices().filter(|card| test(content.cards[*card].comes)).collect()
        };
        Self {
            acts: std::array::from_fn(|act| that_come(&|comes| comes == Comes::Act(act + 1))),
            urgent: that_come(&|comes| matches!(comes, Comes::From(_))),
            powers: (0..content.things.len()).filter(|thing| content.things[*thing].from.is_some()).collect(),
            ..content
        }
    }
}

impl Content {
    pub fn card_indices(&self) -> std::ops::Range<usize> {
        0..self.cards.len()
    }
}
