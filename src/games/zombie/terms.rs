//! Words for Zombie's figures and endings.

use super::rules::Ending;
use crate::ui::{Text, t};

pub const HP: Text = t!("HP", "체력");
pub const FOOD: Text = t!("Food", "식량");
pub const INFECTION: Text = t!("Infection", "감염");

pub const fn ending(ending: Ending) -> Text {
    match ending {
        Ending::Death => t!("Death", "사망"),
        Ending::Turned => t!("Turned", "좀비화"),
        Ending::Cured => t!("Cured", "치료 성공"),
        Ending::Rescued => t!("Rescued", "구조 성공"),
        Ending::Survived => t!("Survived", "생존 성공"),
        Ending::GaveUp => t!("Gave up", "포기"),
    }
}

pub const TERMS: &[(&str, Text)] = &[
    ("days", t!("Days survived", "생존 일수")),
    ("hp", HP),
    ("food", FOOD),
    ("infection", INFECTION),
    ("death", ending(Ending::Death)),
    ("turned", ending(Ending::Turned)),
    ("cured", ending(Ending::Cured)),
    ("rescued", ending(Ending::Rescued)),
    ("survived", ending(Ending::Survived)),
    ("gave_up", ending(Ending::GaveUp)),
];
