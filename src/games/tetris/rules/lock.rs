//! The lock delay.

use crate::engine::Millis;

const DELAY: Millis = 500;
const MOST_RESTARTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockDelay {
    /// Set while the piece rests.
    pub due: Option<Millis>,
    /// Kept while the piece is in the air, so that kicking it upward cannot win time without end.
    left: Millis,
    restarts: u8,
    lowest_row: i32,
}

impl LockDelay {
    pub fn new() -> Self {
        Self { due: None, left: DELAY, restarts: 0, lowest_row: i32::MAX }
    }

    /// Follows the piece to a new place. `steered` tells a move or turn from a fall.
    pub fn moved(&mut self, now: Millis, row: i32, resting: bool, steered: bool) {
        if let Some(due) = self.due {
            self.left = due - now;
            if steered && self.restarts < MOST_RESTARTS {
                self.restarts += 1;
                self.left = DELAY;
            }
        }
        if row < self.lowest_row {
            self.lowest_row = row;
            self.left = DELAY;
        }
        self.due = resting.then_some(now + self.left);
    }
}
