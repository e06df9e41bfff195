//! The expedition's content, as read from its files.

mod effects;
mod enemies;
mod kit;
mod places;
mod twists;

use serde::Deserialize;

use crate::core::{
    Preset,
    content::{
        Entry, EntryId, files,
        versions::{self, Version, Versioned},
    },
};

pub use effects::{BASE_POWER, Condition, Cue, Effect, Power, Quantity, Reach, Status, Trigger, Verb};
pub use enemies::{Enemy, Move, Rank, SecondPhase};
pub use kit::{Build, Class, Potion, Rarity, Relic, Skill};
pub use places::{Act, Choice, Consequence, Event, LANES, Level, Prices, Prize, Room, Spoils};
pub use twists::{Twist, Twists};

/// Every version of the expedition's rules, oldest first. This is the only place that names them.
pub static VERSIONS: [Preset<Version<Content>>; 2] = [
    Preset {
        version: 2,
        mode: MODE,
        rules: Version::new(files!("raid/2": "rules" "classes" "skills" "relics" "events" "act-1" "act-2" "act-3")),
    },
    Preset {
        version: 3,
        mode: MODE,
        rules: Version::new(
            files!("raid/3": "rules" "classes" "skills" "relics" "potions" "events" "act-1" "act-2" "act-3"),
        ),
    },
];

pub fn newest() -> &'static Content {
    versions::load(&VERSIONS, u32::MAX)
}

/// The content of each version, newest first.
pub fn every_version() -> impl Iterator<Item = &'static Content> {
    VERSIONS.iter().rev().map(|preset| versions::load(&VERSIONS, preset.version))
}

pub const MODE: &str = "expedition";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Content {
    /// The rooms of each floor before the boss, which are shuffled across the lanes.
    pub floors: Vec<[Room; LANES]>,
    pub gold: i32,
    /// The gold for taking nothing from a draft.
    pub skip_gold: i32,
    pub salve_hp: i32,
    pub prices: Prices,
    /// The rewards for a win, indexed by the enemy's rank.
    pub spoils: [Spoils; 3],
    /// The name of this version's own leaderboards.
    pub board: Option<String>,
    /// More paths to lay over each map, so that fewer rooms have only one way on.
    #[serde(default)]
    pub extra_paths: usize,
    #[serde(default)]
    pub potion_slots: usize,
    /// The chance in percent that a beaten enemy leaves a potion, if the hero has a free slot.
    #[serde(default)]
    pub potion_odds: u32,
    /// For each act, the chance in percent that a skill or relic on offer is rare.
    #[serde(default)]
    pub rare_odds: [u32; 3],
    /// The spoils follow a won fight at once, with no stop between them.
    #[serde(default)]
    pub spoils_at_once: bool,
    /// The hero may leave the grindstone without honing.
    #[serde(default)]
    pub honing_is_optional: bool,
    /// No relic is offered twice in a run.
    #[serde(default)]
    pub relics_come_once: bool,
    /// No salve is sold to a hero with full HP.
    #[serde(default)]
    pub salve_needs_a_wound: bool,
    pub gate: Event,
    pub rest: Event,
    #[serde(rename = "act")]
    pub acts: Vec<Act>,
    /// The difficulty levels, starting with level 1.
    #[serde(rename = "level")]
    pub levels: Vec<Level>,
    #[serde(rename = "class")]
    pub classes: Vec<Class>,
    #[serde(rename = "skill")]
    pub skills: Vec<Skill>,
    #[serde(rename = "relic")]
    pub relics: Vec<Relic>,
    #[serde(default, rename = "potion")]
    pub potions: Vec<Potion>,
    #[serde(rename = "event")]
    pub events: Vec<Event>,
    #[serde(rename = "enemy")]
    pub enemies: Vec<Enemy>,
}

impl Versioned for Content {}

impl Content {
    /// The enemies of one act and rank that lead a fight. `act` counts from 0.
    pub fn pool(&self, act: usize, rank: Rank) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(move |enemy| enemy.act == act + 1 && enemy.rank == rank && !enemy.is_a_companion)
    }

    /// The events that a room of this kind may hold. `act` counts from 0.
    pub fn events_in(&self, act: usize, room: Room) -> Vec<&Event> {
        let of_act = |act: Option<usize>| -> Vec<&Event> {
            self.events.iter().filter(|event| event.room == room && event.act == act).collect()
        };
        let own = of_act(Some(act + 1));
        if own.is_empty() { of_act(None) } else { own }
    }

    pub fn enemy(&self, link: &EntryId) -> &Enemy {
        &self.enemies[link.place(&self.enemies)]
    }

    /// The build of a class that a skill belongs to.
    pub fn build_of<'a>(&self, skill: &Skill, class: &'a Class) -> Option<&'a Build> {
        class.builds.iter().find(|build| build.skills.iter().any(|link| self.skill(link) == skill))
    }

    pub fn skill(&self, link: &EntryId) -> &Skill {
        &self.skills[link.place(&self.skills)]
    }

    pub fn class(&self, link: &EntryId) -> &Class {
        &self.classes[link.place(&self.classes)]
    }

    /// The skills that no class starts with.
    pub fn skills_to_find(&self) -> impl Iterator<Item = &Skill> {
        let starters = || self.classes.iter().flat_map(|class| &class.skills).map(|link| self.skill(link));
        self.skills.iter().filter(move |skill| starters().all(|starter| starter != *skill))
    }

    pub fn all_events(&self) -> impl Iterator<Item = &Event> {
        [&self.gate, &self.rest].into_iter().chain(&self.events)
    }
}

/// Implements `Entry`, and equality by id.
macro_rules! entries {
    ($($kind:ty),*) => {$(
        impl Entry for $kind {
            fn id(&self) -> &str {
                &self.id
            }
        }

        impl PartialEq for $kind {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }
    )*};
}
entries!(Class, Skill, Relic, Potion, Enemy, Event, Choice);
