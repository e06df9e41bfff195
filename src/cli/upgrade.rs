//! Brings the store of an earlier release up to date before it is used, and shows how far that has come.

use std::io::{self, Write};

use crate::{
    store::{self, Store},
    ui::{Lang, format, t},
};

/// A store with fewer games upgrades too quickly for progress to be worth showing.
const FEWEST_GAMES_TO_TELL: u64 = 200;
const PERCENT_A_LINE: u64 = 5;

pub fn run(store: &Store, lang: Lang) -> store::Result<()> {
    let Some(games) = store.games_to_upgrade() else { return Ok(()) };
    let mut told = None;
    let mut tell = |games_left: u64| {
        let percent = games.saturating_sub(games_left) * 100 / games.max(1);
        let step = Some(percent / PERCENT_A_LINE);
        if games >= FEWEST_GAMES_TO_TELL && step > told {
            told = step;
            let text = t!(
                "Updating the store: {0}% of {1} games. It is safe to stop.",
                "저장소 업데이트 중: 게임 {1}개 중 {0}%. 중간에 멈춰도 안전합니다."
            );
            writeln!(io::stderr(), "{}", text.fill(lang, &[&percent, &format::thousands(games)])).ok();
        }
    };
    tell(games);
    store.upgrade(tell)
}
