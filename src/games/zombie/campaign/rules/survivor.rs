//! The player's stats and things, and what a choice and a night do to them.

use std::ops::Index;

use crate::{
    core::content::{EntryId, Set},
    games::zombie::{
        campaign::content::{ACTS, Background, Content, DAYS_AN_ACT, Does, Level, Needs, Sort, Stats},
        world::{Ending, Pick, Stat, TURNS_AT},
    },
};

#[derive(Clone, Copy)]
pub struct Survivor {
    pub content: &'static Content,
    pub background: usize,
    pub level: usize,
    pub day: u32,
    pub ending: Option<Ending>,
    /// The infection gained each night.
    pub bite: i32,
    /// The HP that a night with no food costs.
    pub starvation: i32,
    pub hardships: Hardships,
    stats: Stats,
    things: Set,
    /// The cards on which each of the three choices was taken.
    picked: [Set; Pick::ALL.len()],
}

/// The rules that levels change, as they stand at one level.
#[derive(Clone, Copy)]
pub struct Hardships {
    pub curfew_every: Option<u32>,
    pub story_waits: u32,
    pub companions_eat_every: u32,
    pub horde: i32,
    pub gear_wears_out: bool,
}

impl Hardships {
    fn of(content: &Content, levels: &[Level]) -> Self {
        let meals = levels.iter().rev().find_map(|level| level.companions_eat_every);
        Self {
            curfew_every: levels.iter().rev().find_map(|level| level.curfew_every),
            story_waits: content.story_waits - levels.iter().map(|level| level.impatience).sum::<u32>(),
            companions_eat_every: meals.unwrap_or(content.companions_eat_every),
            horde: levels.iter().map(|level| level.horde).sum(),
            gear_wears_out: levels.iter().any(|level| level.gear_wears_out),
        }
    }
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
    pub fn new(content: &'static Content, background: usize, level: usize) -> Self {
        let Background { has, starts, .. } = &content.backgrounds[background];
        let levels = &content.levels[..=level];
        let mut survivor = Self {
            content,
            background,
            level,
            day: 1,
            ending: None,
            bite: levels.iter().map(|level| level.bite).sum(),
            starvation: levels.iter().map(|level| level.starvation).sum(),
            hardships: Hardships::of(content, levels),
            stats: Stats::default(),
            things: Set::from_iter([has.place(&content.things)]),
            picked: Default::default(),
        };
        survivor.change(levels.iter().fold(*starts, |stats, level| stats.plus(level.starts)));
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

    /// The survivor's things, without a companion who is away on this card.
    pub fn things_on(&self, card: usize) -> Set {
        let away = self.content.cards[card].away.iter().map(|thing| thing.place(&self.content.things));
        self.things.without(away.collect())
    }

    pub fn is_under_curfew(&self) -> bool {
        self.hardships.curfew_every.is_some_and(|every| self.day.is_multiple_of(every))
    }

    pub fn remember(&mut self, card: usize, pick: Pick) {
        self.picked[pick as usize].put(card, true);
    }

    pub fn lose(&mut self, thing: usize) {
        self.things.put(thing, false);
    }

    /// A horde on the way hurts, but never kills.
    pub fn pay_a_toll(&mut self, hp: i32) {
        self.stats[Stat::Hp] = (self[Stat::Hp] - hp).max(1);
    }

    pub fn unmet_need(&self, needs: &Needs) -> Option<UnmetNeed> {
        let content = self.content;
        let index = |thing: &EntryId| thing.place(&content.things);
        if let Some(thing) = needs.has.iter().chain(&needs.with).map(index).find(|thing| !self.things.has(*thing)) {
            return Some(UnmetNeed::Thing(thing));
        }
        if let Some(first) = needs.any.first()
            && !needs.any.iter().any(|thing| self.things.has(index(thing)))
        {
            return Some(UnmetNeed::Thing(index(first)));
        }
        let has_too_much = needs.without.as_ref().is_some_and(|thing| self.things.has(index(thing)));
        let is_somebody_else =
            needs.background.as_ref().is_some_and(|who| who.place(&content.backgrounds) != self.background);
        let has_not_done = needs
            .did
            .as_ref()
            .is_some_and(|deed| !self.picked[deed.pick as usize].has(deed.card.place(&content.cards)));
        if has_too_much || is_somebody_else || has_not_done {
            return Some(UnmetNeed::Past);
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
        if self.day.is_multiple_of(self.hardships.companions_eat_every) {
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
    /// The survivor's background or earlier choices do not fit.
    Past,
    /// The last day has no other day to wait for.
    Time,
}
