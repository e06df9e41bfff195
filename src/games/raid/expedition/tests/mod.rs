mod arena;
mod content;
mod fights;
mod fit;
mod groups;
mod keys;
mod runs;
mod truth;
mod twists;

use super::{
    content::{Content, newest},
    rules::{Expedition, Fight, Hero, Offer, Step},
};
use crate::{
    core::{Chance, Game, Seat},
    ui::{Capabilities, Lang, Look, Prefs},
};

fn content() -> &'static Content {
    newest()
}

fn looks() -> [Look; 2] {
    [Lang::En, Lang::Ko].map(|locale| Look::new(Prefs::default(), Capabilities { locale, ..Capabilities::default() }))
}

fn english() -> Look {
    Look::new(Prefs::default(), Capabilities::default())
}

fn begin(class: usize, split: (i32, i32), level: usize, seed: u64) -> Expedition {
    let hero = Hero::new(content(), &content().classes[class], split, &content().levels[..level]);
    Expedition::begin(content(), "Kim".into(), hero, seed)
}

fn pick(game: &mut Expedition, offer: Offer) -> Step {
    game.apply(Seat::FIRST, offer.action()).unwrap().remove(0)
}

/// Usually fights by the forecast, but sometimes at random. Outside a fight every pick is random.
fn wander(game: &Expedition, rng: &mut Chance) -> Offer {
    let offers = game.open_offers();
    let trade = |offer: &Offer, fight: &Fight| {
        let Offer::Play(play, aim) = *offer else { unreachable!() };
        let forecast = fight.forecast(play, aim);
        (play.is_quick(), forecast.dealt - forecast.taken.1)
    };
    if let Some(fight) = game.fight()
        && rng.below(5) > 0
    {
        return offers.into_iter().max_by_key(|offer| trade(offer, fight)).unwrap();
    }
    offers[rng.below(offers.len() as u32) as usize]
}
