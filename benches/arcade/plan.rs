//! The keys that the benchmark's players press. They are worked out beforehand, so that the load stays cheap.

use serde_json::Value;

use crate::support::{Home, LEFT, RIGHT, UP};

pub const HARD_DROP: &str = " ";
/// Moves for a player who does not know the pieces. Each moves any piece, until the stack is nearly at the top.
const BLIND: [&str; 13] =
    ["left", "left", "left", "hard", "right", "right", "right", "hard", "left", "right", "left", "right", "hard"];
/// So many blind moves are sure to lose a game.
const ENOUGH_TO_LOSE: usize = 400;

/// The keys of one game, from its first piece to its end.
pub struct Plan {
    /// The arguments that start the game. A match has none, since the lobby starts it.
    pub command: String,
    planned: Vec<&'static str>,
}

impl Plan {
    /// The built-in player places the first `pieces` pieces, with turns, holds and clears. Blind moves then lose the game.
    pub fn solo(seed: u32, pieces: usize) -> Self {
        let command = format!("tetris --mode classic --seed {seed}");
        let play = |lines: &str| Home::new().pipe(&format!("script {command}"), lines).json();
        let states = play(&"auto\n".repeat(pieces));
        let careful = states.iter().filter_map(|state| state["actions"].as_array()).flatten().filter_map(Value::as_str);
        let moves: Vec<&str> = careful.chain(BLIND.into_iter().cycle().take(ENOUGH_TO_LOSE)).collect();

        // A blocked move changes nothing on the screen, so its time could not be measured.
        let states = play(&moves.iter().map(|action| format!("{action}\nwait 200\n")).collect::<String>());
        let mut planned = Vec::new();
        for (action, before_and_after) in moves.iter().zip(states.chunks_exact(2)) {
            if before_and_after[0]["piece"] != before_and_after[1]["piece"] || *action == "hard" {
                planned.push(key_for(action));
            }
        }
        Self { command, planned }
    }

    /// Nobody knows a match's pieces beforehand.
    pub fn for_a_match() -> Self {
        Self { command: String::new(), planned: Vec::new() }
    }

    /// Gravity may run a little differently than planned, so blind keys follow in case the game is not over.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.planned.iter().copied().chain(BLIND.map(key_for).into_iter().cycle())
    }
}

fn key_for(action: &str) -> &'static str {
    match action {
        "left" => LEFT,
        "right" => RIGHT,
        "cw" => UP,
        "ccw" => "z",
        "flip" => "a",
        "hold" => "c",
        "hard" => HARD_DROP,
        _ => panic!("no key for {action}"),
    }
}
