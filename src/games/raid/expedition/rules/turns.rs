//! The order of a fight: its start, the enemies' moves, and the triggers and statuses between the turns.

use super::{
    body::{ALERT_TURNS, Fighter},
    events::{Cause, Change, Dice},
    fight::{FATIGUE_A_TURN, Fight},
    foe::{Foe, Intent},
    hero::Hero,
};
use crate::games::raid::expedition::content::{BASE_POWER, Cue, Effect, Enemy, Move, Status, Twist};

impl Fight {
    /// `group` holds one to three enemies, in the order in which they move.
    pub fn begin(hero: Hero, leader: &'static Enemy, group: &[Foe], dice: &mut impl Dice) -> Self {
        let mut fight = Self::new(hero, leader, group);
        if hero.has(Twist::HalfMp) {
            fight.hero.mp /= 2;
        }
        if hero.has(Twist::ColdStart) {
            for (wait, honed) in fight.waits.iter_mut().zip(hero.skills()) {
                *wait = hero.wait_of(honed.skill).min(1);
            }
        }
        for place in 0..group.len() {
            fight.cue_its_traits(place, |cue| cue == Cue::Start, dice);
        }
        for place in 0..group.len() {
            fight.announce(place, dice);
        }
        fight.cue_your_gifts(|cue| matches!(cue, Cue::Start | Cue::Turn), dice);
        fight
    }

    /// Applies an omen's effects at the start of the fight.
    pub fn apply_omen(&mut self, omen: &[Effect], dice: &mut impl Dice) {
        self.by(Fighter::Hero, Cause::Omen, dice).resolve(omen, BASE_POWER);
    }

    pub fn end_your_turn(&mut self, dice: &mut impl Dice) {
        self.hand_over(dice);
        for place in 0..self.foes().len() {
            self.play_its_turn(place, dice);
        }
        self.begin_your_turn(dice);
    }

    /// Passes the turn from the hero to the enemies.
    pub(super) fn hand_over(&mut self, dice: &mut impl Dice) {
        if self.is_over() {
            return;
        }
        self.cue_your_gifts(|cue| cue == Cue::End, dice);
        self.note_the_fallen(dice);
        self.hero.body.fade_after_its_turn();
        self.by(Fighter::Hero, Cause::Move, dice).note(Fighter::Hero, Change::TurnEnded);
    }

    pub(super) fn play_its_turn(&mut self, place: usize, dice: &mut impl Dice) {
        self.begin_its_turn(place, dice);
        if self.is_over() || !self.foe(place).is_standing() {
            return;
        }
        let actor = Fighter::Foe(place);
        let Foe { intent, power, body, .. } = *self.foe(place);
        let hp = self.hero.body.hp;
        if body.has(Status::Stun) {
            let foe = self.foe_mut(place);
            foe.body.add(Status::Stun, -body.get(Status::Stun));
            foe.body.add(Status::Alert, ALERT_TURNS);
            foe.intent.then = &[];
            self.by(actor, Cause::Move, dice).note(actor, Change::Stunned);
        } else {
            self.by(actor, Cause::Move, dice).resolve_or_wait(intent.does, power);
        }
        if self.hero.body.hp < hp {
            self.aim = place;
            self.cue_your_gifts(|cue| cue == Cue::Hurt, dice);
        }
        let foe = self.foe_mut(place);
        foe.body.fade_after_its_turn();
        foe.lost_lately = 0;
        self.note_the_fallen(dice);
    }

    pub(super) fn begin_its_turn(&mut self, place: usize, dice: &mut impl Dice) {
        self.tick(Fighter::Foe(place), dice);
        self.note_the_fallen(dice);
        if self.is_over() || !self.foe(place).is_standing() {
            return;
        }
        let hero = self.hero;
        let body = &mut self.foe_mut(place).body;
        let before = *body;
        body.fade_before_its_turn();
        for (twist, status, growth) in [
            (Twist::PoisonGrows, Status::Poison, 1),
            (Twist::BurnStays, Status::Burn, 0),
            (Twist::ExposedStays, Status::Exposed, 0),
        ] {
            if hero.has(twist) && before.has(status) {
                body.add(status, before.get(status) + growth - body.get(status));
            }
        }
        self.cue_its_traits(place, turn_cues(self.turn), dice);
    }

    fn begin_your_turn(&mut self, dice: &mut impl Dice) {
        if self.is_over() {
            return;
        }
        self.turn += 1;
        for place in 0..self.foes().len() {
            self.turn_to_its_second_phase(place, dice);
            self.announce(place, dice);
        }
        self.used_this_turn = Default::default();
        self.hasten(1);
        let fatigue = self.turn.saturating_sub(self.last_fresh_turn()) as i32 * FATIGUE_A_TURN;
        self.by(Fighter::Hero, Cause::Fatigue, dice).wound(Fighter::Hero, fatigue, 0);
        self.tick(Fighter::Hero, dice);
        if self.is_over() {
            return;
        }
        let shield = self.hero.body.get(Status::Shield);
        self.hero.body.fade_before_its_turn();
        if self.hero.has(Twist::ShieldStays) {
            self.hero.body.add(Status::Shield, shield - self.hero.body.get(Status::Shield));
        }
        self.cue_your_gifts(turn_cues(self.turn), dice);
        self.note_the_fallen(dice);
    }

