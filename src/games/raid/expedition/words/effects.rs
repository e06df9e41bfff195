//! Describes effects. Skills, relics, moves and consequences have no other description.

use super::{listed, span_of, statuses, twists};
use crate::{
    games::raid::expedition::{
        content::{
            BASE_POWER, Condition, Consequence, Cue, Effect, Move, Power, Prize, Quantity, Reach, Relic, Status,
            Trigger, Verb,
        },
        rules::{Gains, HonedSkill, Landing},
    },
    ui::{Lang, Look, Text, t},
};

pub const GOLD: Text = t!("Gold {0}", "골드 {0}");
const MAX_HP: Text = t!("Max HP {0}", "최대 HP {0}");
const MAX_MP: Text = t!("Max MP {0}", "최대 MP {0}");
const HASTEN: Text = t!("Skill waits -{0}", "기술 대기 -{0}");
const NOTHING: Text = t!("Winds up", "힘을 모음");

// Each of these is said of the hero, of an enemy by the hero's effect, and of an enemy by its own.
const GETS: [Text; 3] = [
    t!("You get {0} {1}", "나에게 {0} {1}"),
    t!("It gets {0} {1}", "적에게 {0} {1}"),
    t!("It gets {0} {1}", "자신에게 {0} {1}"),
];
const ENDS: [Text; 3] =
    [t!("Ends your {0}", "내 {0} 제거"), t!("Ends its {0}", "적 {0} 제거"), t!("Ends its {0}", "자신의 {0} 제거")];
const BLEEDS: [Text; 3] =
    [t!("Your HP -{0}", "내 HP -{0}"), t!("Its HP -{0}", "적 HP -{0}"), t!("Its HP -{0}", "자신의 HP -{0}")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Hero,
    Foe,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Hero { Self::Foe } else { Self::Hero }
    }
}

/// Describes the effects of one side at a given power.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    look: &'a Look,
    owner: Side,
    power: Power,
}

impl<'a> Describer<'a> {
    pub fn yours(look: &'a Look) -> Self {
        Self { look, owner: Side::Hero, power: BASE_POWER }
    }

    pub fn its(power: Power, look: &'a Look) -> Self {
        Self { look, owner: Side::Foe, power }
    }

    pub fn effects(self, effects: &[Effect]) -> String {
        if effects.is_empty() {
            return self.look.say(NOTHING).into();
        }
        let is_joined = |place: usize| place > 0 && effects[place - 1].is_joined_by(&effects[place]);
        listed(effects.iter().enumerate().map(|(place, effect)| self.effect(effect, is_joined(place))))
    }

    /// An enemy's move, with the figures that it will have.
    pub fn next_move(self, landings: &[Landing]) -> String {
        self.landings(landings, t!("{0} unless dealt {1}", "{0}, 피해 {1} 주면 끊김"))
    }

    /// As `next_move`, but damage breaks this move only in the turn in which it is made.
    pub fn move_after_next(self, landings: &[Landing]) -> String {
        self.landings(landings, t!("{0} unless dealt {1} that turn", "{0}, 그때 피해 {1} 주면 끊김"))
    }

    fn landings(self, landings: &[Landing], breakable: Text) -> String {
        if landings.is_empty() {
            return self.look.say(NOTHING).into();
        }
        let one = |Landing { effect, amount, breaks_at }: &Landing| {
            let amount = match amount {
                Some(range) => repeated(span_of(*range, self.look), effect),
                None => self.amount(effect),
            };
            let words = self.reaching(effect, self.verb(effect, &amount));
            match breaks_at {
                Some(..=0) => self.look.say(t!("Interrupted", "공격 끊김")).into(),
                Some(hp) => self.look.fill(breakable, &[&words, hp]),
                None => words,
            }
        };
        listed(landings.iter().map(one))
    }

    /// An omen is read far from any enemy, so it says whom an ailment is for.
    pub fn omen(self, effects: &[Effect]) -> String {
        let one = |effect: &Effect| {
            let words = self.effect(effect, false);
            if matches!(effect.verb, Verb::Inflict(_)) && effect.reach == Reach::One {
                self.look.fill(t!("It gets {0}", "적에게 {0}"), &[&words])
            } else {
                words
            }
        };
        listed(effects.iter().map(one))
    }

