//! The door through which players, bots, scripts and replays all enter.

use std::{error::Error, fmt::Display, str::FromStr};

use super::{Setup, SetupError};

/// A moment or a length of time, in ticks of one millisecond.
pub type Millis = u64;

/// A game is a value with no clock or I/O. It remembers what just happened, so a screen needs nothing else to draw it.
pub trait Game: Clone + Send + Sync + 'static {
    /// What a player can do. Its text form is what saves and replays hold.
    type Action: Copy + Display + FromStr + Send + Sync;
    /// Why an action is not allowed just now.
    type Refusal: Error + Copy + Send + Sync;

    fn start(setup: &Setup) -> Result<Self, SetupError>;

    /// The game's own time, which stops at the ending.
    fn now(&self) -> Millis;

    /// When something next happens by itself.
    fn due(&self) -> Option<Millis>;

    /// Lets time pass. One long step and many short ones give the same game.
    fn advance(&mut self, to: Millis);

    /// A refused action changes nothing.
    fn apply(&mut self, action: Self::Action) -> Result<(), Self::Refusal>;

    fn outcome(&self) -> Option<Outcome>;
}

/// The built-in player. It decides from what a person could see.
pub trait Computer: Game {
    /// The actions of one decision; none while there is nothing to decide.
    fn advice(&self) -> Vec<Self::Action>;

    /// When a computer opponent next acts, in a game that has one.
    fn rival_due(&self) -> Option<Millis> {
        None
    }

    /// What that opponent does then.
    fn rival_actions(&self) -> Vec<Self::Action> {
        Vec::new()
    }
}

/// Spreads a decision over two beats so that people can follow it: all but its last action now, and that one next time.
pub fn one_beat<A>(mut actions: Vec<A>) -> Vec<A> {
    actions.truncate(actions.len().max(2) - 1);
    actions
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: &'static str,
    pub won: bool,
    pub score: u64,
    /// Orders results within a mode and division: higher is better.
    pub rank: i64,
    /// What else must match for two results to compete, such as the difficulty. Words are joined by `+`.
    pub division: String,
    /// Figures worth showing, the most telling first.
    pub details: Vec<(&'static str, u64)>,
}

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