    /// Lets poison, burn and regen work on a fighter.
    fn tick(&mut self, fighter: Fighter, dice: &mut impl Dice) {
        for status in [Status::Poison, Status::Burn, Status::Regen] {
            let body = self.body(fighter);
            let value = body.get(status);
            if value > 0 && body.hp > 0 && !self.is_over() {
                let mut tick = self.by(fighter, Cause::Status(status), dice);
                if status.is_harmful() { tick.wound(fighter, value, 0) } else { tick.heal(fighter, value) }
            }
        }
    }

    /// Starts the second phase if it is due. A two-turn move that has begun is finished first.
    fn turn_to_its_second_phase(&mut self, place: usize, dice: &mut impl Dice) {
        let foe = self.foe_mut(place);
        let Some(second) = foe.coming_phase() else { return };
        if foe.is_standing() && foe.intent.then.is_empty() && foe.body.hp <= foe.phase_hp() {
            foe.is_in_second_phase = true;
            foe.intent = Intent::NONE;
            let power = foe.power;
            let mut resolver = self.by(Fighter::Foe(place), Cause::SecondPhase, dice);
            resolver.note(Fighter::Foe(place), Change::Transformed);
            resolver.resolve(&second.does, power);
        }
    }

    fn announce(&mut self, place: usize, dice: &mut impl Dice) {
        let foe = self.foe(place);
        let last = foe.intent;
        if !foe.is_standing() {
            return;
        }
        if !last.then.is_empty() {
            self.foe_mut(place).intent = Intent { does: last.then, then: &[], ..last };
            return;
        }
        let others = || foe.moves().iter().enumerate().filter(|(index, _)| *index != last.place);
        let reacts = |(_, next): &(usize, &Move)| next.condition.is_some_and(|condition| self.holds(condition, place));
        let usual = || others().filter(|(_, next)| next.condition.is_none());
        let drawn = others().find(reacts).or_else(|| usual().nth(dice.below(usual().count().max(1) as u32) as usize));
        if let Some((index, next)) = drawn {
            self.foe_mut(place).intent = Intent { place: index, does: &next.does, then: &next.then };
        }
    }

    /// Reports each enemy that has just fallen, and lets the others and the hero's relics answer.
    pub(super) fn note_the_fallen(&mut self, dice: &mut impl Dice) {
        while let Some(place) = self.foes().iter().position(|foe| !foe.is_standing() && !foe.has_fallen) {
            self.foe_mut(place).has_fallen = true;
            self.by(Fighter::Foe(place), Cause::Move, dice).note(Fighter::Foe(place), Change::Fell);
            if !self.is_over() {
                self.cue_everybody(|cue| cue == Cue::Fall, dice);
            }
        }
    }

    pub(super) fn cue_everybody(&mut self, is_cued: impl Fn(Cue) -> bool + Copy, dice: &mut impl Dice) {
        self.cue_your_gifts(is_cued, dice);
        for place in 0..self.foes().len() {
            if !self.is_over() {
                self.cue_its_traits(place, is_cued, dice);
            }
        }
    }

    pub(super) fn cue_your_gifts(&mut self, is_cued: impl Fn(Cue) -> bool, dice: &mut impl Dice) {
        let class = self.hero.class;
        if is_cued(class.gift.on) {
            self.by(Fighter::Hero, Cause::Class, dice).resolve(&class.gift.does, BASE_POWER);
        }
        for relic in self.hero.relics() {
            if let Some(gift) = &relic.gift
                && is_cued(gift.on)
            {
                self.by(Fighter::Hero, Cause::Relic(relic), dice).resolve(&gift.does, BASE_POWER);
            }
        }
    }

    fn cue_its_traits(&mut self, place: usize, is_cued: impl Fn(Cue) -> bool, dice: &mut impl Dice) {
        let foe = self.foe(place);
        let power = foe.power;
        for trigger in foe.traits().filter(|trigger| is_cued(trigger.on)) {
            self.by(Fighter::Foe(place), Cause::Trait, dice).resolve(&trigger.does, power);
        }
    }
}

/// Tests for the cues that the start of a turn gives.
fn turn_cues(turn: u32) -> impl Fn(Cue) -> bool {
    move |cue| match cue {
        Cue::Turn => true,
        Cue::Every(turns) => turn.is_multiple_of(turns),
        _ => false,
    }
}
