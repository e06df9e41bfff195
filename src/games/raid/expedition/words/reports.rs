//! The log's text.

use super::{effects, grammar, item_name, log, room, say, skill_name};
use crate::{
    games::raid::expedition::rules::{Expedition, Fighter, Offer, Report, Step},
    ui::{Look, t},
};

pub fn step(step: &Step, game: &Expedition, look: &Look) -> Vec<String> {
    let sentences = step.reports.iter().flat_map(|report| match report {
        Report::Fought(fight, events) => log::sentences(fight, events, look),
        other => outside_a_fight(other, game, look).into_iter().collect(),
    });
    sentences.map(|sentence| sentence + ".").collect()
}

/// The sentence of whoever last took HP from the hero.
pub fn last_blow(step: &Step, look: &Look) -> Option<String> {
    step.reports.iter().find_map(|report| {
        let Report::Fought(fight, events) = report else { return None };
        let blow = events.iter().rfind(|event| event.subject == Fighter::Hero && event.hp_lost() > 0)?;
        Some(log::sentence(blow.actor, fight, events, look)? + ".")
    })
}

fn outside_a_fight(report: &Report, game: &Expedition, look: &Look) -> Option<String> {
    let (text, name, value) = match report {
        Report::Picked(Offer::Take(item)) => (t!("You took {0}", "{0} 획득"), item_name(*item, look), 0),
        Report::Picked(Offer::Buy(item, price)) => {
            (t!("You bought {0} for {1} gold", "{0} 구입, {1} 골드"), item_name(*item, look), *price)
        }
        Report::Picked(Offer::Drop(item)) => (t!("You dropped {0}", "{0} 버림"), item_name(*item, look), 0),
        Report::Picked(Offer::Hone(honed)) => (t!("You now have {0}", "{0} 연마 완료"), skill_name(*honed, look), 0),
        Report::Picked(Offer::Skip) => {
            (t!("You took {1} gold instead", "대신 골드를 {1} 받았습니다"), String::new(), game.content.skip_gold)
        }
        Report::Picked(Offer::Back) => (t!("You changed your mind", "선택을 물렸습니다"), String::new(), 0),
        Report::Picked(_) | Report::Fought(..) | Report::Won(0) => return None,
        Report::Entered(floor, kind) => {
            (t!("Room {1}: {0}", "{1}번 방: {0}"), look.say(room(*kind).0).into(), *floor as i32 + 1)
        }
        Report::Won(gold) => (t!("You found {1} gold", "골드를 {1} 주웠습니다"), String::new(), *gold),
        Report::Found(potion) => {
            (t!("You picked up {0}", "{0} 주웠습니다"), grammar::object(say(&potion.name, look), look), 0)
        }
        Report::Chose { choice, consequence, gains, luck } => {
            let luck = match luck {
                Some(true) => look.say(t!(", and luck held", ", 성공")),
                Some(false) => look.say(t!(", and luck failed", ", 실패")),
                None => "",
            };
            let result = effects::consequence(consequence, Some(*gains), look);
            return Some(format!("{}{luck}: {result}", say(&choice.label, look)));
        }
        Report::Arrived(act, healed) => (
            t!("You healed {1} HP before entering the {0}", "{0} 앞두고 HP를 {1} 회복했습니다"),
            grammar::object(say(&game.content.acts[*act].name, look), look),
            *healed,
        ),
    };
    Some(look.fill(text, &[&name, &value]))
}
