//! Zombie's keys and settings.

use crate::{
    games::zombie::days::USUAL_PACE,
    ui::{Code::Char, Section, Setting, controls, prefs::Kind, t},
};

pub const DRAW: Setting = Setting::keys("keys.zombie.draw", t!("Draw a card", "카드 뽑기"), &[Char(' ')]);
const FIRST: Setting = Setting::keys("keys.zombie.first", t!("First choice", "첫째 선택"), &[Char('1'), Char('a')]);
const SECOND: Setting = Setting::keys("keys.zombie.second", t!("Second choice", "둘째 선택"), &[Char('2'), Char('b')]);
const THIRD: Setting =
    Setting::keys("keys.zombie.third", t!("Third (campaign)", "셋째 선택 (캠페인)"), &[Char('3'), Char('c')])
        .optional();
pub const GIVE_UP: Setting = Setting::keys("keys.zombie.give_up", t!("Give up", "포기"), &[Char('g')]);
pub const DECK: Setting = Setting::keys("keys.zombie.deck", t!("Read the deck", "덱 읽기"), &[Char('d')]).optional();
pub const LOG: Setting = Setting::keys("keys.zombie.log", t!("Read the log", "일지 읽기"), &[Char('o')]).optional();
pub const PACK: Setting =
    Setting::keys("keys.zombie.pack", t!("Party (campaign)", "일행·장비 (캠페인)"), &[Char('e')]).optional();
pub const PICKS: &[&Setting] = &[&FIRST, &SECOND, &THIRD];
pub const KEYS: Section = Section {
    title: t!("Zombie keys", "좀비 키"),
    settings: &[&DRAW, &FIRST, &SECOND, &THIRD, &DECK, &LOG, &PACK, &GIVE_UP],
    used_with: &[&controls::EVERYWHERE, &controls::MENUS],
};

pub const REVEAL: Setting = Setting::new(
    "zombie.reveal",
    t!("Wait for a result", "결과 대기 시간"),
    Kind::Millis { default: USUAL_PACE, most: 10_000, step: 250 },
);
pub const SETTINGS: Section = Section { title: t!("Zombie", "좀비"), settings: &[&REVEAL], used_with: &[] };
