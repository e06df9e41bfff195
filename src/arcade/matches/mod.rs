//! A match between people. The referee's copy of the game is the true one, and each session follows it with its own.

mod absences;
mod saver;
mod saving;
mod seat;
mod state;

use std::{
    sync::{Arc, Mutex, MutexGuard, atomic::AtomicBool},
    task::{Wake, Waker},
};

use self::{
    saver::Saver,
    state::{Phase, Side, State},
};
use super::presence::VisitorId;
use crate::{
    background::{NoTime, Worker, lock},
    core::{Millis, Seat, SetupError},
    interface::{GameSpec, LiveGame},
    store::{self, Participant, PlayerId, Store},
};

#[cfg(test)]
pub use self::state::COUNTDOWN;
pub use self::{seat::MatchSeat, state::MatchStatus};

/// The arcade's time. Tests bring their own.
pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

/// The settings and services that all matches of an arcade share.
#[derive(Clone)]
pub struct MatchConfig {
    pub clock: Clock,
    /// A longer time between two updates of a match means that the server stalled, and nobody could play.
    pub longest_stall: Millis,
    pub store: Store,
    /// How long, in all, a match waits for each player.
    pub grace: Millis,
    /// Makes the worker on which a match's bots think.
    pub thinker: Arc<dyn Fn(Waker) -> Worker + Send + Sync>,
}

pub struct Match {
    terms: GameSpec,
    /// The people in seat order. The computer has any remaining seats.
    participants: Vec<Participant>,
    config: MatchConfig,
    thinker: Worker,
    seat_waker: Arc<SeatWaker>,
    state: Mutex<State>,
    cannot_save: AtomicBool,
}

/// Wakes each seat's session when a bot or the store has answered. The wakers have their own lock, so that no worker
/// waits for the match's.
struct SeatWaker(Mutex<Vec<Waker>>);

#[cfg(test)]
impl MatchConfig {
    /// A configuration in which bots answer at once, and the clock may jump.
    pub fn for_tests(clock: Clock, store: Store) -> Self {
        Self { clock, longest_stall: Millis::MAX, store, grace: 20_000, thinker: Arc::new(|_| Worker::inline()) }
    }
}

impl Wake for SeatWaker {
    fn wake(self: Arc<Self>) {
        lock(&self.0).iter().for_each(Waker::wake_by_ref);
    }
}

fn spec_for(seat: Seat, terms: &GameSpec, participants: &[Participant]) -> GameSpec {
    terms.with_setup(store::setup_for(seat, &terms.setup, participants))
}

impl Match {
    /// Starts a match with no connection at any seat yet.
    pub fn start(
        terms: GameSpec,
        participants: Vec<Participant>,
        config: MatchConfig,
    ) -> Result<Arc<Self>, SetupError> {
        let now = (config.clock)();
        let state = State {
            referee: spec_for(Seat::FIRST, &terms, &participants).start()?,
            sides: participants.iter().map(|person| Side::new(config.grace, !person.player.id.is_guest())).collect(),
            updated_at: now,
            starts_at: now + state::COUNTDOWN,
            phase: Phase::Usual,
            is_rated: true,
            was_called_off: false,
            saver: Saver::new(),
            bot_time: None,
        };
        let seat_waker = Arc::new(SeatWaker(Mutex::new(vec![Waker::noop().clone(); participants.len()])));
        let thinker = (config.thinker)(Arc::clone(&seat_waker).into());
        Ok(Arc::new(Self {
            terms,
            participants,
            config,
            thinker,
            seat_waker,
            state: Mutex::new(state),
            cannot_save: AtomicBool::new(false),
        }))
    }

    pub fn reserve_bot_time(&self) -> Result<(), NoTime> {
        let mut state = lock(&self.state);
        state.bot_time = self.thinker.reserve(state.referee.seats().bot_load())?;
        Ok(())
    }

    /// Gives each seat its first connection, which costs nobody any grace time.
    pub fn fill(self: &Arc<Self>, entrants: Vec<(VisitorId, Waker)>) -> Vec<MatchSeat> {
        let mut state = lock(&self.state);
        self.seats()
            .zip(entrants)
            .map(|(seat, (visitor, waker))| self.hand_over(seat, visitor, waker, &mut state).0)
            .collect()
    }

