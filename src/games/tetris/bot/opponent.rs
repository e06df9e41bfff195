//! The computer in versus: who plays at each strength, and how fast.

use super::{simple::Aim, simple_actions, strong_actions};
use crate::{
    engine::{Bot, Game, Millis, Seat, one_beat},
    games::tetris::rules::{Action, Opposition, Pace, Strength, Tetris},
};

const EXPERT_NODES: usize = 1_500;
const MASTER_NODES: usize = 20_000;

/// At a pace it places a piece all at once. Otherwise it steers on one beat and drops on the next.
pub struct Opponent(pub Opposition);

/// When a player that takes `period` for each turn has its next.
pub fn next_turn(game: &Tetris, seat: Seat, acted_at: Millis, period: Millis) -> Option<Millis> {
    let field = game.field_of(seat);
    let ready = match game.rounds.resumes_at {
        Some(next_round) => next_round,
        None if field.falling().is_some() => game.now(),
        None => field.due()?,
    };
    (!game.is_over()).then_some(ready.max(acted_at + period))
}

impl Bot<Tetris> for Opponent {
    fn id(&self) -> &'static str {
        self.0.strength.into()
    }

    fn due(&self, game: &Tetris, seat: Seat, acted_at: Millis) -> Option<Millis> {
        let beat = match self.0.strength {
            Strength::Easy => 900,
            Strength::Normal => 550,
            _ => 250,
        };
        next_turn(game, seat, acted_at, self.0.pace().map_or(beat, Pace::period))
    }

    fn think(&self, game: &Tetris, seat: Seat) -> Vec<Action> {
        let field = game.field_of(seat);
        let actions = match self.0.strength {
            // It stands in for an engine that is not running.
            _ if self.0.is_engine => strong_actions(field, MASTER_NODES),
            Strength::Easy => simple_actions(field, Aim::Survive),
            Strength::Normal | Strength::Hard => simple_actions(field, Aim::Attack),
            Strength::Expert => strong_actions(field, EXPERT_NODES),
            Strength::Master => strong_actions(field, MASTER_NODES),
        };
        if self.0.pace().is_some() { actions } else { one_beat(actions) }
    }
}
