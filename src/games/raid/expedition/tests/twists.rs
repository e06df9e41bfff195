//! Each twist does what its description says.

use super::{arena::*, begin, content, pick};
use crate::{
    core::Chance,
    games::raid::expedition::{
        content::{Rank, Rarity, Status, Status::*, Twist},
        rules::{ClosedReason, Expedition, Fight, Foe, Hero, Item, Offer, Play, Stop},
    },
};

const SPELL: &str = "mp = -50\ndoes = [{ do = 'magic', n = 20 }]";
const GUARD: &str = "mp = 0\nwait = 1\ndoes = [{ do.gain = 'shield', n = 20 }]";

fn twisting(twist: &str) -> Item {
    relic(twist, &format!("rarity = 'boss'\ntwist = '{twist}'"))
}

fn hero(twist: &str, skills: &[&str]) -> Hero {
    let mut hero = armed(skills);
    hero.take(twisting(twist), None);
    hero
}

fn last_hp(twist: &str, skills: &[&str], enemy: &str, slots: &[usize]) -> (i32, i32) {
    *play(&mut against(hero(twist, skills), enemy), slots).last().unwrap()
}

fn why_closed(fight: &Fight, slot: usize) -> Option<ClosedReason> {
    fight.closed_reason(slot, fight.hero.skill(slot).unwrap().skill)
}

#[test]
fn statuses_that_stay_or_grow() {
    let after_two_turns = |twist, status: Status| {
        let mut fight = against(hero(twist, &[PASS]), IDLE);
        fight.hero.body.add(Shield, 8);
        fight.foe_mut(0).body.add(status, 8);
        play(&mut fight, &[0, 0]);
        (fight.hero.body.get(Shield), fight.foe(0).body.get(status))
    };
    assert_eq!(after_two_turns("shield-stays", Shield), (8, 2));
    assert_eq!(after_two_turns("poison-grows", Poison), (2, 10));
    assert_eq!(after_two_turns("burn-stays", Burn), (2, 8));
    assert_eq!(after_two_turns("exposed-stays", Exposed), (2, 8));
}

#[test]
fn twists_of_the_heros_hits() {
    let buff = "mp = 0\ndoes = [{ do.gain = 'focus', n = 3 }]";
    assert_eq!(last_hp("echo", &[SPELL], IDLE, &[0, 0]), (100, 40));
    assert_eq!(last_hp("follow-up", &[HIT, SPELL], IDLE, &[0, 1]), (100, 60));
    assert_eq!(last_hp("shared-bonus", &[HIT, buff], IDLE, &[1, 0]), (100, 87));
    assert_eq!(last_hp("soft-hits", &[SPELL], IDLE, &[0]), (100, 85));
    assert_eq!(last_hp("execute", &[HIT], IDLE, &[0; 8]), (100, 20));
    assert_eq!(last_hp("execute", &[HIT], IDLE, &[0; 9]), (100, 0));
    assert_eq!(last_hp("hits-heal", &[PASS, "mp = 0\ndoes = [{ do = 'magic', n = 100 }]"], BITES, &[0, 1]), (96, 0));
    assert_eq!(aim(&mut against_a_group(hero("sweep", &[HIT]), "common", &[IDLE, IDLE]), 0, 1), [100, 90, 90]);
}

#[test]
fn twists_of_the_damage_that_the_hero_takes() {
    let slam = "moves = [{ does = [{ do = 'physical', n = 60 }] }]";
    assert_eq!(last_hp("fragile", &[PASS], slam, &[0]).0, 31);
    assert_eq!(last_hp("half-shields", &[GUARD], slam, &[0]).0, 50);
    assert_eq!(last_hp("worse-ailments", &[PASS], "moves = [{ does = [{ do.inflict = 'burn', n = 4 }] }]", &[0]).0, 92);
    assert_eq!(last_hp("early-fatigue", &[PASS], IDLE, &[0; 9]).0, 95);
    assert_eq!(play(&mut against(hero("mp-shield", &[PASS]), slam), &[0, 0]), [(70, 100), (30, 100)]);
    assert_eq!(play(&mut against(hero("second-life", &[PASS]), slam), &[0; 3]), [(40, 100), (40, 100), (0, 100)]);
}

