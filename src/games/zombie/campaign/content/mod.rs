//! The campaign's content, as read from its files.

mod cards;
mod places;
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
pub use places::{HOME, MOST_PLACES, Place, Story};
pub use stats::Stats;
pub use things::{Background, Gift, Level, Perk, Sort, Thing};

/// Every version of the campaign's rules, oldest first. This is the only place that names them.
pub static VERSIONS: [Preset<Version<Content>>; 2] = [
    Preset {
        version: 2,
        mode: MODE,
        rules: Version::new(files!("zombie/2":
            "rules" "things" "endings" "act-1" "act-2" "act-3" "turning-points"
            "stories/brother" "stories/choir" "stories/doctor" "stories/dog" "stories/girl" "stories/lender"
            "stories/mechanic" "stories/neighbour" "stories/raiders" "stories/sergeant" "stories/thief"
        )),
    },
    Preset {
        version: 3,
        mode: MODE,
        rules: Version::new(files!("zombie/3":
            "rules" "things" "endings" "turning-points" "stories" "companions" "crossings"
            "places/home" "places/market" "places/hospital" "places/old-town" "places/hill" "places/yards"
            "places/bridge" "places/docks" "places/subway" "places/stadium"
        )),
    },
];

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
    pub goals: Stats,
    pub companions_eat_every: u32,
    /// With no places, a day has no morning, and its card is drawn from the whole act.
    #[serde(default, rename = "place")]
    pub places: Vec<Place>,
    #[serde(default, rename = "story")]
    pub stories: Vec<Story>,
    /// The days for which a card that a choice has added waits at its place.
    #[serde(default)]
    pub story_waits: u32,
    /// The chance in percent that a morning offers home, if nothing waits there.
    #[serde(default)]
    pub home_odds: u32,
    /// Whether a choice that is no gamble has its result at once.
    #[serde(default)]
    pub waits_only_for_rolls: bool,
    /// The part of the division that keeps these results apart from those of easier or harder rules.
    pub board: Option<String>,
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
    /// The cards of each place.
    #[serde(skip)]
    pub cards_at: Vec<Set>,
    /// The cards that have needs.
    #[serde(skip)]
    pub conditional: Set,
    /// The cards that come on a fixed day.
    #[serde(skip)]
    pub dated: Set,
}

impl Versioned for Content {
    fn completed(self) -> Self {
        let content = self;
        assert!(
            content.cards.len().max(content.things.len()) <= Set::MOST,
            "the content has over {} cards or things",
            Set::MOST
        );
        assert!(content.places.len() <= MOST_PLACES, "the content has over {MOST_PLACES} places");
        let cards_that = |test: &dyn Fn(&Card) -> bool| -> Set {
            content.card_indices().filter(|card| test(&content.cards[*card])).collect()
        };
        let is_at = |card: &Card, place: usize| card.at.as_ref().is_some_and(|at| at.place(&content.places) == place);
        Self {
            acts: std::array::from_fn(|act| cards_that(&|card| card.comes.is_in_act(act + 1))),
            urgent: cards_that(&|card| matches!(card.comes, Comes::From(_))),
            dated: cards_that(&|card| matches!(card.comes, Comes::Day(_))),
            conditional: cards_that(&|card| !card.needs.is_nothing()),
            cards_at: (0..content.places.len()).map(|place| cards_that(&|card| is_at(card, place))).collect(),
            powers: (0..content.things.len()).filter(|thing| content.things[*thing].from.is_some()).collect(),
            ..content
        }
    }
}

impl Content {
    pub fn has_mornings(&self) -> bool {
        !self.places.is_empty()
    }

    pub fn card_indices(&self) -> std::ops::Range<usize> {
        0..self.cards.len()
    }
}
