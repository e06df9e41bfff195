//! What the hero can do in a turn: use a skill, or drink a potion.

use super::{
    body::Fighter,
    events::{Cause, Change, Dice},
    fight::{Fight, SPENT},
    hero::HonedSkill,
};
use crate::games::raid::expedition::content::{BASE_POWER, Cue, Effect, Potion, Twist};

/// A skill or a potion, with its slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Skill(usize, HonedSkill),
    Potion(usize, &'static Potion),
}

/// The place of the enemy to aim at. `None` is the first enemy that stands.
pub type Aim = Option<usize>;

impl Play {
    pub fn effects(self) -> &'static [Effect] {
        match self {
            Self::Skill(_, honed) => &honed.skill.does,
            Self::Potion(_, potion) => &potion.does,
        }
    }

    /// Whether the play sets off the triggers that have this cue.
    fn gives(self, cue: Cue) -> bool {
        match (self, cue) {
            (Self::Skill(_, honed), Cue::Blow) => honed.skill.is_a_blow(),
            (Self::Skill(_, honed), Cue::Spell) => honed.skill.is_a_spell(),
            (Self::Skill(_, honed), Cue::Quick) => honed.skill.quick,
            (Self::Potion(..), Cue::Potion) => true,
            _ => false,
        }
    }

    /// Whether the turn stays with the hero.
    pub fn is_quick(self) -> bool {
        match self {
            Self::Skill(_, honed) => honed.skill.quick,
            Self::Potion(..) => true,
        }
    }
}

impl Fight {
    /// The hero's skills, and then the potions that the fight began with. Some may be closed.
    pub fn plays(&self) -> impl Iterator<Item = Play> {
        let skills = self.hero.skills().enumerate().map(|(slot, honed)| Play::Skill(slot, honed));
        let potions = self.potions.iter().enumerate();
        skills.chain(potions.filter_map(|(slot, potion)| Some(Play::Potion(slot, (*potion)?))))
    }

    /// Whether it matters which enemy the hero aims at, for the play itself or for what it sets off.
    pub fn needs_a_target(&self, play: Play) -> bool {
        if self.standing().count() < 2 {
            return false;
        }
        let gifts = self.hero.relics().filter_map(|relic| relic.gift.as_ref()).chain([&self.hero.class.gift]);
        let of_gifts = gifts.filter(|gift| play.gives(gift.on)).flat_map(|gift| &gift.does);
        let of_a_follow_up = self.follow_up(play).into_iter().flat_map(|first| &first.skill.does);
        play.effects().iter().chain(of_gifts).chain(of_a_follow_up).any(Effect::is_aimed)
    }

    /// The skill that follows a play for free.
    fn follow_up(&self, play: Play) -> Option<HonedSkill> {
        let is_another_last_skill = matches!(play, Play::Skill(1.., _)) && !play.is_quick();
        if is_another_last_skill && self.hero.has(Twist::FollowUp) { self.hero.skill(0) } else { None }
    }

    /// Plays on to the next decision. The skill or potion must be ready.
    pub fn play(&mut self, play: Play, aim: Aim, dice: &mut impl Dice) {
        self.aim = self.target(aim);
        match play {
            Play::Skill(slot, honed) => self.use_skill(slot, honed, dice),
            Play::Potion(slot, potion) => self.drink(slot, potion, dice),
        }
        self.cue_everybody(|cue| play.gives(cue), dice);
        self.execute_the_weak(dice);
        self.note_the_fallen(dice);
        if !play.is_quick() {
            self.end_your_turn(dice);
        }
        if self.is_over() {
            self.cue_your_gifts(|cue| cue == Cue::Victory, dice);
        }
    }

    fn use_skill(&mut self, slot: usize, honed: HonedSkill, dice: &mut impl Dice) {
        let skill = honed.skill;
        let hp_price = self.hero.hp_price(skill);
        self.hero.add_mp(self.hero.mp_change(skill));
        let mut resolver = self.by(Fighter::Hero, Cause::Skill(honed), dice);
        resolver.note(Fighter::Hero, Change::Used);
        resolver.wound(Fighter::Hero, hp_price, 0);
        self.resolve_skill(honed, dice);
        if skill.is_a_spell() && !self.has_cast_a_spell {
            self.has_cast_a_spell = true;
            if self.hero.has(Twist::Echo) {
                self.resolve_skill_again(honed, dice);
            }
        }
        if let Some(first) = self.follow_up(Play::Skill(slot, honed)) {
            self.resolve_skill_again(first, dice);
        }
        self.waits[slot] = if skill.once { SPENT } else { self.hero.wait_of(skill) + 1 };
        self.used_this_turn[slot] = true;
        self.last_skill = Some(skill);
    }

    fn resolve_skill(&mut self, honed: HonedSkill, dice: &mut impl Dice) {
        let mut resolver = self.by(Fighter::Hero, Cause::Skill(honed), dice);
        resolver.resolve(&honed.skill.does, honed.power());
        let dealt = resolver.dealt();
        if self.hero.has(Twist::HitsHeal) && !self.is_lost() {
            self.by(Fighter::Hero, Cause::Twist, dice).heal(Fighter::Hero, (dealt * Twist::HITS_HEAL + 50) / 100);
        }
    }

    /// A skill that comes free after another goes to the next enemy if its target has fallen.
    fn resolve_skill_again(&mut self, honed: HonedSkill, dice: &mut impl Dice) {
        self.aim = self.target(Some(self.aim));
        self.resolve_skill(honed, dice);
    }

    fn drink(&mut self, slot: usize, potion: &'static Potion, dice: &mut impl Dice) {
        self.hero.potions[slot] = None;
        let mut resolver = self.by(Fighter::Hero, Cause::Potion(potion), dice);
        resolver.note(Fighter::Hero, Change::Used);
        resolver.resolve(&potion.does, BASE_POWER);
    }

    fn execute_the_weak(&mut self, dice: &mut impl Dice) {
        if !self.hero.has(Twist::Execute) || self.is_lost() {
            return;
        }
        for place in 0..self.foes().len() {
            let body = self.foe(place).body;
            if body.is_under(Twist::EXECUTE_UNDER) {
                self.by(Fighter::Hero, Cause::Twist, dice).wound(Fighter::Foe(place), body.hp, 0);
            }
        }
    }
}
