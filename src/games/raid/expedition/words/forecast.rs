//! A forecast in words.

use super::{listed, log::added, say, span_of, statuses};
use crate::{
    games::raid::expedition::{
        content::Status,
        rules::{Change, Fight, Fighter, Forecast},
    },
    ui::{Ink, Look, Text, t},
};

/// A few words on one result of a play, and their colour. Damage has no colour.
pub type Fact = (String, Option<Ink>);

/// What a play does, most important first, apart from the damage that the hero takes.
pub fn facts(forecast: &Forecast, look: &Look) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    let mut add = |text: Text, ink: Ink| facts.push((look.say(text).into(), Some(ink)));
    if forecast.wins {
        add(t!("Wins", "승리"), Ink::Good);
    } else if forecast.has_no_effect() && forecast.dealt + forecast.dealt_later > 0 {
        // The damage is a relic's or an ailment's, and not the play's own.
        add(t!("Wasted", "헛수"), Ink::Warn);
    } else if forecast.has_no_effect() {
        add(t!("No effect", "효과 없음"), Ink::Warn);
    } else if !forecast.felled.is_empty() {
        add(t!("Fells", "처치"), Ink::Good);
    }
    if forecast.interrupts {
        add(t!("Interrupts", "공격 끊음"), Ink::Good);
    }
    let mut changes: Vec<Fact> = summed(&forecast.changes).into_iter().filter_map(|one| change(one, look)).collect();
    changes.dedup();
    match (forecast.dealt, forecast.dealt_later) {
        (0, 0) => {}
        (_, 0) => facts.push((look.fill(t!("Deal {0}", "피해 {0}"), &[&dealt(forecast, "/")]), None)),
        (_, later) => {
            facts.push((look.fill(t!("Deal {0}+{1}", "피해 {0}+{1}"), &[&dealt(forecast, "/"), &later]), None))
        }
    }
    if !forecast.wins {
        facts.extend(changes);
    }
    if forecast.healed.1 > 0 {
        facts.push((look.fill(t!("Heal {0}", "회복 {0}"), &[&span_of(forecast.healed, look)]), Some(Ink::Good)));
    }
    facts
}

/// The damage in one figure, or in one for each enemy if it is spread over several.
fn dealt(forecast: &Forecast, separator: &str) -> String {
    if forecast.dealt_each.iter().filter(|dealt| **dealt > 0).count() < 2 {
        return forecast.dealt.to_string();
    }
    forecast.dealt_each.iter().map(i32::to_string).collect::<Vec<String>>().join(separator)
}

fn summed(changes: &[(Fighter, Change)]) -> Vec<(Fighter, Change)> {
    let mut sums: Vec<(Fighter, Change)> = Vec::new();
    for (subject, change) in changes {
        let mut alike = sums.iter_mut().filter(|(known, _)| known == subject);
        match alike.find_map(|(_, known)| Some((added(*known, *change)?, known))) {
            Some((sum, known)) => *known = sum,
            None => sums.push((*subject, *change)),
        }
    }
    sums
}

fn change((subject, change): (Fighter, Change), look: &Look) -> Option<Fact> {
    let name = |status: Status| statuses::name(status, look);
    let (words, ink) = match change {
        Change::Status(status, by) if by < 0 => (format!("-{}", name(status)), Ink::Accent),
        Change::Status(status, by) if subject == Fighter::Hero && status.is_harmful() => {
            (look.fill(t!("You: {0} {1}", "나: {0} {1}"), &[&name(status), &by]), Ink::Bad)
        }
        Change::Status(status, by) => (format!("{} {by}", name(status)), statuses::ink(status)),
        Change::Foiled(Status::Dodge) => (look.say(t!("Dodged", "회피당함")).into(), Ink::Warn),
        Change::Foiled(status) => (look.fill(t!("vs {0}", "{0}에 막힘"), &[&name(status)]), Ink::Warn),
        Change::Hurt { lost, .. } if subject == Fighter::Hero => (format!("HP -{lost}"), Ink::Bad),
        Change::Hurt { shielded: shielded @ 1.., .. } => {
            (look.fill(t!("{0} blocked", "{0} 막힘"), &[&shielded]), Ink::Dim)
        }
        Change::Mp(by) => (format!("MP {by:+}"), Ink::Accent),
        Change::Hastened(turns) => (look.fill(t!("Waits -{0}", "대기 -{0}"), &[&turns]), Ink::Accent),
        Change::Gold(by) => (look.fill(t!("Gold +{0}", "골드 +{0}"), &[&by]), Ink::Warn),
        _ => return None,
    };
    Some((words, Some(ink)))
}

/// The forecast in whole sentences, for `--plain`.
pub fn sentences(forecast: &Forecast, fight: &Fight, look: &Look) -> String {
    let mut sentences = Vec::new();
    if forecast.has_no_effect() {
        sentences.push(look.say(t!("It would have no effect.", "지금은 효과가 없습니다.")).into());
    }
    let text = match forecast {
        Forecast { wins: true, .. } => t!("Deals {0} and wins; you take {1}.", "피해 {0} 주고 승리, 받는 피해 {1}."),
        Forecast { is_fatal: true, .. } => t!("Deals {0}, and you die.", "주는 피해 {0}. 죽습니다."),
        Forecast { may_be_fatal: true, .. } => {
            t!("Deals {0}; you take {1}, and may die.", "주는 피해 {0}, 받는 피해 {1}. 죽을 수 있습니다.")
        }
        Forecast { still_to_take: Some(_), .. } => {
            t!("Deals {0}; you would still take {2}.", "주는 피해 {0}, 이대로면 받을 피해 {2}.")
        }
        _ => t!("Deals {0}; you take {1}.", "주는 피해 {0}, 받는 피해 {1}."),
    };
    let [taken, still] = [forecast.taken, forecast.still_to_take.unwrap_or_default()].map(|range| span_of(range, look));
    sentences.push(look.fill(text, &[&dealt(forecast, ", "), &taken, &still]));
    if forecast.dealt_later > 0 {
        sentences.push(look.fill(t!("Deals {0} more later.", "뒤이어 피해 {0} 추가."), &[&forecast.dealt_later]));
    }
    if !forecast.wins && !forecast.felled.is_empty() {
        let names = listed(forecast.felled.iter().map(|place| say(fight.foe(*place).name(), look).into()));
        sentences.push(look.fill(t!("Fells {0}.", "{0} 처치."), &[&names]));
    }
    if forecast.may_cost_a_life {
        sentences.push(look.say(t!("It may cost your second life.", "부활을 쓰게 될 수 있습니다.")).into());
    }
    if forecast.interrupts {
        sentences.push(look.say(t!("Interrupts the attack.", "적의 공격을 끊습니다.")).into());
    }
    if forecast.healed.1 > 0 {
        sentences.push(look.fill(t!("You heal {0}.", "회복 {0}."), &[&span_of(forecast.healed, look)]));
    }
    sentences.join(" ")
}
