//! All of a run's randomness. It is private to the rules, so neither the screen nor the built-in player can look ahead.

use super::{
    hero::{Hero, HonedSkill, Item, MOST_HONING},
    map::Map,
};
use crate::{
    core::{
        Chance,
        content::{Entry, EntryId},
    },
    games::raid::expedition::content::{Content, Enemy, Event, Rank, Skill},
};

/// One in this many skills is honed once more than is usual for the act.
const FINE_SKILLS: u32 = 5;

/// Each purpose has its own random stream, so that how a fight is played changes no later map, enemy or item.
#[derive(Clone, Debug)]
pub struct RunRng {
    content: &'static Content,
    maps: Chance,
    enemies: Chance,
    items: Chance,
    events: Chance,
    pub rolls: Chance,
}

fn one_of<T: Copy>(pool: &[T], chance: &mut Chance) -> T {
    pool[chance.below(pool.len() as u32) as usize]
}

/// Picks an entry that has not been met yet, or any entry if all have been met.
fn fresh<T: Entry>(pool: Vec<&'static T>, met: &[&str], chance: &mut Chance) -> &'static T {
    let unmet: Vec<&T> = pool.iter().copied().filter(|entry| !met.contains(&entry.id())).collect();
    one_of(if unmet.is_empty() { &pool } else { &unmet }, chance)
}

impl RunRng {
    pub fn new(content: &'static Content, seed: u64) -> Self {
        let [maps, enemies, items, events, rolls] = [0, 1, 2, 3, 4].map(|stream| Chance::new(seed, stream));
        Self { content, maps, enemies, items, events, rolls }
    }

    pub fn map(&mut self, act: usize) -> Map {
        let boss = fresh(self.content.pool(act, Rank::Boss).collect(), &[], &mut self.maps);
        Map::draw(self.content, act, boss, &mut self.maps)
    }

    pub fn enemy(&mut self, act: usize, rank: Rank, met: &[&str]) -> &'static Enemy {
        fresh(self.content.pool(act, rank).collect(), met, &mut self.enemies)
    }

    pub fn event(&mut self, met: &[&str]) -> &'static Event {
        fresh(self.content.events.iter().collect(), met, &mut self.events)
    }

    pub fn is_lucky(&mut self, odds: u32) -> bool {
        self.events.below(100) < odds
    }

    /// Draws skills to offer. Skills come honed in later acts, and a skill that the hero holds comes honed further.
    pub fn skills(&mut self, count: usize, hero: &Hero, act: usize) -> Vec<Item> {
        let improves = |skill: &&Skill| hero.holding(skill).is_none_or(|held| held.again().is_some());
        let pool =
            self.content.skills_to_find().filter(|skill| self.suits(&skill.class, hero)).filter(improves).collect();
        let drawn = self.some_of(pool, count);
        let honed = |skill: &'static Skill| {
            let usual = act as u8 + u8::from(self.items.below(FINE_SKILLS) == 0);
            let times = hero.holding(skill).map_or(usual, |held| usual.max(held.times + 1));
            Item::Skill(HonedSkill { skill, times: times.min(MOST_HONING) })
        };
        drawn.into_iter().map(honed).collect()
    }

    /// The stock includes an upgrade of a held skill, so that gold is useful even when every slot is full.
    pub fn skills_for_sale(&mut self, count: usize, hero: &Hero, act: usize) -> Vec<Item> {
        let honing = self.some_of(hero.skills().filter_map(HonedSkill::again).map(Item::Skill).collect(), 1).pop();
        let others = self.skills(count, hero, act).into_iter().filter(|item| Some(item.id()) != honing.map(Item::id));
        honing.into_iter().chain(others).take(count).collect()
    }

    pub fn relics(&mut self, count: usize, hero: &Hero) -> Vec<Item> {
        let pool = self.content.relics.iter().filter(|relic| self.suits(&relic.class, hero));
        let pool = pool.filter(|relic| hero.relics().all(|held| held != *relic)).map(Item::Relic).collect();
        self.some_of(pool, count)
    }

    fn suits(&self, class: &Option<EntryId>, hero: &Hero) -> bool {
        class.as_ref().is_none_or(|class| self.content.class(class) == hero.class)
    }

    fn some_of<T>(&mut self, mut pool: Vec<T>, count: usize) -> Vec<T> {
        self.items.shuffle(&mut pool);
        pool.truncate(count);
        pool
    }
}
