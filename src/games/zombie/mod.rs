//! Zombie: a card game of two-way choices in a sealed city.

mod basic;
mod campaign;
mod days;
mod manual;
mod modes;
mod options;
mod screen;
mod script;
mod terms;
mod world;

#[cfg(all(test, feature = "ssh"))]
pub use campaign::tests::tour;
#[cfg(test)]
pub use world::Ending;

use super::GameInfo;
use crate::{
    interface::DailyGame,
    ui::{
        art::{Picture, sprite},
        t,
    },
};

pub const INFO: GameInfo = GameInfo {
    daily_games: &[
        DailyGame::of("classic"),
        DailyGame::of("campaign"),
        DailyGame::of("nightmare"),
        DailyGame::of("endless"),
    ],
    measures: terms::MEASURES,
    terms: terms::TERMS,
    settings: Some(&screen::controls::SETTINGS),
    endings_to_find: &["cured", "rescued", "survived", "death", "turned", "gave_up"],
    ..GameInfo::new(
        "zombie",
        t!("Zombie", "좀비"),
        t!(
            "The city is sealed and you are already bitten. One card a day, two ways to play it.",
            "도시는 봉쇄됐고 당신은 이미 물렸습니다. 하루에 카드 한 장, 선택은 둘뿐입니다."
        ),
        Picture { sprite: sprite!("menu/zombie"), ..screen::art::CITY },
        modes::MODES,
    )
};
