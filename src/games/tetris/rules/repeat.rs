//! Held keys. They are timed here, in the rules, so that a replay needs only presses and releases.

use super::{Handling, Step, VISIBLE_ROWS};
use crate::core::{Millis, earliest};

/// How often a repeat of 0 ms is retried, under rules that have no instant repeats.
const RETRY: Millis = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Timer {
    At(Millis),
    /// The repeat has no timer, and moves the piece as far as it can go after every change.
    Instant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    handling: Handling,
    can_be_instant: bool,
    /// The held directions; the last one pressed wins.
    directions: Vec<Step>,
    shift: Option<Timer>,
    soft: Option<Timer>,
}

impl Repeat {
    pub fn new(can_be_instant: bool) -> Self {
        Self { handling: Handling::USUAL, can_be_instant, directions: Vec::new(), shift: None, soft: None }
    }

    pub fn handling(&self) -> Handling {
        self.handling
    }

    pub fn held(&self) -> impl Iterator<Item = Step> {
        self.directions.iter().copied().chain(self.soft.map(|_| Step::Soft))
    }

    pub fn due(&self) -> Option<Millis> {
        earliest([self.shift, self.soft].map(|timer| if let Some(Timer::At(due)) = timer { Some(due) } else { None }))
    }

    /// The most timed repeats that can happen in `time` while the same keys stay down.
    pub fn repeats_within(&self, time: Millis) -> u64 {
        let count = |interval: u16| match interval {
            0 if self.can_be_instant => 0,
            _ => time / Millis::from(interval.max(1)),
        };
        self.shift.map_or(0, |_| count(self.handling.arr)) + self.soft.map_or(0, |_| count(self.handling.soft_drop))
    }

    /// The steps that held keys make after every change.
    pub fn instant_steps(&self) -> impl Iterator<Item = Step> + use<> {
        let timers = [(self.shift, self.directions.last().copied()), (self.soft, Some(Step::Soft))];
        timers
            .into_iter()
            .filter(|(timer, _)| *timer == Some(Timer::Instant))
            .filter_map(|(_, step)| step?.all_the_way())
    }

    pub fn tune(&mut self, handling: Handling, now: Millis) {
        self.handling = handling;
        for timer in [&mut self.shift, &mut self.soft].into_iter().filter(|timer| **timer == Some(Timer::Instant)) {
            *timer = Some(Timer::At(now));
        }
    }

    pub fn press(&mut self, step: Step, now: Millis) {
        if step == Step::Soft {
            self.soft = Some(self.first_repeat(now, self.handling.soft_drop));
        } else {
            self.directions.retain(|held| *held != step);
            self.directions.push(step);
            self.charge(now);
        }
    }

    pub fn carry(&mut self, direction: Step, now: Millis) {
        self.press(direction, now);
        self.shift = Some(Timer::At(now));
    }

    pub fn release(&mut self, step: Step, now: Millis) {
        let was_winning = self.directions.last() == Some(&step);
        self.directions.retain(|held| *held != step);
        if step == Step::Soft {
            self.soft = None;
        } else if was_winning {
            self.charge(now);
        }
    }

    /// Takes one repeat that is due: the step, and how many times to make it.
    pub fn fire(&mut self, now: Millis) -> Option<(Step, i32)> {
        let (step, timer, interval) = if self.shift == Some(Timer::At(now)) {
            (*self.directions.last()?, &mut self.shift, self.handling.arr)
        } else if self.soft == Some(Timer::At(now)) {
            (Step::Soft, &mut self.soft, self.handling.soft_drop)
        } else {
            return None;
        };
        let (next, step, times) = match interval {
            0 if self.can_be_instant => (Timer::Instant, step.all_the_way()?, 1),
            0 => (Timer::At(now + RETRY), step, VISIBLE_ROWS),
            _ => (Timer::At(now + Millis::from(interval)), step, 1),
        };
        *timer = Some(next);
        Some((step, times))
    }

    fn charge(&mut self, now: Millis) {
        self.shift = self.directions.last().map(|_| self.first_repeat(now, self.handling.das));
    }

    fn first_repeat(&self, now: Millis, wait: u16) -> Timer {
        Timer::At(now + Millis::from(if self.can_be_instant { wait } else { wait.max(1) }))
    }
}
