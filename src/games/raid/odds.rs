//! The exact chance of winning a classic raid under best play. It is only displayed, and never affects the game.

use super::rules::{Fight, Intent, Raid, Skill, fight::MAGIC_COST};

/// The boss's damage does not depend on the hero's skill, so best play is the quickest kill: magic whenever possible.
pub fn quickest_skill(fight: &Fight) -> Skill {
    if fight.hero.mp >= MAGIC_COST { Skill::Magic } else { Skill::Physical }
}

impl Raid {
    pub fn odds(&self) -> Option<f64> {
        if !self.rules.is_a_race() {
            return None;
        }
        match (self.fight.hero.hp, self.fight.boss.hp) {
            (0, _) => Some(0.0),
            (_, 0) => Some(1.0),
            _ => self.odds_after(quickest_skill(&self.fight)),
        }
    }

    /// The chance of winning by using `skill` next and playing best after that.
    pub fn odds_after(&self, skill: Skill) -> Option<f64> {
        if !self.rules.is_a_race() {
            return None;
        }
        let Intent::Strike(least, most) = self.fight.boss.intent() else { return None };
        let mut fight = self.fight;
        let mut blows = 0;
        fight.turn(skill, |_, _| 0).ok()?;
        while fight.boss.hp > 0 {
            fight.turn(quickest_skill(&fight), |_, _| 0).ok()?;
            blows += 1;
        }
        Some(chance_to_outlast(self.fight.hero.hp as usize, blows, least as usize, most as usize))
    }
}

fn chance_to_outlast(hp: usize, blows: usize, least: usize, most: usize) -> f64 {
    // The chance of surviving the blows counted so far, indexed by HP.
    let mut survival: Vec<f64> = (0..=hp).map(|hp| hp.min(1) as f64).collect();
    for _ in 0..blows {
        let after_a_blow = |hp: usize| survival[hp.saturating_sub(most)..=hp.saturating_sub(least)].iter().sum::<f64>();
        survival = (0..=hp).map(|hp| after_a_blow(hp) / (most - least + 1) as f64).collect();
    }
    survival[hp]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::core::Setup;
    use crate::interface::FromSetup;

    fn raid(boss_hp: u32, hp: u32) -> Raid {
        Raid::start(&Setup::new("raid", "classic", 0).with("boss-hp", boss_hp).with("hp", hp)).unwrap()
    }

    /// Tries both attacks against every roll.
    fn exhaustive(fight: Fight, known: &mut HashMap<[u32; 3], f64>) -> f64 {
        let key = [fight.boss.hp, fight.hero.hp, fight.hero.mp];
        match (key, known.get(&key)) {
            ([0, ..], _) => return 1.0,
            ([_, 0, _], _) => return 0.0,
            (_, Some(odds)) => return *odds,
            _ => {}
        }
        let [physical, magic] = [Skill::Physical, Skill::Magic].map(|skill| {
            let after = |roll| {
                let mut next = fight;
                next.turn(skill, |_, _| roll).map_or(0.0, |_| exhaustive(next, known))
            };
            (0..=20).map(after).sum::<f64>() / 21.0
        });
        *known.entry(key).or_insert(physical.max(magic))
    }

    #[test]
    fn the_known_odds() {
        assert_eq!(format!("{:.6}", raid(200, 170).odds().unwrap()), "0.795321");
        assert_eq!(format!("{:.6}", raid(200, 100).odds().unwrap()), "0.082078");
    }

    #[test]
    fn no_other_way_of_playing_does_better() {
        for (boss_hp, hp) in [(100, 1), (105, 45), (131, 99), (185, 165), (200, 171), (300, 200)] {
            let raid = raid(boss_hp, hp);
            assert!((raid.odds().unwrap() - exhaustive(raid.fight, &mut HashMap::new())).abs() < 1e-9);
        }
    }
}
