//! The twelve-card game in the script protocol.

use serde_json::{Value, json};

use super::rules::{Basic, Card};
use crate::{
    games::zombie::script::{ALWAYS_A, ALWAYS_B, COIN, Scripted, effect},
    interface::Policy,
};

impl Scripted for Basic {
    const POLICIES: &'static [Policy] = &[ALWAYS_A, ALWAYS_B, COIN, Policy::AUTO];

    fn id(&self, card: Card) -> &'static str {
        card.into()
    }

    fn state(&self, _: Option<Card>) -> Value {
        let deck = self.deck.counts().into_iter().map(|(card, copies)| (<&str>::from(card), copies));
        let pending = self
            .survivor
            .pending()
            .map(|due| json!({ "day": due.day, "card": <&str>::from(due.card), "effect": effect(due.effect) }));
        json!({
            "deck_left": self.deck.left(),
            "deck": deck.collect::<Value>(),
            "pending": pending.collect::<Value>(),
        })
    }
}
