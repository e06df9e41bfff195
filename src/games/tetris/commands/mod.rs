//! Tetris's own commands.

mod bot;
mod contest;
pub mod review;
mod solve;
mod tune;

use super::{bot::tbp, options};
use crate::interface::command::{BotFlag, GameCommand};

pub const COMMANDS: &[GameCommand] = &[
    GameCommand {
        name: "solve",
        about: "Count the orders of Tetris pieces that make a perfect clear",
        arguments: solve::arguments,
        run: solve::run,
    },
    GameCommand {
        name: "bot",
        about: "Be a Tetris Bot Protocol engine, on stdin and stdout",
        arguments: bot::arguments,
        run: bot::run,
    },
    GameCommand {
        name: "match",
        about: "Play two Tetris engines against each other",
        arguments: contest::arguments,
        run: contest::run,
    },
    GameCommand {
        name: "tune",
        about: "Tune the Tetris engine's weights by self-play",
        arguments: tune::arguments,
        run: tune::run,
    },
];

pub const BOT_FLAG: BotFlag = BotFlag {
    help: "A Tetris Bot Protocol engine as the opponent in versus (not ranked)",
    // An engine has a strength of its own.
    conflicts_with: "difficulty",
    option: options::ENGINE,
    ask_name: tbp::engine_name,
};
