//! What changes in a match: the referee's game, who is at each seat, and the time.

use std::task::Waker;

use crate::{
    arcade::VisitorId,
    background::Pending,
    engine::{Millis, Seat},
    games::LiveGame,
    store::{self, Saved},
};

pub const COUNTDOWN: Millis = 3000;

pub struct State {
    pub referee: Box<dyn LiveGame>,
    /// Those of the people, who have the first seats.
    pub sides: Vec<Side>,
    /// The arcade's time up to which all of this is true.
    pub updated_at: Millis,
    /// The end of the latest countdown.
    pub starts_at: Millis,
    pub stage: Stage,
    pub is_rated: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Usual,
    /// The server is stopping, and the store has the match.
    Adjourned,
    /// The server has started again, and not everybody is back. A forfeit now says nothing of skill.
    Reconvening,
    /// Its record is full, so that it cannot even be forfeited. It ends with no result.
    Void,
}

pub struct Side {
    pub holder: Option<(VisitorId, Waker)>,
    pub is_silent: bool,
    /// What is left of the grace. Being away spends it, and so does the countdown after coming back.
    pub allowance: Millis,
    pub receipt: Option<Pending<store::Result<Saved>>>,
}

/// How the match stands, with the time that is left of a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Starting(Millis),
    Playing,
    WaitingFor(Seat, Millis),
}

impl Side {
    pub fn new(allowance: Millis) -> Self {
        Self { holder: None, is_silent: false, allowance, receipt: None }
    }

    pub fn is_away(&self) -> bool {
        self.holder.is_none() || self.is_silent
    }

    pub fn is_held_by(&self, visitor: VisitorId) -> bool {
        self.holder.as_ref().is_some_and(|(holder, _)| *holder == visitor)
    }
}

impl State {
    pub fn is_over(&self) -> bool {
        self.referee.outcome().is_some() || self.stage == Stage::Void
    }

    /// Whoever is out of a room is free to go.
    pub fn needs(&self, seat: Seat) -> bool {
        self.referee.place(seat).is_none() && self.stage != Stage::Void
    }

    /// Of those who are away, the one whose allowance runs out first.
    pub fn awaited(&self) -> Option<(Seat, Millis)> {
        let away =
            Seat::all(self.sides.len()).zip(&self.sides).filter(|(seat, side)| side.is_away() && self.needs(*seat));
        away.map(|(seat, side)| (seat, side.allowance)).min_by_key(|(_, allowance)| *allowance)
    }

    pub fn pace(&self) -> Pace {
        match (self.awaited(), self.starts_at.saturating_sub(self.updated_at)) {
            _ if self.is_over() => Pace::Playing,
            _ if self.stage == Stage::Adjourned => Pace::Starting(COUNTDOWN),
            (Some((seat, left)), _) => Pace::WaitingFor(seat, left),
            (None, 0) => Pace::Playing,
            (None, left) => Pace::Starting(left),
        }
    }

    /// Gives a player who is back as much of a countdown as their allowance pays for.
    pub fn count_in(&mut self, seat: Seat) {
        let side = &mut self.sides[seat.index()];
        let from = self.starts_at.max(self.updated_at);
        let more = (self.updated_at + COUNTDOWN).saturating_sub(from).min(side.allowance);
        side.allowance -= more;
        self.starts_at = from + more;
    }

    pub fn wake(&self, except: Option<Seat>) {
        for (_, side) in Seat::all(self.sides.len()).zip(&self.sides).filter(|(seat, _)| Some(*seat) != except) {
            side.holder.iter().for_each(|(_, waker)| waker.wake_by_ref());
        }
    }
}
