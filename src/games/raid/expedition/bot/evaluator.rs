//! A quick estimate of how a fight will end.

use crate::games::raid::expedition::{
    content::{Cue, Effect, Rank, Reach, Status, Twist, Verb},
    rules::{Body, Fight, Foe, Hero, fight::MOST_FOES},
};

/// The factor by which an enemy's base damage is overestimated, to be safe.
const CAUTION: f32 = 1.2;
const TURNS_AN_MP_SAVES: f32 = 0.012;
/// What a point of each kind of help to the other enemies is worth, in damage to the hero.
const A_SHIELD_OR_HEAL: f32 = 0.6;
const A_LASTING_BONUS: f32 = 5.0;

/// Evaluates fights against one group, from average damage rates.
#[derive(Clone, Copy)]
pub struct Evaluator {
    /// The damage that the group usually takes in a turn.
    pace: f32,
    /// The damage that each enemy usually deals in a turn.
    threats: [f32; MOST_FOES],
}

/// What it will take to fell one enemy, and what it deals in each turn until then.
#[derive(Clone, Copy, Default)]
struct Task {
    place: usize,
    work: f32,
    threat: f32,
}

impl Evaluator {
    pub fn of(fight: &Fight) -> Self {
        let usual_turns = match fight.leader.rank {
            Rank::Common => 4.0,
            Rank::Elite => 6.0,
            Rank::Boss => 10.0,
        };
        let hp: i32 = fight.foes().iter().map(|foe| foe.body.max_hp).sum();
        let threats = std::array::from_fn(|place| fight.foes().get(place).map_or(0.0, threat));
        Self { pace: hp as f32 / usual_turns, threats }
    }

    /// The hero's expected HP at the end of the fight. A negative value predicts a loss.
    pub fn outlook(self, fight: &Fight) -> f32 {
        let hero = &fight.hero;
        let hp = (hero.body.hp + hero.spare_hp()) as f32;
        if fight.is_over() && !fight.is_lost() {
            return hp;
        }
        let turns_left = self.turns_left(fight);
        let mut turns = 0.3 - hero.mp as f32 * TURNS_AN_MP_SAVES * (turns_left - 1.0).clamp(0.0, 2.0) / 2.0;
        let mut harm = 0.0;
        let mut is_boss_down = false;
        for task in self.tasks(fight) {
            if !is_boss_down {
                turns += task.work / self.pace;
            }
            is_boss_down |= fight.foe(task.place).enemy.rank == Rank::Boss;
            harm += task.threat * turns.max(0.3 + task.work / self.pace / 8.0);
        }
        let turns = turns.max(0.3);
        hp - (harm + harm_from_statuses(hero, turns, harm / turns)).max(0.0)
    }

    /// The place of the enemy that should fall first.
    pub fn first_target(self, fight: &Fight) -> usize {
        self.tasks(fight).next().map_or(0, |task| task.place)
    }

    fn turns_left(self, fight: &Fight) -> f32 {
        fight.foes().iter().map(|foe| foe.body.hp).sum::<i32>() as f32 / self.pace + 0.5
    }

    /// A task for each enemy that stands. The enemies cost least if those with most threat for their work fall first.
    fn tasks(self, fight: &Fight) -> impl Iterator<Item = Task> {
        let turns_left = self.turns_left(fight);
        let mut tasks = [Task::default(); MOST_FOES];
        let mut count = 0;
        for place in fight.standing() {
            tasks[count] = self.task(fight, place, turns_left);
            count += 1;
        }
        tasks[..count].sort_unstable_by(|one, other| (other.threat * one.work).total_cmp(&(one.threat * other.work)));
        tasks.into_iter().take(count)
    }

    fn task(self, fight: &Fight, place: usize, turns_left: f32) -> Task {
        let you = &fight.hero.body;
        let it = &fight.foe(place).body;
        let hp = it.hp as f32;
        let turns = hp / self.pace + 0.5;
        let saved = hits_gain(you, it, turns, self.pace) + ticks(&fight.hero, it, turns_left);
        let threat = self.threats[place];
        let bonus = it.get(Status::Might) as f32 + 0.7 * (it.get(Status::Focus) + it.get(Status::Thorns)) as f32;
        let weakness = 0.35 * threat * (it.get(Status::Weak) as f32).min(turns) / turns;
        Task { place, work: (hp - saved).max(hp / 8.0), threat: threat + bonus - weakness }
    }
}

