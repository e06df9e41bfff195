//! What each effect does.

use super::{
    body::{Body, Fighter},
    events::{Cause, Change, Dice, FightEvent},
    fight::{Fight, MOST_FOES},
    hero::Hero,
};
use crate::games::raid::expedition::content::{Condition, Effect, Power, Reach, Status, Twist, Verb};

/// Applies the effects of one skill, potion, move or trigger.
pub struct Resolver<'a, F> {
    fight: &'a mut Fight,
    actor: Fighter,
    cause: Cause,
    dice: &'a mut F,
    /// The place of the enemy that the current effect is applied with.
    place: usize,
    dealt: i32,
    has_acted: bool,
}

impl Fight {
    pub fn by<'a, F: Dice>(&'a mut self, actor: Fighter, cause: Cause, dice: &'a mut F) -> Resolver<'a, F> {
        let place = match actor {
            Fighter::Hero => self.aim,
            Fighter::Foe(place) => place,
        };
        Resolver { fight: self, actor, cause, dice, place, dealt: 0, has_acted: false }
    }
}

impl<F: Dice> Resolver<'_, F> {
    pub fn resolve(&mut self, effects: &[Effect], power: Power) {
        let own_place = self.place;
        for parts in effects.chunk_by(Effect::is_joined_by) {
            let reach = self.reach_of(&parts[0]);
            for _ in 0..parts[0].times {
                if reach == Reach::One {
                    self.resolve_joined(parts, power);
                    continue;
                }
                for place in self.places(reach, parts[0].verb) {
                    self.place = place;
                    self.resolve_joined(parts, power);
                }
                self.place = own_place;
            }
        }
    }

    /// Like `resolve`, but reports `Change::Waited` if nothing happened, so that the log still shows the move.
    pub fn resolve_or_wait(&mut self, effects: &[Effect], power: Power) {
        self.resolve(effects, power);
        if !self.has_acted {
            self.note(self.actor, Change::Waited);
        }
    }

    /// The HP that the effects so far have taken from the other side.
    pub fn dealt(&self) -> i32 {
        self.dealt
    }

    pub fn note(&mut self, subject: Fighter, change: Change) {
        self.has_acted = true;
        self.dice.note(FightEvent { actor: self.actor, cause: self.cause, subject, change });
    }

    pub fn heal(&mut self, subject: Fighter, hp: i32) {
        let healed = self.body(subject).add_hp(hp);
        self.note_some(subject, healed, Change::Healed);
    }

    /// Removes HP, ignoring any shield. `shielded` is only reported.
    pub fn wound(&mut self, subject: Fighter, hp: i32, shielded: i32) {
        let lost = -self.body(subject).add_hp(-hp);
        if (subject == Fighter::Hero) != (self.actor == Fighter::Hero) {
            self.dealt += lost;
        }
        self.note_some(subject, lost + shielded, |_| Change::Hurt { lost, shielded });
        match subject {
            Fighter::Foe(place) => self.fight.foe_mut(place).lost_lately += lost,
            Fighter::Hero if self.fight.is_lost() => {
                let hp = self.fight.hero.rise();
                self.note_some(subject, hp, Change::Rose);
            }
            Fighter::Hero => {}
        }
    }

    fn reach_of(&self, effect: &Effect) -> Reach {
        let sweeps = matches!(self.cause, Cause::Skill(_)) && self.fight.hero.has(Twist::Sweep);
        if sweeps && effect.is_hostile() && effect.reach == Reach::One { Reach::All } else { effect.reach }
    }

    /// The places that an effect reaches. Only raising reaches the fallen.
    fn places(&self, reach: Reach, verb: Verb) -> impl Iterator<Item = usize> + use<F> {
        let foes = self.fight.foes();
        let share = |place: &usize| 1000 * foes[*place].body.hp / foes[*place].body.max_hp;
        let is_reached = |place: usize| match reach {
            Reach::One => place == self.place,
            Reach::All => true,
            Reach::Others => place != self.place,
            Reach::Weakest => self.fight.standing().min_by_key(share) == Some(place),
        };
        let is_fit = |place: usize| foes.get(place).is_some_and(|foe| foe.is_standing() != (verb == Verb::Raise));
        let reached: [bool; MOST_FOES] = std::array::from_fn(|place| is_fit(place) && is_reached(place));
        (0..MOST_FOES).filter(move |place| reached[*place])
    }

    fn resolve_joined(&mut self, parts: &[Effect], power: Power) {
        if self.fight.is_lost() || self.fight.body(self.actor).hp == 0 {
            return;
        }
        let values = parts.iter().filter_map(|part| self.roll(part, power));
        if let Some(value) = values.reduce(|sum, value| sum + value) {
            self.apply(parts[0].verb, value);
        }
    }

    fn body(&mut self, fighter: Fighter) -> &mut Body {
        self.fight.body_mut(fighter)
    }

    fn note_some(&mut self, subject: Fighter, value: i32, change: impl FnOnce(i32) -> Change) {
        if value != 0 {
            self.note(subject, change(value));
        }
    }

    /// Rolls the effect's amount, or returns `None` if its condition does not hold.
    fn roll(&mut self, effect: &Effect, power: Power) -> Option<i32> {
        if let Some(condition) = effect.condition
            && !self.fight.holds(condition, self.place)
        {
            if self.cause == Cause::Move && matches!(condition, Condition::ItLostUnder(_)) {
                self.note(self.actor, Change::Interrupted);
            }
            return None;
        }
        let (least, most) = effect.range(power);
        let rolled = if most > least { least + self.dice.below((most - least + 1) as u32) as i32 } else { least };
        Some(match effect.of {
            Some(quantity) => self.fight.quantity(quantity, self.place, self.dealt) * rolled / 100,
            None => rolled,
        })
    }

    fn apply(&mut self, verb: Verb, value: i32) {
        let foe = Fighter::Foe(self.place);
        let (owner, other) = if self.actor == Fighter::Hero { (Fighter::Hero, foe) } else { (foe, Fighter::Hero) };
        match verb {
            Verb::Physical | Verb::Magic => self.hit(other, verb, value),
            Verb::Damage => self.damage(other, value),
            Verb::Bleed => self.wound(owner, value.min(self.fight.body(owner).hp - 1), 0),
            Verb::Heal => self.heal(owner, value),
            Verb::Gain(status) => self.add(owner, status, self.fight.status_gain(owner, status, value)),
            Verb::Inflict(status) => self.add(other, status, self.fight.status_gain(other, status, value)),
            Verb::Shed(status) => self.end(owner, &[status]),
            Verb::Strip(status) => self.end(other, &[status]),
            Verb::Cleanse => self.end(owner, &Status::AILMENTS),
            Verb::Dispel => self.end(other, &Status::BOONS),
            Verb::Raise => {
                let hp = self.fight.foe_mut(self.place).rise(value);
                self.note(foe, Change::Rose(hp));
            }
            Verb::Hasten => {
                if self.fight.hasten(value) {
                    self.note(Fighter::Hero, Change::Hastened(value));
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
        self.note_some(Fighter::Hero, added, change);
    }

    fn hit(&mut self, target: Fighter, verb: Verb, value: i32) {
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
        match self.fight.hit_damage(self.actor, target, verb, value) {
            0 => self.note(target, Change::Hurt { lost: 0, shielded: 0 }),
            damage => self.damage(target, damage),
        }
        let body = self.fight.body(target);
        let thorns = body.get(Status::Thorns);
        if is_physical && thorns > 0 && body.hp > 0 {
            self.fight.by(target, Cause::Status(Status::Thorns), self.dice).damage(self.actor, thorns);
        }
    }

    fn damage(&mut self, subject: Fighter, damage: i32) {
        if self.fight.body(subject).hp == 0 {
            return;
        }
        let mut shielded = -self.body(subject).add(Status::Shield, -damage);
        if subject == Fighter::Hero && self.fight.hero.has(Twist::MpShield) {
            let paid_for = ((damage - shielded) / 2).min(self.fight.hero.mp / Twist::MP_A_DAMAGE);
            self.change_the_hero(Hero::add_mp, -paid_for * Twist::MP_A_DAMAGE, Change::Mp);
            shielded += paid_for;
        }
        self.wound(subject, damage - shielded, shielded);
    }

    fn add(&mut self, subject: Fighter, status: Status, value: i32) {
        let body = self.body(subject);
        match status {
            _ if body.hp == 0 => {}
            Status::Stun if body.has(Status::Alert) => self.note(subject, Change::Foiled(Status::Alert)),
            Status::Stun if body.has(Status::Stun) => {}
            _ => {
                let added = body.add(status, value);
                self.note_some(subject, added, |added| Change::Status(status, added));
            }
        }
    }

    fn end(&mut self, subject: Fighter, statuses: &[Status]) {
        for status in statuses {
            self.add(subject, *status, -self.fight.body(subject).get(*status));
        }
    }
}
