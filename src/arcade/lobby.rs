//! The arcade's visitors, and how their challenges become matches.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, Condvar, atomic::AtomicBool, mpsc::Sender},
    task::Waker,
};

use super::{
    audience::Audience,
    matches::{Match, MatchConfig, MatchSeat},
    presence::{Challenge, Everyone, Presence, VisitorId},
};
use crate::{
    background::NoTime,
    interface::{GameSpec, NO_TIME_FOR_BOTS},
    store::{Participant, PlayerId},
    ui::{Text, t},
};

const BAD_TERMS: Text = t!("A match cannot start with those options.", "그 옵션으로는 대전을 시작할 수 없습니다.");
/// A lobby screen is drawn whole, so a crowd of them is woken a few at a time, and never holds up those who play.
pub const SCREENS_A_HEARTBEAT: usize = 4;

/// What the arcade tells a session.
pub enum News {
    /// A new match, or one that the player has come back to.
    Seated(MatchSeat),
    /// Another connection of the same player has taken over.
    SeatTaken,
    KeyAdded,
    Challenged {
        by: String,
    },
    Declined {
        by: String,
    },
    /// The challenge was answered, but its match could not start.
    MatchRefused(Text),
    RoomClosed,
    RoomReopened {
        by: String,
    },
}

pub struct Visitor {
    /// Lobby screens share the presence instead of copying it. Change it through `presence_mut`.
    pub presence: Arc<Presence>,
    pub participant: Participant,
    pub inbox: Sender<News>,
    pub waker: Waker,
    pub is_in_lobby: bool,
    pub is_silent: bool,
    pub audience: Audience,
    /// This flag lets a session check for watchers without taking the lobby's lock.
    pub is_watched: Arc<AtomicBool>,
}

#[derive(Default)]
pub struct Lobby {
    pub visitors: BTreeMap<VisitorId, Visitor>,
    pub arrivals: u64,
    /// The matches that are under way, or whose results are not yet stored.
    pub matches: Vec<Arc<Match>>,
    /// Wakes the thread that runs `Arcade::run_timer`.
    pub has_work: Arc<Condvar>,
    /// Something has changed since `to_wake` was last filled.
    has_changed: bool,
    /// The lobby screens that have yet to be woken for an earlier change.
    to_wake: VecDeque<Waker>,
    /// A cached list of every presence, which all lobby screens share until something changes.
    everyone: Option<Everyone>,
}

impl Visitor {
    pub fn player(&self) -> &PlayerId {
        &self.participant.player.id
    }

    pub fn presence_mut(&mut self) -> &mut Presence {
        Arc::make_mut(&mut self.presence)
    }

    pub fn tell(&self, news: News) {
        self.inbox.send(news).ok();
        self.waker.wake_by_ref();
    }
}

impl Lobby {
    /// Lobby screens learn of the change from the next heartbeats.
    pub fn note_a_change(&mut self) {
        self.everyone = None;
        self.has_changed = true;
        self.has_work.notify_one();
    }

    pub fn has_screens_to_wake(&self) -> bool {
        self.has_changed || !self.to_wake.is_empty()
    }

    pub fn wake_the_next_screens(&mut self) {
        if self.has_changed && self.to_wake.is_empty() {
            self.has_changed = false;
            let in_the_lobby = self.visitors.values().filter(|visitor| visitor.is_in_lobby);
            self.to_wake = in_the_lobby.map(|visitor| visitor.waker.clone()).collect();
        }
        let count = self.to_wake.len().min(SCREENS_A_HEARTBEAT);
        self.to_wake.drain(..count).for_each(Waker::wake);
    }

    pub fn everyone(&mut self) -> Everyone {
        let presences = self.visitors.values().map(|visitor| Arc::clone(&visitor.presence));
        Arc::clone(self.everyone.get_or_insert_with(|| presences.collect()))
    }

    /// The newest connection of a player that is answering.
    pub fn newest_of(&self, player: &PlayerId) -> Option<VisitorId> {
        let is_theirs = |visitor: &&Visitor| visitor.player() == player && !visitor.is_silent;
        self.visitors.values().rev().find(is_theirs).map(|visitor| visitor.presence.id)
    }

