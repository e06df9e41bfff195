//! Tetris, with five item blocks, and modes for racing, fighting and practice.

mod bot;
mod manual;
mod modes;
mod request;
mod rules;
mod screen;
mod script;
mod study;
mod terms;
mod workload;

pub use bot::{
    arena,
    tbp::{engine_name, serve},
    tuning::Tuner,
};
#[cfg(test)]
pub use rules::Ending;

use super::{Factory, Flag, GameInfo};
use crate::ui::{
    Ink,
    art::{Picture, sprite},
    t,
};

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
    id: "tetris",
    title: t!("Tetris", "테트리스"),
    pitch: t!(
        "Falling blocks, with five items that shake up the stack. Race the clock or bury a rival.",
        "다섯 가지 아이템이 판을 뒤흔드는 블록 게임. 기록에 도전하거나 상대와 겨뤄 보세요."
    ),
    cover: Picture { sprite: sprite!("menu/tetris"), lines: ART, ink: Ink::Accent },
    modes: modes::MODES,
    flags: &[
        Flag::play(
            "difficulty",
            "easy|normal|hard",
            "Gravity and score factor. In versus, the computer's strength, which may also be expert or master",
        ),
        Flag::play("pace", "N", "The computer's pieces a second in versus, 0.5 to 5"),
        Flag::play("seats", "N", "The players in versus, 2 to 6. The computer has every seat but yours"),
        Flag::play("items", "on|off", "Item blocks in versus"),
        Flag::play("first-to", "N", "The rounds that win a match, 1 to 99"),
        Flag::play("goal", "N", "Lines in sprint: 20, 40, 100 or 1000. Garbage rows in cheese: 10, 18 or 100"),
        Flag::play("level", "N", "The starting level in marathon, 1 to 15"),
        Flag::play("puzzle", "N", "Which puzzle to play"),
        Flag::play("gravity", "none|N", "Gravity in training: none, or that of a marathon's level, 1 to 15"),
        Flag::practice("lines", "N", "Start as if N lines were cleared"),
        Flag::practice("board", "ROWS", "Start with these rows, top first: '##.#######/####L####.', or with a fumen"),
        Flag::practice("page", "N", "The page of that fumen to start from, counting from 1"),
        Flag::practice(
            "queue",
            "PIECES",
            "Deal these first: I,T:line:2,O:double:0,all,box,weight, or letters alone: TILJSZO",
        ),
        Flag::practice("hold", "PIECE", "Start with this piece in hold"),
    ],
    resolve: request::resolve,
    questions: &[],
    keys: &screen::keys::KEYS,
    key_presets: screen::keys::PRESETS,
    settings: Some(&screen::controls::SETTINGS),
    trial: Some("trial"),
    rules: manual::RULES,
    measures: terms::MEASURES,
    terms: terms::TERMS,
    corrected_endings: &[("draw", "topped_out")],
    endings_to_find: &[],
    timer_steps: Some(workload::timer_steps),
    factory: Factory::of::<rules::Tetris>(),
};
