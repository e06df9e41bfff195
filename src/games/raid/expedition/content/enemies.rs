//! Enemies and their moves.

use serde::Deserialize;

use super::effects::{Condition, Effect, Trigger};
use crate::core::content::{EntryId, Phrase};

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
    /// The bestiary's description of the challenge that this enemy poses.
    pub about: Phrase,
    /// The act that the enemy appears in, counted from 1.
    pub act: usize,
    pub rank: Rank,
    pub hp: i32,
    /// The enemies that fight beside this one. A boss's companions flee when it falls.
    #[serde(default, rename = "with")]
    pub companions: Vec<EntryId>,
    /// The enemy is met only beside another.
    #[serde(default, rename = "companion")]
    pub is_a_companion: bool,
    #[serde(default)]
    pub traits: Vec<Trigger>,
    pub moves: Vec<Move>,
    pub second: Option<SecondPhase>,
}

/// A boss's second phase, which begins after the boss makes a move at half of its HP or less.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondPhase {
    pub id: String,
    pub name: Phrase,
    /// The effects at the start of the phase.
    pub does: Vec<Effect>,
    pub moves: Vec<Move>,
}

/// An enemy picks its moves uniformly at random, but never the same move twice in a row.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// A move with a condition is a reaction: it is made only if the condition holds, and then takes priority.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    #[serde(default)]
    pub does: Vec<Effect>,
    /// The effects that follow on the enemy's next turn.
    #[serde(default)]
    pub then: Vec<Effect>,
}
