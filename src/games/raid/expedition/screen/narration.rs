//! The expedition in lines of text.

use super::{
    controls::{LOG, READ},
    menu::{advised_target, is_advised},
    references,
};
use crate::{
    games::raid::expedition::{
        rules::{Action, Aim, Body, Expedition, Fight, Foe, Item, Offer, Spot, Step, Stop},
        words::{
            self, forecast, listed,
            offers::{self, Wording},
            reports, say, situation, statuses,
        },
    },
    interface::{OfferText, Reference, Scene, Situation, TurnBased},
    ui::{Look, Setting, t},
};

impl TurnBased for Expedition {
    const REFERENCE_KEYS: &'static [&'static Setting] = &[&READ, &LOG];

    fn opening(&self, look: &Look) -> Vec<String> {
        let advice = t!("Between fights, d tells the map.", "전투 중이 아닐 때 d를 입력하면 지도를 읽어 줍니다.");
        vec![look.say(advice).into()]
    }

    fn narrate(&self, step: &Step, look: &Look) -> Vec<String> {
        reports::step(step, self, look)
    }

    fn situation(scene: &Scene<Self>, look: &Look) -> Situation {
        situation(scene, look)
    }

    fn forced_move(&self) -> Option<Action> {
        if matches!(self.stop, Stop::Felled) { Some(Offer::Leave.action()) } else { None }
    }

    fn references(scene: &Scene<Self>, look: &Look) -> Vec<Reference> {
        references::all(scene, look)
    }
}

fn situation(scene: &Scene<Expedition>, look: &Look) -> Situation {
    let game = scene.game;
    let mut lines = match (game.fight(), situation::place(game, look)) {
        (Some(fight), _) => enemies(fight, scene.view.aim, look),
        (_, Some(place)) => vec![format!("{}. {}", place.title, place.prose).trim_end().into()],
        _ => vec![whereabouts(game, look)],
    };
    lines.push(hero(game, look));
    if matches!(game.stop, Stop::Draft(_) | Stop::Shop { .. } | Stop::Over(_)) {
        lines.push(kit(game, look));
    }
    if matches!(game.stop, Stop::Fork) {
        lines.extend(situation::omens(game, look));
    }
    if game.wanted.is_some() {
        lines.push(format!("{}.", look.say(offers::question(game))));
    }
    let menu = scene.view.menu(game);
    let numbers = menu.open_keys(game, |index| (index + 1).to_string());
    Situation {
        lines,
        offers: menu.offers.iter().map(|one| offer(scene, *one, look)).chain(targets(scene, look)).collect(),
        details: details(game, look),
        refusal: scene.view.turn.refusal.map(|refusal| offers::refusal(refusal, &numbers, look)),
    }
}

fn whereabouts(game: &Expedition, look: &Look) -> String {
    let [act, boss] = [&game.content.acts[game.map.act].name, &game.map.boss.name].map(|name| say(name, look));
    look.fill(t!("{0}. {1}. Its boss: {2}.", "{0}. {1}. 보스: {2}."), &[&act, &situation::progress(game, look), &boss])
}

fn with_statuses(line: String, body: &Body, look: &Look) -> String {
    let statuses = body.statuses().map(|(status, value)| format!("{} {value}", statuses::name(status, look)));
    listed([line].into_iter().chain(statuses)) + "."
}

fn enemies(fight: &Fight, aim: Aim, look: &Look) -> Vec<String> {
    let mut lines = vec![look.fill(t!("Turn {0}.", "{0}턴."), &[&fight.turn])];
    for place in fight.standing() {
        let foe = fight.foe(place);
        let text = t!("{0}: HP {1} of {2}", "{0}: HP {1} (최대 {2})");
        let line = look.fill(text, &[&say(foe.name(), look), &foe.body.hp, &foe.body.max_hp]);
        let intent: Vec<String> = situation::intent(fight, place, look).into_iter().map(|(words, _)| words).collect();
        let intent = look.fill(t!("Next: {0}.", "다음: {0}."), &[&intent.join(". ")]);
        lines.push(format!("{} {intent}", with_statuses(line, &foe.body, look)));
        if fight.last_skill.is_none() {
            lines.push(say(&foe.enemy.about, look).into());
            lines.extend(situation::behaviours(foe, look).into_iter().map(|words| words + "."));
        }
    }
    if fight.standing().count() > 1 {
        let name = say(fight.foe(fight.target(aim)).name(), look);
        lines.push(look.fill(t!("You aim at {0}.", "조준: {0}."), &[&name]));
    }
    lines.extend(situation::fatigue_warning(fight, look));
    lines
}

