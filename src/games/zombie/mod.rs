//! Zombie: a card game of two-way choices in a sealed city.

mod basic;
mod campaign;
mod days;
mod manual;
mod screen;
mod script;
mod terms;
mod world;

#[cfg(test)]
pub use {campaign::tests::tour, world::Ending};

use super::{Factory, Flag, GameInfo, ModeInfo};
use crate::ui::{
    art::{Picture, sprite},
    t,
};

const MODES: &[ModeInfo] = &[
    ModeInfo::new(
        "classic",
        t!("Classic", "클래식"),
        t!("Finish a cure, get rescued, or last 15 days.", "치료를 마치거나, 구조되거나, 15일을 버티세요."),
        &terms::DAYS,
    ),
    ModeInfo::new(
        "nightmare",
        t!("Nightmare", "악몽"),
        t!(
            "The fever runs twice as fast, and some choices come back for you days later.",
            "감염이 두 배로 빠르고, 어떤 선택은 며칠 뒤에 대가가 돌아옵니다."
        ),
        &terms::DAYS,
    ),
    ModeInfo::new(
        "endless",
        t!("Endless", "끝없는 밤"),
        t!(
            "No rescue, no cure, and it only gets worse. Count the days.",
            "구조도 치료도 없고 상황은 나빠지기만 합니다. 며칠이나 버틸까요?"
        ),
        &terms::DAYS,
    ),
    ModeInfo {
        factory: Some(Factory::of::<days::Days<campaign::Campaign>>()),
        ladder: Some(&campaign::LADDER),
        rules: Some(manual::CAMPAIGN),
        ..ModeInfo::new(
            "campaign",
            t!("Campaign", "캠페인"),
            t!(
                "Thirty days in a city that remembers what you did. People and debts come back.",
                "당신이 한 일을 기억하는 도시에서 보내는 30일. 사람도 빚도 돌아옵니다."
            ),
            &terms::SCORE,
        )
    },
];

pub const INFO: GameInfo = GameInfo {
    id: "zombie",
    title: t!("Zombie", "좀비"),
    pitch: t!(
        "The city is sealed and you are already bitten. One card a day, two ways to play it.",
        "도시는 봉쇄됐고 당신은 이미 물렸습니다. 하루에 카드 한 장, 선택은 둘뿐입니다."
    ),
    cover: Picture { sprite: sprite!("menu/zombie"), ..screen::art::CITY },
    modes: MODES,
    flags: &[
        Flag::play("background", "ID", "Who you were, in the campaign: courier, nurse, builder or reservist"),
        Flag::play("level", "N", "How hard the campaign is, 0 to 10"),
        Flag::practice("deck", "CARDS", "Put these cards on top, in order: corpse,truck"),
    ],
    resolve: Ok,
    questions: &[],
    keys: &screen::controls::KEYS,
    key_presets: &[],
    settings: Some(&screen::controls::SETTINGS),
    trial: None,
    rules: manual::RULES,
    measures: terms::MEASURES,
    terms: terms::TERMS,
    corrected_endings: &[],
    endings_to_find: &["cured", "rescued", "survived", "death", "turned", "gave_up"],
    timer_steps: None,
    factory: Factory::of::<days::Days<basic::Basic>>(),
};
