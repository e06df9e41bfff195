//! Where the sessions of one server meet. It is plain shared state: a session changes it, and wakes whoever cares.

mod bout;
mod challenges;
mod watching;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use bout::Bout;
pub use bout::{Pace, Seat};
pub use challenges::{Offer, Terms};
use watching::Audience;
pub use watching::{Show, Showing};

use crate::games::Cabinet;

/// Asks a session to look again. It never blocks.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
pub type VisitorId = u64;

pub struct Arcade {
    floor: Mutex<Floor>,
    /// How long, in all, a match waits for a player who has dropped.
    grace: Duration,
}

#[derive(Default)]
struct Floor {
    visitors: BTreeMap<VisitorId, Visitor>,
    arrivals: VisitorId,
    bouts: Vec<Weak<Bout>>,
}

struct Visitor {
    presence: Presence,
    player: String,
    waker: Waker,
    is_in_lobby: bool,
    /// A match that has been made, and that the session has not heard of yet.
    seat: Option<Seat>,
    challenger: Option<String>,
    audience: Audience,
}

/// What the lobby shows of a visitor.
#[derive(Clone)]
pub struct Presence {
    pub id: VisitorId,
    pub nickname: String,
    pub playing: Option<&'static Cabinet>,
    pub may_be_watched: bool,
    pub offer: Option<Offer>,
}

/// One session's place in the arcade, which it leaves when this is dropped.
pub struct Visit {
    arcade: Arc<Arcade>,
    pub id: VisitorId,
    pub nickname: String,
}

/// A session that panics must not lock the others out, and no change here is ever left half made.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Arcade {
    pub fn new(grace: Duration) -> Arc<Self> {
        Arc::new(Self { floor: Mutex::default(), grace })
    }

    pub fn enter(self: &Arc<Self>, player: &str, nickname: &str, waker: Waker) -> Visit {
        let mut floor = lock(&self.floor);
        floor.arrivals += 1;
        let id = floor.arrivals;
        let presence = Presence { id, nickname: nickname.into(), playing: None, may_be_watched: false, offer: None };
        let (player, audience) = (player.into(), Audience::default());
        floor.visitors.insert(
            id,
            Visitor { presence, player, waker, is_in_lobby: false, seat: None, challenger: None, audience },
        );
        floor.wake_the_lobby();
        Visit { arcade: Arc::clone(self), id, nickname: nickname.into() }
    }
}

impl Floor {
    fn wake_the_lobby(&self) {
        self.visitors.values().filter(|visitor| visitor.is_in_lobby).for_each(|visitor| (visitor.waker)());
    }
}

impl Visit {
    fn floor(&self) -> MutexGuard<'_, Floor> {
        lock(&self.arcade.floor)
    }

    pub fn everyone(&self) -> Vec<Presence> {
        self.floor().visitors.values().map(|visitor| visitor.presence.clone()).collect()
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
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut floor = self.floor();
        let Some(mut gone) = floor.visitors.remove(&self.id) else { return };
        gone.audience.wake();
        for visitor in floor.visitors.values_mut() {
            visitor.presence.offer.take_if(|offer| offer.to == Some(self.id));
            // The same player may be back already, and can now take up a match that this session has left.
            if visitor.player == gone.player {
                (visitor.waker)();
            }
        }
        floor.wake_the_lobby();
    }
}
