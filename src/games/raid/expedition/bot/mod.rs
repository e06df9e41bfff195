//! The built-in player. It knows the enemies and the map, and simulates fights with its own random numbers.
//!
//! The player has no list of good skills or relics: it takes whatever makes its simulated fights cost less HP.

mod evaluator;
mod planner;
mod tactics;

use self::planner::Planner;
use super::{
    content::{Rank, Twist},
    rules::{Action, Expedition, Fight, Offer, Play},
};
use crate::core::{Autoplay, Seat};

/// A potion is drunk if it saves this much HP. With every slot full half of that will do, since it makes room for another.
const POTION_IS_DUE: f32 = 18.0;

impl Expedition {
    pub fn best_offer(&self) -> Option<Offer> {
        self.best_among(&self.open_offers())
    }

    pub fn best_among(&self, offers: &[Offer]) -> Option<Offer> {
        match (offers, self.fight()) {
            (&[only], _) => Some(only),
            (_, Some(fight)) => best(offers, |offer| match offer {
                Offer::Play(play, aim) => tactics::prospects(fight, play, aim) - self.cost_of(play, fight),
                _ => f32::MIN,
            }),
            (_, None) => {
                let planner = Planner::new(self);
                best(offers, |offer| planner.worth(offer))
            }
        }
    }

    /// What a play takes from the rest of the run, in HP.
    fn cost_of(&self, play: Play, fight: &Fight) -> f32 {
        let is_the_last_fight = fight.leader.rank == Rank::Boss && self.map.act + 1 == self.content.acts.len();
        match play {
            Play::Skill(..) => 0.0,
            // The small cost keeps a potion for a turn in which it helps.
            Play::Potion(..) if is_the_last_fight || self.hero.has(Twist::PotionsReturn) => 3.0,
            Play::Potion(..) if self.hero.held_potions().count() == self.hero.potion_slots() => POTION_IS_DUE / 2.0,
            Play::Potion(..) => POTION_IS_DUE,
        }
    }
}

impl Autoplay for Expedition {
    fn advice(&self, _: Seat) -> Vec<Action> {
        self.best_offer().map(Offer::action).into_iter().collect()
    }
}

/// The offer with the highest worth. The first one wins a tie.
fn best(offers: &[Offer], worth: impl Fn(Offer) -> f32) -> Option<Offer> {
    let weighed = offers.iter().rev().map(|offer| (worth(*offer), *offer));
    weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, offer)| offer)
}
