//! A number for each stat, used both for a survivor's stats and for changes to them.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use serde::Deserialize;
use strum::VariantArray;

use crate::games::zombie::world::Stat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "BTreeMap<Stat, i32>")]
pub struct Stats([i32; Stat::VARIANTS.len()]);

impl From<BTreeMap<Stat, i32>> for Stats {
    fn from(named: BTreeMap<Stat, i32>) -> Self {
        Self(std::array::from_fn(|place| named.get(&Stat::VARIANTS[place]).copied().unwrap_or(0)))
    }
}

impl Stats {
    pub fn plus(self, change: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] + change.0[place]))
    }

    pub fn at_least_zero(self) -> Self {
        Self(self.0.map(|value| value.max(0)))
    }

    /// The stats that are not zero, with their values.
    pub fn listed(self) -> Vec<(Stat, i32)> {
        Stat::VARIANTS.iter().copied().zip(self.0).filter(|(_, value)| *value != 0).collect()
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}
