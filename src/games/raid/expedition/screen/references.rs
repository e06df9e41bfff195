//! The reference pages that can be read during a run.

use ratatui::text::Line;
use strum::VariantArray;

use crate::{
    games::raid::expedition::{
        content::Status,
        rules::{Expedition, Foe, Item, Offer, Step},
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
        ("here", t!("Here", "지금"), here(game, look)),
        ("log", t!("Log", "일지"), log.collect()),
        ("kit", t!("Your kit", "내 장비"), kit(game, look)),
        ("statuses", t!("Statuses", "상태"), statuses.collect()),
    ]
    .map(|(id, title, pages)| Reference { id, title: look.say(title).into(), pages })
    .into()
}

/// Pages for the current enemy or the items on offer, the statuses involved, and the act's boss.
fn here(game: &Expedition, look: &Look) -> Vec<Page> {
    let enemy = |foe: Foe| pages::phases(foe, look).skip(foe.is_in_second_phase.into()).map(|(_, page)| page);
    let foe = game.fight().map(|fight| fight.foe);
    let is_fighting_the_boss = foe.is_some_and(|foe| foe.enemy == game.map.boss);
    let boss = if is_fighting_the_boss { None } else { Some(Foe::new(game.map.boss, game.levels)) };
    let items =
        game.wanted.into_iter().chain(game.offers()).filter_map(Offer::item).map(|item| pages::item(item, look));
    let statuses = situation::relevant_statuses(game).into_iter().map(|status| pages::status(status, look));
    foe.into_iter().flat_map(enemy).chain(items).chain(statuses).chain(boss.into_iter().flat_map(enemy)).collect()
}

fn kit(game: &Expedition, look: &Look) -> Vec<Page> {
    let hero = &game.hero;
    let items = hero.skills().map(Item::Skill).chain(hero.relics().map(Item::Relic));
    items.map(|item| pages::item(item, look)).chain([pages::gift(hero.class, look)]).collect()
}

fn log_page(step: &Step, game: &Expedition, look: &Look) -> Option<Page> {
    let body: Vec<Line> = reports::step(step, game, look).into_iter().map(Line::from).collect();
    Some(Page { label: body.first()?.clone(), picture: None, body })
}
