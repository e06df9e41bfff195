//! The deck: each act's cards, unordered, and a calendar of the cards scheduled for a day.

use super::Survivor;
use crate::{
    core::{Chance, content::Set},
    games::zombie::campaign::content::{Comes, Content, DAYS, Does},
};

#[derive(Clone, Copy)]
pub struct Deck {
    /// The cards that were drawn, or removed by a choice.
    gone: Set,
    /// The card scheduled for each day. A card's index is below [`Set::MOST`], so it fits in a `u8`.
    calendar: [Option<u8>; DAYS as usize + 1],
}

impl Deck {
    pub fn new(content: &Content) -> Self {
        let on = |day: usize| content.card_indices().find(|card| content.cards[*card].comes == Comes::Day(day as u32));
        Self { gone: Set::default(), calendar: std::array::from_fn(|day| on(day).map(|card| card as u8)) }
    }

    /// Picks today's card. If an act's cards run out, which only a stacked deck can cause, they can all be drawn again.
    pub fn next(&self, survivor: &Survivor, chance: &mut Chance) -> usize {
        let urgent = self.urgent(survivor).find(|(from, _)| *from == survivor.day).map(|(_, card)| card);
        if let Some(card) = urgent.or_else(|| self.on(survivor.day, survivor)) {
            return card;
        }
        let mut pool = self.pool(survivor);
        if pool.len() == 0 {
            pool = survivor.content.acts[survivor.act()];
        }
        pool.iter().nth(chance.below(pool.len() as u32) as usize).unwrap_or_default()
    }

    pub fn take(&mut self, card: usize) {
        self.gone.put(card, true);
    }

    /// The cards of this act that could be drawn now.
    pub fn pool(&self, survivor: &Survivor) -> Set {
        let left = survivor.content.acts[survivor.act()].without(self.gone);
        left.iter().filter(|card| can_come(*card, survivor)).collect()
    }

    /// The cards that are currently known to come, each with its day, the soonest first.
    pub fn coming(&self, survivor: &Survivor) -> Vec<(u32, usize)> {
        let dated = (survivor.day..=DAYS).filter_map(|day| Some((day, self.on(day, survivor)?)));
        let mut coming: Vec<(u32, usize)> = self.urgent(survivor).chain(dated).collect();
        coming.sort_by_key(|(day, _)| *day);
        coming
    }

    /// The day on which a card added today would come: after its delay, or on the next free day.
    pub fn day_for(&self, card: usize, survivor: &Survivor) -> Option<u32> {
        let Comes::After(days) = survivor.content.cards[card].comes else { return None };
        if self.gone.has(card) {
            return None;
        }
        (survivor.day + days..=DAYS).find(|day| self.calendar[*day as usize].is_none())
    }

    pub fn is_gone(&self, card: usize) -> bool {
        self.gone.has(card)
    }

    pub fn follow(&mut self, does: &Does, survivor: &Survivor) {
        let cards = &survivor.content.cards;
        if let Some(card) = does.adds.as_ref().map(|card| card.place(cards))
            && let Some(day) = self.day_for(card, survivor)
        {
            self.calendar[day as usize] = Some(card as u8);
        }
        if let Some(card) = &does.removes {
            self.take(card.place(cards));
        }
    }

    fn on(&self, day: u32, survivor: &Survivor) -> Option<usize> {
        self.calendar[day as usize].map(usize::from).filter(|card| !self.gone.has(*card) && can_come(*card, survivor))
    }

    fn urgent(&self, survivor: &Survivor) -> impl Iterator<Item = (u32, usize)> {
        survivor.content.urgent.without(self.gone).iter().filter_map(|card| match survivor.content.cards[card].comes {
            Comes::From(day) if can_come(card, survivor) => Some((day.max(survivor.day), card)),
            _ => None,
        })
    }
}

fn can_come(card: usize, survivor: &Survivor) -> bool {
    survivor.unmet_need(&survivor.content.cards[card].needs).is_none()
}
