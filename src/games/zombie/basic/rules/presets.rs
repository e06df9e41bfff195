//! Each mode in each version, as one value: the deck, the daily toll and the ways out.

use super::Card::{self, *};
use crate::core::Preset;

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

const CLASSIC: &[(Card, usize)] = &[(Corpse, 4), (Soldier, 4), (Surgery, 3), (Convoy, 3), (Puddle, 3), (Truck, 3)];
#[rustfmt::skip]
const NIGHTMARE: &[(Card, usize)] = &[
    (Corpse, 2), (Soldier, 2), (Surgery, 2), (Convoy, 1), (Puddle, 2), (Truck, 1),
    (Pharmacy, 1), (Stranger, 2), (Pantry, 2), (Tower, 1), (Horde, 2), (Shelter, 2),
];
#[rustfmt::skip]
const ENDLESS: &[(Card, usize)] = &[
    (Corpse, 3), (Soldier, 3), (Surgery, 1), (Puddle, 1),
    (Pharmacy, 2), (Stranger, 3), (Pantry, 2), (Horde, 1), (Shelter, 4),
];

pub const TREATMENTS_TO_CURE: i32 = 5;
pub const POINTS_TO_RESCUE: i32 = 3;
pub const RESCUE_AFTER_DAY: u32 = 10;

const USUAL: Rules =
    Rules { deck: CLASSIC, last_day: Some(15), starvation: 10, infection_a_day: 3, worsens_every: None };

pub const PRESETS: &[Preset<Rules>] = &[
    Preset { version: 1, mode: "classic", rules: USUAL },
    Preset {
        version: 1,
        mode: "nightmare",
        rules: Rules { deck: NIGHTMARE, starvation: 20, infection_a_day: 6, ..USUAL },
    },
    Preset {
        version: 1,
        mode: "endless",
        rules: Rules { deck: ENDLESS, last_day: None, infection_a_day: 2, worsens_every: Some(10), ..USUAL },
    },
];

impl Rules {
    pub fn infection_on(&self, day: u32) -> i32 {
        self.infection_a_day + self.worsens_every.map_or(0, |days| (day / days) as i32)
    }
}
