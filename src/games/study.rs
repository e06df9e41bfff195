//! What a game provides so that its players can get better at it.

use super::playable::Playable;
use crate::engine::{Millis, Seat, Setup};

pub struct Study<G: Playable> {
    /// None unless the game is a race.
    pub splits: fn(&G, Seat) -> Option<Splits>,
    pub is_fault: fn(&G::Event, Seat) -> bool,
    /// A seat's position as text that other programs read.
    pub position: fn(&G, Seat) -> String,
    /// A game of practice that goes on from it.
    pub practice: fn(&G, Seat) -> Setup,
}

pub struct Splits {
    /// Names the board of the results to race against.
    pub division: Vec<String>,
    pub times: Vec<Millis>,
}

/// A place in a record. Several moves may share a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub at: Millis,
    pub moves: usize,
}

/// Where a decision opens.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub place: Place,
    pub is_fault: bool,
}
