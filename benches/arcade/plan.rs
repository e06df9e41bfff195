//! The keys that the benchmark's players press. They are worked out beforehand, so that the load stays cheap.

use serde_json::Value;

use crate::support::{Home, LEFT, RIGHT, UP};

pub const HARD_DROP: &str = " ";
/// Keys that move any piece on any low stack, for a player who does not know the pieces.
const BLIND: [&str; 13] =
    [LEFT, LEFT, LEFT, HARD_DROP, RIGHT, RIGHT, RIGHT, HARD_DROP, LEFT, RIGHT, LEFT, RIGHT, HARD_DROP];

/// The keys of one game, from its first piece to its end.
pub struct Plan {
    /// The arguments that start the game. A match has none, since the lobby starts it.
    pub command: String,
    careful: Vec<&'static str>,
}

impl Plan {
    /// The built-in player places the first `pieces` pieces, with turns, holds and clears.
    pub fn solo(seed: u32, pieces: usize) -> Self {
        let command = format!("tetris --mode classic --seed {seed}");
        let states = Home::new().pipe(&format!("script {command}"), "auto\n".repeat(pieces)).json();
        let actions = states.iter().filter_map(|state| state["actions"].as_array()).flatten();
        Self { command, careful: actions.map(key_for).collect() }
    }

    /// Nobody knows a match's pieces beforehand.
    pub fn for_a_match() -> Self {
        Self { command: String::new(), careful: Vec::new() }
    }

    /// After the careful keys come blind ones, until the game is lost.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.careful.iter().copied().chain(BLIND.into_iter().cycle())
    }
}

fn key_for(action: &Value) -> &'static str {
    match action.as_str() {
        Some("left") => LEFT,
        Some("right") => RIGHT,
        Some("cw") => UP,
        Some("ccw") => "z",
        Some("flip") => "a",
        Some("hold") => "c",
        Some("hard") => HARD_DROP,
        _ => panic!("no key for {action}"),
    }
}
