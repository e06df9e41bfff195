//! A mistake, and two lines of play from it: the actual one and a better one.

use super::Verdict;
use crate::games::tetris::{
    bot::{ADVICE_NODES, Hint, path::Placement, strong},
    rules::{Action, Field, Step},
};

/// How many positions of each line are shown, starting at the mistake.
pub const STEPS: usize = 6;

/// A position, and the placement played in it. A frame with no placement ends its line.
#[derive(Clone)]
pub struct Frame {
    pub field: Field,
    pub(super) played: Option<Placement>,
}

#[derive(Clone)]
pub struct Mistake {
    pub verdict: Verdict,
    /// How the game went on. Neither line is ever empty.
    pub actual: Vec<Frame>,
    /// How the strong player goes on, under the same attacks.
    pub better: Vec<Frame>,
}

impl Frame {
    pub fn hint(&self) -> Option<Hint> {
        self.played.map(|placement| Hint::of(placement, &self.field))
    }

    pub fn holes(&self) -> i32 {
        strong::Grid::of(&self.field.board).hole_count()
    }

    pub fn played_out(&self) -> Self {
        Self { field: self.after().unwrap_or_else(|| self.field.clone()), played: None }
    }

    /// The field as the next piece appears.
    pub(super) fn after(&self) -> Option<Field> {
        let placement = self.played?;
        let mut field = self.field.clone();
        let held: Vec<Step> = field.repeat.held().collect();
        for key in held {
            field.apply(Action::Release(key));
        }
        for step in placement.steps(&field)? {
            field.apply(Action::Tap(step));
        }
        field.wait_out_effects();
        Some(field)
    }
}

fn next_field(line: &[Frame]) -> Option<Field> {
    if line.len() >= STEPS {
        return None;
    }
    line.last()?.after()
}

impl Mistake {
    pub(super) fn new(verdict: Verdict, frame: Frame) -> Self {
        let better = Frame { played: Some(verdict.better), ..frame.clone() };
        Self { verdict, actual: vec![frame], better: vec![better] }
    }

    pub(super) fn is_open(&self) -> bool {
        [&self.actual, &self.better].iter().any(|line| line.len() < STEPS && line[line.len() - 1].played.is_some())
    }

    /// Adds a position to each line, given the game's next turn if it had one.
    pub(super) fn extend(&mut self, turn: Option<&Frame>) {
        let mut attack = 0;
        if let Some(field) = next_field(&self.actual) {
            // An undo or a new round ends the line.
            let turn = turn.filter(|turn| turn.field.tally.placed == field.tally.placed);
            attack = turn.map_or(0, |turn| turn.field.garbage.received.saturating_sub(field.garbage.received));
            self.actual.push(turn.cloned().unwrap_or(Frame { field, played: None }));
        }
        if let Some(mut field) = next_field(&self.better) {
            field.garbage.receive(attack);
            // The strong player searches again, because more of the queue has come into view.
            let played = strong::advice(&field, ADVICE_NODES / 4);
            self.better.push(Frame { field, played });
        }
    }
}
