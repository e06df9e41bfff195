//! What a match does while somebody is away, and how it ends for those who stay away.

use super::{
    Match,
    state::{Phase, State},
};
use crate::core::{MAX_MOVES, Millis, Seat};

/// Leaves room in the record for every seat's forfeit, and for the moves of one key.
const MOST_MOVES: usize = MAX_MOVES - 1000;

impl Match {
    pub(super) fn wait(&self, time: Millis, state: &mut State) {
        if state.phase == Phase::Usual && state.are_all_away() {
            state.interrupt(self.config.grace);
        } else if state.lacks_only_early_leavers() {
            state.phase = Phase::Usual;
        }
        match &mut state.phase {
            Phase::Interrupted { left } if *left > time => *left -= time,
            Phase::Interrupted { .. } => self.stop_waiting(state),
            _ => self.spend_grace(time, state),
        }
    }

    fn spend_grace(&self, time: Millis, state: &mut State) {
        let Some((seat, left)) = state.awaited() else { return };
        for side in state.sides.iter_mut().filter(|side| side.is_away()) {
            side.spend(time.min(left));
        }
        if time >= left {
            self.forfeit(seat, state);
            state.count_down();
        }
    }

    /// Ends an interruption, and forfeits whoever is not back. A match that is called off in this way is not rated.
    pub(super) fn stop_waiting(&self, state: &mut State) {
        let is_called_off = state.would_be_called_off();
        state.is_rated &= !is_called_off;
        state.was_called_off = is_called_off;
        state.phase = Phase::Usual;
        while let Some((seat, _)) = state.awaited()
            && self.forfeit(seat, state)
        {}
        // In a room those who are back may play on.
        state.was_called_off &= state.is_over();
        state.count_down();
    }

    /// If the record is full, the seat with the most moves forfeits, so that every match ends with a result.
    pub(super) fn forfeit_if_full(&self, state: &mut State) {
        if state.referee.moves().len() < MOST_MOVES {
            return;
        }
        let move_count = |seat: &Seat| state.referee.moves().iter().filter(|made| made.seat() == *seat).count();
        if let Some(busiest) = state.needed().max_by_key(move_count) {
            self.forfeit(busiest, state);
        }
    }

    /// Returns whether the seat was still in the match and has now forfeited.
    pub(super) fn forfeit(&self, seat: Seat, state: &mut State) -> bool {
        if !state.needs(seat) {
            return false;
        }
        let Ok(mut loser) = self.view_from(seat, state) else { return false };
        loser.give_up();
        self.adopt(loser.as_ref(), state)
    }
}
