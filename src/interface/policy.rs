//! What a game gives `sampan simulate`: simple ways to play it, and what to count while the built-in player does.

use std::ops::RangeInclusive;

use crate::core::Chance;

pub struct Policy {
    pub name: &'static str,
    pub way: Way,
    /// Follows each decision, to let time pass.
    pub then: Option<&'static str>,
    /// It plays only when it is named.
    pub is_slow: bool,
}

pub enum Way {
    /// Tries these commands, and plays the first that is legal.
    Commands(fn(&mut Chance) -> &'static [&'static str]),
    /// Types the built-in player's best winning game again, whatever comes.
    Blind,
    /// Takes a stake if the built-in player mostly does, whatever the state.
    Crib,
    /// Picks any of the offers.
    Random,
    /// Is the built-in player, but takes any of the stakes where there are some.
    RandomDrafts,
}

/// An entry of a game's content that is on offer, with the command that takes it.
pub struct ContentChoice {
    pub id: &'static str,
    pub command: String,
}

/// Whether a game's stakes are real questions.
pub struct Survey {
    /// What they are, in the plural.
    pub noun: &'static str,
    pub ids: fn() -> Vec<&'static str>,
    /// One that is taken more or less often than this, in percent, is no question.
    pub fair: RangeInclusive<u32>,
}

impl Policy {
    pub const AUTO: Self = Self::new("auto", |_| &["auto"]);
    pub const BLIND: Self = Self { name: "blind", way: Way::Blind, then: None, is_slow: false };
    pub const CRIB: Self = Self { name: "crib", way: Way::Crib, then: None, is_slow: false };
    pub const RANDOM: Self = Self { name: "random", way: Way::Random, then: None, is_slow: false };
    pub const RANDOM_DRAFTS: Self = Self { name: "careless", way: Way::RandomDrafts, then: None, is_slow: false };

    pub const fn new(name: &'static str, commands: fn(&mut Chance) -> &'static [&'static str]) -> Self {
        Self { name, way: Way::Commands(commands), then: None, is_slow: false }
    }
}
