//! The modes. Each has an entry in `MODES` for the menu, and one in `PRESETS` for each version of its rules.

use super::{
    manual, options,
    puzzle_course::PUZZLES,
    rules::{Goal, Rules, Start, Tetris, presets::*},
    screen::keys,
    terms,
};
use crate::{
    core::{Preset, Setup, SetupError},
    interface::{Factory, FromSetup, GameOption, LobbyDials, Measure, ModeInfo, Ranked, Topic},
    ui::{Text, t},
};

const FACTORY: Factory = Factory::of::<Tetris>();

const fn mode(id: &'static str, title: Text, pitch: Text, score: &'static Measure, help: &'static [Topic]) -> ModeInfo {
    ModeInfo {
        more_help: &[manual::FIELD, manual::GETTING_BETTER],
        ..ModeInfo::new(id, title, pitch, score, &FACTORY, &[&keys::KEYS], help)
    }
}

pub const MODES: &[ModeInfo] = &[
    ModeInfo {
        group: Some(t!("Popular", "인기")),
        can_be_won: false,
        more_help: &[manual::CLASSIC_POINTS, manual::FIELD, manual::GETTING_BETTER],
        ..mode(
            "items",
            t!("Items", "아이템"),
            t!(
                "One piece in ten is an item: it wipes, blasts, drills or pays extra.",
                "블록 열 개 중 하나는 아이템입니다. 지우고, 터뜨리고, 뚫고, 점수를 더 줍니다."
            ),
            &terms::SCORE,
            &[manual::ITEMS],
        )
    },
    ModeInfo {
        can_be_won: false,
        ..mode(
            "classic",
            t!("Classic", "클래식"),
            t!("Seven pieces, seven speeds and no items.", "아이템 없이 일곱 블록과 일곱 단계 속도로 겨룹니다."),
            &terms::SCORE,
            &[manual::CLASSIC_POINTS],
        )
    },
    ModeInfo {
        dials: Some(&["difficulty", "seats", "items", "first-to", "pace"]),
        lobby: Some(LobbyDials {
            challenge: &["items", "first-to"],
            room: &["seats", "items", "first-to", "difficulty"],
        }),
        endings: &[("finished", t!("Victory", "승리")), ("called_off", t!("Called off", "대전 무효"))],
        summary: Some(terms::summary_of_a_match),
        more_help: &[manual::ITEMS_IN_A_MATCH, manual::FIELD, manual::GETTING_BETTER],
        ..mode(
            "versus",
            t!("Versus", "대전"),
            t!(
                "The same pieces for both. Clear rows to bury your rival.",
                "같은 블록으로 겨룹니다. 줄을 지워 상대를 파묻으세요."
            ),
            &terms::SENT,
            &[manual::ATTACK],
        )
    },
    ModeInfo {
        ranked: Ranked::ByFinishes,
        retry_discards: true,
        rates: terms::RATES,
        ..mode(
            "sprint",
            t!("Sprint", "스프린트"),
            t!("Clear the lines as fast as you can.", "정해진 줄을 최대한 빨리 지우세요."),
            &terms::TIME,
            &[manual::RACE],
        )
    },
    ModeInfo {
        group: Some(t!("More", "더 보기")),
        ..mode(
            "marathon",
            t!("Marathon", "마라톤"),
            t!("150 lines, with gravity that rises every ten.", "10줄마다 빨라지는 중력을 견디며 150줄을 지우세요."),
            &terms::SCORE,
            &[manual::MODERN_POINTS],
        )
    },
    ModeInfo {
        retry_discards: true,
        rates: terms::RATES,
        ..mode(
            "ultra",
            t!("Ultra", "울트라"),
            t!(
                "Two minutes. T-spins, combos and back-to-backs pay best.",
                "제한 시간 2분. T스핀, 콤보, 백투백이 고득점의 열쇠입니다."
            ),
            &terms::SCORE,
            &[manual::MODERN_POINTS],
        )
    },
    ModeInfo {
        ranked: Ranked::ByFinishes,
        retry_discards: true,
        rates: terms::RATES,
        ..mode(
            "cheese",
            t!("Cheese", "치즈"),
            t!("Dig through rows full of holes, as fast as you can.", "구멍 뚫린 방해 줄을 최대한 빨리 파내세요."),
            &terms::TIME,
            &[manual::CHEESE],
        )
    },
    ModeInfo {
        can_be_won: false,
        retry_discards: true,
        rates: terms::RATES,
        ..mode(
            "survival",
            t!("Survival", "서바이벌"),
            t!(
                "Garbage rises from below, ever faster. Dig, and last.",
                "방해 줄이 점점 빠르게 올라옵니다. 파내며 버티세요."
            ),
            &terms::LASTED,
            &[manual::SURVIVAL],
        )
    },
    ModeInfo {
        dials: Some(&["first-to", "items"]),
        ranked: Ranked::Never,
        keys: &[&keys::FIRST_PLAYER, &keys::SECOND_PLAYER],
        endings: &[
            ("finished", t!("1P wins", "1P 승리")),
            ("topped_out", t!("2P wins", "2P 승리")),
            ("gave_up", t!("Called off", "중단")),
        ],
        more_help: &[manual::ITEMS_IN_A_MATCH, manual::FIELD],
        ..mode(
            "two-player",
            t!("Two players", "2인 대전"),
            t!(
                "Versus on one keyboard: 1P on the letters, 2P on the arrows.",
                "키보드 하나로 겨룹니다. 1P는 글자 키, 2P는 방향 키를 씁니다."
            ),
            &terms::SENT,
            &[manual::ATTACK],
        )
    },
    ModeInfo {
        group: Some(t!("Learning", "연습")),
        course: Some(&PUZZLES),
        ranked: Ranked::ByFinishes,
        retry_discards: true,
        endings: &[("finished", t!("Solved", "성공"))],
        summary: Some(terms::summary_of_a_puzzle),
        ..mode(
            "puzzle",
            t!("Puzzle", "퍼즐"),
            t!(
                "Learn tucks, spins, items, perfect clears and openers, a few pieces at a time.",
                "밀어 넣기, 스핀, 아이템, 퍼펙트 클리어, 오프너를 한 문제씩 배웁니다."
            ),
            &terms::KEYS,
            &[manual::PRACTICE],
        )
    },
    ModeInfo {
        can_be_won: false,
        is_endless: true,
        rates: terms::DRILL_RATES,
        endings: &[("gave_up", t!("Done", "연습 끝"))],
        ..mode(
            "drill",
            t!("Drills", "드릴"),
            t!(
                "Endless practice of finesse, perfect clears, combos and openers.",
                "피네스, 퍼펙트 클리어, 콤보, 오프너를 끝없이 연습합니다."
            ),
            &terms::STREAK,
            &[manual::DRILLS],
        )
    },
    ModeInfo {
        ranked: Ranked::Never,
        can_be_won: false,
        retry_discards: true,
        endings: &[("gave_up", t!("Done", "연습 끝"))],
        ..mode(
            "training",
            t!("Training", "트레이닝"),
            t!(
                "No top-out, any gravity, undo, and your own board and queue.",
                "게임 오버 없이, 원하는 중력과 판과 블록 순서로 되돌리며 연습하세요."
            ),
            &terms::SCORE,
            &[manual::PRACTICE],
        )
    },
];

