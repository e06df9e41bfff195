//! One connection's hold on a seat.

use std::sync::{Arc, atomic::Ordering};

use super::{Match, MatchStatus};
use crate::{
    arcade::VisitorId,
    core::{Seat, SetupError},
    interface::{GameSpec, LiveGame},
    store::{self, Participant, Stored},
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

    /// The other people in the match.
    pub fn rivals(&self) -> impl Iterator<Item = &Participant> {
        self.game.seats().filter(|seat| *seat != self.seat).map(|seat| &self.game.participants[seat.index()])
    }

    pub fn is_a_room(&self) -> bool {
        self.game.participants.len() != 2 || self.game.terms.setup.seats() != 2
    }

    pub fn nickname_of(&self, seat: Seat) -> &str {
        &self.game.participants[seat.index()].nickname
    }

    /// Brings `copy` up to date, lets the player act on it, and shares what they did.
    /// All of it happens under one lock, so every seat sees the same moves at the same times.
    pub fn sync(&self, copy: &mut dyn LiveGame, act: impl FnOnce(&mut dyn LiveGame, MatchStatus)) -> MatchStatus {
        let mut state = self.game.update();
        copy.follow(state.referee.moves().get(copy.moves().len()..).unwrap_or_default(), state.referee.now()).ok();
        if state.sides[self.seat.index()].is_held_by(self.visitor) {
            act(copy, state.status());
            if self.game.adopt(copy, &mut state) {
                state.wake(Some(self.seat));
            }
        }
        state.status()
    }

    /// Ends the wait of an interruption, which any player who is back may do.
    pub fn call_off(&self) {
        let mut state = self.game.update();
        if matches!(state.status(), MatchStatus::Interrupted(..))
            && state.sides[self.seat.index()].is_held_by(self.visitor)
        {
            self.game.stop_waiting(&mut state);
        }
    }

    pub fn was_called_off(&self) -> bool {
        self.game.update().was_called_off
    }

    pub fn cannot_save(&self) -> bool {
        self.game.cannot_save.load(Ordering::Relaxed)
    }

    /// The store's answer about this seat's result, once there is one. The session is woken when it arrives.
    pub fn result(&self) -> Option<store::Result<Option<Stored>>> {
        let results = self.game.update().saver.results()?.clone();
        Some(results.map(|results| results.get(self.seat.index()).copied().flatten()))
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
