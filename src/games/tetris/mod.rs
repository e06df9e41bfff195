//! Tetris, with five item blocks and four modes of skill.

mod bot;
mod manual;
mod rules;
mod screen;
mod script;
mod terms;

#[cfg(test)]
pub use rules::Ending;

use super::{Cabinet, Dial, Factory, Flag, ModeCard};
use crate::ui::{
    Ink,
    art::{Picture, sprite},
    t,
};

const STRENGTHS: &[&str] = &["normal", "hard", "easy"];
const DIFFICULTY: Dial =
    Dial { option: "difficulty", label: t!("Difficulty", "난이도"), values: STRENGTHS, tunes_the_computer: false };
const COMPUTER: Dial = Dial { label: t!("Computer", "컴퓨터"), tunes_the_computer: true, ..DIFFICULTY };
const ITEMS: Dial = Dial {
    option: "items",
    label: t!("Item blocks", "아이템 블록"),
    values: &["off", "on"],
    tunes_the_computer: false,
};

const MODES: &[ModeCard] = &[
    ModeCard {
        dials: &[DIFFICULTY],
        ..ModeCard::new(
            "items",
            t!("Items", "아이템"),
            t!(
                "One piece in ten is an item: it wipes, blasts, drills or pays extra.",
                "블록 열 개 중 하나는 아이템입니다. 지우고, 터뜨리고, 뚫고, 점수를 더 줍니다."
            ),
            &terms::SCORE,
        )
    },
    ModeCard {
        dials: &[DIFFICULTY],
        ..ModeCard::new(
            "classic",
            t!("Classic", "클래식"),
            t!("Seven pieces, seven speeds and no items.", "아이템 없이 일곱 블록과 일곱 단계 속도로 겨룹니다."),
            &terms::SCORE,
        )
    },
    ModeCard {
        is_brief: true,
        ..ModeCard::new(
            "sprint",
            t!("Sprint", "스프린트"),
            t!("Clear 40 lines as fast as you can.", "40줄을 최대한 빨리 지우세요."),
            &terms::TIME,
        )
    },
    ModeCard {
        is_brief: true,
        ..ModeCard::new(
            "ultra",
            t!("Ultra", "울트라"),
            t!(
                "Two minutes. T-spins, combos and back-to-backs pay best.",
                "제한 시간 2분. T스핀, 콤보, 백투백이 고득점의 열쇠입니다."
            ),
            &terms::SCORE,
        )
    },
    ModeCard::new(
        "marathon",
        t!("Marathon", "마라톤"),
        t!("150 lines, with gravity that rises every ten.", "10줄마다 빨라지는 중력을 견디며 150줄을 지우세요."),
        &terms::SCORE,
    ),
    ModeCard {
        dials: &[COMPUTER, ITEMS],
        is_match: true,
        endings: &[("finished", t!("Victory", "승리"))],
        ..ModeCard::new(
            "versus",
            t!("Versus", "대전"),
            t!(
                "The same pieces for both. Clear rows to bury your rival.",
                "같은 블록으로 겨룹니다. 줄을 지워 상대를 파묻으세요."
            ),
            &terms::SENT,
        )
    },
];

#[rustfmt::skip]
const ART: &[&str] = &[
    "      [][][]        ",
    "        []          ",
    "                  []",
    "[]          [][]  []",
    "[][]  ::::::[][][][]",
    "[][][][]::[][][][][]",
];

pub const CABINET: Cabinet = Cabinet {
    id: "tetris",
    title: t!("Tetris", "테트리스"),
    pitch: t!(
        "Falling blocks, with five items that shake up the stack. Race the clock or bury a rival.",
        "다섯 가지 아이템이 판을 뒤흔드는 블록 게임. 기록에 도전하거나 상대와 겨뤄 보세요."
    ),
    cover: Picture { sprite: sprite!("menu/tetris"), lines: ART, ink: Ink::Accent },
    modes: MODES,
    flags: &[
        Flag::play("difficulty", "easy|normal|hard", "Gravity and score factor; in versus, the computer's strength"),
        Flag::play("items", "on|off", "Item blocks in versus"),
        Flag::practice("lines", "N", "Start as if N lines were cleared"),
        Flag::practice("board", "ROWS", "Start with these rows, top first: '##.#######/####L####.'"),
        Flag::practice("queue", "PIECES", "Deal these first: I,T:line:2,O:double:0,all,box,weight"),
    ],
    questions: &[],
    keys: &screen::controls::KEYS,
    settings: Some(&screen::controls::SETTINGS),
    rules: manual::RULES,
    measures: terms::MEASURES,
    terms: terms::TERMS,
    corrected_endings: &[("draw", "topped_out")],
    endings_to_find: &[],
    factory: Factory::of::<rules::Tetris>(),
};
