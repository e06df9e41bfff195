//! A quick estimate of how a fight will end.

use crate::games::raid::expedition::{
    content::{Effect, Rank, Status, Verb},
    rules::{Body, Fight, Foe},
};

/// The factor by which an enemy's base damage is overestimated, to be safe.
const CAUTION: f32 = 1.2;
const TURNS_AN_MP_SAVES: f32 = 0.012;

/// Evaluates fights against one enemy, from average damage rates.
#[derive(Clone, Copy)]
pub struct Evaluator {
    /// The damage that the enemy usually takes in a turn.
    pace: f32,
    /// The damage that the enemy usually deals in a turn.
    threat: f32,
}

impl Evaluator {
    pub fn of(foe: &Foe) -> Self {
        let usual_turns = match foe.enemy.rank {
            Rank::Common => 4.0,
            Rank::Elite => 6.0,
            Rank::Boss => 10.0,
        };
        let harm = |effect: &Effect| {
            let (least, most) = effect.range(foe.power);
            let is_harm = effect.is_a_hit() || matches!(effect.verb, Verb::Inflict(Status::Poison | Status::Burn));
            if is_harm && effect.of.is_none() { (least + most) * effect.times } else { 0 }
        };
        let harm: i32 = foe.moves().iter().flat_map(|one| one.does.iter().chain(&one.then)).map(harm).sum();
        let turns: usize = foe.moves().iter().map(|one| 1 + usize::from(!one.then.is_empty())).sum();
        Self { pace: foe.body.max_hp as f32 / usual_turns, threat: CAUTION * harm as f32 / 2.0 / turns as f32 }
    }

    /// The hero's expected HP at the end of the fight. A negative value predicts a loss.
    pub fn outlook(self, fight: &Fight) -> f32 {
        let (you, it) = (&fight.hero.body, &fight.foe.body);
        if it.hp == 0 {
            return you.hp as f32;
        }
        let turns = it.hp as f32 / self.pace + 0.5;
        let mp = fight.hero.mp as f32 * self.pace * TURNS_AN_MP_SAVES * (turns - 1.0).clamp(0.0, 2.0) / 2.0;
        let work = it.hp as f32 - mp - edge(you, it, turns, self.pace);
        let turns = work.max(it.hp as f32 / 8.0) / self.pace + 0.3;
        you.hp as f32 - (turns * self.threat + edge(it, you, turns, self.threat)).max(0.0)
    }
}

/// The damage that statuses will add to the striker's usual `rate` over `turns`. Each weight estimates how much
/// of a status is really used: not every turn has a spell in it, and a dodge may be spent on a small hit.
fn edge(striker: &Body, target: &Body, turns: f32, rate: f32) -> f32 {
    use Status::*;
    let own = |status: Status| striker[status] as f32;
    let its = |status: Status| target[status] as f32;
    let dwindling = |value: f32| value.min(turns) * (value - (value.min(turns) - 1.0) / 2.0);
    let each_turn = own(Might) - its(Armour) + 0.7 * (own(Focus) + own(Thorns));
    let turns_gained = 0.45 * its(Exposed).min(turns) - 0.35 * own(Weak).min(turns);
    let turns_lost = 0.6 * its(Dodge).min(turns) + 0.3 * (its(Shell) + its(Ward) + own(Silence));
    let ticking = dwindling(its(Poison)) - dwindling(its(Regen)) + its(Burn) * turns.min(1.7);
    each_turn * turns + (turns_gained - turns_lost) * rate + ticking - 0.6 * its(Shield)
}
