//! What changes in a match: the referee's game, who is at each seat, and the time.

use std::task::Waker;

use super::saver::Saver;
use crate::{
    arcade::VisitorId,
    background::Reservation,
    core::{Millis, Seat},
    interface::LiveGame,
};

pub const COUNTDOWN: Millis = 3000;
/// How long an interrupted match waits, on top of the grace time.
const TIME_TO_COME_BACK: Millis = 120_000;
/// Connections that stall together may be detected as silent up to this far apart.
const TIME_TO_FIND_THE_OTHERS: Millis = 2500;

/// A player who was away for longer than this before an interruption left separately, and is not excused by it.
const LONGEST_LEAD: Millis = 6000;

pub struct State {
    pub referee: Box<dyn LiveGame>,
    /// One side for each person. People have the first seats.
    pub sides: Vec<Side>,
    /// The arcade time up to which this state is current.
    pub updated_at: Millis,
    /// The end of the latest countdown.
    pub starts_at: Millis,
    pub phase: Phase,
    pub is_rated: bool,
    /// The match has ended because somebody did not come back after an interruption.
    pub was_called_off: bool,
    pub saver: Saver,
    /// The processor time reserved for the match's bots, until the match is over.
    pub bot_time: Option<Reservation>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Usual,
    /// The server has restarted, or everybody was away at once, and not all are back. No grace time is spent.
    Interrupted {
        left: Millis,
    },
    /// The server is stopping, and the store has the match.
    Adjourned,
}

pub struct Side {
    pub holder: Option<(VisitorId, Waker)>,
    pub is_silent: bool,
    has_an_account: bool,
    /// How long the others have waited during this absence.
    waited_for: Millis,
    /// The grace time that is left. Being away spends it, and so does the countdown after coming back.
    allowance: Millis,
    /// Extra time that a silent connection gets once, in case the others prove to be silent as well.
    overtime: Millis,
}

/// The state of a match as a screen shows it, with the time left in any wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchStatus {
    Starting(Millis),
    Playing,
    /// The seat forfeits at the end of the wait.
    WaitingFor(Seat, Millis),
    /// The match is not rated if the seat is not back by the end of the wait.
    Interrupted(Seat, Millis),
}

impl MatchStatus {
    pub fn awaited(self) -> Option<Seat> {
        match self {
            Self::WaitingFor(seat, _) | Self::Interrupted(seat, _) => Some(seat),
            Self::Starting(_) | Self::Playing => None,
        }
    }
}

impl Side {
    pub fn new(allowance: Millis, has_an_account: bool) -> Self {
        Self {
            holder: None,
            is_silent: false,
            has_an_account,
            waited_for: 0,
            allowance,
            overtime: TIME_TO_FIND_THE_OTHERS,
        }
    }

    pub fn is_away(&self) -> bool {
        self.holder.is_none() || self.is_silent
    }

    pub fn is_held_by(&self, visitor: VisitorId) -> bool {
        self.holder.as_ref().is_some_and(|(holder, _)| *holder == visitor)
    }

    pub fn spend(&mut self, time: Millis) {
        self.waited_for += time;
        self.overtime = self.overtime.saturating_sub(time.saturating_sub(self.allowance));
        self.allowance = self.allowance.saturating_sub(time);
    }

    fn time_left(&self) -> Millis {
        if self.holder.is_some() { self.allowance + self.overtime } else { self.allowance }
    }
}

impl State {
    pub fn is_over(&self) -> bool {
        self.referee.outcome().is_some()
    }

    /// Whether the seat is still in the match. A player who is out is free to leave.
    pub fn needs(&self, seat: Seat) -> bool {
        self.referee.seats().place(seat).is_none()
    }

    /// The seats of the people who are still in the match.
    pub fn needed(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.sides.len()).filter(|seat| self.needs(*seat))
    }

    /// The absent player whose time runs out first, with the time that is left.
    pub fn awaited(&self) -> Option<(Seat, Millis)> {
        let away =
            Seat::all(self.sides.len()).zip(&self.sides).filter(|(seat, side)| side.is_away() && self.needs(*seat));
        away.map(|(seat, side)| (seat, side.time_left())).min_by_key(|(_, left)| *left)
    }

    pub fn are_all_away(&self) -> bool {
        self.needed().count() > 1 && self.needed().all(|seat| self.sides[seat.index()].is_away())
    }

    /// Whether somebody is back, and all who are still away had left well before the interruption.
    pub fn lacks_only_early_leavers(&self) -> bool {
        let mut away = self.needed().map(|seat| &self.sides[seat.index()]).filter(|side| side.is_away());
        !self.are_all_away() && away.all(|side| side.waited_for > LONGEST_LEAD)
    }

    pub fn interrupt(&mut self, grace: Millis) {
        self.phase = Phase::Interrupted { left: grace + TIME_TO_COME_BACK };
    }

    /// An interrupted match is called off only if several accounts are left. With one, no forfeit changes a rating.
    pub fn would_be_called_off(&self) -> bool {
        let accounts = self.needed().filter(|seat| self.sides[seat.index()].has_an_account);
        matches!(self.phase, Phase::Interrupted { .. }) && accounts.count() > 1
    }

    pub fn status(&self) -> MatchStatus {
        if self.is_over() {
            return MatchStatus::Playing;
        }
        match (self.phase, self.awaited()) {
            (Phase::Adjourned, _) => MatchStatus::Starting(COUNTDOWN),
            (Phase::Interrupted { left }, Some((seat, _))) if self.would_be_called_off() => {
                MatchStatus::Interrupted(seat, left)
            }
            (Phase::Interrupted { left }, Some((seat, _))) | (_, Some((seat, left))) => {
                MatchStatus::WaitingFor(seat, left)
            }
            (_, None) if self.starts_at > self.updated_at => MatchStatus::Starting(self.starts_at - self.updated_at),
            (_, None) => MatchStatus::Playing,
        }
    }

    pub fn count_down(&mut self) {
        self.starts_at = self.updated_at + COUNTDOWN;
        self.wake(None);
    }

    /// Gives a returning player a countdown, paid for from their allowance. After an interruption the countdown is
    /// free.
    pub fn count_in(&mut self, seat: Seat) {
        self.sides[seat.index()].waited_for = 0;
        if self.phase != Phase::Usual {
            return self.count_down();
        }
        let side = &mut self.sides[seat.index()];
        let from = self.starts_at.max(self.updated_at);
        let more = (self.updated_at + COUNTDOWN).saturating_sub(from).min(side.allowance);
        side.allowance -= more;
        self.starts_at = from + more;
    }

    pub fn wake(&self, except: Option<Seat>) {
        for (seat, side) in Seat::all(self.sides.len()).zip(&self.sides) {
            if Some(seat) != except
                && let Some((_, waker)) = &side.holder
            {
                waker.wake_by_ref();
            }
        }
    }
}
