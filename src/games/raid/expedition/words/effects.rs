//! Describes effects. Skills, relics, moves and consequences have no other description.

use super::{listed, span_of, statuses};
use crate::{
    games::raid::expedition::{
        content::{
            BASE_POWER, Condition, Consequence, Cue, Effect, Move, Power, Prize, Quantity, Status, Trigger, Verb,
        },
        rules::{Fight, HonedSkill, Side},
    },
    ui::{Lang, Look, Text, t},
};

pub const GOLD: Text = t!("Gold {0}", "골드 {0}");
pub const MAX_HP: Text = t!("Max HP {0}", "최대 HP {0}");
pub const MAX_MP: Text = t!("Max MP {0}", "최대 MP {0}");
pub const HASTEN: Text = t!("Skill waits -{0}", "기술 대기 -{0}");
pub const NOTHING: Text = t!("Gathers itself", "힘을 모음");

/// Describes the effects of one side at a given power.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub look: &'a Look,
    pub owner: Side,
    pub power: Power,
    /// If set, hits show the damage that they would do in this fight instead of their base damage.
    pub landing_in: Option<&'a Fight>,
}

impl<'a> Describer<'a> {
    pub fn yours(look: &'a Look) -> Self {
        Self { look, owner: Side::Hero, power: BASE_POWER, landing_in: None }
    }

    pub fn its(power: Power, look: &'a Look) -> Self {
        Self { look, owner: Side::Foe, power, landing_in: None }
    }

    pub fn effects(self, effects: &[Effect]) -> String {
        if effects.is_empty() {
            return self.look.say(NOTHING).into();
        }
        let is_joined = |place: usize| place > 0 && effects[place - 1].is_joined_by(&effects[place]);
        listed(effects.iter().enumerate().map(|(place, effect)| self.effect(effect, is_joined(place))))
    }

    pub fn trigger(self, Trigger { on, does }: &Trigger) -> String {
        let names_its_turn = |effect: &Effect| matches!(effect.condition, Some(Condition::Turn(_)));
        let (cue, turns) = match (*on, self.owner) {
            (Cue::Turn, _) if does.iter().all(names_its_turn) => return self.effects(does),
            (Cue::Start, _) => (t!("As a fight starts", "전투 시작 시"), 0),
            (Cue::Turn, Side::Hero) => (t!("Each turn", "매 턴"), 0),
            (Cue::Turn, Side::Foe) => (t!("Before each move", "행동하기 전마다"), 0),
            (Cue::Every(turns), _) => (t!("Every {0} turns", "{0}턴마다"), turns),
            (Cue::Blow, Side::Foe) => (t!("Answers your blow", "내 타격에 응수"), 0),
            (Cue::Spell, Side::Foe) => (t!("Answers your spell", "내 주문에 응수"), 0),
            (Cue::Blow, _) => (t!("After your blow", "내 타격 뒤"), 0),
            (Cue::Spell, _) => (t!("After your spell", "내 주문 뒤"), 0),
            (Cue::Quick, _) => (t!("After your quick skill", "내 즉시 기술 뒤"), 0),
            (Cue::Hurt, _) => (t!("When a move hurts you", "적의 행동에 다치면"), 0),
            (Cue::Victory, _) => (t!("After each win", "이길 때마다"), 0),
        };
        format!("{}: {}", self.look.fill(cue, &[&turns]), self.effects(does))
    }

    pub fn enemy_move(self, Move { condition, does, then }: &Move) -> String {
        let mut words = self.effects(does);
        if !then.is_empty() {
            words = self.look.fill(t!("{0}; next turn {1}", "{0}. 다음 턴에 {1}"), &[&words, &self.effects(then)]);
        }
        match condition {
            Some(condition) => {
                self.look.fill(t!("Reacts {0}: {1}", "{0} 반응: {1}"), &[&self.condition(*condition), &words])
            }
            None => words,
        }
    }

