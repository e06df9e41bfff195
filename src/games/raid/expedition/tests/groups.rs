//! Fights against several enemies, and potions.

use super::{arena::*, english};
use crate::games::raid::expedition::{
    content::{Potion, Status},
    rules::{Item, Play, events::Recorder},
    words::{log, situation},
};

const KILL: &str = "mp = 0\ndoes = [{ do = 'damage', n = 100 }]";

#[test]
fn a_skill_reaches_its_target_or_all_or_the_others_and_every_enemy_moves() {
    let splash = "mp = 0\ndoes = [{ do = 'magic', n = 20 }, { do = 'magic', n = 5, at = 'others' }]";
    let all = "mp = 0\ndoes = [{ do = 'magic', n = 1, at = 'all' }]";
    let mut fight = against_a_group(armed(&[HIT, splash, all]), "common", &[BITES, IDLE, BITES]);
    assert_eq!(aim(&mut fight, 0, 2), [80, 100, 100, 90]);
    assert_eq!(aim(&mut fight, 1, 1), [60, 95, 80, 85]);
    assert_eq!(aim(&mut fight, 2, 1), [40, 94, 79, 84]);
}

#[test]
fn a_fallen_enemy_makes_no_move_and_only_a_bosss_fall_ends_the_fight_early() {
    let mut common = against_a_group(armed(&[KILL]), "common", &[BITES, BITES]);
    assert_eq!(aim(&mut common, 0, 0), [90, 0, 100]);
    assert_eq!(aim(&mut common, 0, 0), [90, 0, 0], "a skill aimed at the fallen goes to the next");
    let mut boss = against_a_group(armed(&[KILL]), "boss", &[BITES, BITES]);
    assert_eq!(aim(&mut boss, 0, 0), [100, 0, 100]);
    assert!(common.is_over() && boss.is_over());
}

#[test]
fn enemies_heal_avenge_and_raise_each_other() {
    let healer = "moves = [{ does = [{ do = 'heal', n = 4, at = 'weakest' }] }]";
    assert_eq!(aim(&mut against_a_group(armed(&[HIT]), "common", &[healer, IDLE]), 0, 1), [100, 100, 94]);

    let avenger = format!("{BITES}\ntraits = [{{ on = 'fall', does = [{{ do.gain = 'might', n = 5 }}] }}]");
    assert_eq!(aim(&mut against_a_group(armed(&[KILL]), "common", &[IDLE, &avenger]), 0, 0), [85, 0, 100]);

    let priest = "moves = [{ does = [{ do = 'raise', n = 30, at = 'others' }] }]";
    let mut fight = against_a_group(armed(&[KILL, PASS]), "common", &[priest, BITES]);
    assert_eq!([aim(&mut fight, 0, 1), aim(&mut fight, 1, 0)], [[100, 100, 30], [90, 100, 30]]);
}

#[test]
fn an_announced_hit_counts_what_an_earlier_enemy_will_add_to_it() {
    let drummer = "moves = [{ does = [{ do.gain = 'might', n = 5, at = 'others' }] }]";
    let told = |group: &[&str], place| {
        situation::coming_moves(&against_a_group(armed(&[]), "common", group), place, &english()).0
    };
    assert_eq!([told(&[drummer, BITES], 1), told(&[BITES, drummer], 0)], ["Physical 15", "Physical 10"]);
}

#[test]
fn a_potion_is_used_up_and_leaves_the_turn_with_the_hero() {
    let potion: &Potion = entry("Bomb", "does = [{ do = 'damage', n = 30 }]");
    let mut hero = armed(&[HIT]);
    hero.take(Item::Potion(potion), None);
    let mut fight = against_a_group(hero, "common", &[BITES, BITES]);
    fight.play(Play::Potion(0, potion), Some(1), &mut Recorder::new(|_| 0));
    assert_eq!((fight.turn, fight.foe(1).body.hp, fight.hero.held_potions().count()), (1, 70, 0));
    assert_eq!(fight.plays().count(), 2, "the potion keeps its place among the offers");
}

#[test]
fn the_log_has_one_sentence_for_each_fighter() {
    let all = "mp = 0\ndoes = [{ do = 'physical', n = 4, times = 2, at = 'all' }, { do.gain = 'shield', n = 3 }]";
    let winds_up = "moves = [{ then = [{ do = 'magic', n = 9 }] }]";
    let mut fight = against_a_group(armed(&[all]), "common", &[BITES, winds_up, IDLE]);
    fight.foe_mut(2).body.add(Status::Poison, 99);
    let before = fight;
    let mut recorder = Recorder::new(|_| 0);
    fight.play(in_slot(&fight, 0), None, &mut recorder);
    assert_eq!(
        log::sentences(&before, &recorder.events, &english()),
        [
            "You used Skill0, dealt 8 to all and gained 3 Shield",
            "A hit you for 7 (3 blocked)",
            "B wound up",
            "C lost 92 HP to Poison and fell"
        ]
    );
}
