//! The built-in opponent in versus: which player each strength uses, and how fast it plays.

use super::{
    actions::{simple_actions, strong_actions},
    habit::Habit,
    simple::Aim,
};
use crate::{
    core::{Bot, Effort, Game, Millis, Seat, all_but_the_last},
    games::tetris::rules::{Action, Opposition, Pace, Strength, Tetris},
};

const EXPERT_NODES: usize = 1_500;
const MASTER_NODES: usize = 20_000;

/// An opponent with a pace places each piece at once. Otherwise it steers on one beat and drops on the next.
pub struct Opponent(pub Opposition);

/// When a bot that acts every `period` has its next turn.
pub fn next_turn(game: &Tetris, seat: Seat, acted_at: Millis, period: Millis) -> Option<Millis> {
    if game.is_over() {
        return None;
    }
    let field = game.field_of(seat);
    let ready = match game.rounds.resumes_at {
        Some(next_round) => next_round,
        None if field.falling().is_some() => game.now(),
        None => field.due()?,
    };
    Some(ready.max(acted_at + period))
}

impl Opponent {
    /// The time between two turns.
    fn period(&self) -> Millis {
        let beat = match self.0.strength {
            Strength::Easy => 900,
            Strength::Normal => 550,
            _ => 250,
        };
        self.0.pace().map_or(beat, Pace::period)
    }

    /// The search budget, or `None` for the simple player.
    fn nodes(&self) -> Option<usize> {
        match self.0.strength {
            // The strong player stands in for an engine that is not running.
            _ if self.0.is_engine => Some(MASTER_NODES),
            Strength::Easy | Strength::Normal | Strength::Hard => None,
            Strength::Expert => Some(EXPERT_NODES),
            Strength::Master => Some(MASTER_NODES),
        }
    }
}

impl Bot<Tetris> for Opponent {
    fn id(&self) -> &'static str {
        if self.0.is_engine { "engine" } else { self.0.strength.into() }
    }

    /// A stand-in for an engine made only some of the moves, so the game cannot be repeated.
    fn is_repeatable(&self) -> bool {
        !self.0.is_engine
    }

    fn due(&self, game: &Tetris, seat: Seat, acted_at: Millis) -> Option<Millis> {
        next_turn(game, seat, acted_at, self.period())
    }

    fn think(&self, game: &Tetris, seat: Seat) -> Vec<Action> {
        let field = game.field_of(seat);
        let number = seat.index().saturating_sub(self.0.people);
        let habit = if game.rules.bots_have_habits { Habit::of_bot(number) } else { Habit::NONE };
        let actions = match self.nodes() {
            Some(nodes) => strong_actions(field, nodes, habit),
            None if self.0.strength == Strength::Easy => simple_actions(field, Aim::Survive, habit),
            None => simple_actions(field, Aim::Attack, habit),
        };
        if self.0.pace().is_some() { actions } else { all_but_the_last(actions) }
    }

    fn effort(&self) -> Effort {
        self.nodes().map_or(Effort::Trivial, |nodes| Effort::Search { positions: nodes as u64, every: self.period() })
    }
}
