//! Tetris's settings, and how a key becomes an action.

use ratatui::text::Line;

use super::keys::{self, CCW, CW, HARD, HOLD, LEFT, RIGHT, SHAPE, SOFT, UNDO};
use crate::{
    core::Seat,
    games::tetris::rules::{Action, DrillKind, Goal, Handling, Rules, Step, Tetris},
    ui::{Code, Key, Legend, Look, Phase, Prefs, Section, Setting, Text, controls, prefs::Kind, t},
};

pub const GHOST: Setting = Setting::new("tetris.ghost", t!("Ghost piece", "고스트 블록"), Kind::Switch(true));
pub const TILES: Setting = Setting::new(
    "tetris.tiles",
    t!("Tiles", "블록 모양"),
    Kind::Choice(&[("bricks", t!("Bricks", "벽돌")), ("solid", t!("Solid", "단색")), ("studs", t!("Studs", "돌기"))]),
);
pub const STATS: Setting = Setting::new(
    "tetris.stats",
    t!("Pace and finesse", "속도·피네스 표시"),
    Kind::Choice(&[("auto", t!("By mode", "모드에 따라")), ("on", t!("On", "켬")), ("off", t!("Off", "끔"))]),
);
pub const RESTART_ON_A_FAULT: Setting = Setting::new(
    "tetris.restart_on_fault",
    t!("Restart a race at a fault", "피네스 실수 시 경기 재시작"),
    Kind::Switch(false),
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
    t!("Hard-drop guard after a lock", "굳은 직후 하드 드롭 막기"),
    Kind::Millis { default: 200, most: 1000, step: 25 },
);
pub const SETTINGS: Section = Section {
    title: t!("Tetris", "테트리스"),
    settings: &[&GHOST, &TILES, &STATS, &RESTART_ON_A_FAULT, &DAS, &ARR, &SOFT_DROP, &DROP_GUARD],
    used_with: &[],
};

/// Unless the player has chosen, the modes that beginners play have no figures for experts.
pub fn wants_stats(rules: &Rules, prefs: &Prefs) -> bool {
    match prefs.choice(&STATS) {
        "on" => true,
        "off" => false,
        _ => !rules.is_for_beginners(),
    }
}

pub fn handling(prefs: &Prefs) -> Handling {
    Handling { das: prefs.millis(&DAS), arr: prefs.millis(&ARR), soft_drop: prefs.millis(&SOFT_DROP) }
}

pub fn action(key: Key, game: &Tetris, seat: Seat, prefs: &Prefs) -> Option<Action> {
    if game.rules.has_undo && prefs.binds(&UNDO, Some(key.code)) {
        return (key.phase != Phase::Up).then_some(Action::Undo);
    }
    if game.rules.is_an_opener_drill() && prefs.binds(&SHAPE, Some(key.code)) {
        return matches!(key.phase, Phase::Tap | Phase::Down).then_some(Action::Shape);
    }
    let step = prefs.meaning(&keys::of(seat, &game.rules), Some(key.code))?;
    let is_held = game.field_of(seat).repeat.held().any(|held| held == step);
    match key.phase {
        Phase::HeldTap if step == Step::Hard => None,
        Phase::HeldTap if step.repeats() => Some(Action::Echo(step)),
        Phase::Tap | Phase::HeldTap => Some(Action::Tap(step)),
        Phase::Down if step.repeats() => Some(Action::Press(step)),
        Phase::Down => Some(Action::Tap(step)),
        // A pause or a long silence released the key, but it is still down.
        Phase::Repeat => (step.repeats() && !is_held).then_some(Action::Press(step)),
        Phase::Up => is_held.then_some(Action::Release(step)),
    }
}

/// The keys that the bottom line has no room for.
pub fn shortcuts(look: &Look, width: u16) -> Line<'static> {
    let walls = Legend::default().with(&[&keys::WALL_LEFT, &keys::WALL_RIGHT], t!("wall", "벽까지"));
    walls.with(&[&keys::FLOOR], t!("floor", "바닥까지")).line(look, width).left_aligned()
}

pub fn when_stuck(look: &Look) -> String {
    let words = t!("No pieces left.\n{0}: undo\n{1}: give in", "블록을 다 썼습니다.\n{0}: 되돌리기\n{1}: 그만하기");
    look.fill(words, &[&look.key(&UNDO), &look.key(&HARD)])
}

/// A summary of a seat's keys, for a player who shares the keyboard.
pub fn reminder(seat: Seat, rules: &Rules, look: &Look) -> String {
    let [left, right, soft, hard, cw, ccw, _, hold, ..] = keys::of(seat, rules).map(|(key, _)| look.key(key));
    let words =
        t!("{0} {1} {2} move\n{3} drop\n{4} {5} turn\n{6} hold", "{0} {1} {2} 이동\n{3} 드롭\n{4} {5} 회전\n{6} 홀드");
    look.fill(words, &[&left, &right, &soft, &hard, &ccw, &cw, &hold])
}

/// Actions for the direction keys that are already down. If both are, the later one wins.
pub fn carry(held: &[Code], game: &Tetris, seat: Seat, prefs: &Prefs) -> Vec<Action> {
    let steps = held.iter().filter_map(|code| prefs.meaning(&keys::of(seat, &game.rules), Some(*code)));

    steps.filter(|step| step.repeats() && step.steers()).map(Action::Carry).collect()
}

pub fn legend(rules: &Rules) -> Legend {
    if rules.is_on_one_keyboard {
        // The two players' keys fill the line, so the key for a pause is left to the help.
        let of_player = |Section { settings, .. }: Section, moves: Text| {
            let legend = Legend::default().with(&settings[..2], moves).with(&settings[3..4], t!("drop", "드롭"));
            legend.with(&settings[4..5], t!("turn", "회전")).with(&settings[7..8], t!("hold", "홀드"))
        };
        let first = of_player(keys::FIRST_PLAYER, t!("1P", "1P 이동"));
        return first.followed_by(of_player(keys::SECOND_PLAYER, t!("2P", "2P 이동")));
    }
    let steering =
        Legend::default().with(&[&LEFT, &RIGHT, &SOFT], t!("move", "이동")).with(&[&CW, &CCW], t!("turn", "회전"));
    let mut legend = steering.with(&[&HARD], t!("drop", "드롭"));
    if rules.drill() != Some(DrillKind::Finesse) {
        legend = legend.with(&[&HOLD], t!("hold", "홀드"));
    }
    if rules.has_undo {
        legend = legend.with(&[&UNDO], t!("undo", "되돌리기"));
    }
    if rules.is_an_opener_drill() {
        legend = legend.with(&[&SHAPE], t!("shape", "모양"));
    }
    let legend = legend.with(&[&controls::PAUSE], t!("pause", "멈춤"));
    match rules.goal {
        Goal::Endless | Goal::LastStanding | Goal::Drill(_) => legend.hint(),
        _ => legend.with(&[&controls::RETRY], t!("retry", "재시작")),
    }
}
