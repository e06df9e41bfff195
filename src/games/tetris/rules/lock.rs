//! The lock delay.

use super::Rules;
use crate::core::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockDelay {
    /// When the piece locks, if it is resting.
    pub due: Option<Millis>,
    /// The delay that remains. It is kept while the piece is in the air, so that upward kicks cannot stall forever.
    left: Millis,
    restarts_left: u8,
    lowest_row: i32,
}

impl LockDelay {
    pub fn new(Rules { timing, .. }: &Rules) -> Self {
        Self { due: None, left: timing.lock_delay, restarts_left: timing.lock_restarts, lowest_row: i32::MAX }
    }

    /// Whether the piece is resting, and a move would still restart the delay.
    pub fn can_restart(&self) -> bool {
        self.due.is_some() && self.restarts_left > 0
    }

    /// Updates the delay after the piece has moved. `steered` is true for a shift or a turn, and false for a fall.
    pub fn moved(&mut self, rules: &Rules, now: Millis, row: i32, resting: bool, steered: bool) {
        if steered && self.can_restart() {
            self.restarts_left -= 1;
            self.left = rules.timing.lock_delay;
        } else if let Some(due) = self.due {
            self.left = due - now;
        }
        if row < self.lowest_row {
            self.lowest_row = row;
            self.left = rules.timing.lock_delay;
            if rules.feel.refills_restarts {
                self.restarts_left = rules.timing.lock_restarts;
            }
        }
        self.due = resting.then_some(now + self.left);
    }
}
