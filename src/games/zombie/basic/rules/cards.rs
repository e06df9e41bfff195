//! The cards, and what each choice does.

use crate::games::zombie::world::{Pick, Stat};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Card {
    Corpse,
    Soldier,
    Surgery,
    Convoy,
    Puddle,
    Truck,
    Pharmacy,
    Stranger,
    Pantry,
    Tower,
    Horde,
    Shelter,
}

pub type Effect = &'static [(Stat, i32)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub now: Effect,
    /// The delay in days and the effect of a delayed consequence.
    pub later: Option<(u32, Effect)>,
}

const fn now(effect: Effect) -> Choice {
    Choice { now: effect, later: None }
}

impl Choice {
    const fn then(self, days: u32, effect: Effect) -> Self {
        Self { later: Some((days, effect)), ..self }
    }
}

impl Card {
    pub fn choice(self, pick: Pick) -> Choice {
        use Stat::{Food, Hp, Infection, Rescue, Treatments};
        let both = match self {
            Self::Corpse => [now(&[(Food, 3), (Infection, 8)]), now(&[(Food, 1)])],
            Self::Soldier => [now(&[(Food, -1), (Infection, -20), (Treatments, 1)]), now(&[(Hp, -10), (Food, 2)])],
            Self::Surgery => [now(&[(Hp, -25), (Infection, -25), (Treatments, 1)]), now(&[(Hp, -5), (Infection, 10)])],
            Self::Convoy => [now(&[(Rescue, 1), (Infection, 8)]), now(&[(Hp, 5)])],
            Self::Puddle => [now(&[(Hp, 5), (Infection, 15)]), now(&[(Hp, -10)])],
            Self::Truck => [now(&[(Hp, -20), (Rescue, 1)]), now(&[(Hp, 10)])],
            Self::Pharmacy => {
                [now(&[(Infection, -20), (Treatments, 1)]).then(3, &[(Hp, -20)]), now(&[(Hp, 10), (Infection, 5)])]
            }
            Self::Stranger => {
                [now(&[(Food, -2)]).then(3, &[(Food, 4), (Hp, 10)]), now(&[(Food, 1)]).then(2, &[(Hp, -15)])]
            }
            Self::Pantry => [now(&[(Food, 4)]).then(2, &[(Infection, 20)]), now(&[(Food, 2), (Hp, -5)])],
            Self::Tower => [now(&[(Hp, -20)]).then(4, &[(Rescue, 1)]), now(&[(Food, 1), (Infection, 5)])],
            Self::Horde => [now(&[(Hp, -20), (Food, 1)]), now(&[(Food, -1)]).then(2, &[(Infection, 15)])],
            Self::Shelter => [now(&[(Hp, 15), (Food, -1)]), now(&[(Infection, -10), (Hp, -5)])],
        };
        both[pick as usize]
    }
}
