//! The rules of an expedition: three acts of rooms, each of which is a few picks among offers.

mod amounts;
pub mod body;
mod choosing;
mod closed;
mod encounters;
pub mod events;
pub mod fight;
mod foe;
mod forecast;
pub mod hero;
mod journal;
mod map;
mod offers;
mod plays;
mod resolve;
mod rng;
mod stops;
mod turns;

use self::{journal::Journal, rng::RunRng};
use super::content::{Choice, Consequence, Content, Effect, Event, Potion, Prize, Rank, Room};
use crate::core::{Game, Millis, Outcome, Seat, ladder, rank};

pub use body::{Body, Fighter};
pub use closed::ClosedReason;
pub use events::{Cause, Change, Dice, FightEvent, hp_gained, hp_lost};
pub use fight::Fight;
pub use foe::Foe;
pub use forecast::{Forecast, Landing, Range};
pub use hero::{Gains, Hero, HonedSkill, Item};
pub use journal::ScorePart;
pub use map::{Map, Spot};
pub use offers::{Action, Offer};
pub use plays::{Aim, Play};

pub const CLASS: &str = "class";
/// The albums of the collection. Finds are stored under these ids.
pub const ENEMIES: &str = "bestiary";
pub const SKILLS: &str = "skills";
pub const RELICS: &str = "relics";
pub const POTIONS: &str = "potions";
pub const EVENTS: &str = "events";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Victory,
    Defeat,
    GaveUp,
}

/// The current stage of the run, which decides what is on offer.
#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Stop {
    Fork,
    Fight(Box<Fight>),
    /// A pause after a won fight, in rules without `spoils_at_once`.
    Felled,
    Draft(Vec<Item>),
    Shop {
        stock: Vec<Item>,
        sold: Vec<Item>,
    },
    Grindstone,
    Event(&'static Event),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("that is not open now")]
    NotOpen,
    #[error("that is not open now: {0}")]
    Closed(ClosedReason),
}

/// One pick, and all that followed from it.
#[derive(Clone, Debug)]
pub struct Step {
    pub at: Millis,
    pub reports: Vec<Report>,
}

#[derive(Clone, Debug)]
pub enum Report {
    Picked(Offer),
    /// The hero entered a room on this floor, counted from 0.
    Entered(usize, Room),
    /// Part of a fight: the state before it, and its events.
    Fought(Box<Fight>, Vec<FightEvent>),
    /// A fight was won, and the hero gained this much gold.
    Won(i32),
    /// The beaten enemy left a potion.
    Found(&'static Potion),
    Chose {
        choice: &'static Choice,
        consequence: &'static Consequence,
        gains: Gains,
        /// For a gamble, whether it succeeded.
        luck: Option<bool>,
    },
    /// The hero reached this act, and regained this much HP.
    Arrived(usize, i32),
}

#[derive(Clone, Debug)]
pub struct Expedition {
    pub content: &'static Content,
    pub name: String,

    pub hero: Hero,
    pub map: Map,
    pub stop: Stop,
    /// The offer that was picked but needs a slot to be freed first.
    pub wanted: Option<Offer>,
    /// The effects that events have queued for the start of the next fight.
    pub omens: Vec<&'static [Effect]>,
    /// As `omens`, but for the fight against the act's boss.
    pub boss_omens: Vec<&'static [Effect]>,
    pub journal: Journal,
    /// The fight in this room, in its latest state.
    pub last_fight: Option<Box<Fight>>,
    /// The number of picks so far.
    pub steps: u32,
    /// The prizes still to be given after this stop, as a stack.
    prizes: Vec<Prize>,
    /// The hero and the stop to return to, if the player backs out of the grindstone.
    before_honing: Option<Box<(Hero, Stop)>>,
    is_unhurt: bool,
    reports: Vec<Report>,
    rng: RunRng,
    now: Millis,
}

impl Expedition {
    pub fn begin(content: &'static Content, name: String, hero: Hero, seed: u64) -> Self {
        let mut rng = RunRng::new(content, seed);
        let met = hero.skills().map(|honed| honed.skill.id.as_str()).collect();
        Self {
            content,
            name,

            hero,
            map: rng.map(0),
            stop: Stop::Event(&content.gate),
            wanted: None,
            omens: Vec::new(),
            journal: Journal { met, ..Journal::default() },
            boss_omens: Vec::new(),
            last_fight: None,
            before_honing: None,
            steps: 0,
            prizes: Vec::new(),
            is_unhurt: true,
            reports: Vec::new(),
            rng,
            now: 0,
        }
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Stop::Fight(fight) = &self.stop { Some(fight) } else { None }
    }

    pub fn level(&self) -> usize {
        self.hero.levels().len()
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Stop::Over(ending) = self.stop { Some(ending) } else { None }
    }

    #[cfg(test)]
    pub fn with_the_chance_of(&self, seed: u64) -> Self {
        Self { rng: RunRng::new(self.content, seed), ..self.clone() }
    }

    pub fn score_parts(&self) -> [(ScorePart, u64); 6] {
        let winner = if self.ending() == Some(Ending::Victory) { Some(&self.hero.body) } else { None };
        self.journal.score_parts(self.content, winner)
    }

    fn album_of(&self, id: &str) -> &'static str {
        if self.content.skills.iter().any(|skill| skill.id == id) {
            SKILLS
        } else if self.content.relics.iter().any(|relic| relic.id == id) {
            RELICS
        } else if self.content.potions.iter().any(|potion| potion.id == id) {
            POTIONS
        } else if self.content.events.iter().any(|event| event.id == id) {
            EVENTS
        } else {
            ENEMIES
        }
    }

    pub fn score(&self) -> u64 {
        self.score_parts().into_iter().map(|(_, points)| points).sum()
    }
}

impl Game for Expedition {
    type Action = Action;
    type Refusal = Refusal;
    type Event = Step;

    fn now(&self) -> Millis {
        self.now
    }

    fn advance(&mut self, to: Millis) -> Vec<Step> {
        if self.ending().is_none() {
            self.now = self.now.max(to);
        }
        Vec::new()
    }

    fn apply(&mut self, _: Seat, action: Action) -> Result<Vec<Step>, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        if action == Action::GIVE_UP {
            self.stop = Stop::Over(Ending::GaveUp);
            self.wanted = None;
            return Ok(Vec::new());
        }
        let offer = self.offer_for(action).ok_or(Refusal::NotOpen)?;
        if let Some(reason) = self.closed_reason(offer) {
            return Err(Refusal::Closed(reason));
        }
        self.steps += 1;
        self.pick(offer);
        Ok(vec![Step { at: self.now, reports: std::mem::take(&mut self.reports) }])
    }

    fn division(&self) -> Vec<String> {
        ladder::division(self.level()).into_iter().chain(self.content.board.clone()).collect()
    }

    fn outcome(&self, _: Seat) -> Option<Outcome> {
        let ending = self.ending()?;
        let journal = &self.journal;
        let score = self.score();
        let won = ending == Ending::Victory;
        let details = vec![
            ("bosses", journal.felled_of(Rank::Boss)),
            ("elites", journal.felled_of(Rank::Elite)),
            ("unhurt", journal.unhurt),
            ("turns", journal.turns),
            ("hp", self.hero.body.hp as u64),
        ];
        let rank = rank([won.into(), score as i64, -(journal.turns as i64), self.hero.body.hp.into()]);
        Some(Outcome {
            ending: ending.into(),
            won,
            score,
            rank,
            division: self.division(),
            details,
            finds: self.journal.met.iter().map(|id| (self.album_of(id), *id)).collect(),
        })
    }
}
