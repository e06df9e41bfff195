//! A player's earlier results, as a game may read them.

use crate::{
    core::{Millis, Outcome},
    ui::Text,
};

#[derive(Clone, Debug, Default)]
pub struct PastResult {
    pub score: u64,
    pub won: bool,
    pub ending: String,
    pub clock: Millis,
    pub division: Vec<String>,
    pub details: Vec<(String, u64)>,
}

impl PastResult {
    pub fn of(outcome: Outcome, clock: Millis) -> Self {
        let details = outcome.details.iter().map(|(id, value)| (id.to_string(), *value)).collect();
        Self {
            score: outcome.score,
            won: outcome.won,
            ending: outcome.ending.into(),
            clock,
            division: outcome.division,
            details,
        }
    }

    pub fn detail(&self, id: &str) -> Option<u64> {
        self.details.iter().find(|(known, _)| known == id).map(|(_, value)| *value)
    }
}

/// A figure that is worked out from a result's details. The high scores list it and chart it.
pub struct Rate {
    /// The figure's name in JSON.
    pub id: &'static str,
    pub label: Text,
    /// The id of the detail that is divided.
    pub count: &'static str,
    pub per: Per,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Per {
    Game,
    Second,
    /// The id of the detail to divide by.
    Each(&'static str),
    /// As `Each`, but as a percentage.
    Hundred(&'static str),
}

impl Rate {
    /// Returns `None` for a result that lacks a detail, such as one from an earlier release.
    pub fn of(&self, result: &PastResult) -> Option<f64> {
        let divisor = match self.per {
            Per::Game => 1.0,
            Per::Second => result.clock as f64 / 1000.0,
            Per::Each(id) => result.detail(id)? as f64,
            Per::Hundred(id) => result.detail(id)? as f64 / 100.0,
        };
        if divisor == 0.0 {
            return None;
        }
        Some(result.detail(self.count)? as f64 / divisor)
    }

    pub fn show(&self, value: f64) -> String {
        match self.per {
            Per::Game => format!("{value:.0}"),
            Per::Hundred(_) => format!("{value:.0}%"),
            Per::Second | Per::Each(_) => format!("{value:.2}"),
        }
    }
}

/// The value of an option that suits the player next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub value: &'static str,
    /// A sentence whose `{0}` is the value's name.
    pub reason: Text,
    /// The label of a button that plays with the value, if the value differs from the last game's.
    pub button: Option<Text>,
}
