//! The hero, and the few slots that hold skills, relics and potions.

use super::body::{Body, LIMIT, shift};
use crate::games::raid::expedition::content::{
    BASE_POWER, Class, Consequence, Content, Effect, Level, Potion, Power, Rarity, Relic, Skill, Twist, Twists,
};

pub const SKILL_SLOTS: usize = 6;
pub const RELIC_SLOTS: usize = 4;
/// Boss relics have slots of their own.
pub const BOSS_RELIC_SLOTS: usize = 3;
pub const MOST_POTIONS: usize = 2;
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
    Potion(&'static Potion),
    /// Heals this much HP at once.
    Salve(i32),
}

impl Item {
    pub const SALVE_ID: &str = "salve";

    pub fn id(self) -> &'static str {
        match self {
            Self::Skill(honed) => &honed.skill.id,
            Self::Relic(relic) => &relic.id,
            Self::Potion(potion) => &potion.id,
            Self::Salve(_) => Self::SALVE_ID,
        }
    }

    pub fn effects(self) -> &'static [Effect] {
        match self {
            Self::Skill(honed) => &honed.skill.does,
            Self::Relic(relic) => relic.gift.as_ref().map_or(&[], |gift| &gift.does),
            Self::Potion(potion) => &potion.does,
            Self::Salve(_) => &[],
        }
    }

    pub fn rarity(self) -> Rarity {
        match self {
            Self::Skill(honed) => honed.skill.rarity,
            Self::Relic(relic) => relic.rarity,
            Self::Potion(_) | Self::Salve(_) => Rarity::Common,
        }
    }
}

/// How much a consequence really changes each figure, once the limits have applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub hp: i32,
    pub max_hp: i32,
    pub max_mp: i32,
    pub gold: i32,
}

/// The hero is `Copy`, so that the built-in player can simulate thousands of fights cheaply.
#[derive(Clone, Copy, Debug)]
pub struct Hero {
    pub class: &'static Class,
    pub body: Body,
    pub mp: i32,
    pub max_mp: i32,
    pub gold: i32,
    pub potions: [Option<&'static Potion>; MOST_POTIONS],
    /// The hero has used up `Twist::SecondLife` in this act.
    pub has_risen: bool,
    skills: [Option<HonedSkill>; SKILL_SLOTS],
    relics: [Option<&'static Relic>; RELIC_SLOTS + BOSS_RELIC_SLOTS],
    usual_potion_slots: usize,
    levels: &'static [Level],
    /// The twists of the levels and of the relics.
    twists: Twists,
}

impl Hero {
    /// `levels` holds every difficulty level up to the one being played.
    pub fn new(content: &'static Content, class: &'static Class, split: (i32, i32), levels: &'static [Level]) -> Self {
        let (hp, max_mp) = split;
        let starter =
            |slot: usize| class.skills.get(slot).map(|link| HonedSkill { skill: content.skill(link), times: 0 });
        Self {
            class,
            body: Body::new(hp, hp),
            mp: max_mp,
            max_mp,
            gold: content.gold,
            potions: Default::default(),
            has_risen: false,
            skills: std::array::from_fn(starter),
            relics: Default::default(),
            usual_potion_slots: content.potion_slots,
            levels,
            twists: levels.iter().filter_map(|level| level.twist).collect(),
        }
    }

    pub fn levels(&self) -> &'static [Level] {
        self.levels
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists.has(twist)
    }

    pub fn skills(&self) -> impl Iterator<Item = HonedSkill> {
        self.skills.iter().map_while(|slot| *slot)
    }

    pub fn skill(&self, slot: usize) -> Option<HonedSkill> {
        self.skills[slot]
    }

    pub fn relics(&self) -> impl Iterator<Item = &'static Relic> + use<> {
        self.relics.into_iter().map_while(|slot| slot)
    }

