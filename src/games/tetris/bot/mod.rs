//! The computer players, and all that is built on them.

pub mod arena;
pub mod coach;
mod opponent;
mod path;
mod simple;
mod solution;
mod strong;
pub mod tbp;
pub mod tuning;

use std::sync::Arc;

use self::{opponent::Opponent, path::Placement, simple::Aim};
use super::rules::{Action, Falling, Field, Ranking, Scoring, Step, Tetris};
use crate::core::{Autoplay, Bot, Seat};

/// The strong player's budget for a hint, the demo and a script's `best`.
const ADVICE_NODES: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Place { hold: bool, landed: Falling },
    Undo,
}

impl Hint {
    fn of(placement: Placement, field: &Field) -> Self {
        Self::Place { hold: placement.needs_a_hold(field), landed: placement.landed }
    }
}

fn taps(steps: impl IntoIterator<Item = Step>) -> Vec<Action> {
    steps.into_iter().map(Action::Tap).collect()
}

fn simple_actions(field: &Field, aim: Aim) -> Vec<Action> {
    taps(simple::plan(field, aim).into_iter().flat_map(simple::Plan::steps))
}

fn strong_actions(field: &Field, budget: usize) -> Vec<Action> {
    let steps = strong::plan(field, budget).and_then(|plan| plan.line[0].steps(field));
    taps(steps.unwrap_or_else(|| field.falling().map(|_| Step::Hard).into_iter().collect()))
}

impl Tetris {
    pub fn suggestion(&self, seat: Seat) -> Option<Hint> {
        let field = self.field_of(seat);
        match self.rules.puzzle() {
            Some(puzzle) => Some(solution::hint(self, puzzle, field)),
            None => strong::advice(field, ADVICE_NODES).map(|placement| Hint::of(placement, field)),
        }
    }
}

impl Autoplay for Tetris {
    fn advice(&self, seat: Seat) -> Vec<Action> {
        let aim = match (self.rules.ranking, self.rules.scoring) {
            (Ranking::Attack, _) | (Ranking::Points, Scoring::Modern) => Aim::Attack,
            _ => Aim::Survive,
        };
        match self.rules.puzzle() {
            Some(puzzle) => solution::advice(self, puzzle, self.field_of(seat)),
            None => simple_actions(self.field_of(seat), aim),
        }
    }

    fn best_advice(&self, seat: Seat) -> Vec<Action> {
        if self.rules.puzzle().is_some() {
            self.advice(seat)
        } else {
            strong_actions(self.field_of(seat), ADVICE_NODES)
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
