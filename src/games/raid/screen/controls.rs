//! Raid's keys.

use crate::{
    games::raid::rules::Raid,
    ui::{Code::Char, Section, Setting, controls, t},
};

const OFFER_KEYS: &[&Setting] = &[
    &Setting::keys("keys.raid.physical", t!("Physical attack", "물리 공격"), &[Char('1')]),
    &Setting::keys("keys.raid.magic", t!("Magic attack", "마법 공격"), &[Char('2')]),
    &Setting::keys("keys.raid.guard", t!("Guard (Gauntlet)", "방어 (연속 토벌)"), &[Char('3')]),
    &Setting::keys("keys.raid.potion", t!("Potion (Gauntlet)", "물약 (연속 토벌)"), &[Char('4')]),
];
pub const KEYS: Section = Section {
    title: t!("Raid keys", "레이드 키"),
    settings: OFFER_KEYS,
    used_with: &[&controls::EVERYWHERE, &controls::MENUS],
};

pub fn offer_keys(game: &Raid) -> &'static [&'static Setting] {
    &OFFER_KEYS[..game.offers().len()]
}
