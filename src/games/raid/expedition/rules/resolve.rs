//! What each effect does.

use super::{
    body::{Body, EXPOSED_BONUS, Side, WEAK_CUT},
    events::{Cause, Change, Dice, FightEvent},
    fight::Fight,
    hero::Hero,
};
use crate::games::raid::expedition::content::{Condition, Effect, Power, Quantity, Skill, Status, Verb};

impl Fight {
    pub fn holds(&self, condition: Condition) -> bool {
        let (you, it) = (&self.hero.body, &self.foe.body);
        match condition {
            Condition::YouHave(status) => you.has(status),
            Condition::ItHas(status) => it.has(status),
            Condition::YouAreUnder(percent) => you.is_under(percent),
            Condition::ItIsUnder(percent) => it.is_under(percent),
            Condition::ItAttacks => self.foe.intent.is_an_attack(),
            Condition::ItRests => !self.foe.intent.is_an_attack(),
            Condition::ItLostUnder(hp) => self.foe.lost_lately < hp,
            Condition::MpOver(mp) => self.hero.mp > mp,
            Condition::AfterBlow => self.last_skill.is_some_and(Skill::is_a_blow),
            Condition::AfterSpell => self.last_skill.is_some_and(Skill::is_a_spell),
            Condition::Turn(turn) => self.turn == turn,
        }
    }

    /// The damage of a hit after the current statuses, but before any shield.
    pub fn hit_damage(&self, owner: Side, verb: Verb, value: i32) -> i32 {
        let (striker, target) = (self.body(owner), self.body(owner.other()));
        let is_physical = verb == Verb::Physical;
        let bonus = if is_physical { Status::Might } else { Status::Focus };
        let mut damage = value + striker[bonus];
        if striker.has(Status::Weak) {
            damage = damage * (100 - WEAK_CUT) / 100;
        }
        if target.has(Status::Exposed) {
            damage = damage * (100 + EXPOSED_BONUS) / 100;
        }
        if is_physical {
            damage -= target[Status::Armour];
        }
        damage.max(0)
    }
}

/// Applies the effects of one skill, move or trigger.
pub struct Resolver<'a, F> {
    fight: &'a mut Fight,
    owner: Side,
    cause: Cause,
    dice: &'a mut F,
    dealt: i32,
    has_acted: bool,
}

impl<'a, F: Dice> Resolver<'a, F> {
    pub fn new(fight: &'a mut Fight, owner: Side, cause: Cause, dice: &'a mut F) -> Self {
        Self { fight, owner, cause, dice, dealt: 0, has_acted: false }
    }

    pub fn resolve(&mut self, effects: &[Effect], power: Power) {
        for parts in effects.chunk_by(Effect::is_joined_by) {
            for _ in 0..parts[0].times {
                if self.fight.is_lost() || self.fight.body(self.owner).hp == 0 {
                    return;
                }
                let values = parts.iter().filter_map(|part| self.roll(part, power));
                if let Some(value) = values.reduce(|sum, value| sum + value) {
                    self.apply(parts[0].verb, value);
                }
            }
        }
    }

    /// Like `resolve`, but reports `Change::Waited` if nothing happened, so that the log still shows the move.
    pub fn resolve_or_wait(&mut self, effects: &[Effect], power: Power) {
        self.resolve(effects, power);
        if !self.has_acted {
            self.note(self.owner, Change::Waited);
        }
    }

    pub fn note(&mut self, side: Side, change: Change) {
        self.has_acted = true;
        self.dice.note(FightEvent { cause: self.cause, side, change });
    }

    pub fn heal(&mut self, hp: i32) {
        let healed = self.body(self.owner).add_hp(hp);
        self.note_some(self.owner, healed, Change::Healed);
    }

    /// Removes HP, ignoring any shield. `shielded` is only reported.
    pub fn wound(&mut self, side: Side, hp: i32, shielded: i32) {
        let lost = -self.body(side).add_hp(-hp);
        if side == Side::Foe {
            self.fight.foe.lost_lately += lost;
        }
        if side != self.owner {
            self.dealt += lost;
        }
        self.note_some(side, lost + shielded, |_| Change::Hurt { lost, shielded });
    }

    fn body(&mut self, side: Side) -> &mut Body {
        match side {
            Side::Hero => &mut self.fight.hero.body,
            Side::Foe => &mut self.fight.foe.body,
        }
    }

    fn note_some(&mut self, side: Side, value: i32, change: impl FnOnce(i32) -> Change) {
        if value != 0 {
            self.note(side, change(value));
        }
    }

