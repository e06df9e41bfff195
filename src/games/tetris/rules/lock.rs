//! The lock delay.

use super::Timing;
use crate::engine::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockDelay {
    /// Set while the piece rests.
    pub due: Option<Millis>,
    /// Kept while the piece is in the air, so that kicking it upward cannot win time without end.
    left: Millis,
    delay: Millis,
    restarts_left: u8,
    lowest_row: i32,
}

impl LockDelay {
    pub fn new(timing: Timing) -> Self {
        Self {
            due: None,
            left: timing.lock_delay,
            delay: timing.lock_delay,
            restarts_left: timing.lock_restarts,
            lowest_row: i32::MAX,
        }
    }

    /// Follows the piece to a new place. `steered` tells a move or turn from a fall.
    pub fn moved(&mut self, now: Millis, row: i32, resting: bool, steered: bool) {
        if let Some(due) = self.due {
            self.left = due - now;
            if steered && self.restarts_left > 0 {
                self.restarts_left -= 1;
                self.left = self.delay;
            }
        }
        if row < self.lowest_row {
            self.lowest_row = row;
            self.left = self.delay;
        }
        self.due = resting.then_some(now + self.left);
    }
}
