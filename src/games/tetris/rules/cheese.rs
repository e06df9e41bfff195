//! The garbage of solo games. Each row has one hole, never in the same column as the row before.

use super::{Board, Goal, WIDTH};
use crate::core::{Chance, Millis};

/// A cheese race has at most this many rows on the field at once.
const MOST_ROWS_IN_VIEW: u32 = 10;
const FIRST_WAIT: Millis = 4000;
/// Survival's rows rise twice as fast after this many rows, three times as fast after twice as many, and so on.
const ROWS_TO_DOUBLE: Millis = 40;
const SHORTEST_WAIT: Millis = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cheese {
    pub dug: u32,
    /// When the next row rises in Survival.
    pub due: Option<Millis>,
    /// How many cheese rows are on the field. They are always its lowest rows.
    pub on_field: u32,
    last_hole: u32,
    holes: Chance,
}

impl Cheese {
    pub fn new(seed: u64, goal: Goal) -> Self {
        let mut holes = Chance::new(seed, 3);
        let due = (goal == Goal::Survival).then_some(FIRST_WAIT);
        Self { dug: 0, due, on_field: 0, last_hole: holes.below(WIDTH as u32), holes }
    }

    /// The time between two rows in Survival.
    pub fn wait(&self) -> Millis {
        (FIRST_WAIT * ROWS_TO_DOUBLE / (ROWS_TO_DOUBLE + Millis::from(self.dug + self.on_field))).max(SHORTEST_WAIT)
    }

    /// Counts as dug the rows that are about to be cleared, or that an item has removed.
    pub fn dig(&mut self, board: &Board) {
        let rows = (0..self.on_field as i32).take(board.stack().len());
        let left = rows.filter(|y| !board.is_full(*y)).count() as u32;
        self.dug += self.on_field - left;
        self.on_field = left;
    }

    pub fn is_in_view(&self) -> bool {
        self.on_field > 0
    }

    /// Refills the field with cheese, in a race of `rows` rows. Returns false if the stack has no room to rise.
    pub fn top_up(&mut self, board: &mut Board, rows: u32) -> bool {
        (self.on_field..(rows - self.dug).min(MOST_ROWS_IN_VIEW)).all(|_| self.raise(board))
    }

    pub fn raise(&mut self, board: &mut Board) -> bool {
        self.last_hole = (self.last_hole + 1 + self.holes.below(WIDTH as u32 - 1)) % WIDTH as u32;
        self.on_field += 1;
        board.raise(self.last_hole)
    }
}
