//! The hero, and the few slots that hold skills and relics.

use super::body::{Body, LIMIT, shift};
use crate::games::raid::expedition::content::{BASE_POWER, Class, Consequence, Content, Effect, Power, Relic, Skill};

pub const SKILL_SLOTS: usize = 6;
pub const RELIC_SLOTS: usize = 4;
pub const MOST_HONING: u8 = 3;
pub const POWER_A_HONING: Power = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HonedSkill {
    pub skill: &'static Skill,
    pub times: u8,
}

impl HonedSkill {
    pub fn power(self) -> Power {
        BASE_POWER + POWER_A_HONING * Power::from(self.times)
    }

    pub fn again(self) -> Option<Self> {
        (self.times < MOST_HONING).then_some(Self { times: self.times + 1, ..self })
    }
}

/// Something to take or buy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Skill(HonedSkill),
    Relic(&'static Relic),
    /// Heals this much HP at once.
    Salve(i32),
}

impl Item {
    pub const SALVE_ID: &str = "salve";

    pub fn id(self) -> &'static str {
        match self {
            Self::Skill(honed) => &honed.skill.id,
            Self::Relic(relic) => &relic.id,
            Self::Salve(_) => Self::SALVE_ID,
        }
    }

    pub fn effects(self) -> &'static [Effect] {
        match self {
            Self::Skill(honed) => &honed.skill.does,
            Self::Relic(relic) => &relic.gift.does,
            Self::Salve(_) => &[],
        }
    }
}

/// The hero is `Copy`, so that the built-in player can simulate thousands of fights cheaply.
#[derive(Clone, Copy, Debug)]
pub struct Hero {
    pub class: &'static Class,
    pub body: Body,
    pub mp: i32,
    pub max_mp: i32,
    pub gold: i32,
    skills: [Option<HonedSkill>; SKILL_SLOTS],
    relics: [Option<&'static Relic>; RELIC_SLOTS],
}

impl Hero {
    pub fn new(content: &'static Content, class: &'static Class, hp: i32, max_mp: i32) -> Self {
        let starter =
            |slot: usize| class.skills.get(slot).map(|link| HonedSkill { skill: content.skill(link), times: 0 });
        Self {
            class,
            body: Body::new(hp, hp),
            mp: max_mp,
            max_mp,
            gold: content.gold,
            skills: std::array::from_fn(starter),
            relics: [None; RELIC_SLOTS],
        }
    }

    pub fn skills(&self) -> impl Iterator<Item = HonedSkill> {
        self.skills.iter().map_while(|slot| *slot)
    }

    pub fn skill(&self, slot: usize) -> Option<HonedSkill> {
        self.skills[slot]
    }

    pub fn relics(&self) -> impl Iterator<Item = &'static Relic> + use<> {
        self.relics.into_iter().flatten()
    }

    pub fn holding(&self, skill: &Skill) -> Option<HonedSkill> {
        self.skills().find(|held| held.skill == skill)
    }

    /// The held items of which one must be dropped to make room for `item`. Empty if it fits or upgrades a held skill.
    pub fn in_the_way_of(&self, item: Item) -> Vec<Item> {
        match item {
            Item::Skill(new) if self.skills().count() == SKILL_SLOTS && self.holding(new.skill).is_none() => {
                self.skills().skip(1).map(Item::Skill).collect()
            }
            Item::Relic(_) if self.relics().count() == RELIC_SLOTS => self.relics().map(Item::Relic).collect(),
            _ => Vec::new(),
        }
    }

    pub fn take(&mut self, item: Item, dropped: Option<Item>) {
        let leaving = dropped.unwrap_or(item).id();
        match item {
            Item::Skill(new) => put(&mut self.skills, new, |held| held.skill.id == leaving),
            Item::Relic(new) => put(&mut self.relics, new, |held| held.id == leaving),
            Item::Salve(hp) => _ = self.body.add_hp(hp),
        }
    }

    /// Applies a consequence, except for its prize and its omen.
    pub fn apply(&mut self, consequence: &Consequence) {
        self.add_max_hp(consequence.max_hp);
        self.body.add_hp(consequence.hp);
        self.add_max_mp(consequence.max_mp);
        self.add_gold(consequence.gold);
        self.recover();
    }

    /// Between fights there are no statuses, and MP is full.
    pub fn recover(&mut self) {
        self.body = Body::new(self.body.hp, self.body.max_hp);
        self.mp = self.max_mp;
    }

    /// Returns the actual change after clamping, as the other `add_` methods do.
    pub fn add_mp(&mut self, change: i32) -> i32 {
        shift(&mut self.mp, change, self.max_mp)
    }

    pub fn add_gold(&mut self, change: i32) -> i32 {
        shift(&mut self.gold, change, LIMIT)
    }

    pub fn add_max_mp(&mut self, change: i32) -> i32 {
        shift(&mut self.max_mp, change, LIMIT)
    }

    /// Raising max HP also heals by the same amount.
    pub fn add_max_hp(&mut self, change: i32) -> i32 {
        let change = shift(&mut self.body.max_hp, change, LIMIT);
        self.body.add_hp(change.max(0));
        change
    }
}

/// Puts `new` in the slot whose content `leaves`, or else in the first free slot.
fn put<T: Copy>(slots: &mut [Option<T>], new: T, leaves: impl Fn(T) -> bool) {
    if let Some(slot) = slots.iter_mut().find(|slot| slot.is_none_or(&leaves)) {
        *slot = Some(new);
    }
}
