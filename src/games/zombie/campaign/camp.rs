//! The camp between runs: the backgrounds, the levels and the collection, from the newest content.

use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{
    asides,
    content::{Background, Level, Tale, newest},
    places,
    rules::{BACKGROUND, CARDS, Campaign, ENDINGS, THINGS},
    words,
};
use crate::{
    games::zombie::{
        screen::{Face, effects},
        terms,
    },
    interface::{Album, Ladder, Page, Role},
    ui::{Ink, Look, t},
};

pub const LADDER: Ladder =
    Ladder { role_option: BACKGROUND, role_label: t!("Background", "배경"), roles, describe_level, albums };

fn roles(look: &Look) -> Vec<Role> {
    let role = |(place, background): (usize, &'static Background)| {
        let Face { picture, name } = words::face(&background.picture, &background.name);
        let stat_label = |(stat, value)| Span::from(format!("{} {value}  ", look.say(effects::name(stat))));
        let survivor = Campaign::begin(newest(), place, 0, 0).state.survivor;
        let about = vec![
            look.say((&background.about).into()).into(),
            background.starts.listed().into_iter().map(stat_label).collect(),
            asides::described(&survivor, background.has.place(&newest().things), look).into(),
        ];
        Role { id: &background.id, name, picture, about, opens_at: background.opens_at }
    };
    newest().backgrounds.iter().enumerate().map(role).collect()
}

fn describe_level(level: usize, look: &Look) -> Vec<Span<'static>> {
    hardships(&newest().levels[level], look)
}

/// What a level adds to those below it.
pub fn hardships(level: &Level, look: &Look) -> Vec<Span<'static>> {
    let mut all = words::stats(level.starts, look);
    if !all.is_empty() {
        all.insert(0, look.say(t!("At the start: ", "시작할 때: ")).into());
    }
    let penalties = [
        (level.bite, t!("Infection +{0} more each night", "밤마다 감염도 +{0} 추가")),
        (level.starvation, t!("Starving costs {0} HP more", "굶으면 체력 {0} 추가 손실")),
    ];
    let penalties = penalties.into_iter().filter(|(penalty, _)| *penalty > 0);
    all.extend(penalties.map(|(penalty, text)| look.span(Ink::Bad, look.fill(text, &[&penalty]))));
    all.extend(level.perk.into_iter().flat_map(|perk| words::perk(perk, look)));
    all.extend(changed_rules(level, look).into_iter().map(|rule| look.span(Ink::Bad, rule + "  ")));
    all
}

fn changed_rules(level: &Level, look: &Look) -> Vec<String> {
    let mut rules = Vec::new();
    match level.curfew_every {
        Some(1) => {
            rules.push(look.say(t!("Curfew: only two places each day", "통행금지: 날마다 두 곳만 갈 수 있음")).into())
        }
        Some(days) => rules.push(look.fill(
            t!("Curfew: only two places, one day in {0}", "통행금지: {0}일에 하루는 두 곳만 갈 수 있음"),
            &[&days],
        )),
        None => {}
    }
    if let Some(fall) = &level.falls {
        let name = places::name(newest(), fall.place.place(&newest().places), look);
        rules.push(look.fill(t!("{0} falls on day {1}", "{1}일째에 {0} 무너짐"), &[&name, &fall.day]));
    }
    if level.impatience > 0 {
        rules.push(look.fill(t!("Stories wait {0} day less", "이야기가 {0}일 덜 기다림"), &[&level.impatience]));
    }
    if let Some(nights) = level.companions_eat_every {
        rules.push(words::every_so_many_nights(look.say(t!("Companions eat", "동료가 식량을 먹음")), nights, look));
    }
    if level.horde > 0 {
        rules.push(look.fill(
            t!("A horde bars one place a day: HP -{0}", "날마다 한 곳을 무리가 막음: 체력 -{0}"),
            &[&level.horde],
        ));
    }
    if level.gear_wears_out {
        rules.push(look.say(t!("Gear that opens a choice is used up", "셋째 선택을 연 장비는 사라짐")).into());
    }
    rules
}

fn albums(look: &Look) -> Vec<Album> {
    let content = newest();
    let cards = content.card_indices().map(|card| (content.cards[card].id.as_str(), card_page(card, look)));
    let things = content
        .things
        .iter()
        .enumerate()
        .map(|(place, thing)| (&*thing.id, words::thing_page(content, place, content.companions_eat_every, look)));
    let tales = content.tales.iter().map(|tale| (tale.id.as_str(), tale_page(tale, look)));
    vec![
        Album { id: CARDS, title: t!("Cards", "카드"), pages: cards.collect() },
        Album { id: THINGS, title: t!("Things", "동료와 물건"), pages: things.collect() },
        Album { id: ENDINGS, title: t!("Endings", "결말"), pages: tales.collect() },
    ]
}

/// A card's page with its base effects, without perks or the days of follow-up cards.
fn card_page(card: usize, look: &Look) -> Page {
    let card = &newest().cards[card];
    let Face { picture, name } = words::face(&card.picture, &card.name);
    let mut body: Vec<Line> = vec![look.say(name).bold().into(), look.say((&card.scene).into()).into()];
    for choice in card.usual_choices() {
        body.extend([Line::default(), look.strong(Ink::Accent, look.say((&choice.label).into())).into()]);
        body.extend(words::as_printed(newest(), choice, look).into_iter().map(Line::from));
    }
    let openers: Vec<String> = card.c.iter().filter_map(|third| words::needs(newest(), &third.needs, look)).collect();
    if !openers.is_empty() {
        body.push(
            look.span(Ink::Dim, look.fill(t!("A third way: {0}", "셋째 길: {0}"), &[&openers.join("; ")])).into(),
        );
    }
    Page { label: look.say(name).into(), picture: Some(picture), body }
}

fn tale_page(tale: &'static Tale, look: &Look) -> Page {
    let Face { picture, name } = words::face(&tale.picture, &tale.name);
    let ending =
        look.span(if tale.ending.is_win() { Ink::Good } else { Ink::Bad }, look.say(terms::ending(tale.ending)));
    let heading = Line::from(vec![format!("{}  ", look.say(name)).bold(), ending]);
    Page {
        label: look.say(name).into(),
        picture: Some(picture),
        body: vec![heading, look.say((&tale.story).into()).into()],
    }
}
