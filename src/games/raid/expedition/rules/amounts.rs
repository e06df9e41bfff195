//! How large an effect is, and whether its condition holds, in the present state of a fight.

use super::{
    body::{EXPOSED_BONUS, Fighter, WEAK_CUT},
    fight::Fight,
};
use crate::games::raid::expedition::content::{Condition, Quantity, Skill, Status, Twist, Verb};

impl Fight {
    /// `place` names the enemy that the condition calls "it".
    pub fn holds(&self, condition: Condition, place: usize) -> bool {
        let foe = self.foe(place);
        match condition {
            Condition::YouHave(status) => self.hero.body.has(status),
            Condition::ItHas(status) => foe.body.has(status),
            Condition::YouAreUnder(percent) => self.hero.body.is_under(percent),
            Condition::ItIsUnder(percent) => foe.body.is_under(percent),
            Condition::ItAttacks => foe.intent.is_an_attack(),
            Condition::ItRests => !foe.intent.is_an_attack(),
            Condition::ItLostUnder(hp) => foe.lost_lately < hp,
            Condition::MpOver(mp) => self.hero.mp > mp,
            Condition::AfterBlow => self.last_skill.is_some_and(Skill::is_a_blow),
            Condition::AfterSpell => self.last_skill.is_some_and(Skill::is_a_spell),
            Condition::Turn(turn) => self.turn == turn,
            Condition::Alone => self.standing().all(|other| other == place),
            Condition::OneFell => self.standing().count() < self.foes().len(),
        }
    }

    /// `dealt` is the damage of the earlier effects of the same skill or move.
    pub(super) fn quantity(&self, quantity: Quantity, place: usize, dealt: i32) -> i32 {
        match quantity {
            Quantity::Your(status) => self.hero.body.get(status),
            Quantity::Its(status) => self.foe(place).body.get(status),
            Quantity::Mp => self.hero.mp,
            Quantity::MaxMp => self.hero.max_mp,
            Quantity::LostHp => self.hero.body.lost_hp(),
            Quantity::Gold => self.hero.gold,
            Quantity::Dealt => dealt,
        }
    }

    /// The damage of a hit after the current statuses, but before any shield.
    pub fn hit_damage(&self, striker: Fighter, target: Fighter, verb: Verb, value: i32) -> i32 {
        let is_the_heros = striker == Fighter::Hero;
        let (striker, target) = (self.body(striker), self.body(target));
        let is_physical = verb == Verb::Physical;
        let mut damage = value;
        if is_the_heros && self.hero.has(Twist::SharedBonus) {
            damage += striker.get(Status::Might) + striker.get(Status::Focus);
        } else {
            damage += striker.get(if is_physical { Status::Might } else { Status::Focus });
        }
        if striker.has(Status::Weak) {
            damage = damage * (100 - WEAK_CUT) / 100;
        }
        if target.has(Status::Exposed) {
            damage = damage * (100 + EXPOSED_BONUS) / 100;
        }
        if is_the_heros && self.hero.has(Twist::SoftHits) {
            damage = damage * (100 - Twist::SOFT_HITS_CUT) / 100;
        }
        if !is_the_heros && self.hero.has(Twist::Fragile) {
            damage = damage * (100 + Twist::FRAGILE_BONUS) / 100;
        }
        if is_physical {
            damage -= target.get(Status::Armour);
        }
        damage.max(0)
    }

    /// How much of a status a fighter gets from an effect of this size.
    pub(super) fn status_gain(&self, subject: Fighter, status: Status, value: i32) -> i32 {
        match (subject, status) {
            (Fighter::Hero, Status::Shield) if self.hero.has(Twist::HalfShields) => value / 2,
            (Fighter::Hero, Status::Poison | Status::Burn) if self.hero.has(Twist::WorseAilments) => value * 2,
            _ => value,
        }
    }
}