    pub fn trigger(self, Trigger { on, does }: &Trigger) -> String {
        let names_its_turn = |effect: &Effect| matches!(effect.condition, Some(Condition::Turn(_)));
        let (cue, turns) = match (*on, self.owner) {
            (Cue::Turn, _) if does.iter().all(names_its_turn) => return self.effects(does),
            (Cue::Start, _) => (t!("As a fight starts", "전투 시작 시"), 0),
            (Cue::Turn, Side::Hero) => (t!("As your turn starts", "내 턴 시작 시"), 0),
            (Cue::End, _) => (t!("As your turn ends", "내 턴 종료 시"), 0),
            (Cue::Potion, _) => (t!("After your potion", "물약을 쓰면"), 0),
            (Cue::Fall, Side::Hero) => (t!("When an enemy of a group falls", "무리의 적이 쓰러지면"), 0),
            (Cue::Fall, Side::Foe) => (t!("When an ally falls", "동료가 쓰러지면"), 0),
            (Cue::Turn, Side::Foe) => (t!("Before each move", "행동하기 전마다"), 0),
            (Cue::Every(turns), _) => (t!("Every {0} turns", "{0}턴마다"), turns),
            (Cue::Blow, Side::Foe) => (t!("Answers your blow", "내 타격에 응수"), 0),
            (Cue::Spell, Side::Foe) => (t!("Answers your spell", "내 주문에 응수"), 0),
            (Cue::Blow, _) => (t!("After your blow", "내 타격 뒤"), 0),
            (Cue::Spell, _) => (t!("After your spell", "내 주문 뒤"), 0),
            (Cue::Quick, _) => (t!("After your quick skill", "내 즉시 기술 뒤"), 0),
            (Cue::Hurt, _) => (t!("When a move hurts you", "적에게 맞아 다치면"), 0),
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
        let amount = self.amount(effect);
        let words = if is_joined { format!("+{amount}") } else { self.verb(effect, &amount) };
        let words = match effect.condition {
            Some(condition) if self.look.lang == Lang::Ko => format!("{} {words}", self.condition(condition)),
            Some(condition) => format!("{words} {}", self.condition(condition)),
            None => words,
        };
        if is_joined { words } else { self.reaching(effect, words) }
    }

    fn reaching(self, effect: &Effect, words: String) -> String {
        let text = match (effect.reach, self.owner) {
            (Reach::One, _) => return words,
            _ if effect.verb == Verb::Raise => return words,
            (Reach::All, Side::Hero) if effect.reads_the_enemy() => t!("for each enemy, {0}", "적마다 {0}"),
            (Reach::All, _) => t!("{0} to all", "모두에게 {0}"),
            (Reach::Others, Side::Hero) => t!("{0} to the others", "나머지에게 {0}"),
            (Reach::Others, Side::Foe) => t!("{0} to allies", "동료에게 {0}"),
            (Reach::Weakest, _) => t!("{0} to the worst hurt", "가장 다친 쪽에 {0}"),
        };
        self.look.fill(text, &[&words])
    }

    fn verb(self, effect: &Effect, amount: &str) -> String {
        let look = self.look;
        let owner = self.owner;
        let signed = if amount.starts_with('-') { amount.into() } else { format!("+{amount}") };
        // Korean calls an enemy "자신" in its own moves, where "적" would seem to mean the hero.
        let of_a_side = |side: Side, [yours, its, its_own]: [Text; 3]| match (side, owner) {
            (Side::Hero, _) => yours,
            (Side::Foe, Side::Hero) => its,
            (Side::Foe, Side::Foe) => its_own,
        };
        let status_on = |side: Side, status: Status| {
            // The target is named only if it is unusual: a boon normally goes to the owner, and an ailment to the other
            // side.
            let name = statuses::name(status, look);
            let is_usual = (side == owner) != status.is_harmful();
            let named = of_a_side(side, GETS);
            if is_usual { format!("{name} {amount}") } else { look.fill(named, &[&name, &amount]) }
        };
        let ends = |side: Side, what: &str| look.fill(of_a_side(side, ENDS), &[&what]);
        match effect.verb {
            Verb::Physical => look.fill(t!("Physical {0}", "물리 {0}"), &[&amount]),
            Verb::Magic => look.fill(t!("Magic {0}", "마법 {0}"), &[&amount]),
            Verb::Damage => look.fill(t!("Damage {0}", "피해 {0}"), &[&amount]),
            Verb::Heal => look.fill(t!("Heal {0}", "회복 {0}"), &[&amount]),
            Verb::Bleed => look.fill(of_a_side(owner, BLEEDS), &[&amount]),
            Verb::Gain(status) => status_on(owner, status),
            Verb::Inflict(status) => status_on(owner.other(), status),
            Verb::Shed(status) => ends(owner, statuses::name(status, look)),
            Verb::Strip(status) => ends(owner.other(), statuses::name(status, look)),
            Verb::Cleanse => ends(owner, look.say(t!("ailments", "상태 이상"))),
            Verb::Dispel => ends(owner.other(), look.say(t!("boons", "강화"))),
            Verb::Raise => look.fill(t!("Raises the fallen at {0}% HP", "쓰러진 동료를 HP {0}%로 부활"), &[&amount]),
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
        let amount = match effect.of {
            None => span_of((least, most), look),
            Some(whole) => look.fill(t!("{0}% of {1}", "({1}의 {0}%)"), &[&least, &self.quantity(whole)]),
        };
        repeated(amount, effect)
    }

    fn quantity(self, quantity: Quantity) -> String {
        let look = self.look;
        let yours = match quantity {
            // An enemy's Shield halves just before it moves.
            Quantity::Its(Status::Shield) if self.owner == Side::Foe => {
                return look.say(t!("its Shield once halved", "절반이 된 자기 방어막")).into();
            }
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
            Condition::Alone => (t!("when alone", "혼자 남으면"), 0),
            Condition::OneFell => (t!("if an ally has fallen", "쓰러진 동료가 있으면"), 0),
        };
        look.fill(text, &[&value])
    }
}

fn repeated(amount: String, effect: &Effect) -> String {
    if effect.times > 1 { format!("{amount} x{}", effect.times) } else { amount }
}

/// What a relic does for the hero. Its price is worded apart.
pub fn relic(relic: &Relic, look: &Look) -> String {
    let twist = relic.twist.map(|twist| twists::explained(twist, look));
    let gift = relic.gift.as_ref().map(|gift| Describer::yours(look).trigger(gift));
    twist.into_iter().chain(gift).collect::<Vec<String>>().join(". ")
}

pub fn skill(honed: HonedSkill, look: &Look) -> String {
    let effects = Describer { power: honed.power(), ..Describer::yours(look) }.effects(&honed.skill.does);
    if honed.skill.quick { look.fill(t!("Quick: {0}", "즉시: {0}"), &[&effects]) } else { effects }
}

pub fn prize(prize: Prize) -> Text {
    match prize {
        Prize::Skill => t!("pick a skill", "기술 선택"),
        Prize::Relic => t!("pick a relic", "유물 선택"),
        Prize::RareSkill => t!("pick a rare skill", "희귀 기술 선택"),
        Prize::BossRelic => t!("pick a boss relic", "보스 유물 선택"),
        Prize::Potion => t!("pick a potion", "물약 선택"),
        Prize::Hone => t!("hone a skill", "기술 연마"),
        Prize::Elite => t!("fight an elite", "정예와 전투"),
    }
}

/// An HP gain, with the reason if it is less than was offered.
pub fn healing(offered: i32, gained: i32, look: &Look) -> String {
    match gained {
        _ if gained >= offered => format!("HP {gained:+}"),
        0 => look.say(t!("HP +0, as it is full", "HP +0(이미 가득)")).into(),
        _ => look.fill(t!("HP +{0}, to full", "HP +{0}(가득 참)"), &[&gained]),
    }
}

/// With `gains`, the figures are those that the hero really gets.
pub fn consequence(consequence: &Consequence, gains: Option<Gains>, look: &Look) -> String {
    let Consequence { hp, max_hp, max_mp, gold, .. } = *consequence;
    let gains = gains.unwrap_or(Gains { hp, max_hp, max_mp, gold });
    let mut parts = Vec::new();
    if hp != 0 {
        parts.push(healing(hp, gains.hp, look));
    }
    for (text, offered, gained) in
        [(MAX_HP, max_hp, gains.max_hp), (MAX_MP, max_mp, gains.max_mp), (GOLD, gold, gains.gold)]
    {
        if offered != 0 {
            parts.push(look.fill(text, &[&format!("{gained:+}")]));
        }
    }
    parts.extend(consequence.prize.map(|won| look.say(prize(won)).into()));
    for (text, omen) in [
        (t!("next fight: {0}", "다음 전투: {0}"), &consequence.omen),
        (t!("boss fight: {0}", "보스전: {0}"), &consequence.boss_omen),
    ] {
        if !omen.is_empty() {
            parts.push(look.fill(text, &[&Describer::yours(look).omen(omen)]));
        }
    }
    if parts.is_empty() { look.say(t!("nothing", "아무 일 없음")).into() } else { listed(parts) }
}
