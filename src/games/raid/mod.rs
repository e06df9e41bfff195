//! Raid: turn-based fights against bosses. The expedition mode has its own rules, but shares the set-up questions.

mod bot;
pub(super) mod expedition;
mod manual;
mod modes;
mod odds;
mod options;
mod questions;
mod rules;
mod screen;
mod script;
mod terms;

#[cfg(test)]
pub use rules::Ending;

use super::GameInfo;
use crate::{
    interface::DailyGame,
    ui::{
        Ink,
        art::{Picture, sprite},
        t,
    },
};

pub const INFO: GameInfo = GameInfo {
    daily_games: &[
        DailyGame::of("gauntlet"),
        DailyGame::of("expedition"),
        DailyGame { mode: "classic", options: &[("boss-hp", "200")] },
    ],
    measures: terms::MEASURES,
    terms: terms::TERMS,
    prepare: questions::check_the_name,
    ..GameInfo::new(
        "raid",
        t!("Raid", "레이드"),
        t!(
            "You strike, then it strikes. Steel or magic: bring the boss down first.",
            "내가 치면 보스도 칩니다. 검과 마법으로 먼저 쓰러뜨리세요."
        ),
        Picture { sprite: sprite!("menu/raid"), lines: screen::art::EMBLEM, ink: Ink::Bad },
        modes::MODES,
    )
};
