//! Fighting: a quick way that looks one turn ahead, and a careful one that plays each skill out to the end.

use super::judge::Judge;
use crate::{
    core::Chance,
    games::raid::expedition::rules::{Dice, Fight},
};

/// How many futures a skill is tried in. Each skill meets the same ones.
const FUTURES: u64 = 10;
/// In HP, as is the next.
const DEATH: f32 = 60.0;
/// Of two ways to the same HP, it takes the shorter.
const A_TURN: f32 = 0.3;

/// Every roll falls in the middle.
struct Average;

impl Dice for Average {
    fn below(&mut self, bound: u32) -> u32 {
        bound / 2
    }
}

/// Dice that have nothing to do with the run's.
pub fn own_dice(future: u64) -> Chance {
    Chance::new(future, u64::MAX)
}

/// The HP that is left on average, if this skill is used now.
pub fn prospects(fight: &Fight, slot: usize) -> f32 {
    let in_future = |future: u64| {
        let (mut fight, mut dice) = (*fight, own_dice(future + FUTURES * u64::from(fight.turn)));
        fight.use_skill(slot, &mut dice);
        let hp = play_out(&mut fight, &mut dice);
        hp - if fight.is_lost() { DEATH } else { 0.0 } - A_TURN * fight.turn as f32
    };
    (0..FUTURES).map(in_future).sum::<f32>() / FUTURES as f32
}

/// Fights to the end, and gives the judge's last word.
pub fn play_out(fight: &mut Fight, dice: &mut Chance) -> f32 {
    let judge = Judge::of(&fight.foe);
    while !fight.is_over() {
        let (_, turn) = best_turn(fight, 0, judge);
        for slot in turn.slots() {
            fight.use_skill(slot, dice);
        }
    }
    judge.outlook(fight)
}

/// Some quick skills in the order of their slots, and then one more.
#[derive(Clone, Copy)]
struct Turn {
    quick_slots: u8,
    last_slot: usize,
}

impl Turn {
    fn slots(self) -> impl Iterator<Item = usize> {
        (0..u8::BITS as usize).filter(move |slot| self.quick_slots >> slot & 1 == 1).chain([self.last_slot])
    }
}

/// With no quick skill from a slot before `first_quick`, so that each set of them is tried once.
fn best_turn(fight: &Fight, first_quick: usize, judge: Judge) -> (f32, Turn) {
    let mut best = (f32::MIN, Turn { quick_slots: 0, last_slot: 0 });
    for (slot, honed) in fight.ready_skills().filter(|(slot, honed)| !honed.skill.quick || *slot >= first_quick) {
        let mut after = *fight;
        after.use_skill(slot, &mut Average);
        let tried = if honed.skill.quick && !after.is_over() {
            let (worth, rest) = best_turn(&after, slot + 1, judge);
            (worth, Turn { quick_slots: rest.quick_slots | 1 << slot, ..rest })
        } else {
            (
                judge.outlook(&after) - if after.is_lost() { DEATH } else { 0.0 },
                Turn { quick_slots: 0, last_slot: slot },
            )
        };
        if tried.0 > best.0 {
            best = tried;
        }
    }
    best
}
