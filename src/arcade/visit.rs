//! One session's handle on the arcade.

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
    audience::{Audience, Broadcast, GameOnScreen},
    lobby::{Lobby, News, Visitor},
    matches::MatchSeat,
    presence::{Challenge, Everyone, Presence, VisitorId},
};
use crate::{
    background::lock,
    interface::GameSpec,
    store::{Participant, Player, PlayerId},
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
        let mut lobby = lock(&self.lobby);
        lobby.arrivals += 1;
        let id = VisitorId(lobby.arrivals);
        let (sender, inbox) = mpsc::channel();
        let is_watched = Arc::default();
        let visitor = Visitor {
            presence: Arc::new(Presence {
                id,
                player: player.id.clone(),
                nickname: nickname.into(),
                playing: None,
                may_be_watched: false,
                rivals: Vec::new(),
                is_out: false,
                challenge: None,
                room: None,
            }),
            participant: Participant { player, nickname: nickname.into() },
            inbox: sender,
            waker,
            is_in_lobby: false,
            is_silent: false,
            audience: Audience::default(),
            is_watched: Arc::clone(&is_watched),
        };
        lobby.visitors.insert(id, visitor);
        lobby.seat(id, true);
        lobby.note_a_change();
        Visit { arcade: Arc::clone(self), id, inbox, is_watched, published: RefCell::default() }
    }
}

impl Visit {
    pub fn news(&self) -> Option<News> {
        self.inbox.try_recv().ok()
    }

    pub fn nickname(&self) -> String {
        self.lobby().nickname_of(self.id)
    }

    pub fn everyone(&self) -> Everyone {
        self.lobby().everyone()
    }

    /// The nickname of somebody whose challenge waits for an answer.
    pub fn challenger(&self) -> Option<String> {
        let lobby = self.lobby();
        lobby
            .visitors
            .values()
            .find(|other| other.presence.challenges(self.id))
            .map(|other| other.presence.nickname.clone())
    }

    /// Leaving the lobby ends the visitor's room and any challenge to anyone. A challenge to one person stays.
    pub fn set_in_lobby(&self, is_in_lobby: bool) {
        let mut lobby = self.lobby();
        let Some(visitor) = lobby.visitors.get_mut(&self.id) else { return };
        visitor.is_in_lobby = is_in_lobby;
        if !is_in_lobby {
            visitor.presence_mut().challenge.take_if(|challenge| challenge.to.is_none());
            lobby.leave_room(self.id);
        }
    }

    /// A match waits for a connection that has stopped answering, as it does for one that has closed.
    pub fn set_silent(&self, is_silent: bool) {
        let mut lobby = self.lobby();
        if let Some(visitor) = lobby.visitors.get_mut(&self.id) {
            visitor.is_silent = is_silent;
        }
        let is_seated = lobby.matches.iter().any(|game| !game.is_over() && game.set_silent(self.id, is_silent));
        if !is_seated && !is_silent {
            lobby.seat(self.id, false);
        }
    }

    /// Makes a challenge, or withdraws it with `None`.
    pub fn challenge(&self, challenge: Option<Challenge>) {
        self.lobby().challenge(self.id, challenge, &self.arcade.config);
    }

    pub fn decline(&self, challenger: VisitorId) {
        self.lobby().decline(self.id, challenger);
    }

    pub fn open_room(&self, terms: GameSpec) -> Result<(), Text> {
        self.lobby().open_room(self.id, terms)
    }

    pub fn join_room(&self, opener: VisitorId) -> Result<(), Text> {
        self.lobby().join_room(self.id, opener)
    }

    pub fn leave_room(&self) {
        self.lobby().leave_room(self.id);
    }

    pub fn start_room(&self) -> Result<(), Text> {
        self.lobby().start_room(self.id, &self.arcade.config)
    }

