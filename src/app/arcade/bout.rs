//! A match between two sessions. They share only a clock and a list of moves; each plays its own copy of the game.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::{Terms, Waker, lock};
use crate::{
    app::GameSpec,
    engine::{Lineup, Millis, Move},
    games::LiveGame,
};

const COUNTDOWN: Duration = Duration::from_secs(3);

pub struct Contender {
    pub player: String,
    pub nickname: String,
}

pub struct Bout {
    terms: Terms,
    contenders: [Contender; 2],
    state: Mutex<State>,
}

struct State {
    moves: Vec<Move>,
    /// The game's time when the clock last stopped.
    clock: Millis,
    /// When the clock starts from there, which is in the future during a countdown. None while somebody is away.
    runs_from: Option<Instant>,
    sides: [Side; 2],
    is_over: bool,
}

struct Side {
    /// None while the player is away.
    waker: Option<Waker>,
    left_at: Instant,
    grace: Duration,
}

/// How the match stands, with the time that is left of a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Starting(Millis),
    Playing,
    RivalAway(Millis),
}

/// One side of a match. The player is away once this is dropped.
pub struct Seat {
    bout: Arc<Bout>,
    side: usize,
}

fn millis(time: Duration) -> Millis {
    time.as_millis() as Millis
}

impl State {
    fn now(&self) -> Millis {
        self.clock + self.runs_from.map_or(0, |start| millis(start.elapsed()))
    }

    fn pace(&self, rival: usize) -> Pace {
        let Side { left_at, grace, .. } = self.sides[rival];
        match self.runs_from.map(|start| millis(start.saturating_duration_since(Instant::now()))) {
            _ if self.is_over => Pace::Playing,
            None => Pace::RivalAway(millis(grace.saturating_sub(left_at.elapsed()))),
            Some(0) => Pace::Playing,
            Some(time) => Pace::Starting(time),
        }
    }

    fn wake(&self, side: usize) {
        self.sides[side].waker.iter().for_each(|wake| wake());
    }
}

impl Bout {
    pub fn new(terms: Terms, contenders: [Contender; 2], grace: Duration) -> Arc<Self> {
        let sides = [(); 2].map(|()| Side { waker: None, left_at: Instant::now(), grace });
        Arc::new(Self {
            terms,
            contenders,
            state: Mutex::new(State { moves: Vec::new(), clock: 0, runs_from: None, sides, is_over: false }),
        })
    }

    pub fn sit(self: &Arc<Self>, side: usize, waker: &Waker) -> Seat {
        let mut state = lock(&self.state);
        let Side { left_at, grace, .. } = state.sides[side];
        state.sides[side] =
            Side { waker: Some(Arc::clone(waker)), left_at, grace: grace.saturating_sub(left_at.elapsed()) };
        if state.sides[1 - side].waker.is_some() {
            state.runs_from = Some(Instant::now() + COUNTDOWN);
            state.wake(1 - side);
        }
        Seat { bout: Arc::clone(self), side }
    }

    pub fn rejoin(self: &Arc<Self>, player: &str, waker: &Waker) -> Option<Seat> {
        let is_vacant = |side: &usize| {
            let state = lock(&self.state);
            !state.is_over && state.sides[*side].waker.is_none()
        };
        (0..2).filter(|side| self.contenders[*side].player == player).find(is_vacant).map(|side| self.sit(side, waker))
    }

    fn spec(&self, side: usize) -> GameSpec {
        let [player, rival] = [side, 1 - side].map(|side| &self.contenders[side].nickname);
        let setup = Lineup::write(
            self.terms.setup.clone(),
            crate::engine::Seat::numbered(side + 1).unwrap_or_default(),
            player,
            rival,
        );
        GameSpec { setup, ..self.terms }
    }
}

impl Seat {
    pub fn spec(&self) -> GameSpec {
        self.bout.spec(self.side)
    }

    pub fn terms(&self) -> Terms {
        self.bout.terms.clone()
    }

    pub fn rival(&self) -> &str {
        &self.bout.contenders[1 - self.side].nickname
    }

    pub(super) fn rival_player(&self) -> &str {
        &self.bout.contenders[1 - self.side].player
    }

    /// Brings `game` up to date, lets the player act on it, and shares what they did.
    /// All of it happens under one lock, so both sides see the same moves at the same times.
    pub fn sync(&self, game: &mut dyn LiveGame, act: impl FnOnce(&mut dyn LiveGame, Pace)) -> Pace {
        let mut state = lock(&self.bout.state);
        game.follow(state.moves.get(game.moves().len()..).unwrap_or_default(), state.now()).ok();
        act(game, state.pace(1 - self.side));
        let own = game.moves().get(state.moves.len()..).unwrap_or_default();
        state.is_over |= game.outcome().is_some();
        if !own.is_empty() {
            state.moves.extend_from_slice(own);
            state.wake(1 - self.side);
        }
        state.pace(1 - self.side)
    }

    /// Gives up on behalf of a rival whose grace has run out, and gives their side of the game.
    pub fn forfeit_rival(&self) -> Option<(String, GameSpec, Box<dyn LiveGame>)> {
        let mut state = lock(&self.bout.state);
        let spec = Some(self.bout.spec(1 - self.side)).filter(|_| state.pace(1 - self.side) == Pace::RivalAway(0))?;

        let mut game = spec.restore(&state.moves, state.now()).ok()?;
        game.give_up();
        (state.moves, state.is_over) = (game.moves().to_vec(), true);
        Some((self.rival_player().into(), spec, game))
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut state = lock(&self.bout.state);
        (state.clock, state.runs_from) = (state.now(), None);
        (state.sides[self.side].waker, state.sides[self.side].left_at) = (None, Instant::now());
        state.wake(1 - self.side);
    }
}
