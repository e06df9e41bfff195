//! Each mode in each version, as one value: who is fought, and with what.

use super::{
    Skill::{self, Guard, Magic, Physical, Potion},
    Species::{self, Crab, Demon, Dragon, Golem, Slime, Wraith},
};
use crate::core::Preset;

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// In order, with their HP. A reward comes between two.
    pub bosses: &'static [(Species, u32)],
    /// The player sets the boss's HP.
    pub is_boss_hp_chosen: bool,
    /// In the order of their number keys.
    pub skills: &'static [Skill],
    pub potions: u32,
    /// The most that a roll may be set to, in practice.
    pub highest_roll: u32,
}

const CLASSIC: Rules = Rules {
    bosses: &[(Demon, 100)],
    is_boss_hp_chosen: true,
    skills: &[Physical, Magic],
    potions: 0,
    highest_roll: 20,
};

const GAUNTLET: Rules = Rules {
    bosses: &[(Slime, 80), (Crab, 130), (Wraith, 180), (Golem, 260), (Dragon, 380)],
    is_boss_hp_chosen: false,
    skills: &[Physical, Magic, Guard, Potion],
    potions: 3,
    highest_roll: 99,
};

pub const PRESETS: &[Preset<Rules>] =
    &[Preset { version: 1, mode: "classic", rules: CLASSIC }, Preset { version: 1, mode: "gauntlet", rules: GAUNTLET }];

impl Rules {
    pub fn has_stages(&self) -> bool {
        self.bosses.len() > 1
    }

    /// With no way to defend and one boss, the quickest kill is the best play, and its odds can be worked out.
    pub fn is_a_race(&self) -> bool {
        !self.has_stages() && self.skills == [Physical, Magic]
    }
}
