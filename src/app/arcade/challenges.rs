//! How two visitors come to a match.

use std::sync::{Arc, Weak};

use super::{
    Floor, Seat, Visit, VisitorId,
    bout::{Bout, Contender},
};
use crate::{
    app::GameSpec,
    games::{CABINETS, Cabinet, ModeCard},
};

/// The game and options of a match.
pub type Terms = GameSpec;

#[derive(Clone)]
pub struct Offer {
    /// With nobody named, it is open to anyone.
    pub to: Option<VisitorId>,
    pub terms: Terms,
}

impl Offer {
    /// The mode that the lobby offers.
    pub fn mode() -> Option<(&'static Cabinet, &'static ModeCard)> {
        CABINETS.iter().find_map(|cabinet| Some((*cabinet, cabinet.modes.iter().find(|mode| mode.is_match)?)))
    }

    pub fn is_open_to(&self, visitor: VisitorId) -> bool {
        self.to.is_none_or(|to| to == visitor)
    }
}

impl Visit {
    /// Makes an offer, or withdraws it. If it meets one that stands, the match is on, by the earlier offer's terms.
    pub fn offer(&self, offer: Option<Offer>) {
        let mut floor = self.floor();
        let mut others = floor.visitors.values().filter(|other| other.presence.id != self.id);
        let met = others.find_map(|other| {
            let (own, standing) = (offer.as_ref()?, other.presence.offer.as_ref()?);
            (own.is_open_to(other.presence.id) && standing.is_open_to(self.id))
                .then(|| (other.presence.id, standing.terms.again()))
        });
        match met {
            Some((other, terms)) => floor.pair([other, self.id], terms, self.arcade.grace),
            None => floor.post(self.id, offer, &self.nickname),
        }
        floor.wake_the_lobby();
    }

    /// Tells whether the rival is still here to be asked.
    pub fn offer_rematch(&self, seat: &Seat) -> bool {
        let is_rival =
            |visitor: &&super::Visitor| visitor.player == seat.rival_player() && visitor.presence.id != self.id;
        let to = self.floor().visitors.values().rev().find(is_rival).map(|visitor| visitor.presence.id);
        to.inspect(|_| self.offer(Some(Offer { to, terms: seat.terms() }))).is_some()
    }

    /// A new match, or one that this player dropped out of and that still waits.
    pub fn take_seat(&self) -> Option<Seat> {
        let mut floor = self.floor();
        let Floor { visitors, bouts, .. } = &mut *floor;
        let visitor = visitors.get_mut(&self.id)?;
        let mut running = bouts.iter().filter_map(Weak::upgrade);
        visitor.seat.take().or_else(|| running.find_map(|bout| bout.rejoin(&visitor.player, &visitor.waker)))
    }

    pub fn take_challenger(&self) -> Option<String> {
        self.floor().visitors.get_mut(&self.id)?.challenger.take()
    }
}

impl Floor {
    fn post(&mut self, from: VisitorId, offer: Option<Offer>, nickname: &str) {
        let challenged = offer.as_ref().and_then(|offer| self.visitors.get_mut(&offer.to?));
        if let Some(visitor) = challenged {
            visitor.challenger = Some(nickname.into());
            (visitor.waker)();
        }
        self.visitors.entry(from).and_modify(|visitor| visitor.presence.offer = offer);
    }

    fn pair(&mut self, ids: [VisitorId; 2], terms: Terms, grace: std::time::Duration) {
        let [Some(first), Some(second)] = ids.map(|id| self.visitors.get(&id)) else { return };
        let contenders = [first, second]
            .map(|visitor| Contender { player: visitor.player.clone(), nickname: visitor.presence.nickname.clone() });
        let bout = Bout::new(terms, contenders, grace);
        self.bouts.retain(|bout| bout.strong_count() > 0);
        self.bouts.push(Arc::downgrade(&bout));
        for (side, id) in ids.into_iter().enumerate() {
            self.visitors.entry(id).and_modify(|visitor| {
                (visitor.seat, visitor.presence.offer) = (Some(bout.sit(side, &visitor.waker)), None);
                (visitor.waker)();
            });
        }
    }
}
