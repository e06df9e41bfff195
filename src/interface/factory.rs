//! A game's type, erased so that the modes of all games fit in one list.

use std::any::TypeId;

use super::{
    console::{self, Console, Scriptable},
    decisions::{RecordPosition, decisions},
    demo,
    live::{Features, Live},
    live_game::LiveGame,
    option::OptionInfo,
    policy::{Policy, Survey},
};
use crate::core::{Millis, Move, Setup, SetupError};

type Start<T> = fn(&Setup) -> Result<Box<T>, SetupError>;

pub struct Factory {
    pub is_real_time: bool,
    /// The game implements `TurnBased`, and so can be played in plain mode.
    pub has_turns: bool,
    pub can_give_up: bool,
    /// The script commands, for help.
    pub commands: &'static str,
    pub policies: &'static [Policy],
    pub survey: Option<Survey>,
    game_type: fn() -> TypeId,
    versions: fn(&str) -> Vec<u32>,
    options: fn() -> Vec<&'static OptionInfo>,
    start: Start<dyn LiveGame>,
    start_demo: Start<dyn LiveGame>,
    start_console: Start<dyn Console>,
    decisions: fn(&Setup, &[Move], Millis) -> Vec<RecordPosition>,
}

impl Factory {
    pub const fn of<G: Features + Scriptable>() -> Self {
        Self {
            is_real_time: G::REAL_TIME.is_some(),
            has_turns: G::TURNS.is_some(),
            can_give_up: G::RESIGNATION.is_some(),
            commands: G::COMMANDS,
            policies: G::POLICIES,
            survey: G::SURVEY,
            game_type: TypeId::of::<G>,
            versions: versions::<G>,
            options: || G::OPTIONS.iter().map(|option| &option.info).collect(),
            start: |setup| Ok(Box::new(Live::<G>::start(setup)?)),
            start_demo: |setup| Ok(Box::new(demo::start::<G>(setup)?)),
            start_console: console::start::<G>,
            decisions: decision_positions::<G>,
        }
    }

    pub(super) fn game_type(&self) -> TypeId {
        (self.game_type)()
    }

    pub(super) fn versions(&self, mode: &str) -> Vec<u32> {
        (self.versions)(mode)
    }

    pub(super) fn options(&self) -> Vec<&'static OptionInfo> {
        (self.options)()
    }

    pub(super) fn start(&self, setup: &Setup) -> Result<Box<dyn LiveGame>, SetupError> {
        (self.start)(setup)
    }

    pub(super) fn start_demo(&self, setup: &Setup) -> Result<Box<dyn LiveGame>, SetupError> {
        (self.start_demo)(setup)
    }

    pub(super) fn start_console(&self, setup: &Setup) -> Result<Box<dyn Console>, SetupError> {
        (self.start_console)(setup)
    }

    /// Where each of the player's decisions begins in a record.
    pub fn decisions(&self, setup: &Setup, moves: &[Move], clock: Millis) -> Vec<RecordPosition> {
        (self.decisions)(setup, moves, clock)
    }
}

fn versions<G: Features>(mode: &str) -> Vec<u32> {
    G::PRESETS.iter().filter(|preset| preset.mode == mode).map(|preset| preset.version).collect()
}

fn decision_positions<G: Features>(setup: &Setup, moves: &[Move], clock: Millis) -> Vec<RecordPosition> {
    let Ok(game) = G::start(setup) else { return Vec::new() };
    decisions(&game, setup.seating.own, moves, clock, |_| false).into_iter().map(|decision| decision.position).collect()
}
