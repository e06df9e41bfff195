//! The arcade, and one session's place in it.

use std::{
    sync::{
        Arc, Condvar, Mutex, MutexGuard,
        mpsc::{self, Receiver},
    },
    task::Waker,
    thread,
    time::Duration,
};

use super::{
    audience::{Audience, Show, Showing},
    floor::{Floor, News, Visitor},
    link_codes::LinkCodes,
    matches::{Clock, Contender, MatchSeat, Venue},
    presence::{Offer, Presence, VisitorId},
    register::Register,
};
use crate::{
    background::lock,
    engine::Millis,
    games::Cabinet,
    store::{Player, PlayerId, Store},
};

/// How soon a match that nobody is looking at is seen to have ended.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub struct Arcade {
    /// Whoever needs both takes this before a match's own lock.
    floor: Mutex<Floor>,
    has_matches: Condvar,
    venue: Venue,
    pub register: Register,
    pub link_codes: LinkCodes,
}

/// The session leaves when this is dropped.
pub struct Visit {
    pub arcade: Arc<Arcade>,
    inbox: Receiver<News>,
    pub id: VisitorId,
}

impl Arcade {
    pub fn new(clock: Clock, store: Store, grace: Millis) -> Arc<Self> {
        Arc::new(Self {
            floor: Mutex::default(),
            has_matches: Condvar::new(),
            link_codes: LinkCodes::new(Arc::clone(&clock)),
            venue: Venue { clock, store, grace },
            register: Register::default(),
        })
    }

    /// Never returns, and sleeps while there is no match.
    pub fn keep_time(&self) {
        loop {
            drop(self.has_matches.wait_while(lock(&self.floor), |floor| floor.matches.is_empty()));
            thread::sleep(HEARTBEAT);
            self.tick();
        }
    }

    /// Brings every match up to the present, which stores those that have ended.
    pub fn tick(&self) {
        let matches = lock(&self.floor).matches.clone();
        for ended in matches.iter().filter(|game| game.is_over()) {
            lock(&self.floor).matches.retain(|game| !Arc::ptr_eq(game, ended));
        }
    }

    /// A match that is under way keeps the names that it began with.
    pub fn rename(&self, player: &PlayerId, nickname: &str) {
        self.register.rename(player, nickname);
        let mut floor = lock(&self.floor);
        for visitor in floor.visitors.values_mut().filter(|visitor| visitor.player() == player) {
            visitor.presence.nickname = nickname.into();
            visitor.contender.nickname = nickname.into();
            visitor.waker.wake_by_ref();
        }
        floor.wake_the_lobby();
    }

    pub fn key_was_added(&self, player: &PlayerId) {
        self.link_codes.revoke(player);
        lock(&self.floor)
            .visitors
            .values()
            .filter(|visitor| visitor.player() == player)
            .for_each(|visitor| visitor.tell(News::KeyAdded));
    }

    pub fn playing(&self, player: &PlayerId) -> Option<&'static Cabinet> {
        lock(&self.floor)
            .visitors
            .values()
            .filter(|visitor| visitor.player() == player)
            .find_map(|visitor| visitor.presence.playing)
    }

    pub fn enter(self: &Arc<Self>, player: Player, nickname: &str, waker: Waker) -> Visit {
        let mut floor = lock(&self.floor);
        floor.arrivals += 1;
        let id = VisitorId(floor.arrivals);
        let (sender, inbox) = mpsc::channel();
        let visitor = Visitor {
            presence: Presence {
                id,
                nickname: nickname.into(),
                playing: None,
                may_be_watched: false,
                offer: None,
                is_self: false,
            },
            contender: Contender { player, nickname: nickname.into() },
            inbox: sender,
            waker,
            is_in_lobby: false,
            is_silent: false,
            audience: Audience::default(),
        };
        floor.visitors.insert(id, visitor);
        floor.seat(id, true);
        floor.wake_the_lobby();
        Visit { arcade: Arc::clone(self), inbox, id }
    }
}

impl Visit {
    pub fn news(&self) -> Option<News> {
        self.inbox.try_recv().ok()
    }

