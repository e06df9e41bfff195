//! What the twelve-card game and the campaign have in common: a card a day, two choices, and six endings.

use std::fmt::Debug;

use serde::Deserialize;

use crate::core::Outcome;

pub const TURNS_AT: i32 = 100;

/// One of a card's choices, or one of a morning's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    A,
    B,
    C,
}

impl Pick {
    /// The two choices that every card has.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Stat {
    Hp,
    Food,
    Infection,
    Treatments,
    Rescue,
    Walls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Death,
    Turned,
    Cured,
    Rescued,
    Survived,
    GaveUp,
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Cured | Self::Rescued | Self::Survived)
    }
}

/// The state and rules of one kind of game: a survivor and a deck. [`super::days::Days`] adds the timing.
pub trait World: Clone + Send + Sync + 'static {
    type Card: Copy + Debug + Eq + Send + Sync;
    /// What happened on one day.
    type Report: Clone + Send + Sync;

    /// Whether the player may skip the wait for a result.
    const CAN_SKIP: bool = false;

    fn draw(&mut self) -> Self::Card;

    /// The picks that lead to this morning's places. With none, today's card is drawn.
    fn place_picks(&self) -> &'static [Pick] {
        &[]
    }

    /// Goes to one of the morning's places, and returns the card that is there.
    fn go(&mut self, _place: Pick) -> Self::Card {
        self.draw()
    }

    /// The choices that a card shows, open or closed.
    fn picks(&self, _card: Self::Card) -> &'static [Pick] {
        &Pick::BOTH
    }

    /// Whether the player waits for the result of this choice.
    fn has_a_wait(&self, _card: Self::Card, _pick: Pick) -> bool {
        true
    }

    /// Whether a choice can be picked. At least one of a card's two choices is always open.
    fn is_open(&self, _card: Self::Card, _pick: Pick) -> bool {
        true
    }

    /// Plays a pick, and the rest of its day.
    fn play_day(&mut self, card: Self::Card, pick: Pick) -> Self::Report;

    fn ending(&self) -> Option<Ending>;

    fn division(&self) -> Vec<String> {
        Vec::new()
    }

    fn outcome(&self, ending: Ending) -> Outcome;

    /// The current day, counted from 1. After the last day it is one higher.
    fn day(&self) -> u32;

    /// The day that the player must survive, if there is one.
    fn last_day(&self) -> Option<u32>;

    fn stat(&self, stat: Stat) -> i32;

    /// The stats that lead to a win, and how much of each is needed.
    fn goals(&self) -> Vec<(Stat, i32)>;
}
