//! Watching. A player only leaves a copy of the game where watchers can find it, and never waits for them.

use std::{collections::BTreeMap, sync::Arc, task::Waker};

use super::presence::VisitorId;
use crate::games::{GameSpec, LiveGame};

/// A game as its player's screen has it.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub spec: &'a GameSpec,
    pub game: &'a dyn LiveGame,
    pub is_paused: bool,
}

/// A copy of that, at one moment.
pub struct Show {
    pub spec: GameSpec,
    pub game: Box<dyn LiveGame>,
    pub is_paused: bool,
}

#[derive(Default)]
pub struct Audience {
    pub show: Option<Arc<Show>>,
    /// A watcher leaves a waker when ready for another frame, so a slow one costs nothing.
    pub watchers: BTreeMap<VisitorId, Option<Waker>>,
}

impl Audience {
    pub fn present(&mut self, showing: Option<Showing>) {
        let copy = |Showing { spec, game, is_paused }| Show { spec: spec.clone(), game: game.snapshot(), is_paused };
        self.show = showing.filter(|_| !self.watchers.is_empty()).map(copy).map(Arc::new);
        self.watchers.values_mut().filter_map(Option::take).for_each(Waker::wake);
    }
}
