//! The player's state, and how one day changes it.

use strum::VariantArray;

use super::{
    Card, Effect, Rules,
    presets::{POINTS_TO_RESCUE, RESCUE_AFTER_DAY, TREATMENTS_TO_CURE},
};
use crate::games::zombie::world::{Ending, Pick, Stat, TURNS_AT};

/// No consequence takes longer than this many days, so no more than this many wait at once.
const MOST_PENDING: usize = 4;

/// The delayed effect of an earlier choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consequence {
    pub day: u32,
    pub card: Card,
    pub effect: Effect,
}

/// What happened on one day, by cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub day: u32,
    pub card: Card,
    pub pick: Pick,
    pub landed: [Option<Consequence>; MOST_PENDING],
    pub starvation: i32,
    pub eaten: i32,
    pub infection: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survivor {
    pub rules: &'static Rules,
    pub day: u32,
    stats: [i32; Stat::VARIANTS.len()],
    pending: [Option<Consequence>; MOST_PENDING],
}

impl std::ops::Index<Stat> for Survivor {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.stats[stat as usize]
    }
}

impl Survivor {
    pub fn new(rules: &'static Rules) -> Self {
        let mut survivor = Self { rules, day: 1, stats: Default::default(), pending: [None; MOST_PENDING] };
        survivor.apply(&[(Stat::Hp, 100), (Stat::Food, 3), (Stat::Infection, 10)]);
        survivor
    }

    pub fn pending(&self) -> impl Iterator<Item = Consequence> + use<> {
        self.pending.into_iter().flatten()
    }

    /// The state after a day with this pick.
    pub fn after(mut self, card: Card, pick: Pick) -> (Self, Report) {
        let day = self.day;
        let choice = card.choice(pick);
        self.apply(choice.now);
        let landed = self.pending.each_mut().map(|slot| slot.take_if(|consequence| consequence.day == day));
        landed.iter().flatten().for_each(|consequence| self.apply(consequence.effect));
        self.pending[day as usize % MOST_PENDING] =
            choice.later.map(|(days, effect)| Consequence { day: day + days, card, effect });

        let eaten = self[Stat::Food].min(1);
        let starvation = if eaten == 0 { self.rules.starvation } else { 0 };
        let infection = self.rules.infection_on(day);
        self.apply(&[(Stat::Hp, -starvation), (Stat::Food, -eaten), (Stat::Infection, infection)]);
        self.day += 1;
        (self, Report { day, card, pick, landed, starvation, eaten, infection })
    }

    pub fn ending(&self) -> Option<Ending> {
        let last_day = self.rules.last_day;
        let has_way_out = last_day.is_some();
        if self[Stat::Hp] == 0 {
            Some(Ending::Death)
        } else if self[Stat::Infection] >= TURNS_AT {
            Some(Ending::Turned)
        } else if has_way_out && self[Stat::Treatments] >= TREATMENTS_TO_CURE {
            Some(Ending::Cured)
        } else if has_way_out && self[Stat::Rescue] >= POINTS_TO_RESCUE && self.day > RESCUE_AFTER_DAY {
            Some(Ending::Rescued)
        } else if last_day.is_some_and(|last| self.day > last) {
            Some(Ending::Survived)
        } else {
            None
        }
    }

    pub fn apply(&mut self, effect: &[(Stat, i32)]) {
        for (stat, change) in effect {
            self.stats[*stat as usize] = (self[*stat] + change).max(0);
        }
    }
}
