//! Labels for Zombie's statistics and endings.

use super::world::Ending;
use crate::{
    interface::{Measure, PastResult},
    ui::{Lang, Text, t},
};

pub const HP: Text = t!("HP", "체력");
pub const FOOD: Text = t!("Food", "식량");
pub const INFECTION: Text = t!("Infection", "감염도");

pub const DAYS: Measure = Measure::count("days", t!("Days survived", "생존 일수"));
pub const SCORE: Measure = Measure::count("score", t!("Score", "점수"));
pub const MEASURES: &[&Measure] = &[
    &DAYS,
    &SCORE,
    &Measure::count("companions", t!("Companions", "동료")),
    &Measure::count("hp", t!("HP", "최종 체력")),
    &Measure::count("food", t!("Food", "최종 식량")),
    &Measure::count("infection", t!("Infection", "최종 감염도")),
];

pub const fn ending(ending: Ending) -> Text {
    match ending {
        Ending::Death => t!("Death", "사망"),
        Ending::Turned => t!("Turned", "좀비화"),
        Ending::Cured => t!("Cured", "치료 성공"),
        Ending::Rescued => t!("Rescued", "구조 성공"),
        Ending::Survived => t!("Survived", "생존 성공"),
        Ending::GaveUp => t!("Gave up", "포기"),
    }
}

pub const TERMS: &[(&str, Text)] = &[
    ("death", ending(Ending::Death)),
    ("turned", ending(Ending::Turned)),
    ("cured", ending(Ending::Cured)),
    ("rescued", ending(Ending::Rescued)),
    ("survived", ending(Ending::Survived)),
    ("gave_up", ending(Ending::GaveUp)),
    ("city", t!("City", "도시")),
    ("level-", t!("Level {0}", "{0}단계")),
];

/// A win is the better the sooner it came, and a loss the later.
pub fn summary(result: &PastResult, lang: Lang) -> Option<String> {
    let words = match (result.won, result.score) {
        (true, _) => t!("a win in {0} days", "{0}일 만에 승리"),
        (false, 1) => t!("{0} day", "{0}일 생존"),
        (false, _) => t!("{0} days", "{0}일 생존"),
    };
    Some(words.fill(lang, &[&result.score]))
}
