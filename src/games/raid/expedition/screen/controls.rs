//! The expedition's keys.

use crate::{
    games::raid::expedition::rules::Expedition,
    ui::{Code::Char, Section, Setting, controls, t},
};

pub const OFFERS: [&Setting; 7] = [
    &Setting::keys("keys.expedition.first", t!("First offer", "첫째 선택"), &[Char('1')]).optional(),
    &Setting::keys("keys.expedition.second", t!("Second offer", "둘째 선택"), &[Char('2')]).optional(),
    &Setting::keys("keys.expedition.third", t!("Third offer", "셋째 선택"), &[Char('3')]).optional(),
    &Setting::keys("keys.expedition.fourth", t!("Fourth offer", "넷째 선택"), &[Char('4')]).optional(),
    &Setting::keys("keys.expedition.fifth", t!("Fifth offer", "다섯째 선택"), &[Char('5')]).optional(),
    &Setting::keys("keys.expedition.sixth", t!("Sixth offer", "여섯째 선택"), &[Char('6')]).optional(),
    &Setting::keys("keys.expedition.seventh", t!("Seventh offer", "일곱째 선택"), &[Char('7')]).optional(),
];
pub const READ: Setting =
    Setting::keys("keys.expedition.read", t!("Read in full", "자세히 읽기"), &[Char('e')]).optional();
pub const LOG: Setting = Setting::keys("keys.expedition.log", t!("Read the log", "일지 읽기"), &[Char('o')]).optional();
pub const MAP: Setting = Setting::keys("keys.expedition.map", t!("Show the map", "지도 보기"), &[Char('m')]).optional();
pub const KEYS: Section = Section {
    title: t!("Expedition keys", "원정 키"),
    settings: &[OFFERS[0], OFFERS[1], OFFERS[2], OFFERS[3], OFFERS[4], OFFERS[5], OFFERS[6], &READ, &LOG, &MAP],
    used_with: &[&controls::EVERYWHERE, &controls::MENUS],
};

pub fn offer_keys(game: &Expedition) -> &'static [&'static Setting] {
    &OFFERS[..game.offers().len()]
}

/// The keys of the open offers, as a comma-separated list.
pub fn open_keys(game: &Expedition, name: impl Fn(usize) -> String) -> String {
    let open = game.offers().into_iter().enumerate().filter(|(_, offer)| game.closed_reason(*offer).is_none());
    open.map(|(index, _)| name(index)).collect::<Vec<String>>().join(", ")
}
