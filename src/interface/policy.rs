//! What a game gives `sampan simulate`: simple ways to play it, and what to count while the built-in player does.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::core::Chance;

pub struct Policy {
    pub name: &'static str,
    pub way: Way,
    /// A command that follows each decision, to let time pass.
    pub then: Option<&'static str>,
    /// A slow policy plays only when it is asked for by name.
    pub is_slow: bool,
}

pub enum Way {
    /// Tries these commands, and plays the first that is legal.
    Commands(fn(&mut Chance) -> &'static [&'static str]),
    /// Repeats the commands of the built-in player's best win, whatever the state.
    Blind,
    /// Takes a content choice if the built-in player usually takes it, whatever the state.
    UsualChoices,
    /// Picks any of the `offers` in the game's state.
    Random,
    /// Plays as the built-in player does, but picks among content choices at random.
    RandomDrafts,
    /// Plays as the built-in player does, but picks any of the `offers` in the states that pass this test.
    RandomWhen(fn(&Value) -> bool),
}

/// An entry of a game's content that is on offer, with the command that takes it.
pub struct ContentChoice {
    pub id: &'static str,
    pub command: String,
}

/// Measures how often the built-in player takes each content choice, to find those that are too good or too bad.
pub struct Survey {
    /// What the choices are called, in the plural.
    pub noun: &'static str,
    pub ids: fn() -> Vec<&'static str>,
    /// The percentages of offers in which a balanced choice is taken.
    pub fair: RangeInclusive<u32>,
    /// More shares to report: words, and a test of each state. A state for which it gives `None` does not count.
    pub counts: &'static [(&'static str, StateTest)],
}

type StateTest = fn(&Value) -> Option<bool>;

impl Policy {
    pub const AUTO: Self = Self::new("auto", |_| &["auto"]);
    pub const BLIND: Self = Self { name: "blind", way: Way::Blind, then: None, is_slow: false };
    pub const CRIB: Self = Self { name: "crib", way: Way::UsualChoices, then: None, is_slow: false };
    pub const RANDOM: Self = Self { name: "random", way: Way::Random, then: None, is_slow: false };
    pub const RANDOM_DRAFTS: Self = Self { name: "careless", way: Way::RandomDrafts, then: None, is_slow: false };

    pub const fn new(name: &'static str, commands: fn(&mut Chance) -> &'static [&'static str]) -> Self {
        Self { name, way: Way::Commands(commands), then: None, is_slow: false }
    }
}