/// An entry for each enemy of a group. A fallen enemy keeps its entry, so that the others keep their numbers.
fn targets(scene: &Scene<Expedition>, look: &Look) -> Vec<OfferText> {
    let Some(fight) = scene.game.fight().filter(|fight| fight.standing().count() > 1) else { return Vec::new() };
    let target = |(place, foe): (usize, &Foe)| {
        let text =
            if foe.is_standing() { t!("Aim at {0}.", "{0} 조준.") } else { t!("{0} has fallen.", "{0}: 쓰러짐.") };
        OfferText {
            command: format!("aim-{}", place + 1),
            text: look.fill(text, &[&say(foe.name(), look)]),
            is_advised: advised_target(scene.game, scene.view.aim, scene.hint) == Some(place),
        }
    };
    fight.foes().iter().enumerate().map(target).collect()
}

fn hero(game: &Expedition, look: &Look) -> String {
    let hero = &game.hero;
    let text = t!("{0}: HP {1} of {2}, MP {3} of {4}, gold {5}", "{0}: HP {1} (최대 {2}), MP {3} (최대 {4}), 골드 {5}");
    let line = look.fill(text, &[&game.name, &hero.body.hp, &hero.body.max_hp, &hero.mp, &hero.max_mp, &hero.gold]);
    with_statuses(line, &hero.body, look)
}

fn kit(game: &Expedition, look: &Look) -> String {
    let skills = situation::names(game.hero.skills().map(Item::Skill), look);
    let relics = situation::names(game.hero.relics().map(Item::Relic), look);
    let potions = situation::names(game.hero.held_potions().map(Item::Potion), look);
    let parts = [(words::SKILLS, skills), (words::RELICS, relics), (words::POTIONS, potions)]
        .into_iter()
        .filter(|(_, names)| !names.is_empty());
    parts.map(|(title, names)| format!("{}: {names}.", look.say(title))).collect::<Vec<String>>().join(" ")
}

fn details(game: &Expedition, look: &Look) -> Vec<String> {
    let mut lines = vec![kit(game, look)];
    lines.extend(situation::relevant_statuses(game).into_iter().map(|status| statuses::explained(status, look)));
    match game.fight() {
        Some(fight) => {
            for foe in fight.standing().map(|place| fight.foe(place)) {
                let behaviours = situation::behaviours(foe, look).into_iter();
                lines.extend(behaviours.map(|behaviour| format!("{}. {behaviour}.", say(foe.name(), look))));
            }
        }
        None => {
            let ahead = game.map.beyond(game.map.here());
            lines.extend(ahead.chunk_by(|one, other| one.floor == other.floor).map(|floor| {
                let rooms: Vec<String> = floor.iter().map(|spot| room(*spot, game, look)).collect();
                look.fill(t!("Room {0}: {1}", "{0}번 방: {1}"), &[&(floor[0].floor + 1), &rooms.join(" ")])
            }));
        }
    }
    lines
}

fn room(spot: Spot, game: &Expedition, look: &Look) -> String {
    let name = look.say(words::room(game.map.room(spot)).0);
    let lanes = listed(game.map.ways(Some(spot)).map(|way| (way.lane + 1).to_string()));
    if lanes.is_empty() {
        return format!("{name}.");
    }
    look.fill(
        t!("{0} in lane {1}, leading to {2}.", "{1}번 길 {0}, 다음은 {2}번 길."),
        &[&name, &(spot.lane + 1), &lanes],
    )
}

fn offer(scene: &Scene<Expedition>, offer: Offer, look: &Look) -> OfferText {
    let game = scene.game;
    let wording = Wording::of(offer, scene.game, look);
    let aside = match (offer, game.closed_reason(offer), game.fight()) {
        (_, Some(reason), _) => {
            Some(look.fill(t!("Closed: {0}.", "선택 불가: {0}."), &[&offers::closed_reason(reason, look)]))
        }
        (Offer::Play(play, aim), _, Some(fight)) => Some(forecast::sentences(&fight.forecast(play, aim), fight, look)),
        (Offer::Buy(_, price), ..) => Some(offers::price(price, look) + "."),
        (Offer::Go(spot), ..) => offers::beyond(spot, game, look)
            .map(|beyond| look.fill(t!("Lane {0}, {1}.", "{0}번 길, {1}."), &[&(spot.lane + 1), &beyond])),
        _ => None,
    };
    let does = wording.in_full(look);
    let text = if does.is_empty() { format!("{}.", wording.name) } else { format!("{}: {does}.", wording.name) };
    OfferText {
        command: Action { aim: None, ..offer.action() }.to_string(),
        text: [text].into_iter().chain(aside).collect::<Vec<String>>().join(" "),
        is_advised: is_advised(offer, scene.hint) && advised_target(game, scene.view.aim, scene.hint).is_none(),
    }
}
