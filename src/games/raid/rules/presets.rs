//! What differs between the classic fight and the gauntlet: who is fought, and with what.

use super::{
    Skill::{self, Magic, Physical},
    Species,
};

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// In order, with their HP. A reward comes between two.
    pub bosses: &'static [(Species, u32)],
    /// In the order of their number keys.
    pub skills: &'static [Skill],
    pub potions: u32,
    /// The most that a roll may be set to, in practice.
    pub highest_roll: u32,
}

impl Rules {
    pub fn has_stages(&self) -> bool {
        self.bosses.len() > 1
    }

    /// With no way to defend and one boss, the quickest kill is the best play, and its odds can be worked out.
    pub fn is_a_race(&self) -> bool {
        !self.has_stages() && self.skills == [Physical, Magic]
    }
}