    pub fn held_potions(&self) -> impl Iterator<Item = &'static Potion> + use<> {
        self.potions.into_iter().flatten()
    }

    pub fn potion_slots(&self) -> usize {
        if self.has(Twist::NoPotions) {
            0
        } else if self.has(Twist::OnePotion) {
            1
        } else {
            self.usual_potion_slots
        }
    }

    pub fn holding(&self, skill: &Skill) -> Option<HonedSkill> {
        self.skills().find(|held| held.skill == skill)
    }

    /// The MP that a skill gains. A negative value is a cost.
    pub fn mp_change(&self, skill: &Skill) -> i32 {
        if skill.is_a_spell() && self.has(Twist::CostlySpells) {
            skill.mp * (100 + Twist::SPELL_SURCHARGE) / 100
        } else {
            skill.mp
        }
    }

    /// The HP that would pay for the MP that the hero lacks for a skill.
    pub fn hp_price(&self, skill: &Skill) -> i32 {
        let lacking = -(self.mp + self.mp_change(skill));
        (lacking.max(0) as u32).div_ceil(Twist::MP_AN_HP as u32) as i32
    }

    /// The turns that must pass between two uses of a skill.
    pub fn wait_of(&self, skill: &Skill) -> u8 {
        if skill.wait == 0 || self.has(Twist::NoWaits) { 0 } else { skill.wait + u8::from(self.has(Twist::LongWaits)) }
    }

    /// The held items of which one must be dropped to make room for `item`. Empty if it fits or upgrades a held skill.
    pub fn in_the_way_of(&self, item: Item) -> Vec<Item> {
        let (held, slots): (Vec<Item>, usize) = match item {
            Item::Skill(new) if self.holding(new.skill).is_some() => return Vec::new(),
            Item::Skill(_) => (self.skills().skip(1).map(Item::Skill).collect(), SKILL_SLOTS - 1),
            Item::Relic(new) => {
                let is_a_boss_relic = new.rarity == Rarity::Boss;
                let alike = self.relics().filter(|held| (held.rarity == Rarity::Boss) == is_a_boss_relic);
                (alike.map(Item::Relic).collect(), if is_a_boss_relic { BOSS_RELIC_SLOTS } else { RELIC_SLOTS })
            }
            Item::Potion(_) => (self.held_potions().map(Item::Potion).collect(), self.potion_slots()),
            Item::Salve(_) => return Vec::new(),
        };
        if held.len() < slots { Vec::new() } else { held }
    }

    pub fn take(&mut self, item: Item, dropped: Option<Item>) {
        let leaving = dropped.unwrap_or(item).id();
        match item {
            Item::Skill(new) => put(&mut self.skills, new, |held| held.skill.id == leaving),
            Item::Relic(new) => {
                put(&mut self.relics, new, |held| held.id == leaving);
                let of_relics = self.relics().flat_map(|relic| [relic.twist, relic.price]);
                self.twists = of_relics.chain(self.levels.iter().map(|level| level.twist)).flatten().collect();
                let mut kept = self.held_potions().take(self.potion_slots());
                self.potions = std::array::from_fn(|_| kept.next());
            }
            Item::Potion(new) => put(&mut self.potions, new, |held| held.id == leaving),
            Item::Salve(hp) => _ = self.body.add_hp(hp),
        }
    }

    /// Applies a consequence, except for its prize and its omens.
    pub fn apply(&mut self, consequence: &Consequence) -> Gains {
        let gains = Gains {
            max_hp: self.add_max_hp(consequence.max_hp),
            hp: self.body.add_hp(consequence.hp),
            max_mp: self.add_max_mp(consequence.max_mp),
            gold: self.add_gold(consequence.gold),
        };
        self.recover();
        gains
    }

    /// Between fights there are no statuses, and MP is full.
    pub fn recover(&mut self) {
        self.body = Body::new(self.body.hp, self.body.max_hp);
        self.mp = self.max_mp;
    }

    /// The HP that the hero would rise with after falling.
    pub fn spare_hp(&self) -> i32 {
        if self.has(Twist::SecondLife) && !self.has_risen { self.body.max_hp * Twist::SECOND_LIFE_HP / 100 } else { 0 }
    }

    /// Uses up the spare HP, and returns how much that was.
    pub(super) fn rise(&mut self) -> i32 {
        let hp = self.body.add_hp(self.spare_hp());
        self.has_risen = true;
        hp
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
    let leaving = slots.iter().position(|slot| slot.is_some_and(&leaves));
    if let Some(index) = leaving.or_else(|| slots.iter().position(Option::is_none)) {
        slots[index] = Some(new);
    }
}
