//! What all games have in common: pure rules, seeded chance, and a record that can be played again.

mod chance;
mod game;
pub mod nickname;
pub mod replay;
mod run;
mod setup;

pub use chance::Chance;
pub use game::{Computer, Game, Millis, Outcome, earliest, one_beat, rank};
pub use run::{MAX_MOVES, Move, MoveError, Run};
pub use setup::{Setup, SetupError, list, named, number};
