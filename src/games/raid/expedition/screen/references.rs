//! The reference pages that can be read during a run.

use ratatui::text::Line;
use strum::VariantArray;

use crate::{
    games::raid::expedition::{
        content::Status,
        rules::{Aim, Expedition, Foe, Item, Offer, Step},
        words::{pages, reports, situation},
    },
    interface::{Page, Reference, Scene},
    ui::{Look, t},
};

/// All references. The first two have keys of their own.
pub fn all(scene: &Scene<Expedition>, look: &Look) -> Vec<Reference> {
    let game = scene.game;
    let log = scene.view.turn.log().filter_map(|step| log_page(step, game, look));
    let statuses = Status::VARIANTS.iter().map(|status| pages::status(*status, look));
    [
        ("here", t!("Here", "지금"), here(game, scene.view.aim, look)),
        ("log", t!("Log", "일지"), log.collect()),
        ("kit", t!("Your kit", "내 장비"), kit(game, look)),
        ("statuses", t!("Statuses", "상태"), statuses.collect()),
    ]
    .map(|(id, title, pages)| Reference { id, title: look.say(title).into(), pages })
    .into()
}

/// Pages for the enemies or the items on offer, the statuses involved, and the act's boss.
fn here(game: &Expedition, aim: Aim, look: &Look) -> Vec<Page> {
    let enemy = |foe: Foe| pages::phases(foe, look).map(|(_, page)| page);
    let mut all = Vec::new();
    if let Some(fight) = game.fight() {
        let mut places: Vec<usize> = fight.standing().collect();
        places.sort_by_key(|place| *place != fight.target(aim));
        all.extend(places.into_iter().flat_map(|place| enemy(*fight.foe(place))));
    }
    let items = game.wanted.into_iter().chain(game.offers()).filter_map(Offer::item);
    all.extend(items.map(|item| pages::item(item, Some(&game.hero), look)));
    all.extend(situation::relevant_statuses(game).into_iter().map(|status| pages::status(status, look)));
    if game.fight().is_none_or(|fight| fight.leader != game.map.boss) {
        all.extend(game.group_of(game.map.boss).into_iter().flat_map(enemy));
    }
    all
}

fn kit(game: &Expedition, look: &Look) -> Vec<Page> {
    let hero = &game.hero;
    let items = hero.skills().map(Item::Skill).chain(hero.held_potions().map(Item::Potion));
    let items = items.chain(hero.relics().map(Item::Relic));
    items.map(|item| pages::item(item, Some(hero), look)).chain([pages::gift(hero.class, look)]).collect()
}

fn log_page(step: &Step, game: &Expedition, look: &Look) -> Option<Page> {
    let body: Vec<Line> = reports::step(step, game, look).into_iter().map(Line::from).collect();
    Some(Page { label: body.first()?.clone(), picture: None, body })
}
