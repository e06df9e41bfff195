//! How a run ended, and what its score is made of.

use super::{listed, say};
use crate::{
    games::raid::expedition::rules::{Ending, Expedition, ScorePart},
    ui::{Look, t},
};

pub fn story(game: &Expedition, look: &Look) -> String {
    let text = match game.ending() {
        Some(Ending::Victory) => t!("{0} felled {1}. The sun rises on the {2}.", "{0}, {1} 토벌! {2}에 해가 뜹니다."),
        Some(Ending::Defeat) => t!("{0} fell to {1}, in the {2}.", "{0}, {2}에서 {1}에게 쓰러졌습니다."),
        _ => t!("{0} turned back in the {2}.", "{0}, {2}에서 발길을 돌렸습니다."),
    };
    let foe = game.last_foe.map_or("", |foe| say(foe.name(), look));
    look.fill(text, &[&game.name, &foe, &say(&game.content.acts[game.map.act].name, look)])
}

pub fn score_parts(game: &Expedition, look: &Look) -> Option<String> {
    let part = |(score_part, points): (ScorePart, u64)| {
        let name = match score_part {
            ScorePart::Rooms => t!("rooms", "방"),
            ScorePart::Enemies => t!("enemies", "처치"),
            ScorePart::Unhurt => t!("clean fights", "무피해 전투"),
            ScorePart::Win => t!("the win", "승리"),
            ScorePart::Health => t!("health", "체력"),
            ScorePart::Speed => t!("speed", "속도"),
        };
        format!("{} {points}", look.say(name))
    };
    let parts = listed(game.score_parts().into_iter().filter(|(_, points)| *points > 0).map(part));
    if parts.is_empty() { None } else { Some(look.fill(t!("Points for {0}", "점수: {0}"), &[&parts])) }
}
