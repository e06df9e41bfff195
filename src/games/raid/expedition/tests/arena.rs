//! Fights between a hero and enemies that a test makes up.

use super::content;
use crate::{
    core::{Chance, content::load},
    games::raid::expedition::{
        content::{Class, Enemy, Relic, Skill, Status},
        rules::{Fight, Foe, Forecast, Hero, HonedSkill, Item, Play},
    },
};

pub const PASS: &str = "mp = 0\ndoes = []";
pub const HIT: &str = "mp = 10\ndoes = [{ do = 'physical', n = 10 }]";
pub const IDLE: &str = "moves = [{}]";
pub const BITES: &str = "moves = [{ does = [{ do = 'physical', n = 10 }] }]";

pub fn entry<T: serde::de::DeserializeOwned>(id: &str, rest: &str) -> &'static T {
    Box::leak(Box::new(load(&format!("id = '{id}'\nname = {{ en = '{id}', ko = '가' }}\n{rest}"))))
}

pub fn skill(slot: usize, rest: &str) -> HonedSkill {
    HonedSkill { skill: entry::<Skill>(&format!("Skill{slot}"), rest), times: 0 }
}

pub fn relic(id: &str, rest: &str) -> Item {
    Item::Relic(entry::<Relic>(id, rest))
}

/// A hero with 100 HP, 100 MP and no gift.
pub fn armed(skills: &[&str]) -> Hero {
    let class: &Class = entry("x", "about = { en = 'X', ko = '가' }\nskills = []\ngift = { on = 'start', does = [] }");
    let mut hero = Hero::new(content(), class, (100, 100), &[]);
    skills.iter().enumerate().for_each(|(slot, rest)| hero.take(Item::Skill(skill(slot, rest)), None));
    hero
}

/// The enemies are named A, B and C, and have 100 HP each.
pub fn against_a_group(hero: Hero, rank: &str, enemies: &[&str]) -> Fight {
    let foe = |(id, rest): (&str, &&str)| {
        let text = format!("about = {{ en = 'X', ko = '가' }}\nact = 1\nrank = '{rank}'\nhp = 100\n{rest}");
        Foe::new(entry::<Enemy>(id, &text), &[])
    };
    let group: Vec<Foe> = ["A", "B", "C"].into_iter().zip(enemies).map(foe).collect();
    Fight::begin(hero, group[0].enemy, &group, &mut Chance::new(1, 0))
}

pub fn against(hero: Hero, rest: &str) -> Fight {
    against_a_group(hero, "boss", &[rest])
}

pub fn fight(skills: &[&str], enemy: &str, yours: &[(Status, i32)], its: &[(Status, i32)]) -> Fight {
    let mut fight = against(armed(skills), enemy);
    yours.iter().for_each(|(status, value)| _ = fight.hero.body.add(*status, *value));
    its.iter().for_each(|(status, value)| _ = fight.foe_mut(0).body.add(*status, *value));
    fight
}

pub fn in_slot(fight: &Fight, slot: usize) -> Play {
    Play::Skill(slot, fight.hero.skill(slot).unwrap())
}

pub fn forecast(fight: &Fight, slot: usize) -> Forecast {
    fight.forecast(in_slot(fight, slot), None)
}

/// Uses a skill on an enemy, and returns the hero's HP and then each enemy's.
pub fn aim(fight: &mut Fight, slot: usize, place: usize) -> Vec<i32> {
    assert_eq!(fight.closed_reason(slot, fight.hero.skill(slot).unwrap().skill), None);
    fight.play(in_slot(fight, slot), Some(place), &mut Chance::new(2, fight.turn.into()));
    [fight.hero.body.hp].into_iter().chain(fight.foes().iter().map(|foe| foe.body.hp)).collect()
}

/// Uses these slots in turn, and returns the hero's and the first enemy's HP after each.
pub fn play(fight: &mut Fight, slots: &[usize]) -> Vec<(i32, i32)> {
    slots.iter().map(|slot| aim(fight, *slot, 0)).map(|hp| (hp[0], hp[1])).collect()
}
