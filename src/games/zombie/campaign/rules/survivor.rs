//! The player's stats and things, and what a choice and a night do to them.

use std::ops::Index;

use crate::{
    core::content::Set,
    games::zombie::{
        campaign::content::{ACTS, Background, Content, DAYS_AN_ACT, Does, Level, Needs, Sort, Stats},
        world::{Ending, Stat, TURNS_AT},
    },
};

#[derive(Clone, Copy)]
pub struct Survivor {
    pub content: &'static Content,
    pub level: usize,
    pub day: u32,
    pub ending: Option<Ending>,
    /// The infection gained each night.
    pub bite: i32,
    /// The HP that a night with no food costs.
    pub starvation: i32,
    stats: Stats,
    things: Set,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Night {
    pub gifts: Stats,
    pub hunger: Stats,
    /// The companions who left because there was no food for them.
    pub left: Set,
    pub bite: i32,
}

impl Index<Stat> for Survivor {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.stats[stat]
    }
}

impl Survivor {
    pub fn new(content: &'static Content, background: &Background, level: usize) -> Self {
        let levels = &content.levels[..=level];
        let mut survivor = Self {
            content,
            level,
            day: 1,
            ending: None,
            bite: levels.iter().map(|level| level.bite).sum(),
            starvation: levels.iter().map(|level| level.starvation).sum(),
            stats: Stats::default(),
            things: Set::from_iter([background.has.place(&content.things)]),
        };
        survivor.change(levels.iter().fold(background.starts, |stats, level| stats.plus(level.starts)));
        survivor
    }

    /// The current act, counted from 0.
    pub fn act(&self) -> usize {
        (((self.day - 1) / DAYS_AN_ACT) as usize).min(ACTS - 1)
    }

    pub fn levels(&self) -> &'static [Level] {
        &self.content.levels[..=self.level]
    }

    /// The survivor's things, including the powers that the current infection gives.
    pub fn things(&self) -> Set {
        self.things
    }

    pub fn things_of(&self, sort: Sort) -> impl Iterator<Item = usize> + use<> {
        let content = self.content;
        self.things.iter().filter(move |thing| content.things[*thing].sort == sort)
    }

    pub fn unmet_need(&self, needs: &Needs) -> Option<UnmetNeed> {
        if let Some(thing) = needs.has.as_ref().map(|thing| thing.place(&self.content.things))
            && !self.things.has(thing)
        {
            return Some(UnmetNeed::Thing(thing));
        }
        if let Some((stat, least)) = needs.least.iter().find(|(stat, least)| self[**stat] < **least) {
            return Some(UnmetNeed::Least(*stat, *least));
        }
        needs.most.iter().find(|(stat, most)| self[**stat] > **most).map(|(stat, most)| UnmetNeed::Most(*stat, *most))
    }

    /// Applies a branch of a choice. Dying or turning from its effects overrides the ending that it would give.
    pub fn apply(&mut self, does: &Does, change: Stats) {
        for (thing, is_had) in [(&does.gains, true), (&does.loses, false)] {
            if let Some(thing) = thing {
                self.things.put(thing.place(&self.content.things), is_had);
            }
        }
        self.change(change);
        self.ending = self.ending.or(does.ends);
    }

    /// Ends the day. There is no night after an ending.
    pub fn sleep(&mut self) -> Night {
        let night = if self.ending.is_none() { self.night() } else { Night::default() };
        self.things = self.things.without(night.left);
        let mut change = night.gifts.plus(night.hunger);
        change[Stat::Infection] += night.bite;
        self.change(change);
        self.day += 1;
        night
    }

    fn night(&self) -> Night {
        let mut night = Night { bite: self.bite, ..Night::default() };
        for gift in self.things.iter().filter_map(|thing| self.content.things[thing].gives) {
            if self.day.is_multiple_of(gift.every) {
                night.gifts[gift.stat] += gift.by;
            }
        }
        let food = self[Stat::Food] + night.gifts[Stat::Food];
        let mut eaten = food.min(1);
        night.hunger[Stat::Hp] = if eaten == 0 { -self.starvation } else { 0 };
        if self.day.is_multiple_of(self.content.companions_eat_every) {
            for companion in self.things_of(Sort::Companion) {
                night.left.put(companion, eaten == food);
                eaten = food.min(eaten + 1);
            }
        }
        night.hunger[Stat::Food] = -eaten;
        night
    }

    fn change(&mut self, change: Stats) {
        self.stats = self.stats.plus(change).at_least_zero();
        self.stats[Stat::Hp] = self[Stat::Hp].min(self.content.most_hp);
        for power in self.content.powers.iter() {
            self.things.put(power, self.content.things[power].from <= Some(self[Stat::Infection]));
        }
        if self[Stat::Hp] == 0 {
            self.ending = self.ending.or(Some(Ending::Death));
        } else if self[Stat::Infection] >= TURNS_AT {
            self.ending = self.ending.or(Some(Ending::Turned));
        }
    }
}

/// Why a choice is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnmetNeed {
    Thing(usize),
    Least(Stat, i32),
    Most(Stat, i32),
}
