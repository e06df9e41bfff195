//! Zombie in lines of text.

use ratatui::text::Span;

use super::{deck, effects, journal, status, story};
use crate::{
    games::{
        Narrator, Offer, Scene, Situation,
        zombie::rules::{
            Action, Card, Event, Phase, Pick, Stat, Survivor, Zombie,
            presets::{POINTS_TO_RESCUE, TREATMENTS_TO_CURE},
        },
    },
    ui::{Look, t},
};

pub const NARRATOR: Narrator<Zombie> =
    Narrator { opening, event, situation, formality: |game| (game.phase == Phase::FaceDown).then_some(Action::Draw) };

fn opening(game: &Zombie, look: &Look) -> Vec<String> {
    [story::OPENING, story::goal(game.survivor.rules)].map(|text| look.say(text).into()).into()
}

fn event(game: &Zombie, event: &Event, look: &Look) -> Vec<String> {
    let Event::Resolved { report, .. } = event else { return Vec::new() };
    let telling = story::card(report.card);
    let (choice, outcome) = telling.choices[report.pick as usize];
    let account = journal::account(report, game.survivor.rules, look)
        .map(|(cause, effect)| format!("{}: {}.", look.say(cause), spoken(effect)));
    vec![
        format!("{}: {}. {}", look.say(telling.name), look.say(choice), look.say(outcome)),
        account.collect::<Vec<String>>().join(" "),
    ]
}

fn situation(scene: &Scene<Zombie>, look: &Look) -> Situation {
    let game = scene.game;
    let to_come = spoken(status::consequences(&game.survivor, u16::MAX, look).into_iter().flatten());
    let mut lines = vec![figures(&game.survivor, look)];
    lines.extend((!to_come.is_empty()).then(|| format!("{to_come}.")));
    lines.extend(game.card().map(story::card).map(|card| format!("{}. {}", look.say(card.name), look.say(card.scene))));
    let offers = game.card().into_iter().flat_map(|card| Pick::BOTH.map(|pick| offer(scene, card, pick, look)));
    Situation { lines, offers: offers.collect(), details: vec![deck(game, look)], refusal: None }
}

fn figures(survivor: &Survivor, look: &Look) -> String {
    let figure = |stat: Stat| format!("{} {}", look.say(effects::name(stat)), survivor[stat]);
    let mut figures = [Stat::Hp, Stat::Food, Stat::Infection].map(figure).to_vec();
    if survivor.rules.last_day.is_some() {
        let ways_out = [(Stat::Treatments, TREATMENTS_TO_CURE), (Stat::Rescue, POINTS_TO_RESCUE)];
        figures.extend(
            ways_out.map(|(stat, needed)| look.fill(t!("{0} of {1}", "{0} (목표 {1})"), &[&figure(stat), &needed])),
        );
    }
    format!("{}. {}.", status::day(survivor, u16::MAX, look), figures.join(", "))
}

fn offer(scene: &Scene<Zombie>, card: Card, pick: Pick, look: &Look) -> Offer {
    let survivor = &scene.game.survivor;
    let name = look.say(story::card(card).choices[pick as usize].0);
    let warning = survivor.after(card, pick).0.ending().map(|ending| effects::warning(ending, look));
    let warning = warning.map(|warning| format!(" {}.", warning.content.trim_matches([' ', '!'])));
    let effect = spoken(effects::of_choice(card, pick, survivor.rules, look));
    Offer {
        command: Action::Pick(pick).to_string(),
        text: format!("{name}: {effect}.{}", warning.unwrap_or_default()),
        is_advised: scene.hint == Some(pick),
    }
}

fn deck(game: &Zombie, look: &Look) -> String {
    let left = game.deck.counts().into_iter().filter(|(_, copies)| *copies > 0);
    let kinds = left.map(|(card, copies)| format!(" {} {copies}.", look.say(story::card(card).name)));
    format!("{}.{}", deck::title(game, look), kinds.collect::<String>())
}

/// A screen sets effects apart by two spaces, which nobody can hear.
fn spoken<'a>(effects: impl IntoIterator<Item = Span<'a>>) -> String {
    effects.into_iter().map(|span| span.content).collect::<String>().trim_end().replace("  ", ", ")
}
