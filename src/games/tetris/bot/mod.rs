//! The built-in players, and what is built on them: opponents, hints, the coach and engine support.

mod actions;
pub mod arena;
pub mod coach;
mod drill;
mod habit;
mod hint;
mod opponent;
mod path;
mod simple;
mod solution;
mod strong;
pub mod tbp;
pub mod tuning;

pub use self::hint::Hint;
use std::sync::Arc;

use self::{
    actions::{simple_actions, strong_actions},
    habit::Habit,
    opponent::Opponent,
    simple::Aim,
};
use super::rules::{Action, Ranking, Scoring, Tetris};
use crate::core::{Autoplay, Bot, Seat};

/// The strong player's budget for a hint, the demo and a script's `best`.
const ADVICE_NODES: usize = 30_000;

impl Tetris {
    pub fn suggestion(&self, seat: Seat) -> Option<Hint> {
        let field = self.field_of(seat);
        if let Some(drill) = &field.drill {
            return drill::hint(drill, field);
        }
        match self.rules.puzzle() {
            Some(puzzle) => Some(solution::hint(self, puzzle, field)),
            None => strong::advice(field, ADVICE_NODES).map(|placement| Hint::of(placement, field)),
        }
    }
}

impl Autoplay for Tetris {
    fn advice(&self, seat: Seat) -> Vec<Action> {
        if let Some(drill) = &self.field_of(seat).drill {
            return drill::advice(drill, self.field_of(seat));
        }
        let aim = match (self.rules.ranking, self.rules.scoring) {
            (Ranking::Attack, _) | (Ranking::Points, Scoring::Modern) => Aim::Attack,
            _ => Aim::Survive,
        };
        match self.rules.puzzle() {
            Some(puzzle) => solution::advice(self, puzzle, self.field_of(seat)),
            None => simple_actions(self.field_of(seat), aim, Habit::NONE),
        }
    }

    fn best_advice(&self, seat: Seat) -> Vec<Action> {
        if self.rules.puzzle().is_some() || self.rules.drill().is_some() {
            self.advice(seat)
        } else {
            strong_actions(self.field_of(seat), ADVICE_NODES, Habit::NONE)
        }
    }

    fn opponent(&self) -> Option<Arc<dyn Bot<Self>>> {
        if self.rules.is_on_one_keyboard {
            return None;
        }
        Some(Arc::new(Opponent(self.start.opposition)))
    }
}

#[cfg(test)]
mod tests;
