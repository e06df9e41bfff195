//! All content fits in the default window, in both languages, with its widest possible numbers.

use ratatui::{buffer::Buffer, layout::Rect};
use unicode_width::UnicodeWidthStr;

use super::{begin, content};
use crate::{
    core::{Chance, Lineup, Seating, ladder},
    games::raid::expedition::{
        content::{Cue, Enemy, Status},
        rules::{Expedition, Fight, Foe, HonedSkill, Item, Offer, Stop, hero::MOST_HONING},
        words::{item_name, offers::Wording, say, situation, statuses},
    },
    interface::{Playable, Scene, Viewer},
    testing::{assert_shows, text_of},
    ui::{Capabilities, Lang, Look, Prefs, Surface},
};

fn looks() -> [Look; 2] {
    [Lang::En, Lang::Ko].map(|locale| Look::new(Prefs::default(), Capabilities { locale, ..Capabilities::default() }))
}

/// Draws the game in the part of an 80 by 24 window that the page's own lines leave free.
fn screen(game: &Expedition, look: &Look) -> String {
    let (lineup, _) = Lineup::new(game, &Seating::default()).unwrap();
    let view = &Default::default();
    let scene = Scene { game, view, lineup: &lineup, viewer: Viewer::Player, hint: None };
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 22));
    let mut surface = Surface::new(look, &mut buffer);
    Expedition::draw(&scene, &mut surface, Rect::new(0, 0, 80, 22));
    text_of(&buffer)
}

fn skills() -> impl Iterator<Item = Item> {
    content().skills.iter().map(|skill| Item::Skill(HonedSkill { skill, times: MOST_HONING }))
}

/// A game at the top level, with the longest names in every slot.
fn laden(look: &Look) -> Expedition {
    let mut game = begin(0, (150, 150), ladder::TOP, 1);
    game.name = "용사김철수".into();
    let mut items: Vec<Item> = skills().chain(content().relics.iter().map(Item::Relic)).collect();
    items.sort_by_key(|item| item_name(*item, look).width());
    items.into_iter().rev().for_each(|item| game.hero.take(item, None));
    game
}

fn facing(mut game: Expedition, enemy: &'static Enemy, change: impl FnOnce(&mut Fight)) -> Expedition {
    let mut fight = Fight::begin(game.hero, Foe::new(enemy, game.levels), &mut Chance::new(1, 0));
    change(&mut fight);
    (game.hero, game.last_foe, game.stop) = (fight.hero, Some(fight.foe), Stop::Fight(Box::new(fight)));
    game
}

#[track_caller]
fn assert_shows_the_offers_and_the_kit(game: &Expedition, look: &Look) -> String {
    let screen = screen(game, look);
    for Wording { name, text, .. } in game.offers().into_iter().map(|offer| Wording::of(offer, game, look)) {
        assert_shows(&screen, &format!("{name} {text}"));
    }
    assert_shows(&screen, &situation::names(game.hero.relics().map(Item::Relic), look).replace(',', ""));
    assert_shows(&screen, &situation::names(game.hero.skills().map(Item::Skill), look).replace(',', ""));
    situation::place(game, look)
        .into_iter()
        .for_each(|place| assert_shows(&screen, &format!("{} {}", place.title, place.prose)));
    screen
}

#[test]
fn every_skill_takes_one_row_in_a_fight() {
    for (look, item) in looks().iter().flat_map(|look| skills().map(move |item| (look, item))) {
        let mut game = begin(0, (100, 100), 0, 1);
        game.hero.take(item, None);
        let screen = screen(&facing(game, &content().enemies[0], |_| {}), look);
        let Wording { name, text, .. } = Wording::of_item(item, look);
        assert!(screen.lines().any(|line| line.contains(&name) && line.contains(&text)), "{name}: {text}\n{screen}");
    }
}

#[test]
fn every_move_shows_with_the_traits_the_coming_phase_and_rows_of_statuses() {
    for (look, enemy) in looks().iter().flat_map(|look| content().enemies.iter().map(move |enemy| (look, enemy))) {
        for is_in_second_phase in [false, true] {
            let moves = Foe { is_in_second_phase, ..Foe::new(enemy, &[]) }.moves();
            for (does, then) in moves.iter().flat_map(|one| [(&one.does, &one.then[..]), (&one.then, &[][..])]) {
                let game = facing(laden(look), enemy, |fight| {
                    fight.foe.is_in_second_phase = is_in_second_phase;
                    (fight.foe.intent.does, fight.foe.intent.then) = (does, then);
                    for status in [Status::Might, Status::Poison, Status::Burn, Status::Weak] {
                        fight.hero.body.add(status, 10);
                        fight.foe.body.add(status, 10);
                    }
                });
                let screen = assert_shows_the_offers_and_the_kit(&game, look);
                let fight = game.fight().unwrap();
                assert_shows(&screen, say(fight.foe.name(), look));
                situation::intent(fight, look).iter().for_each(|(words, _)| assert_shows(&screen, words));
                let traits = enemy.traits.iter().filter(|one| one.on != Cue::Start).count();
                let pressing = traits + usize::from(fight.foe.second_phase_hp().is_some());
                situation::behaviours(fight, look)[..pressing].iter().for_each(|words| assert_shows(&screen, words));
                for body in [&fight.foe.body, &fight.hero.body] {
                    statuses::of(body, look).iter().for_each(|tag| assert_shows(&screen, &tag.content));
                }
            }
        }
    }
}

#[test]
fn every_event_fits_with_its_choices_open_or_closed() {
    for (look, event) in looks().iter().flat_map(|look| content().all_events().map(move |event| (look, event))) {
        for (hp, gold) in [(150, 999), (1, 0)] {
            let mut game = laden(look);
            (game.stop, game.hero.body.hp, game.hero.gold) = (Stop::Event(event), hp, gold);
            assert_shows_the_offers_and_the_kit(&game, look);
        }
    }
}

#[test]
fn every_item_fits_in_a_shop_with_the_longest_and_when_it_waits_for_a_slot() {
    for look in &looks() {
        let mut relics: Vec<Item> = content().relics.iter().map(Item::Relic).collect();
        relics.sort_by_key(|relic| Wording::of_item(*relic, look).text.width());
        for item in skills().chain(relics.clone()) {
            let mut game = laden(look);
            game.stop = Stop::Shop([&[item, item], &relics[relics.len() - 2..], &[Item::Salve(25)]].concat());
            assert_shows_the_offers_and_the_kit(&game, look);
            game.wanted = Some(Offer::Take(item));
            assert_shows_the_offers_and_the_kit(&game, look);
        }
        let mut game = laden(look);
        for stop in [Stop::Grindstone, Stop::Fork] {
            game.stop = stop;
            assert_shows_the_offers_and_the_kit(&game, look);
        }
    }
}
