//! Everything that is fixed before a game's first action.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
};

use jiff::civil::Date;

use super::{Seating, number};

/// A game as saves, replays and flags name it. The rules never see a set-up, but only the typed values read from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub game: String,
    pub mode: String,
    /// The version of the game's rules.
    pub rules: u32,
    pub seed: u64,
    /// The player named the seed, and so may have rehearsed the game.
    pub is_seed_chosen: bool,
    /// A daily game's seed is an arcade's own, so only each player's first attempt counts.
    pub is_seed_secret: bool,
    pub daily: Option<Date>,
    pub options: BTreeMap<String, String>,
    pub seating: Seating,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SetupError {
    pub option: String,
    /// A value that is too long to show is left out.
    value: Option<String>,
    pub allowed: String,
}

impl Display for SetupError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { option, value, allowed } = self;
        match value {
            Some(value) => write!(out, "invalid value '{value}' for --{option}: {allowed}"),
            None => write!(out, "invalid value for --{option}: {allowed}"),
        }
    }
}

impl SetupError {
    pub fn new(option: &str, value: impl Display, allowed: impl Display) -> Self {
        Self { option: option.into(), value: Some(value.to_string()), allowed: allowed.to_string() }
    }

    pub fn too_long(option: &str, most_bytes: usize) -> Self {
        Self {
            option: option.into(),
            value: None,
            allowed: format!("it is over the limit of {} KiB", most_bytes >> 10),
        }
    }
}

impl Setup {
    /// The option that says how many seats a match has, if not two.
    pub const SEATS: &str = "seats";
    pub fn new(game: &str, mode: &str, seed: u64) -> Self {
        Self { game: game.into(), mode: mode.into(), rules: 1, seed, ..Self::default() }
    }

    pub fn with(mut self, option: &str, value: impl Display) -> Self {
        self.options.insert(option.into(), value.to_string());
        self
    }

    /// Makes this the game that everybody plays on `day`. Its seed is the date's digits.
    pub fn daily(self, day: Date) -> Self {
        let digits = i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        Self { seed: digits.unsigned_abs(), daily: Some(day), ..self }
    }

    /// The value of an option, if it is given and is a number.
    pub fn number(&self, option: &str) -> Option<usize> {
        number(self.options.get(option)?, 0..=usize::MAX).ok()
    }

    /// The seats of a match.
    pub fn seats(&self) -> usize {
        self.number(Self::SEATS).unwrap_or(2)
    }
}
