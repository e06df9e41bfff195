//! What differs between the modes of twelve cards: the deck, the daily toll and the ways out.

use super::Card;

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// Each kind of card, and its copies.
    pub deck: &'static [(Card, usize)],
    /// The day to last through. Without one there is no way out at all.
    pub last_day: Option<u32>,
    /// The HP that a day without food costs.
    pub starvation: i32,
    pub infection_a_day: i32,
    /// The infection rises by one more a day each time that this many days have passed.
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
