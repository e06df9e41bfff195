//! A recorded game as the coach reads it: one turn for each piece that was placed.

use std::collections::VecDeque;

use crate::{
    core::{Millis, Seat, Stepper},
    games::tetris::{
        bot::{Hint, path::Placement, strong::Grid},
        rules::{Action, Falling, Field, Landing, Step, Tetris},
    },
};

/// A position, and the placement that is played in it.
#[derive(Clone)]
pub struct Turn {
    /// The field as the piece appears.
    pub before: Field,
    pub(super) played: Placement,
    /// The field as the next piece appears.
    pub after: Field,
}

pub struct Turns {
    pub stepper: Stepper<Tetris>,
    seat: Seat,
    /// The field as the next piece appears. It is simulated, because buffered keys move a piece as soon as it appears.
    before: Field,
    landings: VecDeque<Landing>,
}

impl Turn {
    pub(super) fn new(before: Field, played: Placement) -> Self {
        let mut after = before.clone();
        let held: Vec<Step> = after.repeat.held().collect();
        for key in held {
            after.apply(Action::Release(key));
        }
        for step in played.steps(&after).unwrap_or_default() {
            after.apply(Action::Tap(step));
        }
        after.wait_out_effects();
        Self { before, played, after }
    }

    pub fn hint(&self) -> Hint {
        Hint::of(self.played, &self.before)
    }

    pub fn landed(&self) -> Falling {
        self.played.landed
    }

    pub fn rows_cleared(&self) -> u32 {
        self.after.stats.lines - self.before.stats.lines
    }

    /// Whether `next` is the game's next piece, with no undo and no new round in between.
    pub fn is_followed_by(&self, next: &Self) -> bool {
        next.before.tally.placed == self.before.tally.placed + 1
    }

    /// Whether `next` is played on what this turn's piece left, with no garbage risen and no item's effect.
    pub(super) fn leads_straight_to(&self, next: &Self) -> bool {
        self.is_followed_by(next) && self.before.board.after(self.played.landed) == next.before.board
    }
}

pub fn holes(field: &Field) -> i32 {
    Grid::of(&field.board).hole_count()
}

impl Turns {
    pub fn new(stepper: Stepper<Tetris>, seat: Seat) -> Self {
        let before = stepper.run.game().field_of(seat).clone();
        Self { stepper, seat, before, landings: VecDeque::new() }
    }

    /// The player's mean time for a piece, over the turns that have been read.
    pub fn piece_time(&self) -> Millis {
        let stats = &self.stepper.run.game().field_of(self.seat).stats;
        stats.last_lock / Millis::from(stats.pieces.max(1))
    }

    /// Copies from the real game what cannot be simulated: an attack, a rising row, an undo or a new round.
    fn sync_with_game(&mut self) {
        let field = self.stepper.run.game().field_of(self.seat);
        let before = &mut self.before;
        if field.falling().is_none() {
            return;
        }
        if before.turn != field.turn || before.board != field.board || (before.hold != field.hold && !field.hold_used) {
            before.clone_from(field);
        } else if before.garbage != field.garbage {
            before.garbage = field.garbage.clone();
        }
    }
}

impl Iterator for Turns {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        while self.landings.is_empty() {
            self.sync_with_game();
            self.landings.extend(self.stepper.step()?.iter().filter_map(|event| event.landing_of(self.seat)));
        }
        let landing = self.landings.pop_front()?;
        let turn = Turn::new(self.before.clone(), Placement { landed: landing.piece, spin: landing.spin });
        self.before = turn.after.clone();
        Some(turn)
    }
}
