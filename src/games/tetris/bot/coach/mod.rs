//! The coach: it sets each placement of a game against the strong player's, and keeps the worst.

#[cfg(test)]
mod tests;
mod verdict;

use std::sync::Arc;

pub use self::verdict::{Flaw, Verdict};
use super::{ADVICE_NODES, Hint, path::Placement, strong};
use crate::{
    engine::{Seat, Walk},
    games::tetris::rules::{Action, Field, Step, Tetris},
};

const MISTAKES_KEPT: usize = 5;
/// Positions shown of each line, from the mistake on.
const STEPS: usize = 7;
/// In thousandths of a row. Two searches of one move can differ by nearly this much.
const NEGLIGIBLE: i32 = 600;

/// A position, and what was played in it.
#[derive(Clone)]
pub struct Frame {
    pub field: Field,
    pub played: Option<Hint>,
}

#[derive(Clone)]
pub struct Blunder {
    pub verdict: Verdict,
    /// How the game went on. Neither line is ever empty.
    pub actual: Vec<Frame>,
    /// How the strong player goes on.
    pub better: Vec<Frame>,
}

pub struct Reviewer {
    pub walk: Walk<Tetris>,
    pub judged: u32,
    pub sound: u32,
    /// The costliest first.
    pub blunders: Vec<Arc<Blunder>>,
    seat: Seat,
}

impl Frame {
    pub fn holes(&self) -> i32 {
        strong::Grid::of(&self.field.board).hole_count()
    }
}

impl Reviewer {
    pub fn new(walk: Walk<Tetris>, seat: Seat) -> Self {
        Self { walk, judged: 0, sound: 0, blunders: Vec::new(), seat }
    }

    /// False once there is no placement left.
    pub fn judge_next(&mut self) -> bool {
        let Some((field, played)) = self.next_turn() else {
            self.extend_lines(&Frame { field: self.field().clone(), played: None });
            return false;
        };
        let frame = Frame { played: Some(Hint::of(played, &field)), field };
        self.extend_lines(&frame);
        self.judged += 1;
        match Verdict::on(&frame.field, played).filter(|verdict| verdict.cost > NEGLIGIBLE) {
            Some(verdict) => self.keep(verdict, frame),
            None => self.sound += 1,
        }
        true
    }

    fn field(&self) -> &Field {
        self.walk.run.game().field_of(self.seat)
    }

    /// The field as a piece appeared, and where that piece went.
    fn next_turn(&mut self) -> Option<(Field, Placement)> {
        let mut before: Option<Field> = None;
        loop {
            let field = self.field();
            // An undo or a new round begins another turn, and a flood moves the board under the piece.
            let is_stale = |before: &Field| before.turn != field.turn || before.board != field.board;
            if field.falling().is_some() && before.as_ref().is_none_or(is_stale) {
                before = Some(field.clone());
            }
            let landing = self.walk.step()?.iter().find_map(|event| event.landing_of(self.seat));
            if let Some(landing) = landing
                && let Some(field) = before.take()
            {
                return Some((field, Placement { landed: landing.piece, spin: landing.spin }));
            }
        }
    }

    fn extend_lines(&mut self, frame: &Frame) {
        for blunder in self.blunders.iter_mut().filter(|blunder| blunder.actual.len() < STEPS) {
            Arc::make_mut(blunder).actual.push(frame.clone());
        }
    }

    fn keep(&mut self, verdict: Verdict, frame: Frame) {
        let place = self.blunders.partition_point(|kept| kept.verdict.cost >= verdict.cost);
        if place < MISTAKES_KEPT {
            let better = better_line(frame.field.clone(), verdict.better);
            self.blunders.insert(place, Arc::new(Blunder { verdict, actual: vec![frame], better }));
            self.blunders.truncate(MISTAKES_KEPT);
        }
    }
}

/// It thinks afresh at each piece, since garbage may rise and more of the queue comes into view.
fn better_line(mut field: Field, first: Placement) -> Vec<Frame> {
    // The player's keys stay with the player.
    field.repeat.held().collect::<Vec<Step>>().into_iter().for_each(|key| field.apply(Action::Release(key)));
    let mut frames = Vec::new();
    let mut next = Some(first);
    while let Some(placement) = next.filter(|_| frames.len() < STEPS) {
        frames.push(Frame { field: field.clone(), played: Some(Hint::of(placement, &field)) });
        placement.steps(&field).into_iter().flatten().for_each(|step| field.apply(Action::Tap(step)));
        field.wait_out_effects();
        next = strong::plan(&field, ADVICE_NODES / 4).map(|plan| plan.line[0]);
    }
    frames.extend((frames.len() < STEPS).then_some(Frame { field, played: None }));
    frames
}
