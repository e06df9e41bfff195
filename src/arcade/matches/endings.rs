//! How a match leaves the arcade: with its results, or adjourned until the server is back.

use std::sync::Arc;

use super::{
    Contender, Match, Venue,
    state::{Stage, State},
};
use crate::{
    background::lock,
    engine::{Lineup, Millis, Occupant, Seat, replay::Record},
    games, results,
    store::{Adjourned, Lease, Placing, Player},
};

/// After a restart, on top of the grace.
const TIME_TO_COME_BACK: Millis = 120_000;

impl Match {
    /// A guest cannot come back, and so forfeits.
    pub fn adjourn(&self) {
        let mut state = self.update();
        for seat in self.seats().filter(|seat| self.contenders[seat.index()].player.id.is_guest()) {
            if state.needs(seat) {
                self.forfeit(seat, &mut state);
            }
        }
        if !state.is_over() && std::mem::replace(&mut state.stage, Stage::Adjourned) != Stage::Adjourned {
            let seats =
                self.contenders.iter().map(|person| (person.player.id.clone(), person.nickname.clone())).collect();
            let record = Record {
                setup: self.terms.setup.clone(),
                moves: state.referee.moves().to_vec(),
                clock: state.referee.now(),
            };
            self.venue.store.adjourn(Adjourned { seats, record });
        }
    }

    pub fn reconvene(Adjourned { seats, record }: Adjourned, venue: Venue) -> anyhow::Result<Arc<Self>> {
        let contender = |(id, nickname)| Contender { player: Player { id, quota_bytes: None }, nickname };
        let game = Self::start(games::identify(record.setup)?, seats.into_iter().map(contender).collect(), venue)?;
        let mut state = lock(&game.state);
        state.referee.follow(&record.moves, record.clock)?;
        state.sides.iter_mut().for_each(|side| side.allowance += TIME_TO_COME_BACK);
        state.stage = Stage::Reconvening;
        drop(state);
        Ok(game)
    }

    pub(super) fn forfeit(&self, seat: Seat, state: &mut State) {
        state.is_rated &= state.stage != Stage::Reconvening;
        if let Ok(mut loser) = self.view_from(seat, state) {
            loser.give_up();
            self.adopt(loser.as_ref(), state);
        }
        if state.needs(seat) {
            state.stage = Stage::Void;
        }
    }

    /// Stores every seat's result, and who came where. A guest who has left keeps nothing.
    pub(super) fn finish_if_over(&self, state: &mut State) {
        if !state.is_over() {
            return;
        }
        let placings: Vec<(Placing, Lease)> = Seat::all(Lineup::seats_in(&self.terms.setup))
            .map(|seat| (self.placing(seat, state), Lease::fresh()))
            .collect();
        for (seat, (_, lease)) in self.seats().zip(&placings) {
            let player = self.contenders[seat.index()].player.clone();
            let has_left = player.id.is_guest() && state.sides[seat.index()].holder.is_none();
            if let Some(game) = self.view_from(seat, state).ok().filter(|_| !has_left) {
                let mut save = results::save(&self.spec(seat), game.as_ref(), player, false, 0);
                save.lease = *lease;
                state.sides[seat.index()].receipt = Some(self.venue.store.keep(save));
            }
        }
        if self.contenders.len() > 1 {
            self.venue.store.record_match(state.is_rated, placings);
        }
        state.wake(None);
    }

    fn placing(&self, seat: Seat, state: &State) -> Placing {
        let person = self.contenders.get(seat.index());
        let name = match state.referee.lineup().occupant(seat) {
            Occupant::Bot(strength) => Placing::computers_name(strength),
            _ => person.map(|person| person.nickname.clone()).unwrap_or_default(),
        };
        let player = person.map(|person| person.player.id.clone()).filter(|id| !id.is_guest());
        Placing { place: state.referee.place(seat).unwrap_or(1) as u32, player, name }
    }
}
