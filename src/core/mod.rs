//! What all games have in common: pure rules, seeded chance, and a record that can be played again.

mod bots;
mod chance;
pub mod content;
mod game;
pub mod ladder;
mod lineup;
pub mod nickname;
mod parse;
mod preset;
pub mod replay;
mod run;
mod seat;
mod seating;
mod setup;
mod stepper;

pub use bots::{Autoplay, Bot, BotTurn, Bots, Effort, all_but_the_last};
pub use chance::Chance;
pub use game::{Find, Game, Millis, Outcome, earliest, rank};
pub use lineup::{Lineup, Occupant};
pub use parse::{list, named, number};
pub use preset::Preset;
pub use run::{MAX_MOVES, Move, MoveError, Run};
pub use seat::Seat;
pub use seating::Seating;
pub use setup::{Setup, SetupError};
pub use stepper::Stepper;
