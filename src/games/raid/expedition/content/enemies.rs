//! Who is fought.

use serde::Deserialize;

use super::effects::{Condition, Effect, Trigger};
use crate::core::content::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rank {
    Common,
    Elite,
    Boss,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub id: String,
    pub name: Phrase,
    /// The question that it asks of a player, for the bestiary.
    pub about: Phrase,
    /// From 1.
    pub act: usize,
    pub rank: Rank,
    pub hp: i32,
    #[serde(default)]
    pub traits: Vec<Trigger>,
    pub moves: Vec<Move>,
    pub second: Option<SecondPhase>,
}

/// It begins after the move that a boss makes with half of its HP or less.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondPhase {
    pub id: String,
    pub name: Phrase,
    /// As it begins.
    pub does: Vec<Effect>,
    pub moves: Vec<Move>,
}

/// An enemy draws evenly among its moves, and never the same twice running.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// It is a reaction: made only if this holds, and then before any other.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    #[serde(default)]
    pub does: Vec<Effect>,
    /// What must follow on the turn after.
    #[serde(default)]
    pub then: Vec<Effect>,
}
