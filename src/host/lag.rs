//! Whether a link is too slow for effects.
//!
//! Network buffers absorb many frames before a write blocks. So a large frame is followed by a status query, whose
//! answer shows when the terminal received the frame.

use crate::core::Millis;

const LARGE_FRAME: usize = 2048;
/// A link that carries fewer bytes than this in a millisecond would fall behind an effect.
const BYTES_A_MILLISECOND: usize = 100;
const JITTER: Millis = 40;
/// A link counts as slow for this many times as long as a frame was late.
const PENALTY: Millis = 100;
const LONGEST_PENALTY: Millis = 60_000;

#[derive(Default)]
pub struct Lag {
    /// How long the terminal took to answer the first status query, if it has.
    pub round_trip: Option<Millis>,
    /// When the answer after a large frame is due on a link that is quick enough.
    answer_due: Option<Millis>,
    busy_since: Option<Millis>,
    slow_until: Millis,
}

impl Lag {
    /// Returns true if a status query should follow a frame. A terminal that has never answered is not asked.
    pub fn follow_frame(&mut self, bytes: usize, now: Millis) -> bool {
        let Some(round_trip) = self.round_trip else { return false };
        if bytes < LARGE_FRAME || self.awaited(now).is_some() {
            return false;
        }
        self.answer_due = Some(now + round_trip + JITTER + (bytes / BYTES_A_MILLISECOND) as Millis);
        true
    }

    /// Notes that every status query has been answered.
    pub fn all_answered(&mut self, now: Millis) {
        self.round_trip.get_or_insert(now);
        if let Some(due) = self.awaited(now) {
            self.penalise(due, now);
        }
        self.answer_due = None;
    }

    pub fn set_busy(&mut self, is_busy: bool, now: Millis) {
        if is_busy {
            self.busy_since.get_or_insert(now);
        } else if let Some(since) = self.busy_since.take() {
            self.penalise(since + 2 * JITTER, now);
        }
    }

    pub fn is_slow(&self, now: Millis) -> bool {
        now < self.slow_until || self.awaited(now).is_some_and(|due| now > due)
    }

    /// When the outstanding answer is due. A very late answer counts as lost.
    fn awaited(&self, now: Millis) -> Option<Millis> {
        self.answer_due.filter(|due| now < due + LONGEST_PENALTY)
    }

    fn penalise(&mut self, due: Millis, now: Millis) {
        self.slow_until = self.slow_until.max(now + (now.saturating_sub(due) * PENALTY).min(LONGEST_PENALTY));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The state after a frame of 10,000 bytes at 1 s, on a link with a round trip of 300 ms.
    fn answered_at(time: Millis) -> Lag {
        let mut lag = Lag::default();
        assert!(!lag.follow_frame(10_000, 0));
        lag.all_answered(300);
        assert_eq!([100, 10_000, 10_000].map(|bytes| lag.follow_frame(bytes, 1000)), [false, true, false]);
        assert_eq!([1440, 1441].map(|now| lag.is_slow(now)), [false, true]);
        lag.all_answered(time);
        lag
    }

    #[test]
    fn a_far_link_is_not_slow_and_a_narrow_one_is_for_a_while() {
        assert!(!answered_at(1320).is_slow(1320));
        assert_eq!([1540, 11_539, 11_540].map(|now| answered_at(1540).is_slow(now)), [true, true, false]);
    }

    #[test]
    fn a_lost_answer_is_forgiven_after_a_minute() {
        let mut lag = Lag::default();
        lag.all_answered(0);
        assert!(lag.follow_frame(10_000, 0) && lag.is_slow(60_000) && !lag.is_slow(61_000));
        assert!(lag.follow_frame(10_000, 61_000));
    }

    #[test]
    fn a_link_that_keeps_a_frame_waiting_is_slow_though_it_never_answers() {
        let after_waiting = |time: Millis| {
            let mut lag = Lag::default();
            lag.set_busy(true, 1000);
            lag.set_busy(false, 1000 + time);
            lag.is_slow(1000 + time)
        };
        assert_eq!([10, 200].map(after_waiting), [false, true]);
    }
}
