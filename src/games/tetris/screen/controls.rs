//! Tetris's keys and settings, and how a key becomes an action.

use crate::{
    games::tetris::rules::{Action, Field, Goal, Handling, Rules, Step},
    ui::{
        Code::{self, Char},
        Key, Legend, Look, Phase, Prefs, Section, Setting, controls,
        prefs::Kind,
        t,
    },
};

const LEFT: Setting = Setting::keys("keys.tetris.left", t!("Move left", "왼쪽 이동"), &[Code::Left, Char('h')]);
const RIGHT: Setting = Setting::keys("keys.tetris.right", t!("Move right", "오른쪽 이동"), &[Code::Right, Char('l')]);
const SOFT: Setting = Setting::keys("keys.tetris.soft_drop", t!("Soft drop", "소프트 드롭"), &[Code::Down, Char('j')]);
const HARD: Setting = Setting::keys("keys.tetris.hard_drop", t!("Hard drop", "하드 드롭"), &[Char(' ')]);
const CW: Setting =
    Setting::keys("keys.tetris.clockwise", t!("Turn clockwise", "시계 방향 회전"), &[Code::Up, Char('x'), Char('k')]);
const CCW: Setting =
    Setting::keys("keys.tetris.anticlockwise", t!("Turn anticlockwise", "반시계 방향 회전"), &[Char('z'), Char(',')]);
const FLIP: Setting =
    Setting::keys("keys.tetris.flip", t!("Half turn", "180도 회전"), &[Char('a'), Char('.')]).optional();
const HOLD: Setting = Setting::keys("keys.tetris.hold", t!("Hold", "홀드"), &[Char('c'), Code::Tab]);
const WALL_LEFT: Setting =
    Setting::keys("keys.tetris.wall_left", t!("To the left wall", "왼쪽 벽까지"), &[Char('s'), Code::Home]).optional();
const WALL_RIGHT: Setting =
    Setting::keys("keys.tetris.wall_right", t!("To the right wall", "오른쪽 벽까지"), &[Char('f'), Code::End])
        .optional();
const FLOOR: Setting =
    Setting::keys("keys.tetris.floor", t!("To the floor", "바닥까지"), &[Char('d'), Code::PageDown]).optional();
const UNDO: Setting =
    Setting::keys("keys.tetris.undo", t!("Undo (in practice)", "되돌리기 (연습)"), &[Char('u'), Code::Backspace])
        .optional();

pub const KEYS: Section = Section {
    title: t!("Tetris keys", "테트리스 키"),
    settings: &[&LEFT, &RIGHT, &SOFT, &HARD, &CW, &CCW, &FLIP, &HOLD, &WALL_LEFT, &WALL_RIGHT, &FLOOR, &UNDO],
    beside: &[&controls::EVERYWHERE],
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

pub const GHOST: Setting = Setting::new("tetris.ghost", t!("Ghost piece", "고스트 블록"), Kind::Switch(true));
pub const TILES: Setting = Setting::new(
    "tetris.tiles",
    t!("Tiles", "블록 모양"),
    Kind::Choice(&[("bricks", t!("Bricks", "벽돌")), ("solid", t!("Solid", "단색")), ("studs", t!("Studs", "돌기"))]),
);
const DAS: Setting = Setting::new(
    "tetris.das",
    t!("Held key: first repeat (DAS)", "누른 키의 첫 반복 (DAS)"),
    Kind::Millis { default: Handling::USUAL.das, most: 1000, step: 10 },
);
const ARR: Setting = Setting::new(
    "tetris.arr",
    t!("Held key: later repeats (ARR)", "누른 키의 반복 간격 (ARR)"),
    Kind::Millis { default: Handling::USUAL.arr, most: 500, step: 5 },
);
const SOFT_DROP: Setting = Setting::new(
    "tetris.soft_drop",
    t!("Held soft drop, a row", "소프트 드롭 한 칸"),
    Kind::Millis { default: Handling::USUAL.soft_drop, most: 500, step: 5 },
);
pub const DROP_GUARD: Setting = Setting::new(
    "tetris.drop_guard",
    t!("No hard drop after a lock, for", "굳은 직후 하드 드롭 막기"),
    Kind::Millis { default: 200, most: 1000, step: 25 },
);
pub const SETTINGS: Section = Section {
    title: t!("Tetris", "테트리스"),
    settings: &[&GHOST, &TILES, &DAS, &ARR, &SOFT_DROP, &DROP_GUARD],
    beside: &[],
};

pub fn handling(prefs: &Prefs) -> Handling {
    Handling { das: prefs.millis(&DAS), arr: prefs.millis(&ARR), soft_drop: prefs.millis(&SOFT_DROP) }
}

pub fn action(key: Key, field: &Field, prefs: &Prefs) -> Option<Action> {
    if prefs.binds(&UNDO, Some(key.code)) {
        return (field.tally.rules.has_undo && key.phase != Phase::Up).then_some(Action::Undo);
    }
    let step = prefs.meaning(&STEPS, Some(key.code))?;
    let is_held = field.repeat.held().any(|held| held == step);
    match key.phase {
        Phase::HeldTap if step == Step::Hard => None,
        Phase::HeldTap if step.repeats() => Some(Action::Echo(step)),
        Phase::Tap | Phase::HeldTap => Some(Action::Tap(step)),
        Phase::Down if step.repeats() => Some(Action::Press(step)),
        Phase::Down => Some(Action::Tap(step)),
        // The key was taken for released, by a pause or a long silence, but it is still down.
        Phase::Repeat => (step.repeats() && !is_held).then_some(Action::Press(step)),
        Phase::Up => is_held.then_some(Action::Release(step)),
    }
}

pub fn when_stuck(look: &Look) -> String {
    let words = t!("No pieces left.\n{0}: undo\n{1}: give in", "블록을 다 썼습니다.\n{0}: 되돌리기\n{1}: 그만하기");
    look.fill(words, &[&look.key(&UNDO), &look.key(&HARD)])
}

/// Of two directions that are down, the later one wins.
pub fn carry(held: &[Code], field: &Field, prefs: &Prefs) -> Vec<Action> {
    let steps = held.iter().filter_map(|code| prefs.meaning(&STEPS, Some(*code)));
    let is_new = |step: &Step| field.repeat.held().all(|held| held != *step);
    steps.filter(|step| step.repeats() && step.steers()).filter(is_new).map(Action::Carry).collect()
}

pub fn legend(rules: &Rules) -> Legend {
    let steering =
        Legend::default().with(&[&LEFT, &RIGHT, &SOFT], t!("move", "이동")).with(&[&CW, &CCW], t!("turn", "회전"));
    let legend = steering.with(&[&HARD], t!("drop", "드롭")).with(&[&HOLD], t!("hold", "홀드"));
    let legend = if rules.has_undo { legend.with(&[&UNDO], t!("undo", "되돌리기")) } else { legend };
    let legend = legend.with(&[&controls::PAUSE], t!("pause", "멈춤"));
    match rules.goal {
        Goal::Endless | Goal::LastStanding => legend.hint(),
        _ => legend.with(&[&controls::RETRY], t!("retry", "재시작")),
    }
}
