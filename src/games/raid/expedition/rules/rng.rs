//! All of a run's randomness. It is private to the rules, so neither the screen nor the built-in player can look ahead.

use super::{
    foe::Foe,
    hero::{Hero, HonedSkill, Item, MOST_HONING},
    map::Map,
};
use crate::{
    core::{
        Chance,
        content::{Entry, EntryId},
    },
    games::raid::expedition::content::{Content, Enemy, Event, Rank, Rarity, Relic, Room, Skill, Twist},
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
    potions: Chance,
    pub rolls: Chance,
    /// The relics that may not be offered again.
    offered: Vec<&'static Relic>,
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
        let [maps, enemies, items, events, rolls, potions] = [0, 1, 2, 3, 4, 5].map(|stream| Chance::new(seed, stream));
        Self { content, maps, enemies, items, events, potions, rolls, offered: Vec::new() }
    }

    pub fn map(&mut self, act: usize) -> Map {
        let boss = fresh(self.content.pool(act, Rank::Boss).collect(), &[], &mut self.maps);
        Map::draw(self.content, act, boss, &mut self.maps)
    }

    pub fn enemy(&mut self, act: usize, rank: Rank, met: &[&str]) -> &'static Enemy {
        fresh(self.content.pool(act, rank).collect(), met, &mut self.enemies)
    }

    /// A boss stands first. Any other group stands in a random order.
    pub fn arrange(&mut self, group: &mut [Foe]) {
        if group.len() > 1 && group[0].enemy.rank != Rank::Boss {
            self.enemies.shuffle(group);
        }
    }

    pub fn event(&mut self, act: usize, room: Room, met: &[&str]) -> &'static Event {
        fresh(self.content.events_in(act, room), met, &mut self.events)
    }

    pub fn is_lucky(&mut self, odds: u32) -> bool {
        self.events.below(100) < odds
    }

    /// Draws skills to offer. Skills come honed in later acts, and a skill that the hero holds comes honed further.
    pub fn skills(&mut self, count: usize, hero: &Hero, act: usize, rare_odds: u32) -> Vec<Item> {
        let can_hone = !hero.has(Twist::NoHoning);
        let improves = |skill: &&Skill| hero.holding(skill).is_none_or(|held| can_hone && held.again().is_some());
        let pool =
            self.content.skills_to_find().filter(|skill| self.suits(&skill.class, hero)).filter(improves).collect();
        let drawn = self.by_rarity(pool, count, rare_odds, |skill| skill.rarity);
        let honed = |skill: &'static Skill| {
            let usual = act as u8 + u8::from(self.items.below(FINE_SKILLS) == 0);
            let times = hero.holding(skill).map_or(usual, |held| usual.max(held.times + 1));
            Item::Skill(HonedSkill { skill, times: times.min(MOST_HONING) })
        };
        drawn.into_iter().map(honed).collect()
    }

    /// The stock includes an upgrade of a held skill, so that gold is useful even when every slot is full.
    pub fn skills_for_sale(&mut self, count: usize, hero: &Hero, act: usize) -> Vec<Item> {
        let mut honings: Vec<Item> = hero.skills().filter_map(HonedSkill::again).map(Item::Skill).collect();
        self.items.shuffle(&mut honings);
        let honing = if hero.has(Twist::NoHoning) { None } else { honings.first().copied() };
        let others = self.skills(count, hero, act, self.content.rare_odds[act]);
        let others = others.into_iter().filter(|item| Some(item.id()) != honing.map(Item::id));
        honing.into_iter().chain(others).take(count).collect()
    }

    pub fn relics(&mut self, count: usize, hero: &Hero, act: usize) -> Vec<Item> {
        self.relics_among(count, hero, self.content.rare_odds[act], |rarity| rarity != Rarity::Boss)
    }

    pub fn boss_relics(&mut self, count: usize, hero: &Hero) -> Vec<Item> {
        self.relics_among(count, hero, 0, |rarity| rarity == Rarity::Boss)
    }

    fn relics_among(&mut self, count: usize, hero: &Hero, rare_odds: u32, is_wanted: fn(Rarity) -> bool) -> Vec<Item> {
        let is_new = |relic: &Relic| !self.offered.contains(&relic) && hero.relics().all(|held| held != relic);
        let pool = self.content.relics.iter().filter(|relic| is_wanted(relic.rarity) && self.suits(&relic.class, hero));
        let pool = pool.filter(|relic| is_new(relic)).collect();
        let drawn = self.by_rarity(pool, count, rare_odds, |relic| relic.rarity);
        if self.content.relics_come_once {
            self.offered.extend(&drawn);
        }
        drawn.into_iter().map(Item::Relic).collect()
    }

    /// Draws potions that the hero does not hold, or none if the hero has no slot for one.
    pub fn potions(&mut self, count: usize, hero: &Hero) -> Vec<Item> {
        if hero.potion_slots() == 0 {
            return Vec::new();
        }
        let mut pool: Vec<_> = self.content.potions.iter().collect();
        self.potions.shuffle(&mut pool);
        pool.into_iter().filter(|potion| !hero.potions.contains(&Some(potion))).take(count).map(Item::Potion).collect()
    }

    /// Draws the potion that a beaten enemy may leave.
    pub fn dropped_potion(&mut self, hero: &Hero) -> Option<Item> {
        if self.potions.below(100) < self.content.potion_odds { self.potions(1, hero).pop() } else { None }
    }

    fn suits(&self, class: &Option<EntryId>, hero: &Hero) -> bool {
        class.as_ref().is_none_or(|class| self.content.class(class) == hero.class)
    }

    /// Draws from a pool, rolling for the rarity of each entry. If the pool has none of that rarity, any entry will do.
    fn by_rarity<T>(&mut self, mut pool: Vec<T>, count: usize, rare_odds: u32, rarity: fn(&T) -> Rarity) -> Vec<T> {
        self.items.shuffle(&mut pool);
        let mut drawn = Vec::new();
        while drawn.len() < count && !pool.is_empty() {
            let is_rare = rare_odds > 0 && self.items.below(100) < rare_odds;
            let index = pool.iter().position(|entry| (rarity(entry) == Rarity::Rare) == is_rare);
            drawn.push(pool.remove(index.unwrap_or(0)));
        }
        drawn
    }
}
