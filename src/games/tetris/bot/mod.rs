//! The computer player: the hint, `auto`, the demo and the opponent in versus.

mod path;
mod simple;
mod solution;
mod strong;

use std::sync::Arc;

use simple::{Aim, Plan};

use super::rules::{Action, Difficulty, Falling, Ranking, Scoring, Tetris, read_difficulty};
use crate::engine::{Bot, Computer, Game, Millis, Seat, Setup, SetupError, one_beat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Place { hold: bool, landed: Falling },
    Undo,
}

/// It steers on one beat and drops on the next.
struct Opponent {
    strength: Difficulty,
    beat: Millis,
    aim: Aim,
}

impl Opponent {
    fn new(strength: Difficulty) -> Self {
        let (beat, aim) = match strength {
            Difficulty::Easy => (900, Aim::Survive),
            Difficulty::Normal => (550, Aim::Attack),
            Difficulty::Hard => (250, Aim::Attack),
        };
        Self { strength, beat, aim }
    }
}

impl Bot<Tetris> for Opponent {
    fn id(&self) -> &'static str {
        self.strength.into()
    }

    fn due(&self, game: &Tetris, seat: Seat, acted_at: Millis) -> Option<Millis> {
        let field = game.field_of(seat);
        let ready = match game.rounds.resumes_at {
            Some(next_round) => next_round,
            None if field.falling().is_some() => game.now(),
            None => field.due()?,
        };
        (!game.is_over()).then_some(ready.max(acted_at + self.beat))
    }

    fn think(&self, game: &Tetris, seat: Seat) -> Vec<Action> {
        one_beat(actions(simple::plan(game.field_of(seat), self.aim)))
    }
}

fn actions(plan: Option<Plan>) -> Vec<Action> {
    plan.into_iter().flat_map(Plan::steps).map(Action::Tap).collect()
}

impl Tetris {
    pub fn suggestion(&self, seat: Seat) -> Option<Hint> {
        match self.rules.puzzle() {
            Some(puzzle) => Some(solution::hint(self, puzzle, self.field_of(seat))),
            None => self.plan(seat).map(|plan| Hint::Place { hold: plan.hold, landed: plan.placement.landed }),
        }
    }

    fn plan(&self, seat: Seat) -> Option<Plan> {
        let aim = match (self.rules.ranking, self.rules.scoring) {
            (Ranking::Attack, _) | (Ranking::Points, Scoring::Modern) => Aim::Attack,
            _ => Aim::Survive,
        };
        simple::plan(self.field_of(seat), aim)
    }
}

impl Computer for Tetris {
    fn advice(&self, seat: Seat) -> Vec<Action> {
        match self.rules.puzzle() {
            Some(puzzle) => solution::advice(self, puzzle, self.field_of(seat)),
            None => actions(self.plan(seat)),
        }
    }

    fn opponent(setup: &Setup) -> Result<Option<Arc<dyn Bot<Self>>>, SetupError> {
        let opponent: Arc<dyn Bot<Self>> = Arc::new(Opponent::new(read_difficulty(setup)?));
        Ok((!setup.preset(Self::PRESETS)?.is_on_one_keyboard).then_some(opponent))
    }
}

#[cfg(test)]
mod tests;
