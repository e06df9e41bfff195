//! One session's place in the arcade.

use std::{
    cell::RefCell,
    sync::{
        Arc, MutexGuard,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    task::Waker,
};

use super::{
    Arcade,
    audience::{Audience, Show, Showing},
    floor::{Floor, News, Visitor},
    matches::MatchSeat,
    presence::{Offer, Presence, VisitorId},
};
use crate::{
    background::lock,
    games::GameSpec,
    store::{Contender, Player, PlayerId},
    ui::{Text, t},
};

/// The session leaves when this is dropped.
pub struct Visit {
    pub arcade: Arc<Arcade>,
    pub id: VisitorId,
    inbox: Receiver<News>,
    is_watched: Arc<AtomicBool>,
    published: RefCell<Published>,
}

/// What the lobby was last told.
#[derive(Default, PartialEq, Eq)]
struct Published {
    game: Option<&'static str>,
    may_be_watched: bool,
    rivals: Vec<String>,
    is_out: bool,
}

impl Arcade {
    pub fn enter(self: &Arc<Self>, player: Player, nickname: &str, waker: Waker) -> Visit {
        let mut floor = lock(&self.floor);
        floor.arrivals += 1;
        let (id, (sender, inbox), is_watched) = (VisitorId(floor.arrivals), mpsc::channel(), Arc::default());
        let visitor = Visitor {
            presence: Presence {
                id,
                player: player.id.clone(),
                nickname: nickname.into(),
                playing: None,
                may_be_watched: false,
                rivals: Vec::new(),
                is_out: false,
                offer: None,
                room: None,
            },
            contender: Contender { player, nickname: nickname.into() },
            inbox: sender,
            waker,
            is_in_lobby: false,
            is_silent: false,
            audience: Audience::default(),
            is_watched: Arc::clone(&is_watched),
        };
        floor.visitors.insert(id, visitor);
        floor.seat(id, true);
        floor.note_a_change();
        Visit { arcade: Arc::clone(self), id, inbox, is_watched, published: RefCell::default() }
    }
}

impl Visit {
    pub fn news(&self) -> Option<News> {
        self.inbox.try_recv().ok()
    }

    pub fn nickname(&self) -> String {
        self.floor().nickname_of(self.id)
    }

    /// In order of arrival.
    pub fn everyone(&self) -> Arc<[Presence]> {
        self.floor().everyone()
    }

    /// The nickname of somebody whose challenge waits for an answer.
    pub fn challenger(&self) -> Option<String> {
        let floor = self.floor();
        floor
            .visitors
            .values()
            .find(|other| other.presence.challenges(self.id))
            .map(|other| other.presence.nickname.clone())
    }

    /// A room, and an offer to anyone, stand only while their maker is in the lobby. A challenge waits.
    pub fn set_in_lobby(&self, is_in_lobby: bool) {
        let mut floor = self.floor();
        let Some(visitor) = floor.visitors.get_mut(&self.id) else { return };
        visitor.is_in_lobby = is_in_lobby;
        if !is_in_lobby {
            visitor.presence.offer.take_if(|offer| offer.to.is_none());
            floor.leave_room(self.id);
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
    }

    pub fn decline(&self, challenger: VisitorId) {
        self.floor().decline(self.id, challenger);
    }

    pub fn open_room(&self, terms: GameSpec) -> Result<(), Text> {
        self.floor().open_room(self.id, terms)
    }

    pub fn join_room(&self, opener: VisitorId) -> Result<(), Text> {
        self.floor().join_room(self.id, opener)
    }

    pub fn leave_room(&self) {
        self.floor().leave_room(self.id);
    }

    pub fn start_room(&self) -> Result<(), Text> {
        self.floor().start_room(self.id, &self.arcade.venue)
    }

    /// After a room, the first to ask opens it again, and the others join.
    pub fn offer_rematch(&self, seat: &MatchSeat) -> Result<(), Text> {
        let mut floor = self.floor();
        let rivals: Vec<VisitorId> = seat.rivals().filter_map(|rival| floor.newest_of(&rival.player.id)).collect();
        match (seat.is_a_room(), rivals.iter().find(|rival| floor.room_of(**rival).is_some())) {
            (true, Some(opener)) => floor.join_room(self.id, *opener),
            (true, None) => floor.open_room(self.id, seat.terms()).inspect(|()| {
                let by = floor.nickname_of(self.id);
                rivals
                    .iter()
                    .filter_map(|rival| floor.visitors.get(rival))
                    .for_each(|rival| rival.tell(News::RoomReopened { by: by.clone() }));
            }),
            (false, _) => {
                let rival = *rivals.first().ok_or(t!("Your rival has left.", "상대가 나갔습니다."))?;
                floor.offer(self.id, Some(Offer { to: Some(rival), terms: seat.terms() }), &self.arcade.venue);
                Ok(())
            }
        }
    }

    /// It is called for every frame, and takes the floor's lock only if somebody has something to see.
    pub fn publish(&self, showing: Option<Showing>, is_allowed: bool) {
        let playing = showing.map(|showing| showing.spec.cabinet);
        let rivals =
            showing.filter(|showing| showing.game.outcome().is_none()).map(Showing::rivals).unwrap_or_default();
        let status = Published {
            game: playing.map(|cabinet| cabinet.id),
            may_be_watched: is_allowed && showing.is_some(),
            rivals,
            is_out: showing.is_some_and(Showing::is_out),
        };
        let has_changed = *self.published.borrow() != status;
        let is_watched = self.is_watched.load(Ordering::Relaxed);
        if !has_changed && !is_watched {
            return;
        }
        let show = showing.filter(|_| is_allowed && is_watched).map(Show::of);
        let mut floor = self.floor();
        let Some(Visitor { presence, audience, .. }) = floor.visitors.get_mut(&self.id) else { return };
        audience.present(show);
        self.is_watched.store(!audience.watchers.is_empty(), Ordering::Relaxed);
        if has_changed {
            presence.playing = playing;
            presence.may_be_watched = status.may_be_watched;
            presence.rivals.clone_from(&status.rivals);
            presence.is_out = status.is_out;
            self.published.replace(status);
            floor.note_a_change();
        }
    }

    /// The latest of a player's game, if there is one to see. With `wake_me`, its next change wakes this session.
    pub fn watch(&self, player: VisitorId, wake_me: bool) -> Option<Arc<Show>> {
        let mut floor = self.floor();
        let waker = floor.visitors.get(&self.id).map(|own| own.waker.clone()).filter(|_| wake_me);
        let visitor = floor.visitors.get_mut(&player)?;
        if visitor.audience.watchers.insert(self.id, waker).is_none() {
            visitor.is_watched.store(true, Ordering::Relaxed);
            visitor.waker.wake_by_ref();
        }
        visitor.audience.show.clone()
    }

    /// The player's newest connection that has a game to see.
    pub fn where_to_watch(&self, player: &PlayerId) -> Option<VisitorId> {
        let is_on = |presence: &&Presence| presence.may_be_watched && presence.player == *player;
        self.floor().visitors.values().map(|visitor| &visitor.presence).rfind(is_on).map(|presence| presence.id)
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
        floor.leave_room(self.id);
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
        floor.note_a_change();
    }
}
