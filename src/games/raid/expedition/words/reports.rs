//! The log's text: one sentence for each cause.

use super::{effects, item_name, listed, room, say, skill_name, statuses};
use crate::{
    games::raid::expedition::rules::{Cause, Change, Expedition, Fight, FightEvent, Offer, Report, Side, Step},
    ui::{Look, t},
};

pub fn step(step: &Step, game: &Expedition, look: &Look) -> Vec<String> {
    let sentences = step.reports.iter().flat_map(|report| match report {
        Report::Fought(fight, events) => fight_sentences(fight, events, look),
        other => outside_a_fight(other, game, look).into_iter().collect(),
    });
    sentences.map(|sentence| sentence + ".").collect()
}

fn outside_a_fight(report: &Report, game: &Expedition, look: &Look) -> Option<String> {
    let (text, name, value) = match report {
        Report::Picked(Offer::Take(item)) => (t!("You take {0}", "{0} 획득"), item_name(*item, look), 0),
        Report::Picked(Offer::Buy(item, price)) => {
            (t!("You buy {0} for {1} gold", "{0} 구입, {1} 골드"), item_name(*item, look), *price)
        }
        Report::Picked(Offer::Drop(item)) => (t!("You drop {0}", "{0} 버림"), item_name(*item, look), 0),
        Report::Picked(Offer::Hone(honed)) => (t!("Honed: {0}", "연마: {0}"), skill_name(*honed, look), 0),
        Report::Picked(Offer::Skip) => {
            (t!("You take none: Gold +{1}", "받지 않음: 골드 +{1}"), String::new(), game.content.skip_gold)
        }
        Report::Picked(_) | Report::Fought(..) => return None,
        Report::Entered(floor, kind) => {
            (t!("Room {1}: {0}", "{1}번 방: {0}"), look.say(room(*kind).0).into(), *floor as i32 + 1)
        }
        Report::Felled(foe, 0) => (t!("{0} falls", "{0} 처치"), say(foe.name(), look).into(), 0),
        Report::Felled(foe, gold) => {
            (t!("{0} falls: Gold +{1}", "{0} 처치: 골드 +{1}"), say(foe.name(), look).into(), *gold)
        }
        Report::Chose(choice, consequence, luck) => {
            let luck = luck.map(|is_lucky| {
                look.say(if is_lucky { t!(", and luck holds", ", 성공") } else { t!(", and luck fails", ", 실패") })
            });
            return Some(format!(
                "{}{}: {}",
                say(&choice.label, look),
                luck.unwrap_or_default(),
                effects::consequence(consequence, look)
            ));
        }
        Report::Arrived(act, healed) => (
            t!("You rest before the {0}: HP +{1}", "{0} 앞에서 휴식: HP +{1}"),
            say(&game.content.acts[*act].name, look).into(),
            *healed,
        ),
    };
    Some(look.fill(text, &[&name, &value]))
}

fn fight_sentences(fight: &Fight, events: &[FightEvent], look: &Look) -> Vec<String> {
    let mut causes: Vec<(Cause, Vec<(Side, Change)>)> = Vec::new();
    for event in events {
        match causes.iter_mut().find(|(cause, _)| *cause == event.cause) {
            Some((_, changes)) => add(changes, event),
            None => causes.push((event.cause, vec![(event.side, event.change)])),
        }
    }
    let sentence = |(by, changes): (Cause, Vec<(Side, Change)>)| {
        let changes = changes.into_iter().map(|(side, what)| change(by, side, what, fight, look));
        format!("{}: {}", cause(by, fight, look), listed(changes))
    };
    causes.into_iter().map(sentence).collect()
}

/// Adds an event to `changes`, merging it with an earlier one of the same kind on the same side.
fn add(changes: &mut Vec<(Side, Change)>, event: &FightEvent) {
    for (_, known) in changes.iter_mut().filter(|(side, _)| *side == event.side) {
        match (known, event.change) {
            (Change::Hurt { lost, shielded }, Change::Hurt { lost: more, shielded: more_shielded }) => {
                *lost += more;
                *shielded += more_shielded;
                return;
            }
            (Change::Status(one, value), Change::Status(other, more)) if *one == other => return *value += more,
            (Change::Foiled(one), Change::Foiled(other)) if *one == other => return,
            _ => {}
        }
    }
    changes.push((event.side, event.change));
}

fn cause(cause: Cause, fight: &Fight, look: &Look) -> String {
    let second = fight.foe.enemy.second.as_ref().map_or(fight.foe.name(), |second| &second.name);
    match cause {
        Cause::Skill(honed) => skill_name(honed, look),
        Cause::Class => say(&fight.hero.class.name, look).into(),
        Cause::Relic(relic) => say(&relic.name, look).into(),
        Cause::Omen => look.say(t!("From the road", "지난 사건")).into(),
        Cause::Move => say(fight.foe.name(), look).into(),
        Cause::Trait => look.say(t!("Its nature", "적의 특성")).into(),
        Cause::SecondPhase => look.fill(t!("Second phase, {0}", "2페이즈, {0}"), &[&say(second, look)]),
        Cause::Status(status) => statuses::name(status, look).into(),
        Cause::Fatigue => look.say(t!("Fatigue", "피로")).into(),
    }
}

fn change(cause: Cause, side: Side, change: Change, fight: &Fight, look: &Look) -> String {
    let whose = look.say(if side == Side::Hero { t!("your", "내") } else { t!("its", "적") });
    match change {
        Change::Hurt { lost, shielded: 0 } => format!("{whose} HP -{lost}"),
        Change::Hurt { lost: 0, shielded } => {
            look.fill(t!("{0} Shield takes {1}", "{0} 방어막이 {1} 막음"), &[&whose, &shielded])
        }
        Change::Hurt { lost, shielded } => {
            look.fill(t!("{0} HP -{1} ({2} shielded)", "{0} HP -{1}({2} 막음)"), &[&whose, &lost, &shielded])
        }
        Change::Foiled(status) => {
            look.fill(t!("stopped by {0} {1}", "{0} {1}에 막힘"), &[&whose, &statuses::name(status, look)])
        }
        Change::Healed(hp) => format!("{whose} HP +{hp}"),
        Change::Status(status, by) => format!("{whose} {} {by:+}", statuses::name(status, look)),
        Change::Mp(by) => format!("{whose} MP {by:+}"),
        Change::Hastened(turns) => look.fill(effects::HASTEN, &[&turns]),
        Change::Gold(by) => look.fill(effects::GOLD, &[&format!("{by:+}")]),
        Change::MaxHp(by) => look.fill(effects::MAX_HP, &[&format!("{by:+}")]),
        Change::MaxMp(by) => look.fill(effects::MAX_MP, &[&format!("{by:+}")]),
        Change::Waited if cause == Cause::SecondPhase => look.say(t!("its moves change", "행동이 바뀜")).into(),
        Change::Waited if fight.foe.intent.does.is_empty() => look.say(effects::NOTHING).into(),
        Change::Waited => look.say(t!("does no harm", "피해 없음")).into(),
        Change::Stunned => look.say(t!("stunned, loses its move", "기절해서 행동하지 못함")).into(),
    }
}
