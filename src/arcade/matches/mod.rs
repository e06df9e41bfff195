//! A match between people. The referee's copy of the game is the true one, and each session follows it with its own.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    task::Waker,
};

use super::presence::VisitorId;
use crate::{
    background::{Pending, lock},
    engine::{Lineup, Millis, Seat, SetupError},
    games::{GameSpec, LiveGame},
    results,
    store::{self, Player, PlayerId, Saved, Store},
};

pub const COUNTDOWN: Millis = 3000;

/// The arcade's time. Tests bring their own.
pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

/// What every match of an arcade is played under.
#[derive(Clone)]
pub struct Venue {
    pub clock: Clock,
    pub store: Store,
    /// How long, in all, a match waits for each player.
    pub grace: Millis,
}

#[derive(Clone)]
pub struct Contender {
    pub player: Player,
    pub nickname: String,
}

pub struct Match {
    terms: GameSpec,
    contenders: Vec<Contender>,
    venue: Venue,
    state: Mutex<State>,
}

struct State {
    referee: Box<dyn LiveGame>,
    sides: Vec<Side>,
    /// The arcade's time up to which all of this is true.
    updated_at: Millis,
    /// The end of the latest countdown.
    starts_at: Millis,
}

struct Side {
    holder: Option<(VisitorId, Waker)>,
    is_silent: bool,
    /// What is left of the grace. Being away spends it, and so does the countdown after coming back.
    allowance: Millis,
    receipt: Option<Pending<store::Result<Saved>>>,
}

/// How the match stands, with the time that is left of a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Starting(Millis),
    Playing,
    WaitingFor(Seat, Millis),
}

/// One connection's hold on a seat. The player is away once this is dropped, unless another connection has taken over.
pub struct MatchSeat {
    game: Arc<Match>,
    seat: Seat,
    visitor: VisitorId,
}

impl Side {
    fn is_away(&self) -> bool {
        self.holder.is_none() || self.is_silent
    }

    fn is_held_by(&self, visitor: VisitorId) -> bool {
        self.holder.as_ref().is_some_and(|(holder, _)| *holder == visitor)
    }
}

impl State {
    fn is_over(&self) -> bool {
        self.referee.outcome().is_some()
    }

    /// Of those who are away, the one whose allowance runs out first.
    fn awaited(&self) -> Option<(Seat, Millis)> {
        let away = Seat::all(self.sides.len()).zip(&self.sides).filter(|(_, side)| side.is_away());
        away.map(|(seat, side)| (seat, side.allowance)).min_by_key(|(_, allowance)| *allowance)
    }

    fn pace(&self) -> Pace {
        match (self.awaited(), self.starts_at.saturating_sub(self.updated_at)) {
            _ if self.is_over() => Pace::Playing,
            (Some((seat, left)), _) => Pace::WaitingFor(seat, left),
            (None, 0) => Pace::Playing,
            (None, left) => Pace::Starting(left),
        }
    }

    /// Gives a player who is back as much of a countdown as their allowance pays for.
    fn count_in(&mut self, seat: Seat) {
        let side = &mut self.sides[seat.index()];
        let from = self.starts_at.max(self.updated_at);
        let more = (self.updated_at + COUNTDOWN).saturating_sub(from).min(side.allowance);
        side.allowance -= more;
        self.starts_at = from + more;
    }

    fn wake(&self, except: Option<Seat>) {
        for (_, side) in Seat::all(self.sides.len()).zip(&self.sides).filter(|(seat, _)| Some(*seat) != except) {
            side.holder.iter().for_each(|(_, waker)| waker.wake_by_ref());
        }
    }
}

impl Match {
    /// Gives the match, and a seat for each entrant.
    pub fn start(
        terms: GameSpec,
        entrants: Vec<(Contender, VisitorId, Waker)>,
        venue: Venue,
    ) -> Result<(Arc<Self>, Vec<MatchSeat>), SetupError> {
        let side = |(_, visitor, waker): &(Contender, VisitorId, Waker)| Side {
            holder: Some((*visitor, waker.clone())),
            is_silent: false,
            allowance: venue.grace,
            receipt: None,
        };
        let now = (venue.clock)();
        let state = State {
            referee: terms.start()?,
            sides: entrants.iter().map(side).collect(),
            updated_at: now,
            starts_at: now + COUNTDOWN,
        };
        let contenders = entrants.iter().map(|(contender, ..)| contender.clone()).collect();
        let game = Arc::new(Self { terms, contenders, venue, state: Mutex::new(state) });
        let seats = Seat::all(entrants.len()).zip(entrants);
        let seats = seats.map(|(seat, (_, visitor, _))| MatchSeat { game: Arc::clone(&game), seat, visitor }).collect();
        Ok((game, seats))
    }

