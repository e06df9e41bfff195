mod content;
mod fights;
mod fit;
mod runs;

use super::{
    content::{Content, newest},
    rules::{Expedition, Fight, Hero, Offer, Step},
};
use crate::core::{Chance, Game, Seat};

fn content() -> &'static Content {
    newest()
}

fn begin(class: usize, (hp, mp): (i32, i32), level: usize, seed: u64) -> Expedition {
    Expedition::begin(content(), "Kim".into(), Hero::new(content(), &content().classes[class], hp, mp), level, seed)
}

fn pick(game: &mut Expedition, offer: Offer) -> Step {
    game.apply(Seat::FIRST, offer.action()).unwrap().remove(0)
}

/// Usually fights by the forecast, but sometimes at random. Outside a fight every pick is random.
fn wander(game: &Expedition, rng: &mut Chance) -> Offer {
    let offers = game.open_offers();
    let trade = |offer: &Offer, fight: &Fight| match *offer {
        Offer::Use(slot, honed) => (honed.skill.quick, fight.forecast(slot).dealt - fight.forecast(slot).taken.1),
        _ => unreachable!(),
    };
    if let Some(fight) = game.fight()
        && rng.below(5) > 0
    {
        return offers.into_iter().max_by_key(|offer| trade(offer, fight)).unwrap();
    }
    offers[rng.below(offers.len() as u32) as usize]
}
