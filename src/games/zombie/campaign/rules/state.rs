//! All that a player can know, and what a choice does to it.

use super::{City, Deck, Survivor, TodaysChoice};
use crate::games::zombie::campaign::content::{Does, Stats};

/// The order of the deck and the rolls to come are not in it.
#[derive(Clone, Copy)]
pub struct VisibleState {
    pub survivor: Survivor,
    pub deck: Deck,
    pub city: City,
}

impl VisibleState {
    /// Applies a choice, but not the night after it, and returns the change to the stats.
    pub fn choose(&mut self, offer: &TodaysChoice, is_lucky: bool) -> Stats {
        let does = &offer.choice.branch(is_lucky).does;
        let change = offer.change(is_lucky);
        self.survivor.remember(offer.card, offer.pick);
        if does.loses.is_none()
            && let Some(gear) = offer.worn_out()
        {
            self.survivor.lose(gear);
        }
        self.apply(does, change);
        if does.puts_off || self.survivor.content.cards[offer.card].is_a_last_resort() {
            self.deck.put_back(offer.card);
        }
        change
    }

    pub(super) fn apply(&mut self, does: &Does, change: Stats) {
        self.survivor.apply(does, change);
        self.deck.follow(does, &self.survivor);
        if let Some(place) = &does.closes {
            self.city.close(place.place(&self.survivor.content.places), self.survivor.day + 1);
        }
    }
}
