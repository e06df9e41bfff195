//! What differs between modes: the deck, the daily toll and the ways out.

use super::Card::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Nightmare,
    Endless,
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

pub const TURNS_AT: i32 = 100;
pub const TREATMENTS_TO_CURE: i32 = 5;
pub const POINTS_TO_RESCUE: i32 = 3;
pub const RESCUE_AFTER_DAY: u32 = 10;

impl Mode {
    /// Each kind of card, and its copies.
    pub fn deck(self) -> &'static [(Card, usize)] {
        match self {
            Self::Classic => CLASSIC,
            Self::Nightmare => NIGHTMARE,
            Self::Endless => ENDLESS,
        }
    }

    /// The day to last through. Without one there is no way out at all.
    pub fn last_day(self) -> Option<u32> {
        (self != Self::Endless).then_some(15)
    }

    pub fn starvation(self) -> i32 {
        if self == Self::Nightmare { 20 } else { 10 }
    }

    pub fn infection_on(self, day: u32) -> i32 {
        match self {
            Self::Classic => 3,
            Self::Nightmare => 6,
            Self::Endless => 2 + (day / 10) as i32,
        }
    }
}
