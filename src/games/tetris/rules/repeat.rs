//! Held keys. They are timed here, in the rules, so that a replay needs only presses and releases.

use super::{Step, VISIBLE_ROWS};
use crate::engine::{Millis, earliest};

/// A player's timing, in milliseconds. An interval of 0 goes all the way at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// From a press of left or right to its first repeat.
    pub das: u16,
    /// Between those repeats.
    pub arr: u16,
    /// Between the rows of a held soft drop.
    pub soft_drop: u16,
}

impl Handling {
    /// In force until a game's record says otherwise, so it can never change.
    pub const USUAL: Self = Self { das: 167, arr: 33, soft_drop: 33 };
}

/// How often a key that goes all the way at once looks for new room.
const INSTANT_RETRY: Millis = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub handling: Handling,
    /// The held directions; the last one pressed wins.
    directions: Vec<Step>,
    shift_at: Option<Millis>,
    soft_at: Option<Millis>,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { handling: Handling::USUAL, directions: Vec::new(), shift_at: None, soft_at: None }
    }
}

impl Repeat {
    pub fn held(&self) -> impl Iterator<Item = Step> {
        self.directions.iter().copied().chain(self.soft_at.map(|_| Step::Soft))
    }

    pub fn due(&self) -> Option<Millis> {
        earliest([self.shift_at, self.soft_at])
    }

    pub fn press(&mut self, step: Step, now: Millis) {
        if step == Step::Soft {
            self.soft_at = Some(now + Millis::from(self.handling.soft_drop.max(1)));
        } else {
            self.directions.retain(|held| *held != step);
            self.directions.push(step);
            self.charge(now);
        }
    }

    pub fn release(&mut self, step: Step, now: Millis) {
        let was_winning = self.directions.last() == Some(&step);
        self.directions.retain(|held| *held != step);
        if step == Step::Soft {
            self.soft_at = None;
        } else if was_winning {
            self.charge(now);
        }
    }

    /// Takes one repeat that is due: the step, and how many times to make it.
    pub fn fire(&mut self, now: Millis) -> Option<(Step, i32)> {
        let (step, timer, interval) = if self.shift_at == Some(now) {
            (*self.directions.last()?, &mut self.shift_at, self.handling.arr)
        } else if self.soft_at == Some(now) {
            (Step::Soft, &mut self.soft_at, self.handling.soft_drop)
        } else {
            return None;
        };
        let (wait, times) = if interval == 0 { (INSTANT_RETRY, VISIBLE_ROWS) } else { (interval.into(), 1) };
        *timer = Some(now + wait);
        Some((step, times))
    }

    fn charge(&mut self, now: Millis) {
        self.shift_at = self.directions.last().map(|_| now + Millis::from(self.handling.das.max(1)));
    }
}
