//! Predicts what a skill, a potion or an enemy's move will do, by playing it on a copy of the fight.

use super::{
    body::Fighter,
    events::{Cause, Change, FightEvent, Recorder, damage_dealt, hp_gained, hp_lost},
    fight::Fight,
    plays::{Aim, Play},
};
use crate::games::raid::expedition::content::{Condition, Effect, Status, Verb};

type Roll = fn(u32) -> u32;
const LOWEST: Roll = |_| 0;
const HIGHEST: Roll = |bound| bound - 1;

/// The lowest and the highest value that the rolls allow.
pub type Range = (i32, i32);

/// The result of a play up to the next decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// The HP that the enemies lose before each makes its move.
    pub dealt: i32,
    /// That damage, for each enemy that stands.
    pub dealt_each: Vec<i32>,
    /// The least HP that the enemies lose after that, such as to thorns.
    pub dealt_later: i32,
    pub taken: Range,
    pub healed: Range,
    /// For a quick play: the HP that the hero would lose by the next turn, if no other play changed that.
    pub still_to_take: Option<Range>,
    /// For a quick play: those losses may kill the hero.
    pub may_still_die: bool,
    /// What the play itself does besides taking HP from the enemies.
    pub changes: Vec<(Fighter, Change)>,
    /// The places of the enemies that are sure to fall.
    pub felled: Vec<usize>,
    /// The play is sure to make an enemy's attack fail.
    pub interrupts: bool,
    pub wins: bool,
    /// The hero may fall and rise again.
    pub may_cost_a_life: bool,
    pub may_be_fatal: bool,
    pub is_fatal: bool,
}

/// A play with every roll at one extreme.
struct Trial {
    after: Fight,
    events: Vec<FightEvent>,
    /// The HP that the hero has lost once the turn is over.
    lost_by_next_turn: i32,
    is_lost_by_next_turn: bool,
}

impl Trial {
    fn new(mut fight: Fight, play: Play, aim: Aim, roll: Roll) -> Self {
        let mut recorder = Recorder::new(roll);
        fight.play(play, aim, &mut recorder);
        let after = fight;
        let events = recorder.events.clone();
        if play.is_quick() {
            fight.end_your_turn(&mut recorder);
        }
        let lost_by_next_turn = hp_lost(&recorder.events, Fighter::Hero);
        Self { after, events, lost_by_next_turn, is_lost_by_next_turn: fight.is_lost() }
    }

    /// The events of the hero's own turn.
    fn own_events(&self) -> &[FightEvent] {
        let end = self.events.iter().position(|event| event.change == Change::TurnEnded);
        &self.events[..end.unwrap_or(self.events.len())]
    }

    /// An enemy's poison and burn work just before its move, so they count towards breaking that move.
    fn dealt_first(&self, place: usize) -> i32 {
        let is_a_tick = |event: &&FightEvent| matches!(event.cause, Cause::Status(Status::Poison | Status::Burn));
        let ticks: Vec<FightEvent> = self.events.iter().filter(is_a_tick).copied().collect();
        hp_lost(self.own_events(), Fighter::Foe(place)) + hp_lost(&ticks, Fighter::Foe(place))
    }

    fn hp_risen_with(&self) -> i32 {
        let is_a_rise = |event: &&FightEvent| event.subject == Fighter::Hero && matches!(event.change, Change::Rose(_));
        self.events.iter().filter(is_a_rise).map(FightEvent::hp_gained).sum()
    }

    fn has(&self, subject: Fighter, change: Change) -> bool {
        self.events.iter().any(|event| event.subject == subject && event.change == change)
    }

    /// What the play itself changes, with what relics add to the same statuses.
    fn changes(&self) -> Vec<(Fighter, Change)> {
        let is_the_plays = |event: &FightEvent| {
            matches!(event.cause, Cause::Skill(_) | Cause::Potion(_)) && event.change != Change::Used
        };
        let status = |event: &FightEvent| match event.change {
            Change::Status(status, 1..) if event.actor == Fighter::Hero => Some((event.subject, status)),
            _ => None,
        };
        let events = self.own_events();
        let given: Vec<(Fighter, Status)> =
            events.iter().filter(|event| is_the_plays(event)).filter_map(status).collect();
        let is_shown =
            |event: &&FightEvent| is_the_plays(event) || status(event).is_some_and(|one| given.contains(&one));
        events.iter().filter(is_shown).map(|event| (event.subject, event.change)).collect()
    }
}

impl Forecast {
    /// Whether the play would only cost the hero its price.
    pub fn has_no_effect(&self) -> bool {
        self.changes.iter().all(|(subject, change)| match change {
            Change::Foiled(status) => *status != Status::Dodge,
            Change::Hurt { lost, shielded } => lost + shielded == 0 || *subject == Fighter::Hero,
            _ => false,
        })
    }
}

