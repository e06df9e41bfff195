//! The draw pile.

use super::{Card, Rules};
use crate::core::Chance;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    rules: &'static Rules,
    /// The top card is last.
    cards: Vec<Card>,
    chance: Chance,
}

fn whole(rules: &'static Rules) -> Vec<Card> {
    rules.deck.iter().flat_map(|(card, copies)| std::iter::repeat_n(*card, *copies)).collect()
}

impl Deck {
    /// A shuffled deck, with the cards in `top` moved to the top.
    pub fn new(rules: &'static Rules, seed: u64, top: &[Card]) -> Result<Self, String> {
        let mut cards = whole(rules);
        let mut chance = Chance::new(seed, 0);
        for wanted in top {
            let Some(place) = cards.iter().position(|card| card == wanted) else {
                let copies = whole(rules).iter().filter(|card| *card == wanted).count();
                return Err(format!("this deck has {copies} copies of '{}'", <&str>::from(wanted)));
            };
            cards.remove(place);
        }
        chance.shuffle(&mut cards);
        cards.extend(top.iter().rev());
        Ok(Self { rules, cards, chance })
    }

    pub fn draw(&mut self) -> Card {
        loop {
            if let Some(card) = self.cards.pop() {
                return card;
            }
            self.cards = whole(self.rules);
            self.chance.shuffle(&mut self.cards);
        }
    }

    pub fn left(&self) -> usize {
        self.cards.len()
    }

    /// The copies left of each kind: all that a player may know about the deck.
    pub fn counts(&self) -> Vec<(Card, usize)> {
        let left = |kind: Card| self.cards.iter().filter(|card| **card == kind).count();
        self.rules.deck.iter().map(|(kind, _)| (*kind, left(*kind))).collect()
    }
}