#[test]
fn twists_of_costs_and_waits() {
    assert_eq!(last_hp("blood-magic", &[SPELL], IDLE, &[0; 3]), (95, 40));
    let closed_after = |twist, skills: &[&str], slots: &[usize], slot| {
        let mut fight = against(hero(twist, skills), IDLE);
        play(&mut fight, slots);
        why_closed(&fight, slot)
    };
    let quick = "mp = 0\nquick = true\ndoes = []";
    assert_eq!(closed_after("no-waits", &[GUARD], &[0], 0), None);
    assert_eq!(closed_after("long-waits", &[GUARD], &[0], 0), Some(ClosedReason::Turns(2)));
    assert_eq!(closed_after("cold-start", &[GUARD], &[], 0), Some(ClosedReason::Turns(1)));
    assert_eq!(closed_after("cold-start", &[GUARD, PASS], &[1], 0), None);
    assert_eq!(closed_after("costly-spells", &[SPELL], &[0], 0), Some(ClosedReason::Mp(60)));
    assert_eq!(closed_after("half-mp", &[SPELL], &[0], 0), Some(ClosedReason::Mp(50)));
    assert_eq!(closed_after("one-quick", &[quick, quick], &[0], 1), Some(ClosedReason::OneQuick));

    let mut dying = against(hero("blood-magic", &[SPELL]), IDLE);
    (dying.hero.mp, dying.hero.body.hp) = (0, 5);
    assert_eq!(why_closed(&dying, 0), Some(ClosedReason::Mp(50)), "a price in HP never kills");
}

/// A run with two potions and a twist, just after its first fight was won with the help of a potion.
fn after_a_fight(twist: &str) -> Expedition {
    let mut game = begin(0, (900, 100), 0, 1);
    content().potions[..2].iter().for_each(|potion| game.hero.take(Item::Potion(potion), None));
    game.hero.take(twisting(twist), None);
    game.stop = Stop::Fork;
    while !matches!(game.stop, Stop::Draft(_)) {
        let offers = game.open_offers();
        let potion = offers.iter().find(|offer| matches!(offer, Offer::Play(Play::Potion(..), _)));
        pick(&mut game, *potion.unwrap_or(&offers[0]));
    }
    game
}

#[test]
fn twists_outside_a_fight() {
    assert!(after_a_fight("potions-return").hero.held_potions().eq(&content().potions[..2]));
    assert_eq!(after_a_fight("no-gold").hero.gold, content().gold);
    assert_eq!(after_a_fight("narrow-drafts").offers().len(), 2 + 1);
    for (twist, slots) in [("one-potion", 1), ("no-potions", 0)] {
        let mut hero = armed(&[]);
        content().potions[..2].iter().for_each(|potion| hero.take(Item::Potion(potion), None));
        hero.take(twisting(twist), None);
        assert_eq!((hero.held_potions().count(), hero.potion_slots()), (slots, slots));
    }
    for (twist, closed) in [("no-sleep", "sleep"), ("no-honing", "practise")] {
        let mut game = after_a_fight(twist);
        game.stop = Stop::Event(&content().rest);
        let is_closed = |offer: &Offer| game.closed_reason(*offer) == Some(ClosedReason::Forbidden);
        assert!(game.offers().into_iter().filter(is_closed).map(|offer| offer.action().id).eq([closed]));
    }
    let mut game = after_a_fight("costly-shops");
    game.stop = Stop::Shop { stock: vec![Item::Salve(1)], sold: Vec::new() };
    assert_eq!(game.offers()[0], Offer::Buy(Item::Salve(1), 2 * content().prices.salve));
}

#[test]
fn the_top_level_brings_escorts_traits_and_an_earlier_phase() {
    let game = begin(0, (100, 100), content().levels.len(), 1);
    let boss = content().pool(0, Rank::Boss).find(|boss| boss.companions.is_empty()).unwrap();
    let group = game.group_of(boss);
    assert_eq!((group.len(), group[0].phase_hp()), (2, boss.hp * 3 / 4));
    assert_eq!(Foe::new(boss, &[]).phase_hp(), boss.hp / 2);

    let elite = content().pool(0, Rank::Elite).find(|elite| elite.traits.is_empty()).unwrap();
    let fight = Fight::begin(game.hero, elite, &game.group_of(elite), &mut Chance::new(1, 0));
    assert!(fight.foe(0).body.has(Dodge));
}

/// A price that another relic or a level already asks would cost nothing.
#[test]
fn every_boss_relic_has_a_twist_and_a_price_that_nothing_else_has() {
    let relics: Vec<_> = content().relics.iter().filter(|relic| relic.rarity == Rarity::Boss).collect();
    assert!(relics.len() >= 12 && relics.iter().all(|relic| relic.twist.is_some() && relic.price.is_some()));
    let of_relics = content().relics.iter().flat_map(|relic| [relic.twist, relic.price]);
    let used: Vec<Twist> = of_relics.chain(content().levels.iter().map(|level| level.twist)).flatten().collect();
    for twist in <Twist as strum::VariantArray>::VARIANTS {
        assert_eq!(used.iter().filter(|other| *other == twist).count(), 1, "{twist:?}");
    }
}
