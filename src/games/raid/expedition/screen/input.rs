//! What a key or a click does.

use super::{controls::MAP, view::View};
use crate::{
    games::raid::expedition::rules::{Action, Expedition, Fight, Refusal, Stop},
    interface::Reaction,
    ui::{Event, Nav, Prefs},
};

pub fn react(game: &Expedition, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
    // The map hides the offers, so a key only closes it.
    if view.shows_map {
        view.shows_map = event.pressed().is_none();
        return Reaction::None;
    }
    if prefs.binds(&MAP, event.pressed()) {
        view.shows_map = !matches!(game.stop, Stop::Fork);
        return Reaction::None;
    }
    if let Some(fight) = game.fight()
        && let Some(place) = new_target(game, fight, view, event, prefs)
    {
        view.aim = Some(place);
        view.has_just_aimed = true;
        view.is_browsing = false;
        view.turn.refusal = None;
        return Reaction::None;
    }
    match pick(game, view, event, prefs) {
        Some(index) => Reaction::Act(view.menu(game).offers[index].action()),
        None => Reaction::None,
    }
}

fn new_target(game: &Expedition, fight: &Fight, view: &View, event: &Event, prefs: &Prefs) -> Option<usize> {
    if let Event::Choose(number) = event {
        let menu = view.menu(game);
        return fight.standing().find(|place| menu.number_of_the_enemy(*place) == *number);
    }
    if prefs.nav(event) != Some(Nav::Switch) {
        return None;
    }
    let current = fight.target(view.aim);
    Some(fight.target(fight.standing().find(|place| *place > current)))
}

fn pick(game: &Expedition, view: &mut View, event: &Event, prefs: &Prefs) -> Option<usize> {
    let menu = view.menu(game);
    // A single offer can be confirmed without selecting it first.
    if menu.offers.len() == 1 && prefs.nav(event) == Some(Nav::Pick) {
        view.turn.refusal = None;
        return Some(0);
    }
    let selected = view.turn.selected();
    let Some(index) = view.turn.pick(event, prefs, &menu.keys) else {
        view.is_browsing |= view.turn.selected() != selected;
        view.turn.refuse_a_stray_key(event, prefs, Refusal::NotOpen);
        return None;
    };
    // The spoils follow a fight at once. If the key that won comes again, it may be meant for the fight.
    let repeats_the_last_blow = game.fight().is_none() && view.last_skill_slot() == Some(index);
    if repeats_the_last_blow && selected != Some(index) && menu.offers.len() > 1 && !matches!(event, Event::Choose(_)) {
        view.turn.select(index);
        view.is_browsing = true;
        return None;
    }
    if game.fight().is_none() {
        view.turn.clear_selection();
    }
    Some(index)
}
