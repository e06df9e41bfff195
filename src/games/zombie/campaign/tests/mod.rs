//! The campaign's content, its rules, the facts of its stories, and a tour of all that it holds.

mod city;
mod content;
mod facts;
mod rules;
#[cfg(feature = "ssh")]
pub mod tour;

use std::collections::BTreeMap;

use super::{
    Campaign,
    content::{Branch, Card, Choice, Content, Does, Stats, newest},
    rules::{Report, TodaysChoice},
};
use crate::{
    core::{Chance, content::index_of},
    games::zombie::world::{Pick, Stat, World},
};

fn content() -> &'static Content {
    newest()
}

fn card(id: &str) -> usize {
    index_of(&content().cards, id).unwrap()
}

fn thing(id: &str) -> usize {
    index_of(&content().things, id).unwrap()
}

fn place(id: &str) -> usize {
    index_of(&content().places, id).unwrap()
}

fn choices(card: &Card) -> impl Iterator<Item = &Choice> {
    card.usual_choices().into_iter().chain(&card.c)
}

fn branches(choice: &Choice) -> impl Iterator<Item = &Branch> {
    std::iter::once(&choice.then).chain(&choice.otherwise)
}

/// A courier on the morning of `day`, whose stats differ from the start by `change`.
fn courier(day: u32, change: &[(Stat, i32)]) -> Campaign {
    courier_at_level(0, day, change)
}

fn courier_at_level(level: usize, day: u32, change: &[(Stat, i32)]) -> Campaign {
    let mut world = Campaign::begin(content(), 0, level, 1);
    world.state.survivor.day = day;
    world.state.survivor.apply(&Does::default(), Stats::from(BTreeMap::from_iter(change.to_vec())));
    world.wake();
    world
}

fn give(world: &mut Campaign, id: &str) {
    world.state.survivor.apply(&Does { gains: Some(id.to_string().into()), ..Does::default() }, Stats::default());
}

fn offer(world: &Campaign, id: &str, pick: Pick) -> TodaysChoice {
    TodaysChoice::new(&world.state.survivor, card(id), pick)
}

fn any_of(picks: &[Pick], chance: &mut Chance) -> Pick {
    picks[chance.below(picks.len() as u32) as usize]
}

fn open_picks(world: &Campaign, card: usize) -> Vec<Pick> {
    Pick::ALL.into_iter().filter(|pick| world.is_open(card, *pick)).collect()
}

/// Plays a day with a place and a choice picked at random.
fn play_any_day(world: &mut Campaign, chance: &mut Chance) -> Report {
    let card = match world.place_picks() {
        [] => world.draw(),
        places => world.go(any_of(places, chance)),
    };
    world.play_day(card, any_of(&open_picks(world, card), chance))
}
