//! The built-in player. It sees the announced move and knows the pattern, but never a roll.

use super::{
    odds::quickest_skill,
    rules::{Action, Fight, Raid, Reward, Skill, fight::MAGIC_COST},
};
use crate::core::{Autoplay, Seat};

const TURNS_AHEAD: u32 = 5;
const DEAD: i64 = -1_000_000;
const SKILLS: [Skill; 4] = [Skill::Potion, Skill::Guard, Skill::Physical, Skill::Magic];

impl Raid {
    pub fn best_action(&self) -> Action {
        let hero = self.fight.hero;
        if !self.is_resting() {
            let skill = if self.rules.is_a_race() { quickest_skill(&self.fight) } else { best_skill(self.fight) };
            return Action::Use(skill);
        }
        if hero.potions == 0 {
            Action::Take(Reward::Feast)
        } else if hero.max_mp >= 2 * MAGIC_COST {
            Action::Take(Reward::Tome)
        } else {
            Action::Take(Reward::Blade)
        }
    }
}

impl Autoplay for Raid {
    fn advice(&self, _: Seat) -> Vec<Action> {
        vec![self.best_action()]
    }
}

fn best_skill(fight: Fight) -> Skill {
    let survives_the_worst = |skill| {
        let mut after = fight;
        after.turn(skill, |_, most| most).is_ok() && after.hero.hp > 0
    };
    let value = |skill: &Skill| (survives_the_worst(*skill), prospects(fight, *skill, TURNS_AHEAD));
    SKILLS.into_iter().max_by_key(value).unwrap_or(Skill::Physical)
}

/// The value of using a skill and then playing best, assuming every roll is a little worse than average.
fn prospects(mut fight: Fight, skill: Skill, turns: u32) -> Option<i64> {
    fight.turn(skill, |least, most| (least + 2 * most) / 3).ok()?;
    let Fight { hero, boss } = fight;
    let [hp, mp, potions, boss_hp] = [hero.hp, hero.mp, hero.potions, boss.hp].map(i64::from);
    match (hp, boss_hp, turns) {
        (0, ..) => Some(DEAD - i64::from(turns)),
        (_, 0, _) => Some(10 * hp + 420 * potions + 400 + i64::from(turns)),
        (.., 0) => Some(10 * hp + 420 * potions + 3 * mp - 9 * boss_hp),
        _ => SKILLS.into_iter().filter_map(|next| prospects(fight, next, turns - 1)).max(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Game, Setup};
    use crate::interface::FromSetup;

    #[test]
    fn it_guards_a_heavy_blow_whatever_the_roll_will_be() {
        for roll in [20, 32] {
            let mut raid =
                Raid::start(&Setup::new("raid", "gauntlet", 1).with("rolls", format!("5,5,{roll}"))).unwrap();
            (0..3).for_each(|_| _ = raid.apply(Seat::FIRST, Action::Use(Skill::Physical)).unwrap());
            assert_eq!(raid.best_action(), Action::Use(Skill::Guard));
        }
    }
}
