//! The end of a day: the stories that were left waiting, and then the night.

use super::{Morning, Night, VisibleState};

impl VisibleState {
    /// The story on offer this morning that has a price if it is left today.
    pub fn about_to_be_missed(&self, morning: &Morning) -> Option<usize> {
        let mut waiting = self.deck.waiting(&self.survivor);
        let has_a_price = |card: usize| self.survivor.content.cards[card].missed.is_some();
        let (card, _) = waiting
            .find(|(card, last_day)| *last_day == self.survivor.day && morning.offers(*card) && has_a_price(*card))?;
        Some(card)
    }

    /// Ends a day that began with `morning`. Returns the story that was missed, if any, and the night.
    pub fn end_the_day(&mut self, morning: &Morning) -> (Option<usize>, Night) {
        let is_over = self.survivor.ending.is_some();
        let missed = if is_over { None } else { self.about_to_be_missed(morning) };
        if let Some(card) = missed
            && let Some(branch) = &self.survivor.content.cards[card].missed
        {
            self.deck.take(card);
            self.apply(&branch.does, branch.does.stats);
        }
        if !is_over && self.survivor.content.has_mornings() {
            self.postpone_what_had_no_room(morning);
        }
        (missed, self.survivor.sleep())
    }

    /// A story that other cards kept out of the morning on its last day must not be lost for that.
    fn postpone_what_had_no_room(&mut self, morning: &Morning) {
        let (deck, today) = (self.deck, self.survivor.day);
        for (card, last_day) in deck.waiting(&self.survivor) {
            if last_day == today && !morning.offers(card) {
                self.deck.postpone(card, today);
            }
        }
    }
}
