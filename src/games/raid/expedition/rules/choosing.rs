//! What is on offer at each stop, and why an offer may be closed.

use super::{
    Expedition, HonedSkill, Stop,
    hero::{Hero, Item},
    offers::{ClosedReason, Offer},
};
use crate::games::raid::expedition::content::{Consequence, Prize};

impl Expedition {
    /// All offers in the order of their number keys, including the closed ones.
    pub fn offers(&self) -> Vec<Offer> {
        if let Some(item) = self.wanted.and_then(Offer::item) {
            // The first skill is listed too, so that every skill has the same key as in a fight.
            let first = if matches!(item, Item::Skill(_)) { self.hero.skill(0).map(Item::Skill) } else { None };
            let held = first.into_iter().chain(self.hero.in_the_way_of(item));
            return held.map(Offer::Drop).chain([Offer::Back]).collect();
        }
        match &self.stop {
            Stop::Fork => self.map.ways(self.map.here()).map(Offer::Go).collect(),
            Stop::Fight(_) => self.hero.skills().enumerate().map(|(slot, honed)| Offer::Use(slot, honed)).collect(),
            Stop::Felled => vec![Offer::Leave],
            Stop::Draft(items) => items.iter().copied().map(Offer::Take).chain([Offer::Skip]).collect(),
            Stop::Shop(items) => {
                items.iter().map(|item| Offer::Buy(*item, self.price(*item))).chain([Offer::Leave]).collect()
            }
            Stop::Grindstone => self.hero.skills().filter_map(HonedSkill::again).map(Offer::Hone).collect(),
            Stop::Event(event) => event.choices.iter().map(Offer::Choose).collect(),
            Stop::Over(_) => Vec::new(),
        }
    }

    pub fn open_offers(&self) -> Vec<Offer> {
        self.offers().into_iter().filter(|offer| self.closed_reason(*offer).is_none()).collect()
    }

    pub fn closed_reason(&self, offer: Offer) -> Option<ClosedReason> {
        match offer {
            Offer::Use(slot, honed) => self.fight()?.closed_reason(slot, honed.skill),
            Offer::Buy(_, price) => (self.hero.gold < price).then_some(ClosedReason::Gold(price)),
            Offer::Drop(item) => {
                (self.hero.skill(0).map(Item::Skill) == Some(item)).then_some(ClosedReason::FirstSkill)
            }
            Offer::Choose(choice) => {
                choice.consequences().find_map(|(_, consequence)| closed_reason_for(consequence, &self.hero))
            }
            _ => None,
        }
    }

    fn price(&self, item: Item) -> i32 {
        let prices = &self.content.prices;
        let usual = match item {
            Item::Skill(honed) => prices.skill + prices.honing * i32::from(honed.times),
            Item::Relic(_) => prices.relic,
            Item::Salve(_) => prices.salve,
        };
        usual * (100 + self.levels.iter().map(|level| level.prices).sum::<i32>()) / 100
    }
}

/// Why the hero cannot afford a consequence. An event must never kill the hero.
fn closed_reason_for(consequence: &Consequence, hero: &Hero) -> Option<ClosedReason> {
    let hp = -consequence.hp.min(0) - consequence.max_hp.min(0);
    if hero.gold < -consequence.gold {
        Some(ClosedReason::Gold(-consequence.gold))
    } else if hero.body.hp <= hp {
        Some(ClosedReason::Hp(hp))
    } else if hero.max_mp < -consequence.max_mp {
        Some(ClosedReason::MaxMp(-consequence.max_mp))
    } else if consequence.prize == Some(Prize::Hone) && hero.skills().all(|honed| honed.again().is_none()) {
        Some(ClosedReason::NothingToHone)
    } else {
        None
    }
}
