//! A game in words, for players and scripts that have no screen. It speaks of the same game and the same events.

use super::playable::{Playable, Scene};
use crate::ui::Look;

/// What a game provides if it can be played in lines of text.
pub struct Narrator<G: Playable> {
    /// Said once, before the first turn.
    pub opening: fn(&G, &Look) -> Vec<String>,
    pub event: fn(&G, &G::Event, &Look) -> Vec<String>,
    pub situation: fn(&Scene<G>, &Look) -> Situation,
    /// An action that needs no decision, such as drawing a card.
    pub forced_move: fn(&G) -> Option<G::Action>,
}

/// All that a decision needs.
#[derive(Default)]
pub struct Situation {
    pub lines: Vec<String>,
    /// In the order in which `Event::Choose` picks them.
    pub offers: Vec<OfferText>,
    /// What a screen keeps to one side, such as the deck. It is said only when asked for.
    pub details: Vec<String>,
    /// Why the last pick was not played.
    pub refusal: Option<String>,
}

pub struct OfferText {
    /// A word that picks it, as its number does.
    pub command: String,
    pub text: String,
    pub is_advised: bool,
}
