//! The rules of a game, as players, bots, scripts and replays all reach them.

use std::{error::Error, fmt::Display, str::FromStr};

use super::Seat;

/// A moment or a length of time, in ticks of one millisecond.
pub type Millis = u64;

/// A game is a value with no clock or I/O. Whatever changes it tells what happened, as events.
pub trait Game: Clone + Send + Sync + 'static {
    /// What a player can do. Its text form is what saves and replays hold.
    type Action: Copy + Display + FromStr + Send + Sync;
    /// Why an action is not allowed just now.
    type Refusal: Error + Copy + Send + Sync;
    type Event: Clone + Send + Sync;

    fn seats(&self) -> usize {
        1
    }

    /// The game's own time, which stops at the ending.
    fn now(&self) -> Millis;

    /// When something next happens by itself.
    fn due(&self) -> Option<Millis> {
        None
    }

    /// Lets time pass. One long step and many short ones give the same game and the same events.
    fn advance(&mut self, to: Millis) -> Vec<Self::Event>;

    /// A refused action changes nothing.
    fn apply(&mut self, seat: Seat, action: Self::Action) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The seat's place in a match, counted from 1, once the seat is out or the match is over.
    fn place(&self, _seat: Seat) -> Option<usize> {
        None
    }

    /// What else must match for two results to compete, such as the difficulty. The outcome has the same.
    fn division(&self) -> Vec<String> {
        Vec::new()
    }

    /// The game ends for every seat at once.
    fn outcome(&self, seat: Seat) -> Option<Outcome>;
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: &'static str,
    pub won: bool,
    pub score: u64,
    /// Orders results within a mode and division: higher is better.
    pub rank: i64,
    /// What else must match for two results to compete, such as the difficulty.
    pub division: Vec<String>,
    /// Figures worth showing, the most telling first.
    pub details: Vec<(&'static str, u64)>,
    /// What the game adds to the collection of a mode that has one.
    pub finds: Vec<Find>,
}

/// An album's id, and an id in that album.
pub type Find = (&'static str, &'static str);

/// Packs criteria into one number that sorts as they do, the weightiest first. Each counts within ±16,000.
pub fn rank(criteria: [i64; 4]) -> i64 {
    criteria.iter().fold(0, |packed, criterion| (packed << 15) + criterion.clamp(&-16_000, &16_000))
}

/// The first of several deadlines, any of which may be absent.
pub fn earliest(deadlines: impl IntoIterator<Item = Option<Millis>>) -> Option<Millis> {
    deadlines.into_iter().flatten().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_criterion_outweighs_all_later_ones() {
        assert!(rank([1, -99_999, -99_999, -99_999]) > rank([0, 99_999, 99_999, 99_999]));
        assert!(rank([1, -5, 0, 0]) > rank([1, -6, 300, 300]));
    }
}
