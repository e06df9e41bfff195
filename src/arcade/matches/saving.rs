//! Keeps the store up to date with a match, so that it goes on after any restart, and hands over its results.

use std::sync::{Arc, atomic::Ordering};

use super::{
    Match, MatchConfig,
    saver::Saver,
    state::{Phase, State},
};
use crate::{
    background::{Pending, lock},
    core::{Occupant, Seat, replay::Record},
    games, results,
    store::{
        self, Base, MatchEnd, MatchSave, Participant, Placing, Player, Save, UnfinishedMatch,
        autosave::{Answer, Progress, Request, SaveSchedule, Status, Want},
    },
};

fn progress(state: &State) -> Progress {
    Progress { moves: state.referee.moves().len(), clock: Some(state.referee.now()), hinted: false }
}

impl Match {
    /// Resumes a match that an earlier run of the server saved. A guest cannot come back, and so forfeits.
    pub fn resume(stored: UnfinishedMatch, quota_bytes: Option<u64>, config: MatchConfig) -> anyhow::Result<Arc<Self>> {
        let UnfinishedMatch { id, lease, people, is_rated, record: Record { setup, moves, clock } } = stored;
        let participant = |(id, nickname)| Participant { player: Player { id, quota_bytes }, nickname };
        let game = Self::start(games::identify(setup)?, people.into_iter().map(participant).collect(), config)?;
        // A match that has begun goes on, whether or not there is time for its bots.
        game.reserve_bot_time().ok();
        let mut state = lock(&game.state);
        state.referee.follow(&moves, clock)?;
        state.is_rated = is_rated;
        let schedule = SaveSchedule::resumed(Base { id, length: moves.len() }, progress(&state));
        state.saver = Saver { lease, schedule, ..Saver::new() };
        state.interrupt(game.config.grace);
        for seat in game.seats().filter(|seat| game.participants[seat.index()].player.id.is_guest()) {
            game.forfeit(seat, &mut state);
        }
        drop(state);
        Ok(game)
    }

    /// Brings the match up to the present and saves it if that is due. Returns whether it is over and stored.
    pub fn tick(&self) -> bool {
        let mut state = self.update();
        if state.is_over() {
            return state.saver.results().is_some();
        }
        if let Some(answer) = state.saver.receipt.as_ref().and_then(Pending::take) {
            state.saver.receipt = None;
            state.saver.schedule.on_answer(answer.map_or(Answer::Failed, Answer::Saved));
        }
        let want = Want::Soon(progress(&state));
        let now = state.updated_at;
        if let Some(Request::Save { first_move }) = state.saver.schedule.next(want, now) {
            state.saver.receipt = Some(self.config.store.save_match(self.save(first_move, &state)));
        }
        self.cannot_save.store(state.saver.schedule.status(now) == Status::Failing, Ordering::Relaxed);
        false
    }

    /// Stops the match where it is, and hands the whole of it to the store.
    pub fn adjourn(&self) {
        let mut state = self.update();
        if !state.is_over() && state.phase != Phase::Adjourned {
            state.phase = Phase::Adjourned;
            self.config.store.save_whole_match(self.save(0, &state));
        }
    }

    /// Stores every seat's result and place, once the match is over.
    pub(super) fn finish_if_over(&self, state: &mut State) {
        if !state.is_over() || state.saver.awaited_results.is_some() {
            return;
        }
        state.bot_time = None;
        let placings = Seat::all(self.terms.setup.seats()).map(|seat| self.placing(seat, state)).collect();
        let finishes = self.seats().map(|seat| self.finish(seat, state)).collect();
        let whole = MatchSave {
            end: Some(MatchEnd { placings, finishes, was_called_off: state.was_called_off }),
            ..self.save(0, state)
        };
        let results = self.config.store.save_whole_match(whole);
        state.saver.results = results.poll(&Arc::clone(&self.seat_waker).into());
        state.saver.awaited_results = Some(results);
        state.wake(None);
    }

    fn save(&self, first_move: usize, state: &State) -> MatchSave {
        let game = results::save(&self.terms, state.referee.as_ref(), Player::MATCH, false, first_move);
        MatchSave {
            game: Save { lease: state.saver.lease, finish: None, ..game },
            people: self.participants.clone(),
            is_rated: state.is_rated,
            end: None,
        }
    }

    /// The result to store for a seat. A guest who has left gets none.
    fn finish(&self, seat: Seat, state: &State) -> Option<store::Finish> {
        if self.participants[seat.index()].player.id.is_guest() && state.sides[seat.index()].holder.is_none() {
            return None;
        }
        results::finish(&self.spec(seat), self.view_from(seat, state).ok()?.as_ref(), false)
    }

    fn placing(&self, seat: Seat, state: &State) -> Placing {
        let person = self.participants.get(seat.index());
        let name = match state.referee.seats().lineup().occupant(seat) {
            Occupant::Bot(strength) => Placing::computers_name(strength),
            _ => person.map(|person| person.nickname.clone()).unwrap_or_default(),
        };
        let player = person.map(|person| person.player.id.clone()).filter(|id| !id.is_guest());
        Placing { place: state.referee.seats().place(seat).unwrap_or(1) as u32, player, name }
    }
}