    /// Gives this connection its player's seat in a match, if there is one. An occupied seat needs `may_displace`.
    pub fn seat(&self, id: VisitorId, may_displace: bool) {
        let Some(visitor) = self.visitors.get(&id) else { return };
        let found = self.matches.iter().find_map(|game| Some((game, game.seat_of(visitor.player())?)));
        let Some((game, (seat, holder))) = found else { return };
        if holder.is_some() && !may_displace {
            return;
        }
        let (seat, previous) = game.take_over(seat, id, visitor.waker.clone());
        visitor.tell(News::Seated(seat));
        if let Some(previous) = previous.and_then(|previous| self.visitors.get(&previous)) {
            previous.tell(News::SeatTaken);
        }
    }

    /// Makes a challenge, or withdraws it with `None`. If it matches a waiting one, a match starts on that one's terms.
    pub fn challenge(&mut self, from: VisitorId, challenge: Option<Challenge>, config: &MatchConfig) {
        self.leave_room(from);
        match challenge.as_ref().and_then(|challenge| self.partner(from, challenge)) {
            Some((partner, terms)) => {
                if let Err(reason) = self.start_match(&[partner, from], terms, config)
                    && let Some(visitor) = self.visitors.get(&from)
                {
                    visitor.tell(News::MatchRefused(reason));
                }
            }
            None => self.post(from, challenge),
        }
        self.note_a_change();
    }

    /// Returns an empty string for a visitor who has left.
    pub fn nickname_of(&self, id: VisitorId) -> String {
        self.visitors.get(&id).map(|visitor| visitor.presence.nickname.clone()).unwrap_or_default()
    }

    pub fn decline(&mut self, own: VisitorId, challenger: VisitorId) {
        let by = self.nickname_of(own);
        if let Some(challenger) = self.visitors.get_mut(&challenger)
            && challenger.presence.challenges(own)
        {
            challenger.presence_mut().challenge = None;
            challenger.tell(News::Declined { by });
            self.note_a_change();
        }
    }

    pub fn is_free(&self, player: &PlayerId) -> bool {
        self.matches.iter().all(|game| game.seat_of(player).is_none())
    }

    /// Finds a waiting challenge that matches this one. Nobody plays themselves, or two matches at once.
    fn partner(&self, from: VisitorId, challenge: &Challenge) -> Option<(VisitorId, GameSpec)> {
        let player = self.visitors.get(&from)?.player();
        if !self.is_free(player) {
            return None;
        }
        for other in self.visitors.values() {
            let Some(waiting) = &other.presence.challenge else { continue };
            let is_mutual = challenge.is_open_to(other.presence.id) && waiting.is_open_to(from);
            if is_mutual && other.player() != player && !other.is_silent && self.is_free(other.player()) {
                return Some((other.presence.id, waiting.terms.again()));
            }
        }
        None
    }

    fn post(&mut self, from: VisitorId, challenge: Option<Challenge>) {
        let challenged = challenge.as_ref().and_then(|challenge| self.visitors.get(&challenge.to?));
        if let Some(challenged) = challenged
            && let Some(challenger) = self.visitors.get(&from)
        {
            challenged.tell(News::Challenged { by: challenger.presence.nickname.clone() });
        }
        if let Some(visitor) = self.visitors.get_mut(&from) {
            visitor.presence_mut().challenge = challenge;
        }
    }

    /// `ids` are in seat order.
    pub fn start_match(&mut self, ids: &[VisitorId], terms: GameSpec, config: &MatchConfig) -> Result<(), Text> {
        let entrants = || ids.iter().filter_map(|id| self.visitors.get(id));
        let participants = entrants().map(|visitor| visitor.participant.clone()).collect();
        let game = Match::start(terms, participants, config.clone()).map_err(|error| {
            tracing::error!(%error, "a match cannot start");
            BAD_TERMS
        })?;
        game.reserve_bot_time().map_err(|NoTime| NO_TIME_FOR_BOTS)?;
        let seats = game.fill(entrants().map(|visitor| (visitor.presence.id, visitor.waker.clone())).collect());
        self.matches.push(game);
        for (id, seat) in ids.iter().zip(seats) {
            self.leave_room(*id);
            if let Some(visitor) = self.visitors.get_mut(id) {
                visitor.presence_mut().challenge = None;
                visitor.tell(News::Seated(seat));
            }
        }
        Ok(())
    }
}
