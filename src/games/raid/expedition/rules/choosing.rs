//! What is on offer at each stop, and why an offer may be closed.

use super::{
    Expedition, Stop,
    closed::ClosedReason,
    fight::Fight,
    hero::{Hero, HonedSkill, Item},
    offers::{Action, Offer},
    plays::{Aim, Play},
};
use crate::games::raid::expedition::content::{Choice, Consequence, Prize, Rarity, Twist};

impl Expedition {
    /// All offers, including the closed ones. An offer keeps its place for as long as the stop lasts.
    pub fn offers(&self) -> Vec<Offer> {
        if let Some(item) = self.wanted.and_then(Offer::item) {
            // The first skill is listed too, so that every skill has the same key as in a fight.
            let first = if matches!(item, Item::Skill(_)) { self.hero.skill(0).map(Item::Skill) } else { None };
            let held = first.into_iter().chain(self.hero.in_the_way_of(item));
            return held.map(Offer::Drop).chain([Offer::Back]).collect();
        }
        match &self.stop {
            Stop::Fork => self.map.ways(self.map.here()).map(Offer::Go).collect(),
            Stop::Fight(fight) => fight.offers(),
            Stop::Felled => vec![Offer::Leave],
            Stop::Draft(items) => items.iter().copied().map(Offer::Take).chain([Offer::Skip]).collect(),
            Stop::Shop { stock, .. } => {
                stock.iter().map(|item| Offer::Buy(*item, self.price(*item))).chain([Offer::Leave]).collect()
            }
            Stop::Grindstone => {
                let honings = self.hero.skills().map(|held| Offer::Hone(held.again().unwrap_or(held)));
                honings.chain(self.way_out_of_honing()).collect()
            }
            Stop::Event(event) => event.choices.iter().map(Offer::Choose).collect(),
            Stop::Over(_) => Vec::new(),
        }
    }

    pub fn open_offers(&self) -> Vec<Offer> {
        self.offers().into_iter().filter(|offer| self.closed_reason(*offer).is_none()).collect()
    }

    /// The offer that an action names. A play may name a target that it does not need.
    pub(super) fn offer_for(&self, action: Action) -> Option<Offer> {
        let unaimed = Action { aim: None, ..action };
        let offer = self.offers().into_iter().find(|offer| offer.action() == unaimed)?;
        match (offer, action.aim) {
            (_, None) => Some(offer),
            (Offer::Play(play, _), Some(place)) => {
                let fight = self.fight()?;
                fight.standing().any(|standing| standing == place).then(|| fight.aimed(play, Some(place)))
            }
            _ => None,
        }
    }

    pub fn closed_reason(&self, offer: Offer) -> Option<ClosedReason> {
        let hero = &self.hero;
        match offer {
            Offer::Play(Play::Skill(slot, honed), _) => self.fight()?.closed_reason(slot, honed.skill),
            Offer::Play(Play::Potion(slot, _), _) => hero.potions[slot].is_none().then_some(ClosedReason::Drunk),
            Offer::Buy(item, price) => self.why_not_buy(item, price),
            Offer::Drop(item) => (hero.skill(0).map(Item::Skill) == Some(item)).then_some(ClosedReason::FirstSkill),
            Offer::Hone(honed) => (hero.holding(honed.skill) == Some(honed)).then_some(ClosedReason::FullyHoned),
            Offer::Choose(choice) => self.why_not_choose(choice),
            _ => None,
        }
    }

    /// A certain choice can be taken back. A gamble cannot, so its prize can only be skipped.
    fn way_out_of_honing(&self) -> Option<Offer> {
        if !self.content.honing_is_optional {
            return None;
        }
        Some(if self.before_honing.is_some() { Offer::Back } else { Offer::Skip })
    }

    fn why_not_buy(&self, item: Item, price: i32) -> Option<ClosedReason> {
        if matches!(&self.stop, Stop::Shop { sold, .. } if sold.contains(&item)) {
            return Some(ClosedReason::Sold);
        }
        if matches!(item, Item::Salve(_)) && self.content.salve_needs_a_wound && self.hero.body.lost_hp() == 0 {
            return Some(ClosedReason::FullHp);
        }
        (self.hero.gold < price).then_some(ClosedReason::Gold(price))
    }

    fn why_not_choose(&self, choice: &'static Choice) -> Option<ClosedReason> {
        let is_sleep = choice.then.hp > 0 && self.content.rest.choices.iter().any(|own| std::ptr::eq(own, choice));
        if is_sleep && self.hero.has(Twist::NoSleep) {
            return Some(ClosedReason::Forbidden);
        }
        choice.consequences().find_map(|(_, consequence)| why_not_afford(consequence, &self.hero))
    }

    fn price(&self, item: Item) -> i32 {
        let prices = &self.content.prices;
        let mut price = match item {
            Item::Skill(honed) => prices.skill + prices.honing * i32::from(honed.times),
            Item::Relic(_) => prices.relic,
            Item::Potion(_) => prices.potion,
            Item::Salve(_) => prices.salve,
        };
        if item.rarity() == Rarity::Rare {
            price += prices.rare;
        }
        if self.hero.has(Twist::CostlyShops) {
            price *= 2;
        }
        price * (100 + self.hero.levels().iter().map(|level| level.prices).sum::<i32>()) / 100
    }
}

impl Fight {
    /// The offer to aim a play at an enemy. It names no target where the first enemy would do as well.
    pub fn aimed(&self, play: Play, aim: Aim) -> Offer {
        let is_another = self.target(aim) != self.target(None);
        Offer::Play(play, if is_another && self.needs_a_target(play) { aim } else { None })
    }

    /// Every play at the first enemy, and then those that can be aimed, at each other enemy.
    fn offers(&self) -> Vec<Offer> {
        let mut offers: Vec<Offer> = self.plays().map(|play| Offer::Play(play, None)).collect();
        for place in self.standing().skip(1) {
            let aimed = self.plays().filter(|play| self.needs_a_target(*play));
            offers.extend(aimed.map(|play| Offer::Play(play, Some(place))));
        }
        offers
    }
}

/// Why the hero cannot afford a consequence, or could not use its prize. An event must never kill the hero.
fn why_not_afford(consequence: &Consequence, hero: &Hero) -> Option<ClosedReason> {
    let hp = -consequence.hp.min(0) - consequence.max_hp.min(0);
    if hero.gold < -consequence.gold {
        return Some(ClosedReason::Gold(-consequence.gold));
    }
    if hero.body.hp <= hp {
        return Some(ClosedReason::Hp(hp));
    }
    if hero.max_mp < -consequence.max_mp {
        return Some(ClosedReason::MaxMp(-consequence.max_mp));
    }
    match consequence.prize? {
        Prize::Hone if hero.has(Twist::NoHoning) => Some(ClosedReason::Forbidden),
        Prize::Hone if hero.skills().filter_map(HonedSkill::again).count() == 0 => Some(ClosedReason::NothingToHone),
        Prize::Potion if hero.potion_slots() == 0 => Some(ClosedReason::Forbidden),
        _ => None,
    }
}
