//! All content fits in the default window, in both languages, with its widest possible numbers.

use ratatui::{buffer::Buffer, layout::Rect};
use unicode_width::UnicodeWidthStr;

use super::{begin, content, looks};
use crate::{
    core::{Chance, Lineup, Seating, ladder},
    games::raid::expedition::{
        art,
        content::{Enemy, Rarity, Room, Status},
        rules::{Expedition, Fight, HonedSkill, Item, Offer, Stop, hero::MOST_HONING},
        words::{forecast::facts, item_name, offers::Wording, say, situation, statuses},
    },
    interface::{Playable, Scene, Viewer},
    testing::{assert_shows, text_of},
    ui::{Look, Surface},
};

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

fn relics() -> impl Iterator<Item = Item> {
    content().relics.iter().map(Item::Relic)
}

fn potions() -> impl Iterator<Item = Item> {
    content().potions.iter().map(Item::Potion)
}

/// A game at the top level, with the longest names in every slot but the boss relics'.
fn laden(look: &Look) -> Expedition {
    let mut game = begin(0, (150, 150), ladder::TOP, 1);
    game.name = "용사김철수".into();
    let mut items: Vec<Item> = skills().chain(relics()).chain(potions()).collect();
    items.sort_by_key(|item| item_name(*item, look).width());
    for item in items.into_iter().rev() {
        if item.rarity() != Rarity::Boss && game.hero.in_the_way_of(item).is_empty() {
            game.hero.take(item, None);
        }
    }
    game
}

fn facing(mut game: Expedition, leader: &'static Enemy, change: impl FnOnce(&mut Fight)) -> Expedition {
    let mut fight = Fight::begin(game.hero, leader, &game.group_of(leader), &mut Chance::new(1, 0));
    change(&mut fight);
    (game.hero, game.stop) = (fight.hero, Stop::Fight(Box::new(fight)));
    game
}

fn leaders() -> impl Iterator<Item = &'static Enemy> {
    content().enemies.iter().filter(|enemy| !enemy.is_a_companion)
}

#[track_caller]
fn assert_shows_the_offers_and_the_place(game: &Expedition, look: &Look) {
    let screen = screen(game, look);
    for wording in game.offers().into_iter().map(|offer| Wording::of(offer, game, look)) {
        assert_shows(&screen, &format!("{} {}", wording.name, wording.with_warning()).replace(". ", " "));
    }
    assert_shows(&screen, &format!("{}/{}", game.hero.body.hp, game.hero.body.max_hp));
    if let Some(place) = situation::place(game, look) {
        assert_shows(&screen, &format!("{} {}", place.title, place.prose));
    }
}

#[test]
fn every_skill_and_potion_has_its_name_and_its_first_effect_in_a_full_row_of_cards() {
    for look in &looks() {
        for item in skills().chain(potions()) {
            let mut game = laden(look);
            game.hero.take(item, game.hero.in_the_way_of(item).pop());
            let game = facing(game, &content().enemies[0], |fight| {
                fight.waits = Default::default();
                fight.hero.body.hp -= 50;
            });
            let screen = screen(&game, look);
            assert_shows(&screen, item_name(item, look).trim_end_matches("+3"));
            let fight = game.fight().unwrap();
            let play = fight.plays().find(|play| std::ptr::eq(play.effects(), item.effects())).unwrap();
            let facts = facts(&fight.forecast(play, None), look);
            assert_shows(&screen, facts[0].0.split(' ').next_back().unwrap());
        }
    }
}

#[test]
fn every_move_of_every_group_shows_with_rows_of_statuses() {
    for (look, leader) in looks().iter().flat_map(|look| leaders().map(move |leader| (look, leader))) {
        for (place, mut foe) in laden(look).group_of(leader).into_iter().enumerate() {
            for is_in_second_phase in [false, true] {
                foe.is_in_second_phase = is_in_second_phase;
                for (does, then) in
                    foe.moves().iter().flat_map(|one| [(&one.does, &one.then[..]), (&one.then, &[][..])])
                {
                    let game = facing(laden(look), leader, |fight| {
                        *fight.foe_mut(place) = foe;
                        (fight.foe_mut(place).intent.does, fight.foe_mut(place).intent.then) = (does, then);
                        for status in [Status::Might, Status::Poison, Status::Burn, Status::Weak] {
                            fight.hero.body.add(status, 10);
                            fight.foe_mut(place).body.add(status, 10);
                        }
                    });
                    let screen = screen(&game, look);
                    let fight = game.fight().unwrap();
                    assert_shows(&screen, say(foe.name(), look));
                    situation::intent(fight, place, look).iter().for_each(|(words, _)| assert_shows(&screen, words));
                    for body in [&fight.foe(place).body, &fight.hero.body] {
                        statuses::of(body, look).iter().for_each(|tag| assert_shows(&screen, &tag.content));
                    }
                }
            }
        }
    }
}

#[test]
fn every_fight_begins_with_its_leaders_hint() {
    for (look, leader) in looks().iter().flat_map(|look| leaders().map(move |leader| (look, leader))) {
        assert_shows(&screen(&facing(begin(0, (100, 100), 0, 1), leader, |_| {}), look), say(&leader.about, look));
    }
}

#[test]
fn every_event_fits_with_its_choices_open_or_closed() {
    for (look, event) in looks().iter().flat_map(|look| content().all_events().map(move |event| (look, event))) {
        for (hp, gold) in [(150, 999), (1, 0)] {
            let mut game = laden(look);
            (game.stop, game.hero.body.hp, game.hero.gold) = (Stop::Event(event), hp, gold);
            assert_shows_the_offers_and_the_place(&game, look);
        }
    }
}

#[test]
fn every_item_fits_in_a_draft_in_a_shop_with_the_longest_and_when_it_waits_for_a_slot() {
    for look in &looks() {
        let longest = |items: Vec<Item>| {
            let sold = items.into_iter().filter(|item| item.rarity() != Rarity::Boss);
            sold.max_by_key(|item| Wording::of_item(*item, None, look).text.width()).unwrap()
        };
        let [relic, potion] = [relics().collect(), potions().collect()].map(longest);
        for item in skills().chain(relics()).chain(potions()) {
            let mut game = laden(look);
            game.stop = Stop::Draft(vec![item; 3]);
            assert_shows_the_offers_and_the_place(&game, look);
            if item.rarity() != Rarity::Boss {
                let stock = vec![item, item, relic, relic, potion, potion, Item::Salve(25)];
                game.stop = Stop::Shop { stock, sold: Vec::new() };
                assert_shows_the_offers_and_the_place(&game, look);
                game.wanted = Some(Offer::Take(item));
                assert_shows_the_offers_and_the_place(&game, look);
            }
        }
        let mut game = laden(look);
        for stop in [Stop::Grindstone, Stop::Fork] {
            game.stop = stop;
            assert_shows_the_offers_and_the_place(&game, look);
        }
    }
}

#[test]
fn every_room_has_a_symbol_of_its_own() {
    let symbol = |room: &Room| art::picture(&format!("room-{}", <&str>::from(room)));
    let rooms = <Room as strum::VariantArray>::VARIANTS;
    let letters: std::collections::BTreeSet<_> = rooms.iter().map(|room| symbol(room).lines).collect();
    assert_eq!(letters.len(), rooms.len());
}
