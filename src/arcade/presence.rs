//! What the lobby shows of a visitor.

use crate::games::{CABINETS, Cabinet, GameSpec, ModeCard};

/// One connection. A player may have several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct VisitorId(pub(super) u64);

#[derive(Clone)]
pub struct Presence {
    pub id: VisitorId,
    pub nickname: String,
    pub playing: Option<&'static Cabinet>,
    pub may_be_watched: bool,
    pub offer: Option<Offer>,
    /// Another connection of whoever is looking.
    pub is_self: bool,
}

#[derive(Clone)]
pub struct Offer {
    /// With nobody named, it is open to anyone.
    pub to: Option<VisitorId>,
    pub terms: GameSpec,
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
