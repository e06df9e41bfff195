//! Decisions in a fight: a fast search one turn ahead, and a slow one that simulates each skill to the fight's end.

use super::evaluator::Evaluator;
use crate::{
    core::Chance,
    games::raid::expedition::rules::{Dice, Fight},
};

/// The number of simulations for each skill. Every skill gets the same random seeds.
const FUTURES: u64 = 10;
/// The penalty for dying, in HP.
const DEATH: f32 = 60.0;
/// The penalty for each turn, in HP, so that the shorter of two equal fights is preferred.
const A_TURN: f32 = 0.3;

/// Dice that always roll the middle value.
struct Average;

impl Dice for Average {
    fn below(&mut self, bound: u32) -> u32 {
        bound / 2
    }
}

/// Dice for a simulation, independent of the run's random numbers.
pub fn own_dice(future: u64) -> Chance {
    Chance::new(future, u64::MAX)
}

/// The average HP left after the fight if this skill is used now, minus the penalties.
pub fn prospects(fight: &Fight, slot: usize) -> f32 {
    let in_future = |future: u64| {
        let mut fight = *fight;
        let mut dice = own_dice(future + FUTURES * u64::from(fight.turn));
        fight.use_skill(slot, &mut dice);
        let hp = play_out(&mut fight, &mut dice);
        let penalty = if fight.is_lost() { DEATH } else { 0.0 };
        hp - penalty - A_TURN * fight.turn as f32
    };
    (0..FUTURES).map(in_future).sum::<f32>() / FUTURES as f32
}

/// Plays the fight to its end, and returns the hero's remaining HP.
pub fn play_out(fight: &mut Fight, dice: &mut Chance) -> f32 {
    let evaluator = Evaluator::of(&fight.foe);
    while !fight.is_over() {
        let (_, turn) = best_turn(fight, 0, evaluator);
        for slot in turn.slots() {
            fight.use_skill(slot, dice);
        }
    }
    evaluator.outlook(fight)
}

/// One turn of the hero: some quick skills in slot order, then one last skill.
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

/// The best turn and its value. Quick skills before slot `first_quick` are skipped, so each set is tried once.
fn best_turn(fight: &Fight, first_quick: usize, evaluator: Evaluator) -> (f32, Turn) {
    let mut best = (f32::MIN, Turn { quick_slots: 0, last_slot: 0 });
    for (slot, honed) in fight.ready_skills().filter(|(slot, honed)| !honed.skill.quick || *slot >= first_quick) {
        let mut after = *fight;
        after.use_skill(slot, &mut Average);
        let tried = if honed.skill.quick && !after.is_over() {
            let (worth, rest) = best_turn(&after, slot + 1, evaluator);
            (worth, Turn { quick_slots: rest.quick_slots | 1 << slot, ..rest })
        } else {
            let penalty = if after.is_lost() { DEATH } else { 0.0 };
            (evaluator.outlook(&after) - penalty, Turn { quick_slots: 0, last_slot: slot })
        };
        if tried.0 > best.0 {
            best = tried;
        }
    }
    best
}
