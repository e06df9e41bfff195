//! The coach, which compares each placement of a game with the strong player's, and keeps the worst mistakes.

mod lines;
#[cfg(test)]
mod tests;
mod verdict;

use std::{collections::VecDeque, sync::Arc};

pub use self::{
    lines::{Frame, Mistake},
    verdict::{Flaw, Verdict},
};
use super::path::Placement;
use crate::{
    core::{Seat, Stepper},
    games::tetris::rules::{Field, Landing, Tetris},
};

const MISTAKES_KEPT: usize = 5;
const HIGH_STACK: usize = 10;
/// The highest cost that is not a mistake, in thousandths of a row. Two searches can differ by this much.
const NEGLIGIBLE: i32 = 600;

pub struct Coach {
    pub stepper: Stepper<Tetris>,
    pub judged: u32,
    pub sound: u32,
    /// The worst mistakes, costliest first.
    pub mistakes: Vec<Arc<Mistake>>,
    seat: Seat,
    /// The field as the next piece appears. It is simulated, because buffered keys move a piece as soon as it appears.
    before: Field,
    landings: VecDeque<Landing>,
    /// The turn at which the stack became high, if it still is.
    high_since: Option<u32>,
}

impl Coach {
    pub fn new(stepper: Stepper<Tetris>, seat: Seat) -> Self {
        let before = stepper.run.game().field_of(seat).clone();
        Self {
            stepper,
            judged: 0,
            sound: 0,
            mistakes: Vec::new(),
            seat,
            before,
            landings: VecDeque::new(),
            high_since: None,
        }
    }

    /// Judges one placement. Returns false once there is none left.
    pub fn judge_next(&mut self) -> bool {
        let Some(played) = self.next_placement() else {
            (0..lines::STEPS).for_each(|_| self.extend_lines(None));
            return false;
        };
        let frame = Frame { field: self.before.clone(), played: Some(played) };
        self.before = frame.played_out().field;
        self.extend_lines(Some(&frame));
        self.judged += 1;
        let is_high = frame.field.board.stack().len() > HIGH_STACK;
        if is_high {
            self.high_since.get_or_insert(frame.field.turn);
        } else {
            self.high_since = None;
        }
        match Verdict::on(&frame.field, played) {
            Some(verdict) if verdict.cost > NEGLIGIBLE => self.keep(Mistake::new(verdict, frame)),
            _ => self.sound += 1,
        }
        true
    }

    /// Keeps only the worst mistake of each spell near the top, where all are costly and would crowd out the rest.
    fn keep(&mut self, mistake: Mistake) {
        let is_of_this_spell =
            |kept: &Arc<Mistake>| self.high_since.is_some_and(|turn| kept.actual[0].field.turn >= turn);
        if let Some(rival) = self.mistakes.iter().position(is_of_this_spell) {
            if self.mistakes[rival].verdict.cost >= mistake.verdict.cost {
                return;
            }
            self.mistakes.remove(rival);
        }
        let place = self.mistakes.partition_point(|kept| kept.verdict.cost >= mistake.verdict.cost);
        self.mistakes.insert(place, Arc::new(mistake));
        self.mistakes.truncate(MISTAKES_KEPT);
    }

    fn next_placement(&mut self) -> Option<Placement> {
        while self.landings.is_empty() {
            self.sync_with_game();
            self.landings.extend(self.stepper.step()?.iter().filter_map(|event| event.landing_of(self.seat)));
        }
        self.landings.pop_front().map(|landing| Placement { landed: landing.piece, spin: landing.spin })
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

    fn extend_lines(&mut self, turn: Option<&Frame>) {
        for mistake in self.mistakes.iter_mut().filter(|mistake| mistake.is_open()) {
            Arc::make_mut(mistake).extend(turn);
        }
    }
}
