//! The offers as a player picks them. The rules offer each play once for every target, but a player sees it once, aimed
//! at the chosen target.

use super::controls::OFFERS;
use crate::{
    games::raid::expedition::rules::{Aim, Expedition, Offer, Play, hero::SKILL_SLOTS},
    ui::Setting,
};

pub struct Menu {
    pub offers: Vec<Offer>,
    /// The key of each offer.
    pub keys: Vec<&'static Setting>,
}

impl Menu {
    pub fn new(game: &Expedition, aim: Aim) -> Self {
        let offers: Vec<Offer> = match game.fight() {
            Some(fight) => fight.plays().map(|play| fight.aimed(play, aim)).collect(),
            None => game.offers(),
        };
        let key = |(index, offer): (usize, &Offer)| match offer {
            Offer::Play(Play::Potion(slot, _), _) => OFFERS[SKILL_SLOTS + slot],
            _ => OFFERS[index],
        };
        Self { keys: offers.iter().enumerate().map(key).collect(), offers }
    }

    /// The number by which `Event::Choose` aims at an enemy. Those numbers follow the offers'.
    pub fn number_of_the_enemy(&self, place: usize) -> usize {
        self.offers.len() + place
    }

    /// The names of the open offers' keys, as a list.
    pub fn open_keys(&self, game: &Expedition, name: impl Fn(usize) -> String) -> String {
        let open = (0..self.offers.len()).filter(|index| game.closed_reason(self.offers[*index]).is_none());
        open.map(name).collect::<Vec<String>>().join(", ")
    }
}

/// Whether a hint advises this offer, whatever its target.
pub fn is_advised(offer: Offer, hint: Option<Offer>) -> bool {
    match (offer, hint) {
        (Offer::Play(play, _), Some(Offer::Play(advised, _))) => play == advised,
        _ => Some(offer) == hint,
    }
}

/// The enemy that a hint aims at, if the player aims at another.
pub fn advised_target(game: &Expedition, aim: Aim, hint: Option<Offer>) -> Option<usize> {
    let fight = game.fight()?;
    let advised @ Offer::Play(play, advised_aim) = hint? else { return None };
    (fight.aimed(play, aim) != advised).then(|| fight.target(advised_aim))
}
