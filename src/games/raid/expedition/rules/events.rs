//! The events of a fight, and the `Dice` that supply its rolls and receive its events.

use super::{body::Side, hero::HonedSkill};
use crate::{
    core::Chance,
    games::raid::expedition::content::{Relic, Status},
};

pub trait Dice {
    /// A random number in `0..bound`.
    fn below(&mut self, bound: u32) -> u32;

    fn note(&mut self, _beat: FightEvent) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FightEvent {
    pub cause: Cause,
    /// The side that the change happened to.
    pub side: Side,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Skill(HonedSkill),
    Class,
    Relic(&'static Relic),
    Omen,
    Move,
    Trait,
    SecondPhase,
    Status(Status),
    Fatigue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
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
    /// A move had no effect.
    Waited,
    Stunned,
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

pub fn hp_lost(events: &[FightEvent], side: Side) -> i32 {
    let lost = |event: &FightEvent| if let Change::Hurt { lost, .. } = event.change { lost } else { 0 };
    events.iter().filter(|event| event.side == side).map(lost).sum()
}
