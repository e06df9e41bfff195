//! What a game provides so that its players can get better at it.

use super::playable::Playable;
use crate::engine::{Millis, Seat};

pub struct Study<G: Playable> {
    /// None unless the game is a race.
    pub splits: fn(&G, Seat) -> Option<Splits>,
}

pub struct Splits {
    /// Names the board of the results to race against.
    pub division: Vec<String>,
    pub times: Vec<Millis>,
}
