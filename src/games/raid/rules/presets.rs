//! What differs between the classic fight and the gauntlet: who is fought, and with what.

use super::{
    Skill::{self, Magic, Physical},
    Species,
};

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// The bosses in order, with their HP. The hero takes a reward between two bosses.
    pub bosses: &'static [(Species, u32)],
    /// The available skills, in the order of their number keys.
    pub skills: &'static [Skill],
    pub potions: u32,
    /// The highest value that the `rolls` practice option accepts.
    pub highest_roll: u32,
}

impl Rules {
    pub fn has_stages(&self) -> bool {
        self.bosses.len() > 1
    }

    /// Whether there is one boss and no defence. The quickest kill is then best play, and its odds can be computed.
    pub fn is_a_race(&self) -> bool {
        !self.has_stages() && self.skills == [Physical, Magic]
    }
}
