//! An enemy in a fight, and the move that it has announced.

use super::body::Body;
use crate::{
    core::content::Phrase,
    games::raid::expedition::content::{BASE_POWER, Effect, Enemy, Level, Move, Power, SecondPhase, Trigger, Twist},
};

/// The percentage of its HP at which a boss usually begins its second phase.
const PHASE_HP: i32 = 50;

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
    /// The fight has dealt with this enemy's fall.
    pub(super) has_fallen: bool,
    /// The levels in play, or none if they give this enemy no trait and no earlier second phase.
    levels: &'static [Level],
}

impl Intent {
    pub const NONE: Self = Self { place: usize::MAX, does: &[], then: &[] };

    pub fn is_an_attack(self) -> bool {
        self.does.iter().any(Effect::is_a_hit)
    }
}

impl Foe {
    /// `levels` holds every difficulty level up to the one being played.
    pub fn new(enemy: &'static Enemy, levels: &'static [Level]) -> Self {
        let own = || levels.iter().filter(|level| level.ranks.contains(&enemy.rank));
        let hp = enemy.hp * (100 + own().map(|level| level.hp).sum::<i32>()) / 100;
        let changes_it = own().any(|level| !level.traits.is_empty() || level.twist.is_some());
        Self {
            enemy,
            body: Body::new(hp, hp),
            power: BASE_POWER + own().map(|level| level.power).sum::<i32>(),
            is_in_second_phase: false,
            intent: Intent::NONE,
            lost_lately: 0,
            has_fallen: false,
            levels: if changes_it { levels } else { &[] },
        }
    }

    pub fn is_standing(&self) -> bool {
        self.body.hp > 0
    }

    /// Brings the fallen enemy back with this percentage of its HP and no status, and returns that HP. It has no move
    /// until the next turn.
    pub(super) fn rise(&mut self, percent: i32) -> i32 {
        let hp = self.body.max_hp * percent / 100;
        let body = Body::new(hp, self.body.max_hp);
        *self = Self { body, intent: Intent::NONE, lost_lately: 0, has_fallen: false, ..*self };
        hp
    }

    /// The enemy's own traits, and then those that the levels give it.
    pub fn traits(&self) -> impl Iterator<Item = &'static Trigger> + use<> {
        self.enemy.traits.iter().chain(self.own_levels().flat_map(|level| &level.traits))
    }

    fn own_levels(&self) -> impl Iterator<Item = &'static Level> + use<> {
        let rank = self.enemy.rank;
        self.levels.iter().filter(move |level| level.ranks.contains(&rank))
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

    /// The HP at which a second phase begins.
    pub fn phase_hp(&self) -> i32 {
        let is_early = self.own_levels().any(|level| level.twist == Some(Twist::EarlyPhase));
        self.body.max_hp * if is_early { Twist::EARLY_PHASE_HP } else { PHASE_HP } / 100
    }

    /// The second phase, if it is still to come.
    pub fn coming_phase(&self) -> Option<&'static SecondPhase> {
        if self.is_in_second_phase { None } else { self.enemy.second.as_ref() }
    }
}
