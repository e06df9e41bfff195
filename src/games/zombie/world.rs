//! What the twelve-card game and the campaign have in common: a card a day, two choices, and six endings.

use std::fmt::Debug;

use serde::Deserialize;

use crate::core::Outcome;

pub const TURNS_AT: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    A,
    B,
}

impl Pick {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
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

/// A survivor and a deck. [`super::days::Days`] adds the clock.
pub trait World: Clone + Send + Sync + 'static {
    type Card: Copy + Debug + Eq + Send + Sync;
    /// What happened on one day.
    type Report: Clone + Send + Sync;

    /// A player may cut the wait for a result short.
    const CAN_SKIP: bool = false;

    fn draw(&mut self) -> Self::Card;

    /// One of the two always is.
    fn is_open(&self, _card: Self::Card, _pick: Pick) -> bool {
        true
    }

    /// Plays a pick, and the rest of its day.
    fn live(&mut self, card: Self::Card, pick: Pick) -> Self::Report;

    fn ending(&self) -> Option<Ending>;

    fn outcome(&self, ending: Ending) -> Outcome;

    /// From 1. It counts on to the morning after the last.
    fn day(&self) -> u32;

    /// The day to last through, if there is one.
    fn last_day(&self) -> Option<u32>;

    fn figure(&self, stat: Stat) -> i32;

    /// What leads to a win, and how much of each is wanted.
    fn goals(&self) -> Vec<(Stat, i32)>;
}
