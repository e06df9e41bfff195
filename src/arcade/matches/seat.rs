//! One connection's hold on a seat.

use std::sync::Arc;

use super::{Contender, Match, Pace};
use crate::{
    arcade::VisitorId,
    background::Pending,
    engine::{Lineup, Seat, SetupError},
    games::{GameSpec, LiveGame},
    store::{self, Saved},
};

/// The player is away once this is dropped, unless another connection has taken over.
pub struct MatchSeat {
    pub(super) game: Arc<Match>,
    pub(super) seat: Seat,
    pub(super) visitor: VisitorId,
}

impl MatchSeat {
    pub fn spec(&self) -> GameSpec {
        self.game.spec(self.seat)
    }

    /// The game so far, for [`Self::sync`] to keep up to date.
    pub fn copy(&self) -> Result<Box<dyn LiveGame>, SetupError> {
        self.game.view_from(self.seat, &self.game.update())
    }

    pub fn terms(&self) -> GameSpec {
        self.game.terms.clone()
    }

    /// The other people.
    pub fn rivals(&self) -> impl Iterator<Item = &Contender> {
        self.game.seats().filter(|seat| *seat != self.seat).map(|seat| &self.game.contenders[seat.index()])
    }

    pub fn is_a_room(&self) -> bool {
        self.game.contenders.len() != 2 || Lineup::seats_in(&self.game.terms.setup) != 2
    }

    pub fn nickname_of(&self, seat: Seat) -> &str {
        &self.game.contenders[seat.index()].nickname
    }

    /// Brings `copy` up to date, lets the player act on it, and shares what they did.
    /// All of it happens under one lock, so every seat sees the same moves at the same times.
    pub fn sync(&self, copy: &mut dyn LiveGame, act: impl FnOnce(&mut dyn LiveGame, Pace)) -> Pace {
        let mut state = self.game.update();
        copy.follow(state.referee.moves().get(copy.moves().len()..).unwrap_or_default(), state.referee.now()).ok();
        if state.sides[self.seat.index()].is_held_by(self.visitor) {
            act(copy, state.pace());
            if self.game.adopt(copy, &mut state) {
                state.wake(Some(self.seat));
            }
        }
        state.pace()
    }

    /// The store's answer about this seat's result, once the match is over.
    pub fn take_receipt(&self) -> Option<Pending<store::Result<Saved>>> {
        self.game.update().sides[self.seat.index()].receipt.take()
    }
}

impl Drop for MatchSeat {
    fn drop(&mut self) {
        let mut state = self.game.update();
        if state.sides[self.seat.index()].is_held_by(self.visitor) {
            state.sides[self.seat.index()].holder = None;
            state.wake(None);
        }
    }
}
