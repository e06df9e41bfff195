//! Effects in words, the same wherever they show.

use ratatui::text::{Line, Span};

use crate::{
    games::zombie::{
        rules::{Card, Ending, Pick, Rules, Stat},
        terms::{self, FOOD, HP, INFECTION},
    },
    ui::{Ink, Look, Text, t},
};

pub fn name(stat: Stat) -> Text {
    match stat {
        Stat::Hp => HP,
        Stat::Food => FOOD,
        Stat::Infection => INFECTION,
        Stat::Treatments => t!("Treatments", "치료"),
        Stat::Rescue => t!("Rescue", "구조 포인트"),
    }
}

pub fn spans(effect: &[(Stat, i32)], look: &Look) -> Vec<Span<'static>> {
    let span = |(stat, change): &(Stat, i32)| {
        let helps = (*change > 0) != (*stat == Stat::Infection);
        look.span(if helps { Ink::Good } else { Ink::Bad }, format!("{} {change:+}  ", look.say(name(*stat))))
    };
    effect.iter().filter(|(_, change)| *change != 0).map(span).collect()
}

pub fn later(days: u32, effect: &[(Stat, i32)], look: &Look) -> Vec<Span<'static>> {
    let when = match days {
        0 => t!("Tonight: ", "오늘 밤: "),
        1 => t!("Tomorrow: ", "내일: "),
        _ => t!("In {0} days: ", "{0}일 뒤: "),
    };
    [vec![look.span(Ink::Warn, look.fill(when, &[&days]))], spans(effect, look)].concat()
}

/// What a pick does at once. With no way out, treatments and rescue points do nothing and are left out.
pub fn at_once(card: Card, pick: Pick, rules: &Rules, look: &Look) -> Vec<Span<'static>> {
    let counts = |(stat, _): &(Stat, i32)| rules.last_day.is_some() || !matches!(stat, Stat::Treatments | Stat::Rescue);
    spans(&card.choice(pick).now.iter().copied().filter(counts).collect::<Vec<_>>(), look)
}

pub fn to_come(card: Card, pick: Pick, look: &Look) -> Vec<Span<'static>> {
    card.choice(pick).later.into_iter().flat_map(|(days, effect)| later(days, effect, look)).collect()
}

pub fn of_choice(card: Card, pick: Pick, rules: &Rules, look: &Look) -> Line<'static> {
    [at_once(card, pick, rules, look), to_come(card, pick, look)].concat().into()
}

/// For a pick that brings this ending.
pub fn warning(ending: Ending, look: &Look) -> Span<'static> {
    let (ink, text) = if ending.is_win() {
        (Ink::Good, t!(" This wins the game ", " 이 선택으로 승리 "))
    } else {
        (Ink::Bad, t!(" ! This ends the game: {0} ", " ! 이 선택으로 끝: {0} "))
    };
    look.strong(ink, look.fill(text, &[&look.say(terms::ending(ending))]))
}
