//! What the lobby shows of a visitor.

use std::sync::Arc;

use crate::{
    games::GAMES,
    interface::{GameInfo, GameSpec, ModeInfo},
    store::PlayerId,
};

/// One connection. A player may have several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct VisitorId(pub(super) u64);

#[derive(Clone)]
pub struct Presence {
    pub id: VisitorId,
    pub player: PlayerId,
    pub nickname: String,
    pub playing: Option<&'static GameInfo>,
    pub may_be_watched: bool,
    /// The nicknames of the other people in the visitor's match.
    pub rivals: Vec<String>,
    /// The visitor is out of a room's match, and stays to watch it.
    pub is_out: bool,
    pub challenge: Option<Challenge>,
    /// The room that the visitor has opened.
    pub room: Option<Room>,
}

/// All visitors at one moment, in order of arrival, which is also the order of their ids.
pub type Everyone = Arc<[Arc<Presence>]>;

#[derive(Clone)]
pub struct Challenge {
    /// The challenged visitor. A challenge with `None` is open to anyone.
    pub to: Option<VisitorId>,
    pub terms: GameSpec,
}

/// A match that waits for players until its opener starts it.
#[derive(Clone)]
pub struct Room {
    pub terms: GameSpec,
    /// The members in seat order. The opener is first.
    pub members: Vec<VisitorId>,
}

impl Challenge {
    /// The mode that the lobby offers.
    pub fn mode() -> Option<(&'static GameInfo, &'static ModeInfo)> {
        GAMES.iter().find_map(|info| Some((*info, info.modes.iter().find(|mode| mode.lobby.is_some())?)))
    }

    pub fn is_open_to(&self, visitor: VisitorId) -> bool {
        self.to.is_none_or(|to| to == visitor)
    }
}

impl Room {
    pub fn seats(&self) -> usize {
        self.terms.setup.seats()
    }
}

impl Presence {
    pub fn challenges(&self, visitor: VisitorId) -> bool {
        self.challenge.as_ref().is_some_and(|challenge| challenge.to == Some(visitor))
    }
}
