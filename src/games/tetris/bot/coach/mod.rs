//! The coach: it sets each placement of a game against the strong player's, and keeps the worst.

mod lines;
#[cfg(test)]
mod tests;
mod verdict;

use std::{collections::VecDeque, sync::Arc};

pub use self::{
    lines::{Blunder, Frame},
    verdict::{Flaw, Verdict},
};
use super::path::Placement;
use crate::{
    engine::{Seat, Walk},
    games::tetris::rules::{Field, Landing, Tetris},
};

const MISTAKES_KEPT: usize = 5;
/// In thousandths of a row. A smaller cost is within what two searches differ by.
const NEGLIGIBLE: i32 = 600;

pub struct Reviewer {
    pub walk: Walk<Tetris>,
    pub judged: u32,
    pub sound: u32,
    /// The costliest first.
    pub blunders: Vec<Arc<Blunder>>,
    seat: Seat,
    /// The field as the next piece appears. It is worked out, since keys that were pressed ahead leave no such moment.
    before: Field,
    landings: VecDeque<Landing>,
}

impl Reviewer {
    pub fn new(walk: Walk<Tetris>, seat: Seat) -> Self {
        let before = walk.run.game().field_of(seat).clone();
        Self { walk, judged: 0, sound: 0, blunders: Vec::new(), seat, before, landings: VecDeque::new() }
    }

    /// False once there is no placement left.
    pub fn judge_next(&mut self) -> bool {
        let Some(played) = self.next_placement() else {
            (0..lines::STEPS).for_each(|_| self.extend_lines(None));
            return false;
        };
        let frame = Frame { field: self.before.clone(), played: Some(played) };
        self.before = frame.after().unwrap_or_else(|| frame.field.clone());
        self.extend_lines(Some(&frame));
        self.judged += 1;
        match Verdict::on(&frame.field, played).filter(|verdict| verdict.cost > NEGLIGIBLE) {
            Some(verdict) => {
                let place = self.blunders.partition_point(|kept| kept.verdict.cost >= verdict.cost);
                self.blunders.insert(place, Arc::new(Blunder::new(verdict, frame)));
                self.blunders.truncate(MISTAKES_KEPT);
            }
            None => self.sound += 1,
        }
        true
    }

    fn next_placement(&mut self) -> Option<Placement> {
        while self.landings.is_empty() {
            self.keep_up();
            self.landings.extend(self.walk.step()?.iter().filter_map(|event| event.landing_of(self.seat)));
        }
        self.landings.pop_front().map(|landing| Placement { landed: landing.piece, spin: landing.spin })
    }

    /// Takes in what cannot be worked out: an attack, a flood, an undo or a new round.
    fn keep_up(&mut self) {
        let (field, before) = (self.walk.run.game().field_of(self.seat), &mut self.before);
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
        for blunder in self.blunders.iter_mut().filter(|blunder| blunder.is_open()) {
            Arc::make_mut(blunder).extend(turn);
        }
    }
}