    pub fn is_over(&self) -> bool {
        self.update().is_over()
    }

    /// The player's seat while the match goes on, with the connection that is there and answering, if one is.
    pub fn seat_of(&self, player: &PlayerId) -> Option<(Seat, Option<VisitorId>)> {
        let seat = self.seats().find(|seat| self.contenders[seat.index()].player.id == *player)?;
        let state = self.update();
        let side = &state.sides[seat.index()];
        (!state.is_over()).then(|| (seat, side.holder.as_ref().filter(|_| !side.is_silent).map(|(holder, _)| *holder)))
    }

    /// Hands a seat to another connection, and tells which one had it.
    pub fn take_over(self: &Arc<Self>, seat: Seat, visitor: VisitorId, waker: Waker) -> (MatchSeat, Option<VisitorId>) {
        let mut state = self.update();
        let side = &mut state.sides[seat.index()];
        let previous = side.holder.replace((visitor, waker)).map(|(holder, _)| holder);
        side.is_silent = false;
        state.count_in(seat);
        state.wake(Some(seat));
        (MatchSeat { game: Arc::clone(self), seat, visitor }, previous)
    }

    /// Tells whether `visitor` holds a seat here.
    pub fn set_silent(&self, visitor: VisitorId, is_silent: bool) -> bool {
        let mut state = self.update();
        let Some(seat) = self.seats().find(|seat| state.sides[seat.index()].is_held_by(visitor)) else { return false };
        let was_silent = std::mem::replace(&mut state.sides[seat.index()].is_silent, is_silent);
        if was_silent && !is_silent {
            state.count_in(seat);
        }
        state.wake(None);
        true
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.contenders.len())
    }

    fn rival_of(&self, seat: Seat) -> &Contender {
        &self.contenders[seat.next(self.contenders.len()).index()]
    }

    fn spec(&self, seat: Seat) -> GameSpec {
        let people: Vec<&str> = self.contenders.iter().map(|contender| contender.nickname.as_str()).collect();
        self.terms.with_setup(Lineup::write(self.terms.setup.clone(), seat, &people, 2))
    }

    /// The game so far, as one seat has it.
    fn view_from(&self, seat: Seat, state: &State) -> Option<Box<dyn LiveGame>> {
        self.spec(seat).restore(state.referee.moves(), state.referee.now()).ok()
    }

    /// Every look at the match first brings it up to the present, so it never matters who looks or how often.
    fn update(&self) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        let now = (self.venue.clock)().max(state.updated_at);
        let since = std::mem::replace(&mut state.updated_at, now);
        if state.is_over() {
            return state;
        }
        match state.awaited() {
            Some((seat, allowance)) if allowance <= now - since => {
                if let Some(mut loser) = self.view_from(seat, &state) {
                    loser.give_up();
                    self.adopt(loser.as_ref(), &mut state);
                }
            }
            Some(_) => {
                state.sides.iter_mut().filter(|side| side.is_away()).for_each(|side| side.allowance -= now - since)
            }
            None => {
                let clock = state.referee.now() + now.saturating_sub(since.max(state.starts_at));
                state.referee.follow(&[], clock).ok();
                self.finish_if_over(&mut state);
            }
        }
        state
    }

    /// Takes in the moves that a seat has made beyond the referee's, and tells whether there were any.
    fn adopt(&self, copy: &dyn LiveGame, state: &mut State) -> bool {
        let new = copy.moves().get(state.referee.moves().len()..).unwrap_or_default();
        if !new.is_empty() {
            state.referee.follow(new, copy.now()).ok();
            self.finish_if_over(state);
        }
        !new.is_empty()
    }

    /// Stores every seat's result. A guest who has left keeps nothing.
    fn finish_if_over(&self, state: &mut State) {
        if !state.is_over() {
            return;
        }
        for seat in self.seats() {
            let player = self.contenders[seat.index()].player.clone();
            let has_left = player.id.is_guest() && state.sides[seat.index()].holder.is_none();
            if let Some(game) = self.view_from(seat, state).filter(|_| !has_left) {
                let save = results::save(&self.spec(seat), game.as_ref(), player, false, 0);
                state.sides[seat.index()].receipt = Some(self.venue.store.keep(save));
            }
        }
        state.wake(None);
    }
}

impl MatchSeat {
    pub fn spec(&self) -> GameSpec {
        self.game.spec(self.seat)
    }

    pub fn terms(&self) -> GameSpec {
        self.game.terms.clone()
    }

    pub fn rival(&self) -> &Contender {
        self.game.rival_of(self.seat)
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
