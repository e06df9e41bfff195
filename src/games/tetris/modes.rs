//! The modes as the menu offers them.

use super::{screen::keys, study, terms};
use crate::{
    games::{Blank, Dial, ModeInfo},
    ui::t,
};

const DIFFICULTY: Dial = Dial::new("difficulty", t!("Difficulty", "난이도"), &["normal", "hard", "easy"]);
const COMPUTER: Dial = Dial {
    tunes_the_computer: true,
    ..Dial::new("difficulty", t!("Computer", "컴퓨터"), &["normal", "hard", "expert", "master", "easy"])
};
const PACE: Dial = Dial {
    tunes_the_computer: true,
    ..Dial::new(
        "pace",
        t!("Pieces/s", "초당 블록"),
        &["usual", "0.5", "1", "1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5"],
    )
};
const ITEMS: Dial = Dial::new("items", t!("Items", "아이템"), &["off", "on"]);
const FIRST_TO: Dial = Dial::new("first-to", t!("First to", "선승"), &["1", "2", "3", "5", "7", "10"]);
const SEATS: Dial = Dial::new("seats", t!("Seats", "자리"), &["4", "5", "6", "2", "3"]);
const LINES: Dial = Dial::new("goal", t!("Lines", "줄 수"), &["40", "100", "1000", "20"]);
const ROWS: Dial = Dial::new("goal", t!("Rows", "방해 줄"), &["10", "18", "100"]);
const LEVEL: Dial = Dial::new(
    "level",
    t!("First level", "시작 레벨"),
    &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"],
);
const GRAVITY: Dial = Dial::new("gravity", t!("Gravity", "중력"), &["none", "1", "3", "5", "8", "10", "12", "15"]);

const POSITION: &[Blank] = &[
    Blank {
        option: "board",
        label: t!("Board", "판"),
        allowed: t!(
            "A fumen or its URL, or rows from the top, such as ##.#######/####.#####",
            "테트보(fumen)나 그 주소, 또는 위에서부터 쓴 줄. 예: ##.#######/####.#####"
        ),
    },
    Blank {
        option: "queue",
        label: t!("Queue", "블록 순서"),
        allowed: t!(
            "The first pieces, such as TILJSZO or T,box,I:line:0",
            "먼저 나올 블록. 예: TILJSZO 또는 T,box,I:line:0"
        ),
    },
    Blank { option: "hold", label: t!("Hold", "홀드"), allowed: t!("One piece, such as T", "블록 하나. 예: T") },
    Blank {
        option: "page",
        label: t!("Page", "페이지"),
        allowed: t!("The fumen's page to start from, counting from 1", "시작할 테트보 페이지. 1부터 셉니다"),
    },
];

