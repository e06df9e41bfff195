//! The state of a fight, and which skills and potions are ready in it.

use super::{
    body::{Body, Fighter},
    closed::ClosedReason,
    foe::Foe,
    hero::{Hero, HonedSkill, MOST_POTIONS, SKILL_SLOTS},
};
use crate::games::raid::expedition::content::{Enemy, Potion, Rank, Skill, Status, Twist};

pub const MOST_FOES: usize = 3;
/// After this turn the hero takes growing fatigue damage, so that every fight ends.
const LAST_FRESH_TURN: u32 = 20;
pub const FATIGUE_A_TURN: i32 = 5;
pub(super) const SPENT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub hero: Hero,
    /// The enemy that the fight is named for, and whose rank decides the spoils.
    pub leader: &'static Enemy,
    /// The turn number, counted from 1.
    pub turn: u32,
    pub last_skill: Option<&'static Skill>,
    /// The potions that the hero began the fight with.
    pub potions: [Option<&'static Potion>; MOST_POTIONS],
    /// The enemies are the first `count` of these. A fallen enemy keeps its place.
    foes: [Foe; MOST_FOES],
    count: usize,
    /// The place of the enemy that the hero last aimed at.
    pub(super) aim: usize,
    /// The number of turns until each slot's skill is ready.
    pub waits: [u8; SKILL_SLOTS],
    pub(super) used_this_turn: [bool; SKILL_SLOTS],
    pub(super) has_cast_a_spell: bool,
}

impl Fight {
    /// The fight before anybody has acted. `group` holds one to three enemies, in the order in which they move.
    pub(super) fn new(hero: Hero, leader: &'static Enemy, group: &[Foe]) -> Self {
        Self {
            hero,
            leader,
            turn: 1,
            last_skill: None,
            potions: hero.potions,
            foes: std::array::from_fn(|place| group[place.min(group.len() - 1)]),
            count: group.len(),
            aim: 0,
            waits: Default::default(),
            used_this_turn: Default::default(),
            has_cast_a_spell: false,
        }
    }

    pub fn foes(&self) -> &[Foe] {
        &self.foes[..self.count]
    }

    pub fn foe(&self, place: usize) -> &Foe {
        &self.foes[place]
    }

    pub fn foe_mut(&mut self, place: usize) -> &mut Foe {
        &mut self.foes[place]
    }

    /// The places of the enemies that still stand.
    pub fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(|place| self.foes[*place].is_standing())
    }

    /// The enemy in `place` if it stands, and otherwise the first one that does.
    pub fn target(&self, place: Option<usize>) -> usize {
        match place {
            Some(place) if place < self.count && self.foes[place].is_standing() => place,
            _ => self.standing().next().unwrap_or(0),
        }
    }

    pub fn body(&self, fighter: Fighter) -> &Body {
        match fighter {
            Fighter::Hero => &self.hero.body,
            Fighter::Foe(place) => &self.foes[place].body,
        }
    }

    pub(super) fn body_mut(&mut self, fighter: Fighter) -> &mut Body {
        match fighter {
            Fighter::Hero => &mut self.hero.body,
            Fighter::Foe(place) => &mut self.foes[place].body,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.hero.body.hp == 0
    }

    /// A boss stands first in its group, and its fall ends the fight.
    pub fn is_over(&self) -> bool {
        if self.is_lost() {
            return true;
        }
        if self.foes[0].is_standing() {
            return false;
        }
        self.leader.rank == Rank::Boss || self.standing().next().is_none()
    }

    pub fn last_fresh_turn(&self) -> u32 {
        if self.hero.has(Twist::EarlyFatigue) { Twist::LAST_FRESH_TURN } else { LAST_FRESH_TURN }
    }

    /// Why the skill in a slot cannot be used now.
    pub fn closed_reason(&self, slot: usize, skill: &Skill) -> Option<ClosedReason> {
        let hero = &self.hero;
        match self.waits[slot] {
            0 => {}
            SPENT => return Some(ClosedReason::Spent),
            turns => return Some(ClosedReason::Turns(turns)),
        }
        if skill.is_a_spell() && hero.body.has(Status::Silence) {
            return Some(ClosedReason::Silenced);
        }
        if skill.quick && hero.has(Twist::OneQuick) && self.used_this_turn.contains(&true) {
            return Some(ClosedReason::OneQuick);
        }
        let can_pay = match hero.hp_price(skill) {
            0 => true,
            hp => hero.has(Twist::BloodMagic) && hp < hero.body.hp,
        };
        if can_pay { None } else { Some(ClosedReason::Mp(-hero.mp_change(skill))) }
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
