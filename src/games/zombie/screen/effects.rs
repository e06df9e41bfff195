//! The text of effects, shared by every place that shows them.

use ratatui::text::{Line, Span};

use super::presentation::Wording;
use crate::{
    games::zombie::{
        terms::{self, FOOD, HP, INFECTION},
        world::{Ending, Stat},
    },
    ui::{Ink, Look, Text, flow, t},
};

/// The number of spaces after each effect.
pub const TRAILING_SPACES: usize = 2;
/// The labels of the causes in a day's breakdown.
pub const CHOICE: Text = t!("Choice", "선택");
pub const HUNGER: Text = t!("Hunger", "허기");
pub const BITE: Text = t!("The bite", "물린 상처");

pub fn name(stat: Stat) -> Text {
    match stat {
        Stat::Hp => HP,
        Stat::Food => FOOD,
        Stat::Infection => INFECTION,
        Stat::Treatments => t!("Treatments", "치료"),
        Stat::Rescue => t!("Rescue", "구조 포인트"),
        Stat::Walls => t!("Walls", "방벽"),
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

/// The warning on a pick that leads to this ending.
pub fn warning(ending: Ending, look: &Look) -> Span<'static> {
    let (ink, text) = if ending.is_win() {
        (Ink::Good, t!(" This wins the game ", " 이 선택으로 승리 "))
    } else {
        (Ink::Bad, t!(" ! This ends the game: {0} ", " ! 이 선택으로 끝: {0} "))
    };
    look.strong(ink, look.fill(text, &[&look.say(terms::ending(ending))]))
}

/// Puts the parts of a choice on one line if they fit and it is no gamble. Otherwise each part starts a new line.
pub fn arranged(Wording { parts, is_gamble, .. }: &Wording, width: u16) -> Vec<Line<'static>> {
    let all = Line::from(parts.concat());
    if !is_gamble && all.width() <= usize::from(width) + TRAILING_SPACES {
        return vec![all];
    }
    parts.iter().flat_map(|part| flow(part.clone(), width)).collect()
}

/// Joins effects with commas for plain mode, because a screen reader does not speak the two spaces between them.
pub fn spoken<'a>(effects: impl IntoIterator<Item = Span<'a>>) -> String {
    effects.into_iter().map(|span| span.content).collect::<String>().trim_end().replace("  ", ", ")
}