    fn effect(self, effect: &Effect, is_joined: bool) -> String {
        let words = if is_joined {
            format!("+{}", Self { landing_in: None, ..self }.amount(effect))
        } else {
            self.verb(effect, &self.amount(effect))
        };
        match effect.condition {
            Some(condition) if self.look.lang == Lang::Ko => format!("{} {words}", self.condition(condition)),
            Some(condition) => format!("{words} {}", self.condition(condition)),
            None => words,
        }
    }

    fn verb(self, effect: &Effect, amount: &str) -> String {
        let look = self.look;
        let owner = self.owner;
        let signed = if amount.starts_with('-') { amount.into() } else { format!("+{amount}") };
        let of_a_side = |side: Side, yours: Text, its: Text| if side == Side::Hero { yours } else { its };
        let status_on = |side: Side, status: Status| {
            // The target is named only if it is unusual: a boon normally goes to the owner, and an ailment to the other
            // side.
            let name = statuses::name(status, look);
            let is_usual = (side == owner) != status.is_harmful();
            let named =
                of_a_side(side, t!("You get {0} {1}", "나에게 {0} {1}"), t!("It gets {0} {1}", "적에게 {0} {1}"));
            if is_usual { format!("{name} {amount}") } else { look.fill(named, &[&name, &amount]) }
        };
        let ends = |side: Side, what: &str| {
            look.fill(of_a_side(side, t!("Ends your {0}", "내 {0} 제거"), t!("Ends its {0}", "적 {0} 제거")), &[&what])
        };
        match effect.verb {
            Verb::Physical => look.fill(t!("Physical {0}", "물리 {0}"), &[&amount]),
            Verb::Magic => look.fill(t!("Magic {0}", "마법 {0}"), &[&amount]),
            Verb::Damage => look.fill(t!("Damage {0}", "피해 {0}"), &[&amount]),
            Verb::Heal => look.fill(t!("Heal {0}", "회복 {0}"), &[&amount]),
            Verb::Bleed => look
                .fill(of_a_side(owner, t!("Your HP -{0}", "내 HP -{0}"), t!("Its HP -{0}", "적 HP -{0}")), &[&amount]),
            Verb::Gain(status) => status_on(owner, status),
            Verb::Inflict(status) => status_on(owner.other(), status),
            Verb::Shed(status) => ends(owner, statuses::name(status, look)),
            Verb::Strip(status) => ends(owner.other(), statuses::name(status, look)),
            Verb::Cleanse => ends(owner, look.say(t!("ailments", "상태 이상"))),
            Verb::Dispel => ends(owner.other(), look.say(t!("boons", "강화"))),
            Verb::Mp if (effect.of, effect.range(self.power).0) == (Some(Quantity::Mp), -100) => {
                look.say(t!("MP falls to 0", "MP 전부 소모")).into()
            }
            Verb::Mp if owner == Side::Foe => look.fill(t!("Your MP {0}", "내 MP {0}"), &[&signed]),
            Verb::Mp if effect.of.is_some() => look.fill(t!("Regain {0}", "{0} 회복"), &[&amount]),
            Verb::Mp => format!("MP {signed}"),
            Verb::Hasten => look.fill(HASTEN, &[&amount]),
            Verb::Gold => look.fill(GOLD, &[&signed]),
            Verb::MaxHp => look.fill(MAX_HP, &[&signed]),
            Verb::MaxMp => look.fill(MAX_MP, &[&signed]),
        }
    }

    fn amount(self, effect: &Effect) -> String {
        let look = self.look;
        let (least, most) = effect.range(self.power);
        let landed = |value: i32| match self.landing_in {
            Some(fight) if effect.is_a_hit() => fight.hit_damage(self.owner, effect.verb, value),
            _ => value,
        };
        let amount = match effect.of {
            None => span_of((landed(least), landed(most)), look),
            Some(whole) => look.fill(t!("{0}% of {1}", "({1}의 {0}%)"), &[&least, &self.quantity(whole)]),
        };
        if effect.times > 1 { format!("{amount} x{}", effect.times) } else { amount }
    }