const PRESETS: &[Preset<Rules>] = &[
    Preset { version: 1, mode: "items", rules: ITEMS },
    Preset { version: 1, mode: "classic", rules: CLASSIC },
    Preset { version: 1, mode: "sprint", rules: SPRINT },
    Preset { version: 1, mode: "ultra", rules: ULTRA },
    Preset { version: 1, mode: "marathon", rules: MARATHON },
    Preset { version: 1, mode: "versus", rules: VERSUS },
    Preset { version: 2, mode: "items", rules: responsive(ITEMS) },
    Preset { version: 2, mode: "classic", rules: responsive(CLASSIC) },
    Preset { version: 2, mode: "sprint", rules: with_countdown(SPRINT) },
    Preset { version: 2, mode: "ultra", rules: with_countdown(ULTRA) },
    Preset { version: 2, mode: "marathon", rules: responsive(MARATHON) },
    Preset { version: 2, mode: "versus", rules: with_countdown(VERSUS) },
    Preset { version: 2, mode: "two-player", rules: with_countdown(Rules { is_on_one_keyboard: true, ..VERSUS }) },
    Preset { version: 2, mode: "cheese", rules: with_countdown(CHEESE) },
    Preset { version: 2, mode: "survival", rules: with_countdown(SURVIVAL) },
    Preset { version: 2, mode: "training", rules: without_clear_delay(TRAINING) },
    Preset { version: 2, mode: "puzzle", rules: without_clear_delay(PUZZLE) },
    Preset { version: 3, mode: "versus", rules: with_countdown(Rules { bots_have_habits: true, ..VERSUS }) },
    Preset { version: 3, mode: "drill", rules: without_clear_delay(DRILL) },
    // This preset is for trying keys in the settings. It is not in the menu, and is never stored.
    Preset { version: 2, mode: "trial", rules: without_clear_delay(Rules { rows: 7, ..TRAINING }) },
    // These presets are for `sampan match` and `sampan tune`, where no time passes. They are never stored either.
    Preset { version: 2, mode: "arena", rules: ARENA },
    Preset { version: 2, mode: "arena-alone", rules: Rules { seats: 1, goal: Goal::Endless, ..ARENA } },
];

impl FromSetup for Tetris {
    type Rules = Rules;
    type Parameters = Start;

    const PRESETS: &'static [Preset<Rules>] = PRESETS;
    const OPTIONS: &'static [GameOption<Start>] = options::OPTIONS;

    fn parameters(rules: &'static Rules, setup: &Setup) -> Start {
        Start::new(*rules, setup.seed, setup.daily.is_some(), &setup.seating)
    }

    fn new(start: Start) -> Result<Self, SetupError> {
        start.check()?;
        Ok(Self::begin(start.into()))
    }
}
