//! How a run ended, and what its score is made of.

use super::{grammar, listed, say};
use crate::{
    games::raid::expedition::{
        content::{Rank, Rarity},
        rules::{Ending, Expedition, ScorePart},
    },
    ui::{Look, t},
};

pub fn story(game: &Expedition, look: &Look) -> String {
    let text = match game.ending() {
        Some(Ending::Victory) => t!("{0} felled {1}. The sun rises on the {2}.", "{0}, {1} 토벌! {2}에 해가 뜹니다."),
        Some(Ending::Defeat) if game.last_fight.as_ref().is_some_and(|fight| fight.foes().len() > 1) => {
            t!("{0} fell to {1} and its allies, in the {2}.", "{0}, {2}에서 {1} 무리에게 쓰러졌습니다.")
        }
        Some(Ending::Defeat) => t!("{0} fell to {1}, in the {2}.", "{0}, {2}에서 {1}에게 쓰러졌습니다."),
        _ => t!("{0} turned back in the {2}.", "{0}, {2}에서 발길을 돌렸습니다."),
    };
    let fight = game.last_fight.iter().flat_map(|fight| fight.foes().iter().filter(|foe| foe.enemy == fight.leader));
    let foe = fight.map(|foe| say(foe.name(), look)).next().unwrap_or_default();
    look.fill(text, &[&game.name, &foe, &say(&game.content.acts[game.map.act].name, look)])
}

/// The story of a won run: the road, what the hero became, and the moments that stood out.
pub fn tale(game: &Expedition, look: &Look) -> String {
    let journal = &game.journal;
    let hero = &game.hero;
    let mut sentences = Vec::new();
    let bosses = journal.felled.iter().filter(|enemy| enemy.rank == Rank::Boss && enemy.act <= game.map.act);
    let bosses = grammar::names(&bosses.map(|enemy| say(&enemy.name, look)).collect::<Vec<&str>>(), look);
    sentences.push(
        look.fill(t!("The road led past {0}.", "{0} 넘어 여기까지 왔습니다."), &[&grammar::object(&bosses, look)]),
    );

    let relics = hero.relics().filter(|relic| relic.rarity == Rarity::Boss).map(|relic| say(&relic.name, look));
    let relics = grammar::names(&relics.collect::<Vec<&str>>(), look);
    if !relics.is_empty() {
        sentences.push(look.fill(t!("You bent the rules with {0}.", "{0}의 힘으로 규칙을 바꿨습니다."), &[&relics]));
    }
    if let Some((hp, enemy)) = journal.closest_call {
        let text = t!("{0} had you down to {1} HP.", "{0} 앞에서는 HP가 {1}까지 떨어졌습니다.");
        sentences.push(look.fill(text, &[&say(&enemy.name, look), &hp]));
    }
    if let Some((damage, skill)) = journal.best_blow {
        let text = t!("Your best turn, with {0}, dealt {1}.", "최고의 한 수는 피해 {1}의 {0}입니다.");
        sentences.push(look.fill(text, &[&say(&skill.name, look), &damage]));
    }
    sentences.join(" ")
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
