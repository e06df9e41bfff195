//! The places that a morning offers, each with the card that waits there.

use super::{Standing, TodaysChoice, VisibleState};
use crate::{
    core::{Chance, content::Set},
    games::zombie::{
        campaign::content::{DAYS, HOME, MOST_PLACES},
        world::Stat,
    },
};

const MOST_STOPS: usize = 3;
const FEWEST_STOPS: usize = 2;
/// Stories and urgent cards take at most this many of the places, so that the player can also just forage.
const MOST_WAITING: usize = 2;
/// No card that is drawn by chance can leave a survivor who is better off than this with only deadly choices.
const FRAIL_HP: i32 = 45;
const FRAIL_INFECTION: i32 = 70;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    pub place: usize,
    /// The player knows this card only if it is announced.
    pub card: usize,
    /// The HP that it costs to get past a horde on the way.
    pub toll: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Morning {
    stops: [Stop; MOST_STOPS],
    count: usize,
}

impl Morning {
    pub fn deal(state: &VisibleState, chance: &mut Chance) -> Self {
        let VisibleState { survivor, deck, .. } = state;
        let room = if survivor.is_under_curfew() { FEWEST_STOPS } else { MOST_STOPS };
        let mut morning = Self::default();
        let mut dated = deck.dated_today(survivor);
        if let Some(first) = dated.next() {
            morning.add_waiting(first, state, MOST_STOPS);
            // On the last day a way out cannot wait, so it takes the place of a night away from home.
            if survivor.day == DAYS {
                let is_a_way_out = |card: &usize| !survivor.content.cards[*card].is_a_last_resort();
                let ways_out = deck.urgent_today(survivor).filter(is_a_way_out);
                ways_out.for_each(|card| morning.add_waiting(card, state, MOST_STOPS));
            }
            dated.for_each(|card| morning.add_waiting(card, state, MOST_STOPS));
        } else {
            let waiting = deck.urgent_today(survivor).chain(deck.waiting(survivor).map(|(card, _)| card));
            waiting.for_each(|card| morning.add_waiting(card, state, MOST_WAITING));
            morning.add_by_chance(state, room, chance);
        }
        if morning.count < FEWEST_STOPS {
            let last_resorts =
                survivor.content.urgent.iter().filter(|card| survivor.content.cards[*card].is_a_last_resort());
            last_resorts.for_each(|card| morning.add_waiting(card, state, FEWEST_STOPS));
        }
        morning.stops[..morning.count].sort_by_key(|stop| stop.place);
        morning.place_the_horde(survivor.hardships.horde, chance);
        morning
    }

    pub fn stops(&self) -> &[Stop] {
        &self.stops[..self.count]
    }

    pub fn offers(&self, card: usize) -> bool {
        self.stops().iter().any(|stop| stop.card == card)
    }

    fn has(&self, place: usize) -> bool {
        self.stops().iter().any(|stop| stop.place == place)
    }

    fn add(&mut self, place: usize, card: usize) {
        self.stops[self.count] = Stop { place, card, toll: 0 };
        self.count += 1;
    }

    fn add_waiting(&mut self, card: usize, state: &VisibleState, room: usize) {
        let place = state.place_of(card);
        if self.count < room && !self.has(place) {
            self.add(place, card);
        }
    }

    fn add_by_chance(&mut self, state: &VisibleState, mut room: usize, chance: &mut Chance) {
        let content = state.survivor.content;
        let mut order: [usize; MOST_PLACES] = std::array::from_fn(|place| place);
        let order = &mut order[..content.places.len()];
        chance.shuffle(&mut order[HOME + 1..]);
        if chance.below(100) >= content.home_odds {
            order.rotate_left(1);
        }
        for place in order.iter().copied() {
            if self.count >= room {
                return;
            }
            // A fallen place still takes its turn. Otherwise its fall would only make the other places easier to reach.
            if state.city.standing(place, state.survivor.day) == Standing::Fallen {
                room = FEWEST_STOPS;
            } else if !self.has(place)
                && let Some(card) = state.find_a_card_at(place, chance)
            {
                self.add(place, card);
            }
        }
    }

    fn place_the_horde(&mut self, toll: i32, chance: &mut Chance) {
        let first_away = usize::from(self.has(HOME));
        if toll > 0 {
            self.stops[first_away + chance.below((self.count - first_away) as u32) as usize].toll = toll;
        }
    }
}

impl VisibleState {
    /// Where a card waits today.
    pub fn place_of(&self, card: usize) -> usize {
        let content = self.survivor.content;
        let place = content.cards[card].at.as_ref().map_or(HOME, |at| at.place(&content.places));
        if self.city.standing(place, self.survivor.day) == Standing::Open { place } else { HOME }
    }

    /// The cards that are left to find at a place today.
    pub fn cards_left_at(&self, place: usize) -> Set {
        let survivor = &self.survivor;
        if self.city.standing(place, survivor.day) == Standing::Open {
            self.deck.pool_among(survivor.content.cards_at[place], survivor)
        } else {
            Set::default()
        }
    }

    fn find_a_card_at(&self, place: usize, chance: &mut Chance) -> Option<usize> {
        self.draw_a_fair_card(self.cards_left_at(place), place, chance)
    }

    /// Draws one of `cards`, but never one that could leave no way to live.
    pub fn draw_a_fair_card(&self, mut cards: Set, place: usize, chance: &mut Chance) -> Option<usize> {
        let toll = if place == HOME { 0 } else { self.survivor.hardships.horde };
        let is_frail = self.survivor[Stat::Hp] - toll <= FRAIL_HP || self.survivor[Stat::Infection] >= FRAIL_INFECTION;
        while !cards.is_empty() {
            let card = cards.iter().nth(chance.below(cards.len() as u32) as usize)?;
            if !is_frail || self.has_a_safe_choice(card, toll) {
                return Some(card);
            }
            cards.put(card, false);
        }
        None
    }

    /// Whether some open choice is sure not to lose the run by morning, after `toll` is paid on the way.
    pub fn has_a_safe_choice(&self, card: usize, toll: i32) -> bool {
        let is_safe = |offer: TodaysChoice| {
            offer.branches().all(|(is_lucky, _)| {
                let mut survivor = self.survivor;
                survivor.pay_a_toll(toll);
                survivor.apply(&offer.choice.branch(is_lucky).does, offer.change(is_lucky));
                survivor.sleep();
                survivor.ending.is_none_or(|ending| ending.is_win())
            })
        };
        TodaysChoice::all(&self.survivor, card).filter(TodaysChoice::is_open).any(is_safe)
    }
}
