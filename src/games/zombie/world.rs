//! What the twelve-card game and the campaign have in common: a card a day, two choices, and six endings.

use std::fmt::Debug;

use crate::engine::{Outcome, Preset, Setup, SetupError};

pub const TURNS_AT: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    A,
    B,
}

impl Pick {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stat {
    Hp,
    Food,
    Infection,
    Treatments,
    Rescue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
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
    type Rules: 'static;
    type Card: Copy + Debug + Eq + Send + Sync;
    /// What happened on one day.
    type Report: Clone + Send + Sync;

    const PRESETS: &'static [Preset<Self::Rules>];

    fn new(rules: &'static Self::Rules, setup: &Setup) -> Result<Self, SetupError>;

    fn draw(&mut self) -> Self::Card;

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
