//! The events of a fight, and the `Dice` that supply its rolls and receive its events.

use super::{body::Fighter, hero::HonedSkill};
use crate::{
    core::Chance,
    games::raid::expedition::content::{Potion, Relic, Status},
};

pub trait Dice {
    /// A random number in `0..bound`.
    fn below(&mut self, bound: u32) -> u32;

    fn note(&mut self, _event: FightEvent) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FightEvent {
    /// Whose skill, move, relic or status brought the change about.
    pub actor: Fighter,
    pub cause: Cause,
    /// Whom the change happened to.
    pub subject: Fighter,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Skill(HonedSkill),
    Potion(&'static Potion),
    Class,
    Relic(&'static Relic),
    Twist,
    Omen,
    Move,
    Trait,
    SecondPhase,
    Status(Status),
    Fatigue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The hero began to use a skill or a potion.
    Used,
    Hurt {
        lost: i32,
        shielded: i32,
    },
    /// This status blocked a hit or a stun.
    Foiled(Status),
    Healed(i32),
    Status(Status, i32),
    Mp(i32),
    Hastened(i32),
    Gold(i32),
    MaxHp(i32),
    MaxMp(i32),
    /// The hero's turn is over, and the enemies' begins.
    TurnEnded,
    /// A move had no effect.
    Waited,
    Stunned,
    /// An enemy lost so much HP that its attack failed.
    Interrupted,
    Transformed,
    Fell,
    /// A fallen fighter came back with this much HP.
    Rose(i32),
}

impl FightEvent {
    pub fn hp_lost(&self) -> i32 {
        if let Change::Hurt { lost, .. } = self.change { lost } else { 0 }
    }

    pub fn hp_gained(&self) -> i32 {
        if let Change::Healed(hp) | Change::Rose(hp) = self.change { hp } else { 0 }
    }
}

impl Dice for Chance {
    fn below(&mut self, bound: u32) -> u32 {
        Chance::below(self, bound)
    }
}

/// Dice that roll by calling a function, and record the events.
pub struct Recorder<F> {
    roll: F,
    pub events: Vec<FightEvent>,
}

impl<F: FnMut(u32) -> u32> Recorder<F> {
    pub fn new(roll: F) -> Self {
        Self { roll, events: Vec::new() }
    }
}

impl<F: FnMut(u32) -> u32> Dice for Recorder<F> {
    fn below(&mut self, bound: u32) -> u32 {
        (self.roll)(bound)
    }

    fn note(&mut self, event: FightEvent) {
        self.events.push(event);
    }
}

pub fn hp_lost(events: &[FightEvent], subject: Fighter) -> i32 {
    events.iter().filter(|event| event.subject == subject).map(FightEvent::hp_lost).sum()
}

pub fn hp_gained(events: &[FightEvent], subject: Fighter) -> i32 {
    events.iter().filter(|event| event.subject == subject).map(FightEvent::hp_gained).sum()
}

/// The HP that all the enemies lost.
pub fn damage_dealt(events: &[FightEvent]) -> i32 {
    events.iter().filter(|event| event.subject != Fighter::Hero).map(FightEvent::hp_lost).sum()
}