/// The harm that an enemy does in an average turn, by its own hits and by helping the others.
fn threat(foe: &Foe) -> f32 {
    let harm = |effect: &Effect| {
        let (least, most) = effect.range(foe.power);
        let weight = match effect.verb {
            _ if effect.of.is_some() => 0.0,
            Verb::Physical | Verb::Magic | Verb::Inflict(Status::Poison | Status::Burn) => 1.0,
            _ if effect.reach == Reach::One => 0.0,
            Verb::Gain(Status::Shield) | Verb::Heal | Verb::Raise => A_SHIELD_OR_HEAL,
            Verb::Gain(_) => A_LASTING_BONUS,
            _ => 0.0,
        };
        weight * ((least + most) * effect.times) as f32 / 2.0
    };
    let of_moves: f32 = foe.moves().iter().flat_map(|one| one.does.iter().chain(&one.then)).map(harm).sum();
    let turns: usize = foe.moves().iter().map(|one| 1 + usize::from(!one.then.is_empty())).sum();
    let of_traits: f32 =
        foe.traits().filter(|trigger| trigger.on == Cue::Turn).flat_map(|trigger| &trigger.does).map(harm).sum();
    CAUTION * (of_moves / turns as f32 + of_traits)
}

// The weights below estimate how much of a status is really used: not every turn has a spell in it, and a dodge may be
// spent on a small hit.

/// The damage that statuses will add to the hero's usual `pace` against one enemy over `turns`.
fn hits_gain(you: &Body, it: &Body, turns: f32, pace: f32) -> f32 {
    use Status::*;
    let your = |status: Status| you.get(status) as f32;
    let its = |status: Status| it.get(status) as f32;
    let each_turn = your(Might) - its(Armour) + 0.7 * (your(Focus) + your(Thorns));
    let turns_gained = 0.45 * its(Exposed).min(turns) - 0.35 * your(Weak).min(turns);
    let turns_lost = 0.6 * its(Dodge).min(turns) + 0.3 * (its(Shell) + its(Ward) + your(Silence));
    each_turn * turns + (turns_gained - turns_lost) * pace - 0.6 * its(Shield)
}

/// The HP that an enemy will lose to its poison and burn over `turns`, less its regen.
fn ticks(hero: &Hero, it: &Body, turns: f32) -> f32 {
    let poison = it.get(Status::Poison) as f32;
    let poison = if hero.has(Twist::PoisonGrows) { poison * turns } else { dwindling(poison, turns) };
    let burning_turns = if hero.has(Twist::BurnStays) { turns } else { turns.min(1.7) };
    poison + it.get(Status::Burn) as f32 * burning_turns - dwindling(it.get(Status::Regen) as f32, turns)
}

/// The damage that the hero's own statuses will add to the enemies' usual `rate` over `turns`.
fn harm_from_statuses(hero: &Hero, turns: f32, rate: f32) -> f32 {
    use Status::*;
    let your = |status: Status| hero.body.get(status) as f32;
    let turns_gained = 0.45 * your(Exposed).min(turns);
    let turns_lost = 0.6 * your(Dodge).min(turns) + 0.3 * (your(Shell) + your(Ward));
    let ticking = dwindling(your(Poison), turns) - dwindling(your(Regen), turns) + your(Burn) * turns.min(1.7);
    let shield = your(Shield) * if hero.has(Twist::ShieldStays) { 0.9 } else { 0.6 };
    (turns_gained - turns_lost) * rate + ticking - your(Armour) * turns - shield
}

/// The sum of a value that falls by 1 in each of `turns`.
fn dwindling(value: f32, turns: f32) -> f32 {
    let turns = value.min(turns);
    turns * (value - (turns - 1.0) / 2.0)
}
