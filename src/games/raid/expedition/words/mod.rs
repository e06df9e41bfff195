//! The text that the screen and `--plain` share. Descriptions are always generated from the effects.

pub mod effects;
pub mod ending;
pub mod forecast;
mod grammar;
pub mod log;
pub mod offers;
pub mod pages;
pub mod reports;
pub mod situation;
pub mod statuses;
pub mod twists;

use super::{
    content::{Rank, Rarity, Room},
    rules::{HonedSkill, Item},
};
use crate::{
    core::content::Phrase,
    ui::{Ink, Lang, Look, Text, t},
};

pub const SKILLS: Text = t!("Skills", "기술");
pub const RELICS: Text = t!("Relics", "유물");

pub const POTIONS: Text = t!("Potions", "물약");

pub fn say(phrase: &'static Phrase, look: &Look) -> &'static str {
    look.say(phrase.into())
}

pub fn listed(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<String>>().join(", ")
}

pub fn span_of((least, most): (i32, i32), look: &Look) -> String {
    let dash = if look.lang == Lang::Ko { '~' } else { '-' };
    if least == most { least.to_string() } else { format!("{least}{dash}{most}") }
}

pub fn skill_name(HonedSkill { skill, times }: HonedSkill, look: &Look) -> String {
    let name = say(&skill.name, look);
    if times == 0 { name.into() } else { format!("{name}+{times}") }
}

pub fn item_name(item: Item, look: &Look) -> String {
    match item {
        Item::Skill(honed) => skill_name(honed, look),
        Item::Relic(relic) => say(&relic.name, look).into(),
        Item::Potion(potion) => say(&potion.name, look).into(),
        Item::Salve(_) => look.say(t!("Salve", "연고")).into(),
    }
}

/// What kind of thing an item is, with the colour of its rarity.
pub fn item_kind(item: Item) -> (Text, Ink) {
    match (item, item.rarity()) {
        (Item::Skill(_), Rarity::Common) => (t!("skill", "기술"), Ink::Dim),
        (Item::Skill(_), _) => (t!("rare skill", "희귀 기술"), Ink::Warn),
        (Item::Relic(_), Rarity::Common) => (t!("relic", "유물"), Ink::Dim),
        (Item::Relic(_), Rarity::Rare) => (t!("rare relic", "희귀 유물"), Ink::Warn),
        (Item::Relic(_), Rarity::Boss) => (t!("boss relic", "보스 유물"), Ink::Bad),
        (Item::Potion(_), _) => (t!("potion", "물약"), Ink::Good),
        (Item::Salve(_), _) => (t!("at once", "즉시 사용"), Ink::Dim),
    }
}

pub fn rank(rank: Rank) -> Text {
    match rank {
        Rank::Common => t!("Common", "일반"),
        Rank::Elite => room(Room::Elite).0,
        Rank::Boss => room(Room::Boss).0,
    }
}

pub fn room(room: Room) -> (Text, Ink) {
    match room {
        Room::Fight => (t!("Fight", "전투"), Ink::Warn),
        Room::Elite => (t!("Elite", "정예"), Ink::Bad),
        Room::Rest => (t!("Rest", "휴식"), Ink::Good),
        Room::Shop => (t!("Shop", "상점"), Ink::Accent),
        Room::Event => (t!("Event", "사건"), Ink::Magic),
        Room::Armoury => (t!("Armoury", "무기고"), Ink::Warn),
        Room::Seal => (t!("Seal", "봉인"), Ink::Magic),
        Room::Boss => (t!("Boss", "보스"), Ink::Bad),
    }
}
