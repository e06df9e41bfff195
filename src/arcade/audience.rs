//! Watching. A player only leaves a copy of the game where watchers can find it, and never waits for them.

use std::{collections::BTreeMap, sync::Arc, task::Waker};

use super::presence::VisitorId;
use crate::{
    core::{Occupant, Seat},
    interface::{GameSpec, LiveGame},
};

/// A game as its player's screen shows it.
#[derive(Clone, Copy)]
pub struct GameOnScreen<'a> {
    pub spec: &'a GameSpec,
    pub game: &'a dyn LiveGame,
    pub is_paused: bool,
    /// The nickname of somebody for whom a match waits.
    pub awaited: Option<&'a str>,
    pub was_called_off: bool,
}

/// An owned copy of a [`GameOnScreen`] at one moment.
pub struct Broadcast {
    pub spec: GameSpec,
    pub game: Box<dyn LiveGame>,
    pub is_paused: bool,
    pub awaited: Option<String>,
    pub was_called_off: bool,
}

#[derive(Default)]
pub struct Audience {
    pub broadcast: Option<Arc<Broadcast>>,
    /// A watcher leaves a waker when it is ready for another frame, so a slow watcher costs nothing.
    pub watchers: BTreeMap<VisitorId, Option<Waker>>,
}

impl GameOnScreen<'_> {
    /// Whether the player is out of a match that goes on.
    pub fn is_out(self) -> bool {
        self.game.outcome().is_none() && self.game.seats().place(self.game.seats().lineup().own).is_some()
    }

    /// The nicknames of the other people who are still in the match.
    pub fn rivals(self) -> Vec<String> {
        let lineup = self.game.seats().lineup();
        let name = |seat: Seat| if let Occupant::Person(name) = lineup.occupant(seat) { name.clone() } else { None };
        lineup.rivals().filter(|seat| self.game.seats().place(*seat).is_none()).filter_map(name).collect()
    }
}

impl Broadcast {
    pub fn of(GameOnScreen { spec, game, is_paused, awaited, was_called_off }: GameOnScreen) -> Arc<Self> {
        Arc::new(Self {
            spec: spec.clone(),
            game: game.seats().snapshot(),
            is_paused,
            awaited: awaited.map(String::from),
            was_called_off,
        })
    }
}

impl Audience {
    pub fn present(&mut self, broadcast: Option<Arc<Broadcast>>) {
        self.broadcast = if self.watchers.is_empty() { None } else { broadcast };
        self.watchers.values_mut().filter_map(Option::take).for_each(Waker::wake);
    }
}
