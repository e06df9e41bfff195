//! The state of a fight, and which skills are ready in it.

use super::{
    body::{Body, Side},
    foe::Foe,
    hero::{Hero, HonedSkill, SKILL_SLOTS},
    offers::ClosedReason,
};
use crate::games::raid::expedition::content::{Skill, Status};

/// After this turn the hero takes growing fatigue damage, so that every fight ends.
pub const LAST_FRESH_TURN: u32 = 20;
pub const FATIGUE_A_TURN: i32 = 5;
pub(super) const SPENT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub hero: Hero,
    pub foe: Foe,
    /// The turn number, counted from 1.
    pub turn: u32,
    pub last_skill: Option<&'static Skill>,
    /// The number of turns until each slot's skill is ready.
    pub(super) waits: [u8; SKILL_SLOTS],
    pub(super) used_this_turn: [bool; SKILL_SLOTS],
}

impl Fight {
    pub fn body(&self, side: Side) -> &Body {
        match side {
            Side::Hero => &self.hero.body,
            Side::Foe => &self.foe.body,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.hero.body.hp == 0
    }

    pub fn is_over(&self) -> bool {
        self.is_lost() || self.foe.body.hp == 0
    }

    /// Why the skill in a slot cannot be used now.
    pub fn closed_reason(&self, slot: usize, skill: &Skill) -> Option<ClosedReason> {
        match self.waits[slot] {
            SPENT => Some(ClosedReason::Spent),
            turns @ 1.. => Some(ClosedReason::Turns(turns)),
            0 if skill.is_a_spell() && self.hero.body.has(Status::Silence) => Some(ClosedReason::Silenced),
            0 => (self.hero.mp + skill.mp < 0).then_some(ClosedReason::Mp(-skill.mp)),
        }
    }

    /// The skills that can be used now, with their slots.
    pub fn ready_skills(&self) -> impl Iterator<Item = (usize, HonedSkill)> {
        self.hero.skills().enumerate().filter(|(slot, honed)| self.closed_reason(*slot, honed.skill).is_none())
    }

    /// Shortens the waits, and returns whether any changed. A skill used this turn stays unready, so every turn ends.
    pub(super) fn hasten(&mut self, turns: i32) -> bool {
        let before = self.waits;
        for (wait, is_used) in self.waits.iter_mut().zip(self.used_this_turn).filter(|(wait, _)| **wait != SPENT) {
            *wait = wait.saturating_sub(turns as u8).max(is_used.into());
        }
        self.waits != before
    }
}
