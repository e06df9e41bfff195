//! Labels for Raid's statistics and endings.

use crate::{
    interface::{Measure, PastResult},
    ui::{Lang, Text, format, t},
};

pub const BOSS_HP: Text = t!("Boss HP", "보스 HP");

pub const DAMAGE: Measure = Measure::count("damage", t!("Damage", "피해량"));
pub const SCORE: Measure = Measure::count("score", t!("Score", "점수"));
pub const MEASURES: &[&Measure] = &[
    &DAMAGE,
    &SCORE,
    &Measure::count("turns", t!("Turns", "턴")),
    &Measure::count("hp", t!("HP left", "남은 HP")),
    &Measure::count("boss_max_hp", t!("Boss max", "보스 체력")),
    &Measure::count("bosses", t!("Bosses", "보스")),
    &Measure::count("elites", t!("Elites", "정예")),
    &Measure::count("unhurt", t!("Clean fights", "무피해 전투")),
];

pub const TERMS: &[(&str, Text)] = &[
    ("victory", t!("Victory", "승리")),
    ("defeat", t!("Raid failed", "레이드 실패")),
    ("gave_up", t!("Gave up", "포기")),
    ("level-", t!("Level {0}", "{0}단계")),
    ("citadel", t!("Citadel", "성채")),
];

/// Wins with the same damage are ranked by their turns.
pub fn summary(result: &PastResult, lang: Lang) -> Option<String> {
    let damage = format::thousands(result.score);
    Some(match result.detail("turns") {
        Some(turns) if result.won => t!("{0} damage in {1} turns", "{1}턴에 피해 {0}").fill(lang, &[&damage, &turns]),
        _ => t!("{0} damage", "피해 {0}").fill(lang, &[&damage]),
    })
}
