//! Tetris, with five item blocks, and modes for racing, fighting and practice.

mod bot;
mod commands;
mod drills;
mod manual;
mod modes;
mod new_game;
mod options;
mod puzzle_course;
mod rules;
mod screen;
mod script;
mod strengths;
mod study;
mod terms;
mod workload;

use crate::{
    interface::{DailyGame, GameInfo},
    ui::{
        Ink,
        art::{Picture, sprite},
        t,
    },
};

#[cfg(test)]
pub use rules::Ending;

#[rustfmt::skip]
const ART: &[&str] = &[
    "      [][][]        ",
    "        []          ",
    "                  []",
    "[]          [][]  []",
    "[][]  ::::::[][][][]",
    "[][][][]::[][][][][]",
];

pub const INFO: GameInfo = GameInfo {
    daily_games: &[
        DailyGame::of("items"),
        DailyGame::of("sprint"),
        DailyGame::of("versus"),
        DailyGame::of("ultra"),
        DailyGame::of("classic"),
        DailyGame::of("cheese"),
        DailyGame::of("survival"),
    ],
    measures: terms::MEASURES,
    terms: terms::TERMS,
    settings: Some(&screen::controls::SETTINGS),
    key_presets: screen::keys::PRESETS,
    key_trial: Some(screen::key_trial::KEY_TRIAL),
    prepare: new_game::resolve_fumen,
    corrected_endings: &[("draw", "topped_out")],
    timer_steps: Some(workload::timer_steps),
    commands: commands::COMMANDS,
    review: Some(commands::review::run),
    bot_flag: Some(commands::BOT_FLAG),
    ..GameInfo::new(
        "tetris",
        t!("Tetris", "테트리스"),
        t!(
            "Falling blocks, with five items that shake up the stack. Race the clock or bury a rival.",
            "다섯 가지 아이템이 판을 뒤흔드는 블록 게임. 기록에 도전하거나 상대와 겨뤄 보세요."
        ),
        Picture { sprite: sprite!("menu/tetris"), lines: ART, ink: Ink::Accent },
        modes::MODES,
    )
};
