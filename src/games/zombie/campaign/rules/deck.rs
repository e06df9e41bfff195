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
        if pool.is_empty() {
            pool = survivor.content.acts[survivor.act()];
        }
        pool.iter().nth(chance.below(pool.len() as u32) as usize).unwrap_or_default()
    }

    pub fn take(&mut self, card: usize) {
        self.gone.put(card, true);
    }

    pub fn put_back(&mut self, card: usize) {
        self.gone.put(card, false);
    }

    /// The cards of this act that could be drawn now.
    pub fn pool(&self, survivor: &Survivor) -> Set {
        self.pool_among(survivor.content.acts[survivor.act()], survivor)
    }

    pub fn pool_among(&self, cards: Set, survivor: &Survivor) -> Set {
        let content = survivor.content;
        let left = content.acts[survivor.act()].among(cards).without(self.gone);
        left.without(left.among(content.conditional).iter().filter(|card| !can_come(*card, survivor)).collect())
    }

    /// The cards that have today as their fixed day. They come even if a stacked deck has had them already.
    pub fn dated_today(&self, survivor: &Survivor) -> impl Iterator<Item = usize> {
        let is_todays = |card: &usize| survivor.content.cards[*card].comes == Comes::Day(survivor.day);
        survivor.content.dated.iter().filter(is_todays).filter(|card| can_come(*card, survivor))
    }

    /// The ways out that are earned and due, and the last resorts that are needed.
    pub fn urgent_today(&self, survivor: &Survivor) -> impl Iterator<Item = usize> {
        self.urgent(survivor).filter(|(from, _)| *from == survivor.day).map(|(_, card)| card)
    }

    /// The cards that choices have added and that wait today, each with its last day, the soonest first.
    pub fn waiting(&self, survivor: &Survivor) -> impl Iterator<Item = (usize, u32)> {
        let is_dated = |card: usize| survivor.content.dated.has(card);
        let waits = survivor.hardships.story_waits;
        (survivor.day.saturating_sub(waits)..=survivor.day.min(DAYS)).filter_map(move |due| {
            let card = self.on(due, survivor).filter(|card| !is_dated(*card))?;
            let mut last_day = due + waits - 1;
            // A siege takes the whole day, so a story waits beyond it.
            if self.calendar.get(last_day as usize).copied().flatten().is_some_and(|card| is_dated(card.into())) {
                last_day += 1;
            }
            (survivor.day <= last_day).then_some((card, last_day))
        })
    }

    /// The cards that are currently known to come, each with its day, the soonest first.
    pub fn coming(&self, survivor: &Survivor) -> Vec<(u32, usize)> {
        let dated = (survivor.day..=DAYS).filter_map(|day| Some((day, self.on(day, survivor)?)));
        let mut coming: Vec<(u32, usize)> = self.urgent(survivor).chain(dated).collect();
        coming.retain(|(_, card)| !survivor.content.cards[*card].is_a_last_resort());
        if survivor.content.has_mornings() {
            let overdue = self.waiting(survivor).map(|(card, _)| (survivor.day, card));
            coming.extend(overdue.filter(|entry| !coming.contains(entry)).collect::<Vec<_>>());
        }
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

    /// Moves a card that waits to the next free day, from which it waits afresh.
    pub fn postpone(&mut self, card: usize, today: u32) {
        let entry = Some(card as u8);
        if let Some(day) = (today + 1..=DAYS).find(|day| self.calendar[*day as usize].is_none()) {
            self.calendar = self.calendar.map(|scheduled| if scheduled == entry { None } else { scheduled });
            self.calendar[day as usize] = entry;
        }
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