    pub fn nickname(&self) -> String {
        self.floor().visitors.get(&self.id).map(|own| own.presence.nickname.clone()).unwrap_or_default()
    }

    pub fn everyone(&self) -> Vec<Presence> {
        let floor = self.floor();
        let own = floor.visitors.get(&self.id).map(Visitor::player);
        let seen = |visitor: &Visitor| Presence { is_self: Some(visitor.player()) == own, ..visitor.presence.clone() };
        floor.visitors.values().map(seen).collect()
    }

    /// An offer stands only while its maker is in the lobby.
    pub fn set_in_lobby(&self, is_in_lobby: bool) {
        let mut floor = self.floor();
        let Some(visitor) = floor.visitors.get_mut(&self.id) else { return };
        visitor.is_in_lobby = is_in_lobby;
        if visitor.presence.offer.take_if(|_| !is_in_lobby).is_some() {
            floor.wake_the_lobby();
        }
    }

    /// A match waits for a link that has stopped answering, as it does for one that has gone.
    pub fn set_silent(&self, is_silent: bool) {
        let mut floor = self.floor();
        floor.visitors.entry(self.id).and_modify(|visitor| visitor.is_silent = is_silent);
        let is_seated = floor.matches.iter().any(|game| !game.is_over() && game.set_silent(self.id, is_silent));
        if !is_seated && !is_silent {
            floor.seat(self.id, false);
        }
    }

    /// Makes an offer, or withdraws it.
    pub fn offer(&self, offer: Option<Offer>) {
        self.floor().offer(self.id, offer, &self.arcade.venue);
        self.arcade.has_matches.notify_one();
    }

    /// Tells whether the rival is still here to be asked.
    pub fn offer_rematch(&self, seat: &MatchSeat) -> bool {
        let rival = self.floor().newest_of(&seat.rival().player.id);
        if rival.is_some() {
            self.offer(Some(Offer { to: rival, terms: seat.terms() }));
        }
        rival.is_some()
    }

    pub fn publish(&self, showing: Option<Showing>, is_allowed: bool) {
        let mut floor = self.floor();
        let Some(Visitor { presence, audience, .. }) = floor.visitors.get_mut(&self.id) else { return };
        let before = (presence.playing.map(|cabinet| cabinet.id), presence.may_be_watched);
        presence.playing = showing.map(|showing| showing.spec.cabinet);
        presence.may_be_watched = is_allowed && showing.is_some();
        audience.present(showing.filter(|_| is_allowed));
        if before != (presence.playing.map(|cabinet| cabinet.id), presence.may_be_watched) {
            floor.wake_the_lobby();
        }
    }

    /// The latest of a player's game, if there is one to see. With `wake_me`, its next change wakes this session.
    pub fn watch(&self, player: VisitorId, wake_me: bool) -> Option<Arc<Show>> {
        let mut floor = self.floor();
        let waker = floor.visitors.get(&self.id).map(|own| own.waker.clone()).filter(|_| wake_me);
        let visitor = floor.visitors.get_mut(&player)?;
        if visitor.audience.watchers.insert(self.id, waker).is_none() {
            visitor.waker.wake_by_ref();
        }
        visitor.audience.show.clone()
    }

    pub fn stop_watching(&self, player: VisitorId) {
        self.floor().visitors.entry(player).and_modify(|visitor| drop(visitor.audience.watchers.remove(&self.id)));
    }

    fn floor(&self) -> MutexGuard<'_, Floor> {
        lock(&self.arcade.floor)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut floor = lock(&self.arcade.floor);
        let Some(mut gone) = floor.visitors.remove(&self.id) else { return };
        // A seat that the session never heard of is given up too.
        self.inbox.try_iter().for_each(drop);
        gone.audience.present(None);
        for visitor in floor.visitors.values_mut() {
            visitor.presence.offer.take_if(|offer| offer.to == Some(self.id));
        }
        if let Some(other) = floor.newest_of(gone.player()) {
            floor.seat(other, false);
        }
        floor.wake_the_lobby();
    }
}
