//! What each status is called, and what it does.

use ratatui::text::Span;
use strum::VariantArray;

use crate::{
    games::raid::expedition::{
        content::{Condition, Effect, Quantity, Status, Verb},
        rules::{
            Body,
            body::{ALERT_TURNS, EXPOSED_BONUS, WEAK_CUT},
        },
    },
    ui::{Ink, Look, Text, t},
};

/// A status's name, its rule, and the number that fills `{0}` in the rule.
fn entry(status: Status) -> (Text, Text, i32) {
    let (name, rule) = match status {
        Status::Shield => (
            t!("Shield", "방어막"),
            t!(
                "takes damage in place of HP; halves as its bearer's turn begins",
                "HP 대신 피해를 받음. 자기 턴이 시작될 때 절반이 됨"
            ),
        ),
        Status::Dodge => (t!("Dodge", "회피"), t!("that many hits miss", "그 횟수만큼 공격을 피함")),
        Status::Armour => {
            (t!("Armour", "갑옷"), t!("comes off each physical hit taken", "받는 물리 공격마다 그만큼 줄임"))
        }
        Status::Shell => {
            (t!("Shell", "껍질"), t!("physical hits do nothing, for that many turns", "그 턴 수 동안 물리 공격 무효"))
        }
        Status::Ward => {
            (t!("Ward", "결계"), t!("magic hits do nothing, for that many turns", "그 턴 수 동안 마법 공격 무효"))
        }
        Status::Thorns => (
            t!("Thorns", "가시"),
            t!("damages whoever lands a physical hit", "물리 공격을 맞을 때마다 그만큼 되돌려 줌"),
        ),
        Status::Regen => {
            (t!("Regen", "재생"), t!("heals each turn, then falls by 1", "턴마다 그만큼 회복하고 1 줄어듦"))
        }
        Status::Might => (t!("Might", "힘"), t!("adds to each physical hit", "물리 공격마다 그만큼 더함")),
        Status::Focus => (t!("Focus", "집중"), t!("adds to each magic hit", "마법 공격마다 그만큼 더함")),
        Status::Alert => {
            (t!("Alert", "경계"), t!("cannot be stunned, for that many turns", "그 턴 수 동안 기절하지 않음"))
        }
        Status::Poison => (
            t!("Poison", "독"),
            t!("takes HP each turn, past a shield, then falls by 1", "턴마다 방어막을 무시하고 HP를 깎은 뒤 1 줄어듦"),
        ),
        Status::Burn => (
            t!("Burn", "화상"),
            t!("takes HP each turn, past a shield, then halves", "턴마다 방어막을 무시하고 HP를 깎은 뒤 절반이 됨"),
        ),
        Status::Weak => (
            t!("Weak", "약화"),
            t!("hits deal {0}% less, for that many turns", "그 턴 수 동안 주는 공격 피해 {0}% 감소"),
        ),
        Status::Exposed => (
            t!("Exposed", "취약"),
            t!(
                "takes {0}% more from hits; falls by 1 as its bearer's turn begins",
                "받는 공격 피해 {0}% 증가. 자기 턴이 시작될 때 1 줄어듦"
            ),
        ),
        Status::Stun => (
            t!("Stun", "기절"),
            t!(
                "loses its next move, then cannot be stunned for {0} turns",
                "다음 행동을 잃고, 그 뒤 {0}턴 동안 기절하지 않음"
            ),
        ),
        Status::Silence => {
            (t!("Silence", "침묵"), t!("no spells, for that many turns", "그 턴 수 동안 주문 사용 불가"))
        }
    };
    let value = match status {
        Status::Weak => WEAK_CUT,
        Status::Exposed => EXPOSED_BONUS,
        _ => ALERT_TURNS - 1,
    };
    (name, rule, value)
}

pub fn name(status: Status, look: &Look) -> &'static str {
    look.say(entry(status).0)
}

pub fn explained(status: Status, look: &Look) -> String {
    let (name, rule, value) = entry(status);
    format!("{}: {}.", look.say(name), look.fill(rule, &[&value]))
}

pub fn ink(status: Status) -> Ink {
    if status.is_harmful() { Ink::Magic } else { Ink::Accent }
}

pub fn of(body: &Body, look: &Look) -> Vec<Span<'static>> {
    let tag = |(status, value): (Status, i32)| look.span(ink(status), format!("{} {value} ", name(status, look)));
    body.statuses().map(tag).collect()
}

/// The statuses that the effects mention, without duplicates.
pub fn named_in<'a>(effects: impl IntoIterator<Item = &'a Effect>) -> Vec<Status> {
    let mut named = Vec::new();
    for effect in effects {
        if let Verb::Gain(status) | Verb::Inflict(status) | Verb::Shed(status) | Verb::Strip(status) = effect.verb {
            named.push(status);
        }
        if let Some(Quantity::Your(status) | Quantity::Its(status)) = effect.of {
            named.push(status);
        }
        if let Some(Condition::YouHave(status) | Condition::ItHas(status)) = effect.condition {
            named.push(status);
        }
    }
    Status::VARIANTS.iter().copied().filter(|status| named.contains(status)).collect()
}