    /// After a room's match, the first to ask for a rematch opens the room again, and the others join it.
    pub fn offer_rematch(&self, seat: &MatchSeat) -> Result<(), Text> {
        let mut lobby = self.lobby();
        let rivals: Vec<VisitorId> = seat.rivals().filter_map(|rival| lobby.newest_of(&rival.player.id)).collect();
        if !seat.is_a_room() {
            let rival = *rivals.first().ok_or(t!("Your rival has left.", "상대가 나갔습니다."))?;
            lobby.challenge(self.id, Some(Challenge { to: Some(rival), terms: seat.terms() }), &self.arcade.config);
            return Ok(());
        }
        if let Some(opener) = rivals.iter().find(|rival| lobby.room_of(**rival).is_some()) {
            return lobby.join_room(self.id, *opener);
        }
        lobby.open_room(self.id, seat.terms())?;
        let by = lobby.nickname_of(self.id);
        for rival in rivals.iter().filter_map(|rival| lobby.visitors.get(rival)) {
            rival.tell(News::RoomReopened { by: by.clone() });
        }
        Ok(())
    }

    /// Runs for every frame, so it takes the lobby's lock only if the status has changed or somebody is watching.
    pub fn publish(&self, shown: Option<GameOnScreen>, is_allowed: bool) {
        let playing = shown.map(|shown| shown.spec.info);
        let rivals = match shown {
            Some(shown) if shown.game.outcome().is_none() => shown.rivals(),
            _ => Vec::new(),
        };
        let status = Published {
            game: playing.map(|info| info.id),
            may_be_watched: is_allowed && shown.is_some(),
            rivals,
            is_out: shown.is_some_and(GameOnScreen::is_out),
        };
        let has_changed = *self.published.borrow() != status;
        let is_watched = self.is_watched.load(Ordering::Relaxed);
        if !has_changed && !is_watched {
            return;
        }
        let broadcast = if is_allowed && is_watched { shown.map(Broadcast::of) } else { None };
        let mut lobby = self.lobby();
        let Some(visitor) = lobby.visitors.get_mut(&self.id) else { return };
        visitor.audience.present(broadcast);
        self.is_watched.store(!visitor.audience.watchers.is_empty(), Ordering::Relaxed);
        if has_changed {
            let presence = visitor.presence_mut();
            presence.playing = playing;
            presence.may_be_watched = status.may_be_watched;
            presence.rivals.clone_from(&status.rivals);
            presence.is_out = status.is_out;
            self.published.replace(status);
            lobby.note_a_change();
        }
    }

    /// The latest broadcast of a player's game, if there is one. With `wake_me`, the next one wakes this session.
    pub fn watch(&self, player: VisitorId, wake_me: bool) -> Option<Arc<Broadcast>> {
        let mut lobby = self.lobby();
        let waker = match lobby.visitors.get(&self.id) {
            Some(own) if wake_me => Some(own.waker.clone()),
            _ => None,
        };
        let visitor = lobby.visitors.get_mut(&player)?;
        if visitor.audience.watchers.insert(self.id, waker).is_none() {
            visitor.is_watched.store(true, Ordering::Relaxed);
            visitor.waker.wake_by_ref();
        }
        visitor.audience.broadcast.clone()
    }

    /// The player's newest connection that has a game to see.
    pub fn where_to_watch(&self, player: &PlayerId) -> Option<VisitorId> {
        let is_on = |presence: &&Presence| presence.may_be_watched && presence.player == *player;
        self.lobby().visitors.values().map(|visitor| &*visitor.presence).rfind(is_on).map(|presence| presence.id)
    }

    pub fn stop_watching(&self, player: VisitorId) {
        if let Some(visitor) = self.lobby().visitors.get_mut(&player) {
            visitor.audience.watchers.remove(&self.id);
        }
    }

    fn lobby(&self) -> MutexGuard<'_, Lobby> {
        lock(&self.arcade.lobby)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut lobby = lock(&self.arcade.lobby);
        lobby.leave_room(self.id);
        let Some(mut gone) = lobby.visitors.remove(&self.id) else { return };
        // Dropping unread news gives up any seat that the session never heard of.
        self.inbox.try_iter().for_each(drop);
        gone.audience.present(None);
        for challenger in lobby.visitors.values_mut().filter(|other| other.presence.challenges(self.id)) {
            challenger.presence_mut().challenge = None;
        }
        if let Some(other) = lobby.newest_of(gone.player()) {
            lobby.seat(other, false);
        }
        lobby.note_a_change();
    }
}
