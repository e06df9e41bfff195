//! When to save, as a state machine with no clock and no store of its own.
//!
//! ```text
//! Unchecked ──next──▶ Asking ──stored──▶ Idle
//!                      ▲  │               │
//!                      │  └──failed──▶ Waiting
//!                      └───────next───────┘ (from Idle or Waiting)
//! ```

use super::{
    copies::Base,
    saving::{Saved, Stored},
};
use crate::core::Millis;

/// How long a read or a frame waits for its session's own writes. A healthy store needs a small part of this.
pub const STALL_AFTER: Millis = 400;

/// A running game saves at its first wake-up this long after its last save. Its own timers usually cause one.
pub const SAVE_AFTER: Millis = 900;
const SAVE_BY: Millis = 1500;
const RETRY_AFTER: Millis = 3000;

/// How far a game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub moves: usize,
    /// The game's clock. It is `None` while the game is at rest, when time alone is not worth a save.
    pub clock: Option<Millis>,
    pub hinted: bool,
}

/// How urgently the game needs saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// Nothing has happened yet.
    Nothing,
    /// The game is running, so an occasional save is enough.
    Soon(Progress),
    /// The game is at rest, and should be saved before the next frame shows.
    Now(Progress),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Only asks whether saving will work, so that the player hears at once if it will not.
    Check,
    Save {
        first_move: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Checked,
    Saved(Saved),
    Failed,
}

/// The state of saving, as shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Safe {
        is_best: bool,
    },
    /// A save is under way, and has not yet taken long enough to mention.
    Saving,
    Stalled,
    Failing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unchecked,
    Idle,
    /// At most one request is under way. A check has no progress.
    Asking(Option<Progress>),
    /// Saving this progress failed. The schedule waits for new progress, or for the time to retry.
    Waiting(Option<Progress>),
}

#[derive(Debug)]
pub struct SaveSchedule {
    state: State,
    want: Want,
    asked_at: Millis,
    /// True from a failure until the next success.
    is_failing: bool,
    /// The progress that needs no more saving.
    safe: Option<Progress>,
    /// How many moves the store has, which the next save leaves out.
    stored_moves: usize,
    pub base: Option<Base>,
    is_best: bool,
}

impl SaveSchedule {
    pub fn new() -> Self {
        Self {
            state: State::Unchecked,
            want: Want::Nothing,
            asked_at: 0,
            is_failing: false,
            safe: None,
            stored_moves: 0,
            base: None,
            is_best: false,
        }
    }

    pub fn resumed(base: Base, progress: Progress) -> Self {
        Self { safe: Some(progress), stored_moves: base.length, base: Some(base), ..Self::new() }
    }

    pub fn is_safe(&self, progress: Progress) -> bool {
        self.safe == Some(progress)
    }

    pub fn safe_moves(&self) -> usize {
        self.safe.map_or(0, |safe| safe.moves)
    }

    /// What to ask of the store now, if anything. The caller must then bring the answer to `on_answer`.
    pub fn next(&mut self, want: Want, now: Millis) -> Option<Request> {
        self.want = want;
        let unsaved = self.unsaved();
        let waited = now.saturating_sub(self.asked_at);
        let is_due = unsaved.is_some() && (matches!(want, Want::Now(_)) || waited >= SAVE_AFTER);
        let asks = match self.state {
            State::Unchecked => true,
            State::Idle => is_due,
            State::Asking(_) => false,
            State::Waiting(failed) => waited >= RETRY_AFTER || (is_due && unsaved != failed),
        };
        if !asks {
            return None;
        }
        self.state = State::Asking(unsaved);
        self.asked_at = now;
        Some(if unsaved.is_some() { Request::Save { first_move: self.stored_moves } } else { Request::Check })
    }

    pub fn on_answer(&mut self, answer: Answer) {
        let State::Asking(sent) = self.state else { return };
        self.is_failing = matches!(answer, Answer::Failed | Answer::Saved(Saved::NoRoom(_)));
        self.state = State::Idle;
        match answer {
            Answer::Checked => {}
            Answer::Saved(Saved::Stored(Stored { id, is_best, .. })) => {
                self.safe = sent;
                self.stored_moves = self.safe_moves();
                self.base = Some(Base { id, length: self.stored_moves });
                self.is_best = is_best;
            }
            Answer::Saved(Saved::Overtaken) => self.safe = sent,
            Answer::Saved(Saved::NeedsWhole) => self.stored_moves = 0,
            Answer::Failed | Answer::Saved(Saved::NoRoom(_)) => self.state = State::Waiting(sent),
        }
    }

    pub fn status(&self, now: Millis) -> Status {
        if self.is_failing {
            Status::Failing
        } else if matches!(self.state, State::Asking(_)) && now >= self.asked_at + STALL_AFTER {
            Status::Stalled
        } else if matches!(self.want, Want::Now(_)) && self.unsaved().is_some() {
            Status::Saving
        } else {
            Status::Safe { is_best: self.is_best }
        }
    }

