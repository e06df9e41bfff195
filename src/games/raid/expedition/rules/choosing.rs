//! What is on offer at each stop, and why an offer may be closed.

use super::{
    Expedition, Honed, Stop,
    hero::{Hero, Ware},
    offers::{Lack, Offer},
};
use crate::games::raid::expedition::content::{Deal, Prize};

impl Expedition {
    /// All offers in the order of their number keys, including the closed ones.
    pub fn offers(&self) -> Vec<Offer> {
        if let Some(ware) = self.wanted.and_then(Offer::ware) {
            // The first skill is listed too, so that every skill has the same key as in a fight.
            let first = if matches!(ware, Ware::Skill(_)) { self.hero.skill(0).map(Ware::Skill) } else { None };
            let held = first.into_iter().chain(self.hero.in_the_way_of(ware));
            return held.map(Offer::Drop).chain([Offer::Back]).collect();
        }
        match &self.stop {
            Stop::Fork => self.map.ways(self.map.here()).map(Offer::Go).collect(),
            Stop::Fight(_) => self.hero.skills().enumerate().map(|(slot, honed)| Offer::Use(slot, honed)).collect(),
            Stop::Felled => vec![Offer::Leave],
            Stop::Draft(wares) => wares.iter().copied().map(Offer::Take).chain([Offer::Skip]).collect(),
            Stop::Shop(wares) => {
                wares.iter().map(|ware| Offer::Buy(*ware, self.price(*ware))).chain([Offer::Leave]).collect()
            }
            Stop::Grindstone => self.hero.skills().filter_map(Honed::again).map(Offer::Hone).collect(),
            Stop::Event(event) => event.choices.iter().map(Offer::Choose).collect(),
            Stop::Over(_) => Vec::new(),
        }
    }

    pub fn open_offers(&self) -> Vec<Offer> {
        self.offers().into_iter().filter(|offer| self.lack(*offer).is_none()).collect()
    }

    pub fn lack(&self, offer: Offer) -> Option<Lack> {
        match offer {
            Offer::Use(slot, honed) => self.fight()?.lack(slot, honed.skill),
            Offer::Buy(_, price) => (self.hero.gold < price).then_some(Lack::Gold(price)),
            Offer::Drop(ware) => (self.hero.skill(0).map(Ware::Skill) == Some(ware)).then_some(Lack::Kept),
            Offer::Choose(choice) => choice.deals().find_map(|(_, deal)| lack_for(deal, &self.hero)),
            _ => None,
        }
    }

    fn price(&self, ware: Ware) -> i32 {
        let prices = &self.content.prices;
        let usual = match ware {
            Ware::Skill(honed) => prices.skill + prices.honing * i32::from(honed.times),
            Ware::Relic(_) => prices.relic,
            Ware::Salve(_) => prices.salve,
        };
        usual * (100 + self.levels.iter().map(|level| level.prices).sum::<i32>()) / 100
    }
}

/// Why the hero cannot afford a consequence. An event must never kill the hero.
fn lack_for(deal: &Deal, hero: &Hero) -> Option<Lack> {
    let hp = -deal.hp.min(0) - deal.max_hp.min(0);
    if hero.gold < -deal.gold {
        Some(Lack::Gold(-deal.gold))
    } else if hero.body.hp <= hp {
        Some(Lack::Hp(hp))
    } else if hero.max_mp < -deal.max_mp {
        Some(Lack::MaxMp(-deal.max_mp))
    } else if deal.prize == Some(Prize::Hone) && hero.skills().all(|honed| honed.again().is_none()) {
        Some(Lack::Honing)
    } else {
        None
    }
}
