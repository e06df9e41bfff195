//! The expedition's keys.

use crate::ui::{Code::Char, Section, Setting, controls, t};

/// In a fight, the keys after those of the six skills are the potions'.
pub const OFFERS: [&Setting; 8] = [
    &Setting::keys("keys.expedition.first", t!("First offer", "첫째 선택"), &[Char('1')]).optional(),
    &Setting::keys("keys.expedition.second", t!("Second offer", "둘째 선택"), &[Char('2')]).optional(),
    &Setting::keys("keys.expedition.third", t!("Third offer", "셋째 선택"), &[Char('3')]).optional(),
    &Setting::keys("keys.expedition.fourth", t!("Fourth offer", "넷째 선택"), &[Char('4')]).optional(),
    &Setting::keys("keys.expedition.fifth", t!("Fifth offer", "다섯째 선택"), &[Char('5')]).optional(),
    &Setting::keys("keys.expedition.sixth", t!("Sixth offer", "여섯째 선택"), &[Char('6')]).optional(),
    &Setting::keys("keys.expedition.seventh", t!("Seventh offer", "일곱째 선택"), &[Char('7')]).optional(),
    &Setting::keys("keys.expedition.eighth", t!("Eighth offer", "여덟째 선택"), &[Char('8')]).optional(),
];
pub const READ: Setting =
    Setting::keys("keys.expedition.read", t!("Read in full", "자세히 읽기"), &[Char('e')]).optional();
pub const LOG: Setting = Setting::keys("keys.expedition.log", t!("Read the log", "일지 읽기"), &[Char('o')]).optional();
pub const MAP: Setting = Setting::keys("keys.expedition.map", t!("Show the map", "지도 보기"), &[Char('m')]).optional();
pub const KEYS: Section = Section {
    title: t!("Expedition keys", "원정 키"),
    settings: &[
        OFFERS[0], OFFERS[1], OFFERS[2], OFFERS[3], OFFERS[4], OFFERS[5], OFFERS[6], OFFERS[7], &READ, &LOG, &MAP,
    ],
    used_with: &[&controls::EVERYWHERE, &controls::MENUS],
};
