//! One turn: the hero's move, then the boss's.

use super::{Boss, Intent};

pub const MAGIC_COST: u32 = 30;
pub const MP_GAIN: u32 = 10;
pub const POTION_HP: u32 = 40;
const GUARD_DIVIDES_BY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("magic needs 30 MP; a physical attack gains 10")]
    LowMp,
    #[error("no potion is left; use physical, magic or guard")]
    NoPotion,
    #[error("that is not open now")]
    NotOpen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Physical,
    Magic,
    Guard,
    Potion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Reward {
    Blade,
    Tome,
    Feast,
}

impl Reward {
    pub const BLADE_DAMAGE: u32 = 3;
    pub const TOME_DAMAGE: u32 = 6;
    pub const FEAST_HP: u32 = 15;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub hp: u32,
    pub max_hp: u32,
    pub mp: u32,
    pub max_mp: u32,
    pub physical: u32,
    pub magic: u32,
    pub potions: u32,
}

impl Hero {
    pub fn new((hp, mp): (u32, u32), potions: u32) -> Self {
        Self { hp, max_hp: hp, mp, max_mp: mp, physical: 10, magic: 20, potions }
    }

    /// Applies the reward between fights, restores all MP, and heals half of the maximum HP.
    pub fn rest(&mut self, reward: Reward) {
        match reward {
            Reward::Blade => self.physical += Reward::BLADE_DAMAGE,
            Reward::Tome => self.magic += Reward::TOME_DAMAGE,
            Reward::Feast => {
                self.max_hp += Reward::FEAST_HP;
                self.potions += 1;
            }
        }
        self.mp = self.max_mp;
        self.heal(self.max_hp / 2);
    }

    fn heal(&mut self, amount: u32) {
        self.hp = (self.hp + amount).min(self.max_hp);
    }

    /// Applies a skill's cost and its effect on the hero, and returns its damage.
    fn perform(&mut self, skill: Skill) -> Result<u32, Refusal> {
        match skill {
            Skill::Physical | Skill::Guard => self.mp = (self.mp + MP_GAIN).min(self.max_mp),
            Skill::Magic => self.mp = self.mp.checked_sub(MAGIC_COST).ok_or(Refusal::LowMp)?,
            Skill::Potion => {
                self.potions = self.potions.checked_sub(1).ok_or(Refusal::NoPotion)?;
                self.heal(POTION_HP);
            }
        }
        Ok(match skill {
            Skill::Physical => self.physical,
            Skill::Magic => self.magic,
            Skill::Guard | Skill::Potion => 0,
        })
    }
}

/// What the boss did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Fell,
    Struck { roll: u32, taken: u32 },
    Countered(u32),
    Drained(u32),
    Mended(u32),
    Waited,
}

impl Reply {
    pub fn damage(self) -> u32 {
        if let Self::Struck { taken, .. } | Self::Countered(taken) = self { taken } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub hero: Hero,
    pub boss: Boss,
}

impl Fight {
    /// Plays a turn, and returns the damage dealt and the boss's reply. `roll` is called only if the boss strikes.
    pub fn turn(&mut self, skill: Skill, roll: impl FnOnce(u32, u32) -> u32) -> Result<(u32, Reply), Refusal> {
        let damage = self.hero.perform(skill)?;
        let (dealt, reply) = match (self.boss.intent(), skill) {
            (Intent::Shell(counter), Skill::Physical) | (Intent::Ward(counter), Skill::Magic) => {
                self.hero.hp = self.hero.hp.saturating_sub(counter);
                (0, Reply::Countered(counter))
            }
            _ => {
                self.boss.hp = self.boss.hp.saturating_sub(damage);
                (damage, if self.boss.hp == 0 { Reply::Fell } else { self.reply(skill, roll) })
            }
        };
        self.boss.turns += 1;
        Ok((dealt, reply))
    }

    fn reply(&mut self, skill: Skill, roll: impl FnOnce(u32, u32) -> u32) -> Reply {
        let Self { hero, boss } = self;
        match boss.intent() {
            Intent::Strike(least, most) => {
                let roll = roll(least, most);
                let taken = if skill == Skill::Guard { roll / GUARD_DIVIDES_BY } else { roll };
                hero.hp = hero.hp.saturating_sub(taken);
                Reply::Struck { roll, taken }
            }
            Intent::Drain(most) if skill != Skill::Guard => {
                let drained = most.min(hero.mp);
                hero.mp -= drained;
                Reply::Drained(drained)
            }
            Intent::Mend(most) if skill != Skill::Magic => {
                let mended = most.min(boss.max_hp - boss.hp);
                boss.hp += mended;
                Reply::Mended(mended)
            }
            _ => Reply::Waited,
        }
    }
}