    fn quantity(self, quantity: Quantity) -> String {
        let look = self.look;
        let yours = match quantity {
            Quantity::Its(status) => return look.fill(t!("its {0}", "적 {0}"), &[&statuses::name(status, look)]),
            Quantity::Dealt => return look.say(t!("the damage", "준 피해")).into(),
            Quantity::Your(status) => statuses::name(status, look),
            Quantity::Mp => "MP",
            Quantity::MaxMp => look.say(t!("max MP", "최대 MP")),
            Quantity::LostHp => look.say(t!("lost HP", "잃은 HP")),
            Quantity::Gold => look.say(t!("gold", "골드")),
        };
        if self.owner == Side::Hero { yours.into() } else { look.fill(t!("your {0}", "내 {0}"), &[&yours]) }
    }

    fn condition(self, condition: Condition) -> String {
        let look = self.look;
        let (text, value) = match condition {
            Condition::YouHave(status) => {
                return look.fill(t!("if you have {0}", "내가 {0} 상태면"), &[&statuses::name(status, look)]);
            }
            Condition::ItHas(status) => {
                return look.fill(t!("if it has {0}", "적이 {0} 상태면"), &[&statuses::name(status, look)]);
            }
            Condition::YouAreUnder(percent) => (t!("if you are under {0}% HP", "내 HP가 {0}% 미만이면"), percent),
            Condition::ItIsUnder(percent) => (t!("if it is under {0}%", "적 HP {0}% 미만이면"), percent),
            Condition::ItAttacks => (t!("if it attacks", "적이 공격하면"), 0),
            Condition::ItRests => (t!("unless it attacks", "적이 공격 안 하면"), 0),
            Condition::ItLostUnder(hp) => {
                (t!("unless it loses {0} HP this turn", "적이 이번 턴에 HP를 {0} 이상 잃지 않으면"), hp)
            }
            Condition::MpOver(mp) => (t!("if you have over {0} MP", "내 MP가 {0} 초과면"), mp),
            Condition::AfterBlow => (t!("after your blow", "내 타격 뒤"), 0),
            Condition::AfterSpell => (t!("after your spell", "내 주문 뒤"), 0),
            Condition::Turn(turn) => (t!("on turn {0}", "{0}턴째에"), turn as i32),
        };
        look.fill(text, &[&value])
    }
}

pub fn skill(honed: HonedSkill, look: &Look) -> String {
    let effects = Describer { power: honed.power(), ..Describer::yours(look) }.effects(&honed.skill.does);
    if honed.skill.quick { look.fill(t!("Quick: {0}", "즉시: {0}"), &[&effects]) } else { effects }
}

pub fn prize(prize: Prize) -> Text {
    match prize {
        Prize::Skill => t!("pick a skill", "기술 선택"),
        Prize::Relic => t!("pick a relic", "유물 선택"),
        Prize::Hone => t!("hone a skill", "기술 연마"),
        Prize::Elite => t!("fight an elite", "정예와 전투"),
    }
}

pub fn consequence(consequence: &Consequence, look: &Look) -> String {
    let signed = |value: i32| format!("{value:+}");
    let mut parts = Vec::new();
    if consequence.hp != 0 {
        parts.push(format!("HP {:+}", consequence.hp));
    }
    let values = [(MAX_HP, consequence.max_hp), (MAX_MP, consequence.max_mp), (GOLD, consequence.gold)];
    parts.extend(values.into_iter().filter(|(_, by)| *by != 0).map(|(text, by)| look.fill(text, &[&signed(by)])));
    parts.extend(consequence.prize.map(|won| look.say(prize(won)).into()));
    if !consequence.omen.is_empty() {
        parts.push(
            look.fill(t!("next fight: {0}", "다음 전투: {0}"), &[&Describer::yours(look).effects(&consequence.omen)]),
        );
    }
    if parts.is_empty() { look.say(t!("nothing", "아무 일 없음")).into() } else { listed(parts) }
}