/// One effect of an enemy's move, with the figure that it will have.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub effect: &'static Effect,
    /// The damage of each hit before any shield, or the amount of a status. Other effects have the figure of their text.
    pub amount: Option<Range>,
    /// The HP that the enemy must still lose for the effect to fail.
    pub breaks_at: Option<i32>,
}

/// Joins the landings of a move after the lowest rolls and after the highest.
fn spanning(landings: impl Fn(Roll) -> Vec<Landing>) -> Vec<Landing> {
    let join = |(low, high): (Landing, Landing)| {
        let amount = low.amount.zip(high.amount).map(|(low, high)| (low.0.min(high.0), low.1.max(high.1)));
        Landing { amount, ..low }
    };
    landings(LOWEST).into_iter().zip(landings(HIGHEST)).map(join).collect()
}

impl Fight {
    pub fn forecast(&self, play: Play, aim: Aim) -> Forecast {
        let trials = [LOWEST, HIGHEST].map(|roll| Trial::new(*self, play, aim, roll));
        let range = |read: fn(&Trial) -> i32| {
            let [one, other] = trials.each_ref().map(read);
            (one.min(other), one.max(other))
        };
        let is_sure =
            |place: &usize, change: Change| trials.iter().all(|trial| trial.has(Fighter::Foe(*place), change));
        let least_dealt = |place: usize| trials[0].dealt_first(place).min(trials[1].dealt_first(place));
        let dealt_each: Vec<i32> = self.standing().map(least_dealt).collect();
        let dealt = dealt_each.iter().sum();
        Forecast {
            dealt,
            dealt_each,
            dealt_later: range(|trial| damage_dealt(&trial.events)).0 - dealt,
            taken: range(|trial| hp_lost(&trial.events, Fighter::Hero)),
            healed: range(|trial| hp_gained(&trial.events, Fighter::Hero) - trial.hp_risen_with()),
            still_to_take: play.is_quick().then(|| range(|trial| trial.lost_by_next_turn)),
            may_still_die: trials.iter().any(|trial| trial.is_lost_by_next_turn),
            changes: trials[0].changes(),
            felled: self.standing().filter(|place| is_sure(place, Change::Fell)).collect(),
            interrupts: self.standing().any(|place| is_sure(&place, Change::Interrupted)),
            wins: trials.iter().all(|trial| trial.after.is_over() && !trial.after.is_lost()),
            may_cost_a_life: trials.iter().any(|trial| trial.hp_risen_with() > 0),
            may_be_fatal: trials.iter().any(|trial| trial.after.is_lost()),
            is_fatal: trials.iter().all(|trial| trial.after.is_lost()),
        }
    }

    /// An enemy's announced move, as it would land if the hero did nothing.
    pub fn next_move(&self, place: usize) -> Vec<Landing> {
        spanning(|roll| self.landings(place, self.foe(place).intent.does, roll))
    }

    /// The move that must follow the announced one, as it would land if the hero did nothing for two turns.
    pub fn move_after_next(&self, place: usize) -> Vec<Landing> {
        spanning(|roll| {
            let mut fight = *self;
            fight.end_your_turn(&mut Recorder::new(roll));
            fight.foe_mut(place).lost_lately = 0;
            fight.landings(place, self.foe(place).intent.then, roll)
        })
    }

    fn landings(&self, place: usize, effects: &'static [Effect], roll: Roll) -> Vec<Landing> {
        let dice = &mut Recorder::new(roll);
        let mut fight = *self;
        fight.hand_over(dice);
        for earlier in 0..place {
            fight.play_its_turn(earlier, dice);
        }
        fight.begin_its_turn(place, dice);
        let power = fight.foe(place).power;
        let land = |parts: &'static [Effect]| {
            let breaks_at = match parts[0].condition {
                Some(Condition::ItLostUnder(hp)) => Some(hp - self.foe(place).lost_lately),
                _ => None,
            };
            let landing = Landing { effect: &parts[0], amount: fight.amount(place, parts), breaks_at };
            fight.by(Fighter::Foe(place), Cause::Move, dice).resolve(parts, power);
            landing
        };
        effects.chunk_by(Effect::is_joined_by).map(land).collect()
    }

    /// The figure of some joined effects of an enemy, if statuses or twists can change it.
    fn amount(&self, place: usize, parts: &[Effect]) -> Option<Range> {
        let total = |end: fn(Range) -> i32| -> i32 {
            let of_a_part = |part: &Effect| {
                let value = end(part.range(self.foe(place).power));
                part.of.map_or(value, |quantity| self.quantity(quantity, place, 0) * value / 100)
            };
            parts.iter().map(of_a_part).sum()
        };
        let totals = [total(|range| range.0), total(|range| range.1)];
        let [least, most] = match parts[0].verb {
            verb @ (Verb::Physical | Verb::Magic) => {
                totals.map(|value| self.hit_damage(Fighter::Foe(place), Fighter::Hero, verb, value))
            }
            Verb::Inflict(status) => totals.map(|value| self.status_gain(Fighter::Hero, status, value)),
            _ => return None,
        };
        Some((least, most))
    }
}
