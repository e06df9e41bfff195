//! Who is here, and how two of them come to a match.

use std::{
    collections::BTreeMap,
    sync::{Arc, mpsc::Sender},
    task::Waker,
};

use super::{
    audience::Audience,
    matches::{Contender, Match, MatchSeat, Venue},
    presence::{Offer, Presence, VisitorId},
};
use crate::{games::GameSpec, store::PlayerId};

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
}

pub struct Visitor {
    pub presence: Presence,
    pub contender: Contender,
    pub inbox: Sender<News>,
    pub waker: Waker,
    pub is_in_lobby: bool,
    pub is_silent: bool,
    pub audience: Audience,
}

#[derive(Default)]
pub struct Floor {
    pub visitors: BTreeMap<VisitorId, Visitor>,
    pub arrivals: u64,
    /// Those that are under way.
    pub matches: Vec<Arc<Match>>,
}

impl Visitor {
    pub fn player(&self) -> &PlayerId {
        &self.contender.player.id
    }

    pub fn tell(&self, news: News) {
        self.inbox.send(news).ok();
        self.waker.wake_by_ref();
    }
}

impl Floor {
    pub fn wake_the_lobby(&self) {
        self.visitors.values().filter(|visitor| visitor.is_in_lobby).for_each(|visitor| visitor.waker.wake_by_ref());
    }

    /// The newest connection of a player that is answering.
    pub fn newest_of(&self, player: &PlayerId) -> Option<VisitorId> {
        let is_theirs = |visitor: &&Visitor| visitor.player() == player && !visitor.is_silent;
        self.visitors.values().rev().find(is_theirs).map(|visitor| visitor.presence.id)
    }

    /// If the visitor's player is in a match, gives this connection the seat: always, or only if nobody is at it.
    pub fn seat(&self, id: VisitorId, may_displace: bool) {
        let Some(visitor) = self.visitors.get(&id) else { return };
        let found = self.matches.iter().find_map(|game| Some((game, game.seat_of(visitor.player())?)));
        let Some((game, (seat, _))) = found.filter(|(_, (_, holder))| may_displace || holder.is_none()) else { return };
        let (seat, previous) = game.take_over(seat, id, visitor.waker.clone());
        visitor.tell(News::Seated(seat));
        if let Some(previous) = previous.and_then(|previous| self.visitors.get(&previous)) {
            previous.tell(News::SeatTaken);
        }
    }

    /// Makes an offer, or withdraws it. If it meets one that stands, the match is on, by the earlier offer's terms.
    pub fn offer(&mut self, from: VisitorId, offer: Option<Offer>, venue: &Venue) {
        match offer.as_ref().and_then(|offer| self.partner(from, offer)) {
            Some((partner, terms)) => self.pair([partner, from], terms, venue),
            None => self.post(from, offer),
        }
        self.wake_the_lobby();
    }

    /// Nobody plays themselves, or two matches at once.
    fn partner(&self, from: VisitorId, offer: &Offer) -> Option<(VisitorId, GameSpec)> {
        let is_free = |player: &PlayerId| self.matches.iter().all(|game| game.seat_of(player).is_none());
        let player = Some(self.visitors.get(&from)?.player()).filter(|player| is_free(player))?;
        self.visitors.values().find_map(|other| {
            let standing = other.presence.offer.as_ref()?;
            let is_mutual = offer.is_open_to(other.presence.id) && standing.is_open_to(from);
            let is_able = || other.player() != player && !other.is_silent && is_free(other.player());
            (is_mutual && is_able()).then(|| (other.presence.id, standing.terms.again()))
        })
    }

    fn post(&mut self, from: VisitorId, offer: Option<Offer>) {
        let challenged = offer.as_ref().and_then(|offer| self.visitors.get(&offer.to?));
        if let Some((challenged, challenger)) = challenged.zip(self.visitors.get(&from)) {
            challenged.tell(News::Challenged { by: challenger.presence.nickname.clone() });
        }
        self.visitors.entry(from).and_modify(|visitor| visitor.presence.offer = offer);
    }

    fn pair(&mut self, ids: [VisitorId; 2], terms: GameSpec, venue: &Venue) {
        let entrant = |id: &VisitorId| {
            self.visitors.get(id).map(|visitor| (visitor.contender.clone(), *id, visitor.waker.clone()))
        };
        let Ok((game, seats)) = Match::start(terms, ids.iter().filter_map(entrant).collect(), venue.clone()) else {
            return;
        };
        self.matches.push(game);
        for (id, seat) in ids.into_iter().zip(seats) {
            if let Some(visitor) = self.visitors.get_mut(&id) {
                visitor.presence.offer = None;
                visitor.tell(News::Seated(seat));
            }
        }
    }
}
