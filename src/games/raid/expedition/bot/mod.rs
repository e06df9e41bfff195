//! The built-in player. It knows the enemies and the map, and simulates fights with its own random numbers.
//!
//! The player has no list of good skills or relics: it takes whatever makes its simulated fights cost less HP.

mod evaluator;
mod planner;
mod tactics;

use self::planner::Planner;
use super::rules::{Action, Expedition, Offer};
use crate::core::{Autoplay, Seat};

impl Expedition {
    pub fn best_offer(&self) -> Option<Offer> {
        match (&self.open_offers()[..], self.fight()) {
            (&[only], _) => Some(only),
            (offers, Some(fight)) => best(offers, |offer| match offer {
                Offer::Use(slot, _) => tactics::prospects(fight, slot),
                _ => f32::MIN,
            }),
            (offers, None) => {
                let planner = Planner::new(self);
                best(offers, |offer| planner.worth(offer))
            }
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
