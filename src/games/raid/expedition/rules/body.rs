//! What every fighter has: HP, and statuses.

use strum::{EnumCount, VariantArray};

use crate::games::raid::expedition::content::Status;

/// The cap on statuses, gold, max HP and max MP.
pub const LIMIT: i32 = 999;
/// The percentages by which Weak lowers the damage of a hit and Exposed raises it.
pub const WEAK_CUT: i32 = 35;
pub const EXPOSED_BONUS: i32 = 50;
/// The turns of Alert after a stun. One of them is used up at once, when the stunned turn ends.
pub const ALERT_TURNS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fighter {
    Hero,
    /// The enemy in this place of its group, counted from 0.
    Foe(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub hp: i32,
    pub max_hp: i32,
    statuses: [i16; Status::COUNT],
}

impl Body {
    pub fn new(hp: i32, max_hp: i32) -> Self {
        Self { hp, max_hp, statuses: [0; Status::COUNT] }
    }

    pub fn get(&self, status: Status) -> i32 {
        self.statuses[status as usize].into()
    }

    pub fn has(&self, status: Status) -> bool {
        self.get(status) > 0
    }

    pub fn statuses(&self) -> impl Iterator<Item = (Status, i32)> {
        Status::VARIANTS.iter().map(|status| (*status, self.get(*status))).filter(|(_, value)| *value > 0)
    }

    pub fn is_under(&self, percent: i32) -> bool {
        self.hp * 100 < self.max_hp * percent
    }

    pub fn lost_hp(&self) -> i32 {
        self.max_hp - self.hp
    }

    /// Returns the actual change after clamping, as `add_hp` does.
    pub fn add(&mut self, status: Status, change: i32) -> i32 {
        let mut value = self.get(status);
        let added = shift(&mut value, change, LIMIT);
        self.statuses[status as usize] = value as i16;
        added
    }

    pub fn add_hp(&mut self, change: i32) -> i32 {
        shift(&mut self.hp, change, self.max_hp)
    }

    /// Reduces the statuses that wear off at the start of this fighter's turn, after poison, burn and regen have acted.
    pub fn fade_before_its_turn(&mut self) {
        use Status::*;
        self.count_down(&[Poison, Regen, Exposed, Shell, Ward]);
        self.statuses[Shield as usize] /= 2;
        self.statuses[Burn as usize] /= 2;
    }

    pub fn fade_after_its_turn(&mut self) {
        self.count_down(&[Status::Weak, Status::Silence, Status::Alert]);
    }

    fn count_down(&mut self, statuses: &[Status]) {
        for status in statuses {
            self.add(*status, -1);
        }
    }
}

/// Changes a value within `0..=most`, and returns the actual change.
pub fn shift(value: &mut i32, change: i32, most: i32) -> i32 {
    let before = std::mem::replace(value, (*value + change).min(most).max(0));
    *value - before
}
