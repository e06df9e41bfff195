//! Aiming, potions and drafts, as a player's keys reach them.

use super::{begin, content, pick};
use crate::{
    core::{Chance, Seat},
    games::raid::expedition::{
        content::Rank,
        rules::{Expedition, Fight, Item, Stop},
    },
    interface::{Playable, Reaction},
    ui::{Code, Event, Prefs},
};

/// The commands that the keys lead to, if the game stays as it is.
fn commands(game: &Expedition, events: &[Event]) -> Vec<String> {
    let mut view = Default::default();
    let reactions = events.iter().map(|event| game.react(Seat::FIRST, &mut view, event, &Prefs::default()));
    reactions
        .filter_map(|reaction| if let Reaction::Act(action) = reaction { Some(action.to_string()) } else { None })
        .collect()
}

fn keys(text: &str) -> Vec<Event> {
    text.chars().map(|key| Event::tap(if key == '\t' { Code::Tab } else { Code::Char(key) })).collect()
}

fn against_three() -> Expedition {
    let mut game = begin(0, (100, 100), 0, 1);
    game.hero.take(Item::Potion(content().potions.iter().find(|potion| potion.id == "thunder-jar").unwrap()), None);
    let leader = content().pool(0, Rank::Common).find(|enemy| enemy.companions.len() == 2).unwrap();
    game.stop = Stop::Fight(Box::new(Fight::begin(game.hero, leader, &game.group_of(leader), &mut Chance::new(1, 0))));
    game
}

#[test]
fn tab_or_a_click_moves_the_target_and_a_potion_has_a_key_of_its_own() {
    let game = against_three();
    assert_eq!(
        commands(&game, &keys("1\t13\t47\t1")),
        ["use-strike", "use-strike-at-2", "use-guard", "drink-thunder-jar-at-3", "use-strike"]
    );
    assert_eq!(commands(&game, &[Event::Choose(4 + 2), Event::Choose(1)]), ["use-smite-at-3"]);
}

#[test]
fn a_key_only_closes_the_map() {
    assert_eq!(commands(&against_three(), &keys("m12")), ["use-smite"]);
}

#[test]
fn the_key_that_won_a_fight_takes_a_prize_only_when_it_comes_twice() {
    let mut game = begin(0, (900, 100), 0, 1);
    let mut view = Default::default();
    game.stop = Stop::Fork;
    while !matches!(game.stop, Stop::Draft(_)) {
        let offer = game.offers()[0];
        Expedition::on_event(&mut view, pick(&mut game, offer));
    }
    let takes = |text: &str| {
        let mut view = view.clone();
        keys(text).iter().any(|key| game.react(Seat::FIRST, &mut view, key, &Prefs::default()) != Reaction::None)
    };
    assert_eq!(["1", "11", "2"].map(takes), [false, true, true]);
}