pub const MODES: &[ModeInfo] = &[
    ModeInfo {
        group: Some(t!("Arcade", "아케이드")),
        dials: &[DIFFICULTY],
        ..ModeInfo::new(
            "items",
            t!("Items", "아이템"),
            t!(
                "One piece in ten is an item: it wipes, blasts, drills or pays extra.",
                "블록 열 개 중 하나는 아이템입니다. 지우고, 터뜨리고, 뚫고, 점수를 더 줍니다."
            ),
            &terms::SCORE,
        )
    },
    ModeInfo {
        dials: &[DIFFICULTY],
        ..ModeInfo::new(
            "classic",
            t!("Classic", "클래식"),
            t!("Seven pieces, seven speeds and no items.", "아이템 없이 일곱 블록과 일곱 단계 속도로 겨룹니다."),
            &terms::SCORE,
        )
    },
    ModeInfo {
        group: Some(t!("Records", "기록")),
        dials: &[LINES],
        needs_a_finish: true,
        is_brief: true,
        ..ModeInfo::new(
            "sprint",
            t!("Sprint", "스프린트"),
            t!("Clear the lines as fast as you can.", "정해진 줄을 최대한 빨리 지우세요."),
            &terms::TIME,
        )
    },
    ModeInfo {
        is_brief: true,
        ..ModeInfo::new(
            "ultra",
            t!("Ultra", "울트라"),
            t!(
                "Two minutes. T-spins, combos and back-to-backs pay best.",
                "제한 시간 2분. T스핀, 콤보, 백투백이 고득점의 열쇠입니다."
            ),
            &terms::SCORE,
        )
    },
    ModeInfo {
        dials: &[LEVEL],
        ..ModeInfo::new(
            "marathon",
            t!("Marathon", "마라톤"),
            t!("150 lines, with gravity that rises every ten.", "10줄마다 빨라지는 중력을 견디며 150줄을 지우세요."),
            &terms::SCORE,
        )
    },
    ModeInfo {
        group: Some(t!("Battle", "대결")),
        dials: &[COMPUTER, ITEMS, FIRST_TO, PACE],
        is_match: true,
        room_dials: &[SEATS, ITEMS, FIRST_TO, COMPUTER],
        endings: &[("finished", t!("Victory", "승리")), ("called_off", t!("Called off", "대전 무효"))],
        ..ModeInfo::new(
            "versus",
            t!("Versus", "대전"),
            t!(
                "The same pieces for both. Clear rows to bury your rival.",
                "같은 블록으로 겨룹니다. 줄을 지워 상대를 파묻으세요."
            ),
            &terms::SENT,
        )
    },
    ModeInfo {
        dials: &[FIRST_TO, ITEMS],
        is_practice: true,
        shared_keys: &[&keys::FIRST_PLAYER, &keys::SECOND_PLAYER],
        endings: &[
            ("finished", t!("1P wins", "1P 승리")),
            ("topped_out", t!("2P wins", "2P 승리")),
            ("gave_up", t!("Called off", "중단")),
        ],
        ..ModeInfo::new(
            "two-player",
            t!("Two players", "2인 대전"),
            t!(
                "Versus on one keyboard: 1P on the letters, 2P on the arrows.",
                "키보드 하나로 겨룹니다. 1P는 글자 키, 2P는 방향 키를 씁니다."
            ),
            &terms::SENT,
        )
    },
    ModeInfo {
        group: Some(t!("Digging", "파내기")),
        dials: &[ROWS],
        needs_a_finish: true,
        is_brief: true,
        ..ModeInfo::new(
            "cheese",
            t!("Cheese", "치즈"),
            t!("Dig through rows full of holes, as fast as you can.", "구멍 뚫린 방해 줄을 최대한 빨리 파내세요."),
            &terms::TIME,
        )
    },
    ModeInfo {
        is_brief: true,
        ..ModeInfo::new(
            "survival",
            t!("Survival", "서바이벌"),
            t!(
                "Garbage rises from below, ever faster. Dig, and last.",
                "방해 줄이 점점 빠르게 올라옵니다. 파내며 버티세요."
            ),
            &terms::LASTED,
        )
    },
    ModeInfo {
        group: Some(t!("Learning", "연습")),
        course: Some(&study::PUZZLES),
        needs_a_finish: true,
        is_brief: true,
        endings: &[("finished", t!("Solved", "성공"))],
        ..ModeInfo::new(
            "puzzle",
            t!("Puzzle", "퍼즐"),
            t!(
                "Learn tucks, spins, items, perfect clears and openers, a few pieces at a time.",
                "밀어 넣기, 스핀, 아이템, 퍼펙트 클리어, 오프너를 한 문제씩 배웁니다."
            ),
            &terms::KEYS,
        )
    },
    ModeInfo {
        dials: &[GRAVITY],
        form: POSITION,
        is_practice: true,
        is_brief: true,
        endings: &[("gave_up", t!("Done", "연습 끝"))],
        ..ModeInfo::new(
            "training",
            t!("Training", "트레이닝"),
            t!(
                "No top-out, any gravity, undo, and your own board and queue.",
                "게임 오버 없이, 원하는 중력과 판과 블록 순서로 되돌리며 연습하세요."
            ),
            &terms::SCORE,
        )
    },
];
