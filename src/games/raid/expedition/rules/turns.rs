//! The order of a fight: the hero's skills, the enemy's move, and the triggers and statuses in between.

use super::{
    body::{ALERT_TURNS, Side},
    events::{Cause, Change, Dice},
    fight::{FATIGUE_A_TURN, Fight, LAST_FRESH_TURN, SPENT},
    foe::{Foe, Intent},
    hero::{Hero, HonedSkill},
    resolve::Resolver,
};
use crate::games::raid::expedition::content::{BASE_POWER, Cue, Effect, Move, Status};

impl Fight {
    pub fn begin(hero: Hero, foe: Foe, dice: &mut impl Dice) -> Self {
        let waits = Default::default();
        let used_this_turn = Default::default();
        let mut fight = Self { hero, foe, turn: 1, last_skill: None, waits, used_this_turn };
        fight.cue_its_traits(|cue| cue == Cue::Start, dice);
        fight.announce(dice);
        fight.cue_your_gifts(|cue| matches!(cue, Cue::Start | Cue::Turn), dice);
        fight
    }

    /// Applies an omen's effects at the start of the fight.
    pub fn apply_omen(&mut self, omen: &[Effect], dice: &mut impl Dice) {
        self.by(Side::Hero, Cause::Omen, dice).resolve(omen, BASE_POWER);
    }

    /// Plays on to the next decision. The skill must be ready.
    pub fn use_skill(&mut self, slot: usize, dice: &mut impl Dice) {
        let Some(honed @ HonedSkill { skill, .. }) = self.hero.skill(slot) else { return };
        self.hero.add_mp(skill.mp);
        self.by(Side::Hero, Cause::Skill(honed), dice).resolve(&skill.does, honed.power());
        self.waits[slot] = if skill.once { SPENT } else { skill.wait + 1 };
        self.used_this_turn[slot] = true;
        self.last_skill = Some(skill);
        let is_cued = |cue: Cue| match cue {
            Cue::Blow => skill.is_a_blow(),
            Cue::Spell => skill.is_a_spell(),
            Cue::Quick => skill.quick,
            _ => false,
        };
        self.cue_your_gifts(is_cued, dice);
        self.cue_its_traits(is_cued, dice);
        if !skill.quick {
            self.end_your_turn(dice);
        }
        if self.is_over() {
            self.cue_your_gifts(|cue| cue == Cue::Victory, dice);
        }
    }

    fn by<'a, F: Dice>(&'a mut self, owner: Side, cause: Cause, dice: &'a mut F) -> Resolver<'a, F> {
        Resolver::new(self, owner, cause, dice)
    }

    pub(super) fn end_your_turn(&mut self, dice: &mut impl Dice) {
        self.hero.body.fade_after_its_turn();
        self.play_its_turn(dice);
        self.begin_your_turn(dice);
    }

    fn play_its_turn(&mut self, dice: &mut impl Dice) {
        self.begin_turn(Side::Foe, dice);
        if self.is_over() {
            return;
        }
        let Foe { intent, power, .. } = self.foe;
        let hp = self.hero.body.hp;
        if self.foe.body.add(Status::Stun, -self.foe.body[Status::Stun]) < 0 {
            self.foe.body.add(Status::Alert, ALERT_TURNS);
            self.foe.intent.then = &[];
            self.by(Side::Foe, Cause::Move, dice).note(Side::Foe, Change::Stunned);
        } else {
            self.by(Side::Foe, Cause::Move, dice).resolve_or_wait(intent.does, power);
        }
        if self.hero.body.hp < hp {
            self.cue_your_gifts(|cue| cue == Cue::Hurt, dice);
        }
        self.foe.body.fade_after_its_turn();
        self.foe.lost_lately = 0;
    }

    fn begin_your_turn(&mut self, dice: &mut impl Dice) {
        if self.is_over() {
            return;
        }
        self.turn += 1;
        self.turn_to_its_second_phase(dice);
        self.announce(dice);
        self.used_this_turn = Default::default();
        self.hasten(1);
        let fatigue = self.turn.saturating_sub(LAST_FRESH_TURN) as i32 * FATIGUE_A_TURN;
        self.by(Side::Hero, Cause::Fatigue, dice).wound(Side::Hero, fatigue, 0);
        self.begin_turn(Side::Hero, dice);
    }

    pub(super) fn begin_turn(&mut self, side: Side, dice: &mut impl Dice) {
        for status in [Status::Poison, Status::Burn, Status::Regen] {
            let value = self.body(side)[status];
            if value > 0 && !self.is_over() {
                let mut tick = self.by(side, Cause::Status(status), dice);
                if status.is_harmful() { tick.wound(side, value, 0) } else { tick.heal(value) }
            }
        }
        if self.is_over() {
            return;
        }
        let turn = self.turn;
        let is_cued = |cue: Cue| cue == Cue::Turn || matches!(cue, Cue::Every(turns) if turn.is_multiple_of(turns));
        match side {
            Side::Hero => {
                self.hero.body.fade_before_its_turn();
                self.cue_your_gifts(is_cued, dice);
            }
            Side::Foe => {
                self.foe.body.fade_before_its_turn();
                self.cue_its_traits(is_cued, dice);
            }
        }
    }

    /// Starts the second phase if it is due. A two-turn move that has begun is finished first.
    fn turn_to_its_second_phase(&mut self, dice: &mut impl Dice) {
        let Foe { enemy, body, power, intent, .. } = self.foe;
        let is_due = intent.then.is_empty() && self.foe.second_phase_hp().is_some_and(|hp| body.hp <= hp);
        if is_due && let Some(second) = &enemy.second {
            self.foe.is_in_second_phase = true;
            self.foe.intent = Intent::NONE;
            self.by(Side::Foe, Cause::SecondPhase, dice).resolve_or_wait(&second.does, power);
        }
    }

    fn announce(&mut self, dice: &mut impl Dice) {
        let last = self.foe.intent;
        if !last.then.is_empty() {
            self.foe.intent = Intent { does: last.then, then: &[], ..last };
            return;
        }
        let others = || self.foe.moves().iter().enumerate().filter(|(place, _)| *place != last.place);
        let reacts = |(_, next): &(usize, &Move)| next.condition.is_some_and(|condition| self.holds(condition));
        let usual = || others().filter(|(_, next)| next.condition.is_none());
        let drawn = others().find(reacts).or_else(|| usual().nth(dice.below(usual().count().max(1) as u32) as usize));
        if let Some((place, next)) = drawn {
            self.foe.intent = Intent { place, does: &next.does, then: &next.then };
        }
    }

    fn cue_your_gifts(&mut self, is_cued: impl Fn(Cue) -> bool, dice: &mut impl Dice) {
        let class = self.hero.class;
        if is_cued(class.gift.on) {
            self.by(Side::Hero, Cause::Class, dice).resolve(&class.gift.does, BASE_POWER);
        }
        for relic in self.hero.relics().filter(|relic| is_cued(relic.gift.on)) {
            self.by(Side::Hero, Cause::Relic(relic), dice).resolve(&relic.gift.does, BASE_POWER);
        }
    }

    fn cue_its_traits(&mut self, is_cued: impl Fn(Cue) -> bool, dice: &mut impl Dice) {
        let Foe { enemy, power, .. } = self.foe;
        for trigger in enemy.traits.iter().filter(|trigger| is_cued(trigger.on)) {
            self.by(Side::Foe, Cause::Trait, dice).resolve(&trigger.does, power);
        }
    }
}
