//! Everything that is fixed before a game's first action.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, str::FromStr};

use jiff::civil::Date;
use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

/// Options stay text until the rules read them, so flags, menus, saves and replays are all checked in one place.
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
}

/// The rules of one mode in one version.
pub struct Preset<R> {
    pub version: u32,
    pub mode: &'static str,
    pub rules: R,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid value '{value}' for --{option}: {allowed}")]
pub struct SetupError {
    pub option: String,
    pub value: String,
    pub allowed: String,
}

impl SetupError {
    pub fn new(option: &str, value: &str, allowed: impl Display) -> Self {
        Self { option: option.into(), value: value.into(), allowed: allowed.to_string() }
    }
}

impl Setup {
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

    pub fn preset<'a, R>(&self, presets: &'a [Preset<R>]) -> Result<&'a R, SetupError> {
        let found = presets.iter().find(|preset| preset.mode == self.mode && preset.version == self.rules);
        let unknown = || SetupError::new("mode", &self.mode, format!("version {} of the rules lacks it", self.rules));
        found.map(|preset| &preset.rules).ok_or_else(unknown)
    }

    /// Fails if any of these options is given, since they are for `mode` alone.
    pub fn keep_for(&self, mode: &str, options: &[&str]) -> Result<(), SetupError> {
        let refuse = |_: &str| Err::<(), String>(format!("only --mode {mode} takes it"));
        options.iter().try_for_each(|name| self.option(name, refuse).map(drop))
    }

    /// Reads an option if it was given. `parse` fails with a description of what is allowed.
    pub fn option<T, E: Display>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, SetupError> {
        let read = |value: &String| parse(value).map_err(|allowed| SetupError::new(name, value, allowed));
        self.options.get(name).map(read).transpose()
    }
}

/// Reads an enum by its name, whatever the letter case and the spaces around it.
pub fn named<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    text.trim().to_lowercase().parse().map_err(|_| format!("use one of {}", T::VARIANTS.join(", ")))
}

/// Reads a whole number within `range`. Full-width digits count as digits.
pub fn number<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let parsed = text.nfkc().collect::<String>().trim().parse().ok();
    parsed
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
}

/// Reads a comma-separated list, and names the entry that is wrong.
pub fn list<T>(text: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let read = |entry: &str| parse(entry).map_err(|allowed| format!("'{entry}' is not allowed; {allowed}"));
    text.split(',').map(str::trim).map(read).collect()
}
