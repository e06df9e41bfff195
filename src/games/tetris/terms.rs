//! Words for Tetris's figures, endings and options.

use crate::{
    interface::{Measure, PastResult, Per, Rate, Unit},
    ui::{Lang, Text, format, t},
};

pub const SCORE: Measure = Measure::count("score", t!("Score", "점수"));
pub const LEVEL: Measure = Measure::count("level", t!("Level", "레벨"));
pub const LINES: Measure = Measure::count("lines", t!("Lines", "줄"));
pub const SENT: Measure = Measure::count("sent", t!("Sent", "공격"));
pub const PIECES: Measure = Measure::count("pieces", t!("Pieces", "블록"));
pub const TIME: Measure = Measure { id: "time_ms", label: t!("Time", "시간"), unit: Unit::Time };
pub const KEYS: Measure = Measure::count("keys", t!("Keys", "키 입력"));
pub const FAULTS: Measure = Measure::count("finesse_faults", t!("Faults", "피네스 실수"));
pub const DUG: Measure = Measure::count("dug", t!("Dug", "파낸 줄"));
pub const LASTED: Measure = Measure { id: "lasted_ms", label: t!("Lasted", "버틴 시간"), unit: Unit::Time };
pub const STREAK: Measure = Measure::count("best_streak", t!("Best streak", "최고 연속"));
pub const TRIES: Measure = Measure::count("tries", t!("Tries", "시도"));
pub const SUCCESSES: Measure = Measure::count("successes", t!("Successes", "성공"));
pub const MEASURES: &[&Measure] =
    &[&SCORE, &LEVEL, &LINES, &SENT, &PIECES, &TIME, &DUG, &LASTED, &KEYS, &FAULTS, &STREAK, &TRIES, &SUCCESSES];

pub const TERMS: &[(&str, Text)] = &[
    ("easy", t!("Easy", "쉬움")),
    ("normal", t!("Normal", "보통")),
    ("hard", t!("Hard", "어려움")),
    ("expert", t!("Expert", "고수")),
    ("master", t!("Master", "달인")),
    ("room", t!("Room", "방")),
    ("duel", t!("Two players", "2인전")),
    ("topped_out", t!("Game over", "게임 오버")),
    ("finished", t!("Finished", "목표 달성")),
    ("failed", t!("Not solved", "실패")),
    ("draw", t!("Draw", "무승부")),
    ("gave_up", t!("Gave up", "포기")),
];

pub const RATES: &[Rate] = &[
    Rate { id: "pieces_per_second", label: t!("Pieces/s", "초당 블록"), count: PIECES.id, per: Per::Second },
    Rate { id: "keys_per_piece", label: t!("Keys/piece", "블록당 키"), count: KEYS.id, per: Per::Each(PIECES.id) },
    Rate { id: FAULTS.id, label: t!("Faults", "실수"), count: FAULTS.id, per: Per::Game },
];

pub const SUCCESS_RATE: Rate =
    Rate { id: "success_percent", label: t!("Success", "성공률"), count: SUCCESSES.id, per: Per::Hundred(TRIES.id) };
pub const DRILL_RATES: &[Rate] = &[SUCCESS_RATE];

/// Matches are ranked by the quickest win.
pub fn summary_of_a_match(result: &PastResult, lang: Lang) -> Option<String> {
    if !result.won {
        return None;
    }
    Some(t!("a win in {0}", "{0} 만에 승리").fill(lang, &[&format::clock(result.clock)]))
}

pub fn summary_of_a_puzzle(result: &PastResult, lang: Lang) -> Option<String> {
    if !result.won {
        return None;
    }
    Some(t!("{0} keys", "{0}번 입력").fill(lang, &[&result.score]))
}
