//! What differs between the twelve-card modes: the deck, the daily costs and whether the game can be won.

use super::Card;

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// Each kind of card, and its copies.
    pub deck: &'static [(Card, usize)],
    /// The day that the player must survive. Without one, the game cannot be won at all.
    pub last_day: Option<u32>,
    /// The HP that a day without food costs.
    pub starvation: i32,
    pub infection_a_day: i32,
    /// The daily infection grows by one each time that this many days have passed.
    pub worsens_every: Option<u32>,
}

pub const TREATMENTS_TO_CURE: i32 = 5;
pub const POINTS_TO_RESCUE: i32 = 3;
pub const RESCUE_AFTER_DAY: u32 = 10;

impl Rules {
    pub fn infection_on(&self, day: u32) -> i32 {
        self.infection_a_day + self.worsens_every.map_or(0, |days| (day / days) as i32)
    }
}
