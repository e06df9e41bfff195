//! Tetris's keys: one player's, and those of two who share a keyboard.

use crate::{
    core::Seat,
    games::tetris::rules::{Rules, Step},
    ui::{
        Code::{self, Char},
        Section, Setting, controls,
        prefs::KeyPreset,
        t,
    },
};

pub const LEFT: Setting = Setting::keys("keys.tetris.left", t!("Move left", "왼쪽 이동"), &[Code::Left, Char('h')]);
pub const RIGHT: Setting =
    Setting::keys("keys.tetris.right", t!("Move right", "오른쪽 이동"), &[Code::Right, Char('l')]);
pub const SOFT: Setting =
    Setting::keys("keys.tetris.soft_drop", t!("Soft drop", "소프트 드롭"), &[Code::Down, Char('j')]);
pub const HARD: Setting = Setting::keys("keys.tetris.hard_drop", t!("Hard drop", "하드 드롭"), &[Char(' ')]);
pub const CW: Setting =
    Setting::keys("keys.tetris.clockwise", t!("Turn clockwise", "시계 방향 회전"), &[Code::Up, Char('x'), Char('k')]);
pub const CCW: Setting =
    Setting::keys("keys.tetris.anticlockwise", t!("Turn anticlockwise", "반시계 방향 회전"), &[Char('z'), Char(',')]);
pub const FLIP: Setting =
    Setting::keys("keys.tetris.flip", t!("Half turn", "180도 회전"), &[Char('a'), Char('.')]).optional();
pub const HOLD: Setting = Setting::keys("keys.tetris.hold", t!("Hold", "홀드"), &[Char('c'), Code::Tab]);
pub const WALL_LEFT: Setting =
    Setting::keys("keys.tetris.wall_left", t!("To the left wall", "왼쪽 벽까지"), &[Char('s'), Code::Home]).optional();
pub const WALL_RIGHT: Setting =
    Setting::keys("keys.tetris.wall_right", t!("To the right wall", "오른쪽 벽까지"), &[Char('f'), Code::End])
        .optional();
pub const FLOOR: Setting =
    Setting::keys("keys.tetris.floor", t!("To the floor", "바닥까지"), &[Char('d'), Code::PageDown]).optional();
pub const UNDO: Setting =
    Setting::keys("keys.tetris.undo", t!("Undo (in practice)", "되돌리기 (연습)"), &[Char('u'), Code::Backspace])
        .optional();

pub const SHAPE: Setting =
    Setting::keys("keys.tetris.shape", t!("Opener's shape", "오프너 모양 표시"), &[Char('g')]).optional();

pub const KEYS: Section = Section {
    title: t!("Tetris keys", "테트리스 키"),
    settings: &[&LEFT, &RIGHT, &SOFT, &HARD, &CW, &CCW, &FLIP, &HOLD, &WALL_LEFT, &WALL_RIGHT, &FLOOR, &UNDO, &SHAPE],
    used_with: &[&controls::EVERYWHERE],
};

const STEPS: [(&Setting, Step); 11] = [
    (&LEFT, Step::Left),
    (&RIGHT, Step::Right),
    (&SOFT, Step::Soft),
    (&HARD, Step::Hard),
    (&CW, Step::Cw),
    (&CCW, Step::Ccw),
    (&FLIP, Step::Flip),
    (&HOLD, Step::Hold),
    (&WALL_LEFT, Step::WallLeft),
    (&WALL_RIGHT, Step::WallRight),
    (&FLOOR, Step::Floor),
];

pub const PRESETS: &[KeyPreset] = &[
    KeyPreset { name: t!("Arrows (default)", "방향 키 (기본)"), keys: &[] },
    KeyPreset {
        name: t!("Guideline, with Shift and Ctrl", "가이드라인 (Shift, Ctrl)"),
        keys: &[(&CCW, &[Char('z'), Code::Control]), (&HOLD, &[Char('c'), Code::Shift])],
    },
    KeyPreset {
        name: t!("WASD, turning on the arrows", "WASD 이동, 방향 키 회전"),
        keys: &[
            (&LEFT, &[Char('a')]),
            (&RIGHT, &[Char('d')]),
            (&SOFT, &[Char('s')]),
            (&HARD, &[Char('w'), Char(' ')]),
            (&CW, &[Code::Right, Char('l')]),
            (&CCW, &[Code::Left, Char('j')]),
            (&FLIP, &[Code::Up, Char('k')]),
            (&HOLD, &[Code::Down, Char('c'), Code::Shift]),
            (&WALL_LEFT, &[Char('q')]),
            (&WALL_RIGHT, &[Char('e')]),
            (&FLOOR, &[Char('x')]),
        ],
    },
    KeyPreset {
        name: t!("Home row, for any terminal", "기본 자리 (모든 터미널)"),
        keys: &[
            (&LEFT, &[Char('k')]),
            (&RIGHT, &[Char('l')]),
            (&SOFT, &[Char(',')]),
            (&CW, &[Char('f')]),
            (&CCW, &[Char('d')]),
            (&FLIP, &[Char('s')]),
            (&HOLD, &[Char('a')]),
            (&WALL_LEFT, &[Char('j')]),
            (&WALL_RIGHT, &[Char(';')]),
            (&FLOOR, &[Char('m')]),
        ],
    },
];

/// A section with a key for each step, in the order of `STEPS`.
macro_rules! seat_keys {
    ($table:literal, $title:expr, $used_with:expr, $($name:ident: $like:ident $key:expr),+ $(,)?) => {
        Section {
            title: $title,
            settings: &[$(&Setting::keys(concat!($table, stringify!($name)), $like.label, &[$key]).optional()),+],
            used_with: $used_with,
        }
    };
}

pub const FIRST_PLAYER: Section = seat_keys!(
    "keys.tetris.one.", t!("Tetris 1P", "테트리스 1P"), &[&controls::EVERYWHERE],
    left: LEFT Char('a'), right: RIGHT Char('d'), soft_drop: SOFT Char('s'), hard_drop: HARD Char('w'),
    clockwise: CW Char('v'), anticlockwise: CCW Char('c'), flip: FLIP Char('f'), hold: HOLD Char('b'),
    wall_left: WALL_LEFT Char('q'), wall_right: WALL_RIGHT Char('e'), floor: FLOOR Char('x'),
);

pub const SECOND_PLAYER: Section = seat_keys!(
    "keys.tetris.two.", t!("Tetris 2P", "테트리스 2P"), &[&controls::EVERYWHERE, &FIRST_PLAYER],
    left: LEFT Code::Left, right: RIGHT Code::Right, soft_drop: SOFT Code::Down, hard_drop: HARD Code::Up,
    clockwise: CW Char('.'), anticlockwise: CCW Char(','), flip: FLIP Char('l'), hold: HOLD Char('/'),
    wall_left: WALL_LEFT Code::Delete, wall_right: WALL_RIGHT Code::PageDown, floor: FLOOR Code::End,
);

pub type Bindings = [(&'static Setting, Step); STEPS.len()];

pub fn of(seat: Seat, rules: &Rules) -> Bindings {
    if !rules.is_on_one_keyboard {
        return STEPS;
    }
    let section = if seat == Seat::FIRST { FIRST_PLAYER } else { SECOND_PLAYER };
    std::array::from_fn(|index| (section.settings[index], STEPS[index].1))
}