    /// Whether the store's answer should wake the session. A running game collects it at its next wake-up anyway.
    pub fn awaits_answer(&self) -> bool {
        !matches!(self.want, Want::Soon(_))
    }

    /// When `next` or `status` will have changed by itself.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        let wait = match (self.state, self.want) {
            (State::Waiting(_), _) => RETRY_AFTER,
            (_, Want::Soon(_)) => SAVE_BY,
            (State::Asking(_), _) => STALL_AFTER,
            _ => return None,
        };
        let due = self.asked_at + wait;
        (due > now).then_some(due)
    }

    fn unsaved(&self) -> Option<Progress> {
        let (Want::Soon(progress) | Want::Now(progress)) = self.want else { return None };
        if self.is_safe(progress) { None } else { Some(progress) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::RunId;

    const STORED: Answer = Answer::Saved(Saved::Stored(Stored::of(RunId(1))));
    const SAFE: Status = Status::Safe { is_best: false };

    fn at(moves: usize) -> Progress {
        Progress { moves, clock: Some(moves as Millis), hinted: false }
    }

    fn from(first_move: usize) -> Option<Request> {
        Some(Request::Save { first_move })
    }

    /// A schedule that has stored two moves at time 0.
    fn under_way() -> SaveSchedule {
        let mut schedule = SaveSchedule::new();
        assert_eq!(schedule.next(Want::Now(at(2)), 0), from(0));
        schedule.on_answer(STORED);
        schedule
    }

    #[test]
    fn an_untouched_game_checks_the_store_once_and_then_rests() {
        let mut schedule = SaveSchedule::new();
        assert_eq!((schedule.next(Want::Nothing, 0), schedule.status(0)), (Some(Request::Check), SAFE));
        schedule.on_answer(Answer::Checked);
        assert_eq!((schedule.next(Want::Nothing, 9000), schedule.due(9000)), (None, None));
    }

    #[test]
    fn a_turn_is_saving_until_it_is_stored_and_only_new_moves_are_sent() {
        let mut schedule = under_way();
        assert_eq!((schedule.next(Want::Now(at(3)), 10), schedule.status(10)), (from(2), Status::Saving));
        assert_eq!(schedule.next(Want::Now(at(4)), 11), None, "one save at a time");
        schedule.on_answer(STORED);
        assert_eq!((schedule.next(Want::Now(at(4)), 12), schedule.status(12)), (from(3), Status::Saving));
        schedule.on_answer(STORED);
        assert_eq!((schedule.next(Want::Now(at(4)), 13), schedule.status(13), schedule.due(13)), (None, SAFE, None));
    }

    #[test]
    fn a_game_in_motion_saves_about_once_a_second_and_holds_no_frame() {
        let mut schedule = under_way();
        assert_eq!((schedule.next(Want::Soon(at(5)), SAVE_AFTER - 1), schedule.due(0)), (None, Some(SAVE_BY)));
        assert_eq!((schedule.next(Want::Soon(at(6)), SAVE_AFTER), schedule.status(SAVE_AFTER)), (from(2), SAFE));
        assert!(!schedule.awaits_answer());
    }

    #[test]
    fn a_slow_store_shows_as_a_stall() {
        let mut schedule = under_way();
        schedule.next(Want::Now(at(3)), 100);
        assert_eq!(schedule.due(100), Some(100 + STALL_AFTER));
        assert_eq!((schedule.status(100 + STALL_AFTER), schedule.due(100 + STALL_AFTER)), (Status::Stalled, None));
    }

    #[test]
    fn a_failure_is_tried_again_after_a_while_or_with_the_next_turn() {
        let mut schedule = under_way();
        schedule.next(Want::Now(at(3)), 0);
        schedule.on_answer(Answer::Failed);
        assert_eq!((schedule.next(Want::Now(at(3)), 1), schedule.due(1)), (None, Some(RETRY_AFTER)));
        assert_eq!(
            (schedule.next(Want::Now(at(3)), RETRY_AFTER), schedule.status(RETRY_AFTER)),
            (from(2), Status::Failing)
        );
        schedule.on_answer(Answer::Failed);
        assert_eq!(schedule.next(Want::Now(at(4)), RETRY_AFTER + 1), from(2));
        schedule.on_answer(STORED);
        assert_eq!(schedule.status(RETRY_AFTER + 2), SAFE);
    }

    #[test]
    fn an_overtaken_game_rests_until_it_moves_and_then_goes_in_whole() {
        let mut schedule = under_way();
        let later = Progress { clock: Some(50), ..at(2) };
        schedule.next(Want::Now(later), 1);
        schedule.on_answer(Answer::Saved(Saved::Overtaken));
        assert_eq!(schedule.next(Want::Now(later), 2), None);
        assert_eq!(schedule.next(Want::Now(at(3)), 3), from(2));
        schedule.on_answer(Answer::Saved(Saved::NeedsWhole));
        assert_eq!(schedule.next(Want::Now(at(3)), 4), from(0));
    }
}
