//! Raid: turn-based fights against bosses. The expedition is a game of its own, which shares the set-up.

mod bot;
pub(super) mod expedition;
mod manual;
mod odds;
mod questions;
mod rules;
mod screen;
mod script;
mod terms;

#[cfg(test)]
pub use rules::Ending;

use super::{Factory, Flag, GameInfo, ModeInfo};
use crate::ui::{
    Ink,
    art::{Picture, sprite},
    t,
};

const MODES: &[ModeInfo] = &[
    ModeInfo::new(
        "classic",
        t!("Classic", "클래식"),
        t!(
            "Size up one boss, split 200 points, and watch your odds.",
            "보스의 체력을 정하고 200포인트를 나눈 뒤 승률을 보며 싸우세요."
        ),
        &terms::DAMAGE,
    ),
    ModeInfo::new(
        "gauntlet",
        t!("Gauntlet", "연속 토벌"),
        t!(
            "Five bosses in a row. Each announces its next move: read it, guard, and spend your potions well.",
            "보스 다섯을 연달아 상대합니다. 예고된 행동을 읽고, 막고, 물약을 아껴 쓰세요."
        ),
        &terms::DAMAGE,
    ),
    ModeInfo {
        factory: Some(Factory::of::<expedition::Expedition>()),
        ladder: Some(&expedition::LADDER),
        rules: Some(expedition::RULES),
        keys: Some(&expedition::KEYS),
        ..ModeInfo::new(
            expedition::MODE,
            t!("Expedition", "원정"),
            t!(
                "Three acts on a map that is new each time. Pick your road, and build a hero from what you find.",
                "매번 달라지는 지도에서 세 개의 막을 지납니다. 길을 고르고, 얻은 것으로 영웅을 키우세요."
            ),
            &terms::SCORE,
        )
    },
];

pub const INFO: GameInfo = GameInfo {
    id: "raid",
    title: t!("Raid", "레이드"),
    pitch: t!(
        "You strike, then it strikes. Steel or magic: bring the boss down first.",
        "내가 치면 보스도 칩니다. 검과 마법으로 먼저 쓰러뜨리세요."
    ),
    cover: Picture { sprite: sprite!("menu/raid"), lines: screen::art::EMBLEM, ink: Ink::Bad },
    modes: MODES,
    flags: &[
        Flag::play("boss-hp", "N", "The boss's HP in classic, 100 to 300"),
        Flag::play("name", "NAME", "Your name, 1 to 5 characters"),
        Flag::play("hp", "N", "Your HP; HP and MP sum to 200"),
        Flag::play("mp", "N", "Your MP"),
        Flag::play("class", "ID", "Who you are, in the expedition: knight, rogue or mage"),
        Flag::play("level", "N", "How hard the expedition is, 0 to 10"),
        Flag::practice("rolls", "ROLLS", "The boss's first rolls: 0,15,20"),
    ],
    resolve: questions::resolve,
    questions: questions::QUESTIONS,
    keys: &screen::controls::KEYS,
    key_presets: &[],
    settings: None,
    trial: None,
    rules: manual::RULES,
    measures: terms::MEASURES,
    terms: terms::TERMS,
    corrected_endings: &[],
    endings_to_find: &[],
    timer_steps: None,
    factory: Factory::of::<rules::Raid>(),
};