    pub fn is_over(&self) -> bool {
        self.update().is_over()
    }

    pub fn lists(&self, player: &PlayerId) -> bool {
        self.participants.iter().any(|participant| participant.player.id == *player)
    }

    /// The player's seat while they are still in the match, and the connection that holds it, if that is answering.
    pub fn seat_of(&self, player: &PlayerId) -> Option<(Seat, Option<VisitorId>)> {
        let seat = self.seats().find(|seat| self.participants[seat.index()].player.id == *player)?;
        let state = self.update();
        if !state.needs(seat) {
            return None;
        }
        let side = &state.sides[seat.index()];
        let holder = match side.holder {
            Some((holder, _)) if !side.is_silent => Some(holder),
            _ => None,
        };
        Some((seat, holder))
    }

    /// Hands a seat to another connection, and also returns the connection that had it.
    pub fn take_over(self: &Arc<Self>, seat: Seat, visitor: VisitorId, waker: Waker) -> (MatchSeat, Option<VisitorId>) {
        let mut state = self.update();
        let taken = self.hand_over(seat, visitor, waker, &mut state);
        state.count_in(seat);
        state.wake(Some(seat));
        taken
    }

    /// Returns whether `visitor` holds a seat here.
    pub fn set_silent(&self, visitor: VisitorId, is_silent: bool) -> bool {
        let mut state = self.update();
        let Some(seat) = self.seats().find(|seat| state.sides[seat.index()].is_held_by(visitor)) else { return false };
        let was_silent = std::mem::replace(&mut state.sides[seat.index()].is_silent, is_silent);
        if was_silent && !is_silent && state.needs(seat) {
            state.count_in(seat);
        }
        state.wake(None);
        true
    }

    fn hand_over(
        self: &Arc<Self>,
        seat: Seat,
        visitor: VisitorId,
        waker: Waker,
        state: &mut State,
    ) -> (MatchSeat, Option<VisitorId>) {
        lock(&self.seat_waker.0)[seat.index()].clone_from(&waker);
        let side = &mut state.sides[seat.index()];
        side.is_silent = false;
        let previous = side.holder.replace((visitor, waker)).map(|(holder, _)| holder);
        (MatchSeat { game: Arc::clone(self), seat, visitor }, previous)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.participants.len())
    }

    fn spec(&self, seat: Seat) -> GameSpec {
        spec_for(seat, &self.terms, &self.participants)
    }

    /// The game so far, as seen from one seat. This copies the game, since replaying a long match would stall the
    /// arcade.
    fn view_from(&self, seat: Seat, state: &State) -> Result<Box<dyn LiveGame>, SetupError> {
        state.referee.seats().reseated(&self.spec(seat).setup.seating)
    }

    /// Locks the state and brings it up to the present. Every access does so, so it never matters who looks or how
    /// often.
    fn update(&self) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        let now = (self.config.clock)().max(state.updated_at);
        let since = std::mem::replace(&mut state.updated_at, now);
        if state.is_over() || state.phase == Phase::Adjourned {
            return state;
        }
        if now - since > self.config.longest_stall {
            state.count_down();
        } else if state.awaited().is_some() {
            self.wait(now - since, &mut state);
        } else {
            self.play(now.saturating_sub(since.max(state.starts_at)), &mut state);
        }
        self.forfeit_if_full(&mut state);
        state
    }

    fn play(&self, time: Millis, state: &mut State) {
        state.phase = Phase::Usual;
        let known = state.referee.moves().len();
        state.referee.advance_by(time, &self.thinker);
        if state.referee.moves().len() > known {
            state.wake(None);
        }
        self.finish_if_over(state);
    }

    /// Gives the referee the new moves of a seat's copy, and returns whether it took any.
    fn adopt(&self, copy: &dyn LiveGame, state: &mut State) -> bool {
        let new = copy.moves().get(state.referee.moves().len()..).unwrap_or_default();
        let is_taken = !new.is_empty() && state.phase != Phase::Adjourned;
        if is_taken {
            state.referee.follow(new, copy.now()).ok();
            self.finish_if_over(state);
        }
        is_taken
    }
}