    /// Rolls the effect's amount, or returns `None` if its condition does not hold.
    fn roll(&mut self, effect: &Effect, power: Power) -> Option<i32> {
        if effect.condition.is_some_and(|condition| !self.fight.holds(condition)) {
            return None;
        }
        let (least, most) = effect.range(power);
        let rolled = if most > least { least + self.dice.below((most - least + 1) as u32) as i32 } else { least };
        let Fight { hero, foe, .. } = &*self.fight;
        let whole = match effect.of {
            None => return Some(rolled),
            Some(Quantity::Your(status)) => hero.body[status],
            Some(Quantity::Its(status)) => foe.body[status],
            Some(Quantity::Mp) => hero.mp,
            Some(Quantity::MaxMp) => hero.max_mp,
            Some(Quantity::LostHp) => hero.body.lost_hp(),
            Some(Quantity::Gold) => hero.gold,
            Some(Quantity::Dealt) => self.dealt,
        };
        Some(whole * rolled / 100)
    }

    fn apply(&mut self, verb: Verb, value: i32) {
        let (owner, other) = (self.owner, self.owner.other());
        match verb {
            Verb::Physical | Verb::Magic => self.hit(verb, value),
            Verb::Damage => self.damage(other, value),
            Verb::Bleed => self.wound(owner, value.min(self.fight.body(owner).hp - 1), 0),
            Verb::Heal => self.heal(value),
            Verb::Gain(status) => self.add(owner, status, value),
            Verb::Inflict(status) => self.add(other, status, value),
            Verb::Shed(status) => self.end(owner, &[status]),
            Verb::Strip(status) => self.end(other, &[status]),
            Verb::Cleanse => self.end(owner, &Status::AILMENTS),
            Verb::Dispel => self.end(other, &Status::BOONS),
            Verb::Hasten => {
                if self.fight.hasten(value) {
                    self.note(Side::Hero, Change::Hastened(value));
                }
            }
            Verb::Mp => self.change_the_hero(Hero::add_mp, value, Change::Mp),
            Verb::Gold => self.change_the_hero(Hero::add_gold, value, Change::Gold),
            Verb::MaxHp => self.change_the_hero(Hero::add_max_hp, value, Change::MaxHp),
            Verb::MaxMp => self.change_the_hero(Hero::add_max_mp, value, Change::MaxMp),
        }
    }

    fn change_the_hero(&mut self, add: fn(&mut Hero, i32) -> i32, value: i32, change: fn(i32) -> Change) {
        let added = add(&mut self.fight.hero, value);
        self.note_some(Side::Hero, added, change);
    }

    fn hit(&mut self, verb: Verb, value: i32) {
        let target = self.owner.other();
        let is_physical = verb == Verb::Physical;
        let body = self.fight.body(target);
        let barrier = if is_physical { Status::Shell } else { Status::Ward };
        if body.hp == 0 {
            return;
        }
        if let Some(status) = [barrier, Status::Dodge].into_iter().find(|status| body.has(*status)) {
            if status == Status::Dodge {
                self.body(target).add(Status::Dodge, -1);
            }
            return self.note(target, Change::Foiled(status));
        }
        match self.fight.hit_damage(self.owner, verb, value) {
            0 => self.note(target, Change::Hurt { lost: 0, shielded: 0 }),
            damage => self.damage(target, damage),
        }
        let thorns = self.fight.body(target)[Status::Thorns];
        if is_physical && thorns > 0 && !self.fight.is_over() {
            Resolver::new(self.fight, target, Cause::Status(Status::Thorns), self.dice).damage(self.owner, thorns);
        }
    }

    fn damage(&mut self, side: Side, damage: i32) {
        if self.fight.body(side).hp > 0 {
            let shielded = -self.body(side).add(Status::Shield, -damage);
            self.wound(side, damage - shielded, shielded);
        }
    }

    fn add(&mut self, side: Side, status: Status, value: i32) {
        let body = self.body(side);
        match status {
            _ if body.hp == 0 => {}
            Status::Stun if body.has(Status::Alert) => self.note(side, Change::Foiled(Status::Alert)),
            Status::Stun if body.has(Status::Stun) => {}
            _ => {
                let added = body.add(status, value);
                self.note_some(side, added, |added| Change::Status(status, added));
            }
        }
    }

    fn end(&mut self, side: Side, statuses: &[Status]) {
        for status in statuses {
            self.add(side, *status, -self.fight.body(side)[*status]);
        }
    }
}
