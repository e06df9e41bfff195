//! Decisions in a fight: a fast search one turn ahead, and a slow one that simulates each play to the fight's end.

use super::evaluator::Evaluator;
use crate::{
    core::Chance,
    games::raid::expedition::rules::{Aim, Dice, Fight, Play},
};

/// The number of simulations for each play. Every play gets the same random seeds.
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

/// The average HP left after the fight if this play is made now, minus the penalties.
pub fn prospects(fight: &Fight, play: Play, aim: Aim) -> f32 {
    let in_future = |future: u64| {
        let mut fight = *fight;
        let mut dice = own_dice(future + FUTURES * u64::from(fight.turn));
        fight.play(play, aim, &mut dice);
        let hp = play_out(&mut fight, &mut dice);
        let penalty = if fight.is_lost() { DEATH } else { 0.0 };
        hp - penalty - A_TURN * fight.turn as f32
    };
    (0..FUTURES).map(in_future).sum::<f32>() / FUTURES as f32
}

/// Plays the fight to its end with no potion, and returns the hero's remaining HP.
pub fn play_out(fight: &mut Fight, dice: &mut Chance) -> f32 {
    let evaluator = Evaluator::of(fight);
    while !fight.is_over() {
        let target = evaluator.first_target(fight);
        for slot in best_turn(fight, target, evaluator).slots() {
            if let Some(honed) = fight.hero.skill(slot)
                && !fight.is_over()
            {
                fight.play(Play::Skill(slot, honed), Some(target), dice);
            }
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

/// Starts from the best turn with no quick skill, and adds each quick skill that makes it better.
fn best_turn(fight: &Fight, target: usize, evaluator: Evaluator) -> Turn {
    let mut fight = *fight;
    let (mut best_worth, last_slot) = best_last_skill(&fight, target, evaluator);
    let mut turn = Turn { quick_slots: 0, last_slot };
    let hero = fight.hero;
    for (slot, honed) in hero.skills().enumerate().filter(|(_, honed)| honed.skill.quick) {
        if fight.is_over() || fight.closed_reason(slot, honed.skill).is_some() {
            continue;
        }
        let mut after = fight;
        after.play(Play::Skill(slot, honed), Some(target), &mut Average);
        let (worth, last_slot) = best_last_skill(&after, target, evaluator);
        if worth > best_worth {
            best_worth = worth;
            turn = Turn { quick_slots: turn.quick_slots | 1 << slot, last_slot };
            fight = after;
        }
    }
    turn
}

/// The worth and the slot of the best skill to end the turn with.
fn best_last_skill(fight: &Fight, target: usize, evaluator: Evaluator) -> (f32, usize) {
    let worth = |fight: &Fight| evaluator.outlook(fight) - if fight.is_lost() { DEATH } else { 0.0 };
    if fight.is_over() {
        return (worth(fight), 0);
    }
    let mut best = (f32::MIN, 0);
    for (slot, honed) in fight.ready_skills().filter(|(_, honed)| !honed.skill.quick) {
        let mut after = *fight;
        after.play(Play::Skill(slot, honed), Some(target), &mut Average);
        let worth = worth(&after);
        if worth > best.0 {
            best = (worth, slot);
        }
    }
    best
}
