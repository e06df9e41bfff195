//! Zombie in lines of text.

use super::{
    controls::{DECK, LOG, PACK},
    effects::{self, spoken},
    log::reports,
    presentation::{DayAccount, MorningWording, Presentation, Wording},
    references, status,
};
use crate::{
    games::zombie::{
        days::{Action, Days, Event, Phase, Refusal},
        world::{Ending, Pick, Stat, World},
    },
    interface::{OfferText, Reference, Scene, Situation, TurnBased},
    ui::{Look, Setting, t},
};

impl<W: Presentation> TurnBased for Days<W> {
    const REFERENCE_KEYS: &'static [&'static Setting] =
        if W::HAS_A_PACK { &[&DECK, &LOG, &PACK] } else { &[&DECK, &LOG] };

    fn opening(&self, look: &Look) -> Vec<String> {
        self.world.opening(look)
    }

    fn narrate(&self, happened: &Self::Event, look: &Look) -> Vec<String> {
        event(self, happened, look)
    }

    fn situation(scene: &Scene<Self>, look: &Look) -> Situation {
        situation(scene, look)
    }

    fn forced_move(&self) -> Option<Action> {
        match self.phase {
            Phase::FaceDown if !self.is_morning() => Some(Action::Draw),
            // Plain mode has no key to skip with.
            Phase::Waiting { .. } if W::CAN_SKIP => Some(Action::Skip),
            _ => None,
        }
    }

    fn references(scene: &Scene<Self>, look: &Look) -> Vec<Reference> {
        references::all(&scene.game.world, &reports(scene.view), look)
    }
}

fn event<W: Presentation>(game: &Days<W>, event: &Event<W::Report>, look: &Look) -> Vec<String> {
    let Event::Resolved { report, .. } = event else { return Vec::new() };
    let DayAccount { face, label, outcome, later, account } = game.world.day_account(report, look);
    let account = account.into_iter().map(|(cause, effect)| format!("{}: {}.", look.say(cause), spoken(effect)));
    let result = format!("{}: {}. {}", look.say(face.name), look.say(label), look.say(outcome));
    [vec![result], later, vec![account.collect::<Vec<String>>().join(" ")]].concat()
}

fn situation<W: Presentation>(scene: &Scene<Days<W>>, look: &Look) -> Situation {
    let world = &scene.game.world;
    let card = scene.game.card();
    let to_come = spoken(world.to_come(u16::MAX, look).into_iter().flatten());
    let mut lines = vec![stats(world, look)];
    if !to_come.is_empty() {
        lines.push(format!("{to_come}."));
    }
    let mut wordings = Vec::new();
    if let Some(card) = card {
        let (face, prose) = world.card(card);
        lines.push(format!("{}. {}", look.say(face.name), look.say(prose)));
        lines.extend(world.remark(card).map(|remark| look.say(remark).into()));
        lines.extend(world.footnotes(card, look));
        wordings.extend(scene.game.picks().iter().map(|pick| world.wording(card, *pick, look)));
    } else if scene.game.is_morning() {
        let MorningWording { notice, places } = world.morning(look);
        lines.extend(notice.into_iter().map(|notice| look.say(notice).into()));
        lines.push(look.say(t!("Where do you go?", "어디로 갈까요?")).into());
        wordings = places;
    }
    let offers = Pick::ALL.into_iter().zip(wordings).map(|(pick, wording)| offer(scene, pick, wording, look)).collect();
    let closed = t!("That choice is closed. Take another.", "그 선택은 막혀 있습니다. 다른 것을 고르세요.");
    let refusal = if scene.view.refusal == Some(Refusal::Closed) { Some(look.say(closed).into()) } else { None };
    Situation { lines, offers, details: world.details(look), refusal }
}

fn stats(world: &impl World, look: &Look) -> String {
    let stat_text = |stat: Stat| format!("{} {}", look.say(effects::name(stat)), world.stat(stat));
    let goal =
        |(stat, needed): (Stat, i32)| look.fill(t!("{0} of {1}", "{0} (목표 {1})"), &[&stat_text(stat), &needed]);
    let mut stats = [Stat::Hp, Stat::Food, Stat::Infection].map(stat_text).to_vec();
    stats.extend(world.goals().into_iter().map(goal));
    format!("{}. {}.", status::day(world, u16::MAX, look), stats.join(", "))
}

fn offer<W: Presentation>(scene: &Scene<Days<W>>, pick: Pick, wording: Wording, look: &Look) -> OfferText {
    let tag = wording.tags().next().map(|tag| format!(" ({tag})")).unwrap_or_default();
    let Wording { label, parts, is_gamble, closed_reason, warning, .. } = wording;
    let warning = closed_reason.or(warning.map(|warning| warning.content.trim_matches([' ', '!']).into()));
    let warning = warning.map(|warning| format!(" {warning}."));
    let effects = if is_gamble {
        parts.into_iter().map(spoken).collect::<Vec<String>>().join("; ")
    } else {
        spoken(parts.concat())
    };
    OfferText {
        command: Action::Pick(pick).to_string(),
        text: format!("{}{tag}: {effects}.{}", look.say(label), warning.unwrap_or_default()),
        is_advised: scene.hint == Some(pick),
    }
}

/// How near a lost run came to its nearest way out, or how well a won one ended.
pub fn praise(world: &impl World, ending: Ending, look: &Look) -> Option<String> {
    if ending.is_win() {
        return Some(
            look.fill(t!("You came through with {0} HP.", "체력 {0} 남기고 살아남았습니다."), &[&world.stat(Stat::Hp)]),
        );
    }
    let (stat, goal) = world.goals().into_iter().max_by_key(|(stat, goal)| 100 * world.stat(*stat) / goal)?;
    if world.stat(stat) <= 0 {
        return None;
    }
    let words = t!("You got as far as {0} {1}/{2}.", "{0} {1}/{2}까지 해냈습니다.");
    Some(look.fill(words, &[&look.say(effects::name(stat)), &world.stat(stat).min(goal), &goal]))
}
