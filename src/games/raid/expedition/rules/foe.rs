//! An enemy in a fight, and the move that it has announced.

use super::body::Body;
use crate::{
    core::content::Phrase,
    games::raid::expedition::content::{BASE_POWER, Effect, Enemy, Level, Move, Power, SecondPhase},
};

#[derive(Clone, Copy, Debug)]
pub struct Intent {
    /// The move's index among the moves of the current phase.
    pub place: usize,
    pub does: &'static [Effect],
    pub then: &'static [Effect],
}

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub enemy: &'static Enemy,
    pub body: Body,
    pub power: Power,
    pub is_in_second_phase: bool,
    pub intent: Intent,
    /// The HP lost since the enemy's last move.
    pub lost_lately: i32,
}

impl Intent {
    pub const NONE: Self = Self { place: usize::MAX, does: &[], then: &[] };

    pub fn is_an_attack(self) -> bool {
        self.does.iter().any(Effect::is_a_hit)
    }
}

impl Foe {
    /// `levels` holds every difficulty level up to the one being played.
    pub fn new(enemy: &'static Enemy, levels: &[Level]) -> Self {
        let levels = || levels.iter().filter(|level| level.ranks.contains(&enemy.rank));
        let hp = enemy.hp * (100 + levels().map(|level| level.hp).sum::<i32>()) / 100;
        Self {
            enemy,
            body: Body::new(hp, hp),
            power: BASE_POWER + levels().map(|level| level.power).sum::<i32>(),
            is_in_second_phase: false,
            intent: Intent::NONE,
            lost_lately: 0,
        }
    }

    /// The second phase, if the enemy is in it.
    pub fn second_phase(&self) -> Option<&'static SecondPhase> {
        if self.is_in_second_phase { self.enemy.second.as_ref() } else { None }
    }

    pub fn id(&self) -> &'static str {
        self.second_phase().map_or(&self.enemy.id, |second| &second.id)
    }

    pub fn name(&self) -> &'static Phrase {
        self.second_phase().map_or(&self.enemy.name, |second| &second.name)
    }

    pub fn moves(&self) -> &'static [Move] {
        self.second_phase().map_or(&self.enemy.moves, |second| &second.moves)
    }

    /// The HP at which the second phase begins, if that phase is still to come.
    pub fn second_phase_hp(&self) -> Option<i32> {
        (self.enemy.second.is_some() && !self.is_in_second_phase).then_some(self.body.max_hp / 2)
    }
}
