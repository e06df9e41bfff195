//! Watching. A player only leaves a copy of the game where watchers can find it, and never waits for them.

use std::{collections::BTreeMap, sync::Arc};

use super::{Visit, VisitorId, Waker};
use crate::{
    app::play::Stage,
    games::{GameSpec, LiveGame},
};

pub struct Showing<'a> {
    pub stage: Stage<'a>,
    pub is_hidden: bool,
}

/// A game at one moment.
pub struct Show {
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    pub is_hidden: bool,
}

impl Show {
    pub fn stage(&self) -> Stage<'_> {
        Stage { spec: &self.spec, game: self.game.as_ref() }
    }
}

#[derive(Default)]
pub struct Audience {
    show: Option<Arc<Show>>,
    /// A watcher leaves a waker when ready for another frame, so a slow one costs nothing.
    watchers: BTreeMap<VisitorId, Option<Waker>>,
}

impl Audience {
    pub fn wake(&mut self) {
        self.watchers.values_mut().filter_map(Option::take).for_each(|wake| wake());
    }
}

impl Visit {
    pub fn publish(&self, showing: Option<Showing>, is_allowed: bool) {
        let mut floor = self.floor();
        let Some(visitor) = floor.visitors.get_mut(&self.id) else { return };
        let (presence, audience) = (&mut visitor.presence, &mut visitor.audience);
        let before = (presence.playing.map(|cabinet| cabinet.id), presence.may_be_watched);
        presence.playing = showing.as_ref().map(|showing| showing.stage.spec.cabinet);
        presence.may_be_watched = is_allowed && showing.is_some();

        let copy =
            |Showing { stage, is_hidden }| Show { spec: stage.spec.clone(), game: stage.game.snapshot(), is_hidden };
        audience.show = showing.filter(|_| is_allowed && !audience.watchers.is_empty()).map(copy).map(Arc::new);
        audience.wake();
        if before != (presence.playing.map(|cabinet| cabinet.id), presence.may_be_watched) {
            floor.wake_the_lobby();
        }
    }

    /// The latest of a player's game, if there is one to see. With `wake_me`, its next change wakes this session.
    pub fn watch(&self, player: VisitorId, wake_me: bool) -> Option<Arc<Show>> {
        let mut floor = self.floor();
        let waker = floor.visitors.get(&self.id).map(|own| Arc::clone(&own.waker)).filter(|_| wake_me);
        let visitor = floor.visitors.get_mut(&player)?;
        if visitor.audience.watchers.insert(self.id, waker).is_none() {
            (visitor.waker)();
        }
        visitor.audience.show.clone()
    }

    pub fn stop_watching(&self, player: VisitorId) {
        self.floor().visitors.entry(player).and_modify(|visitor| drop(visitor.audience.watchers.remove(&self.id)));
    }
}
