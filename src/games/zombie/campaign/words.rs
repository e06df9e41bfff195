//! Describes effects, needs and perks. The text is generated from the numbers that the rules use, so it matches them.

use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{
    content::{Card, Choice, Content, DAYS, Gift, Kind, Needs, Perk, Sort, Stats, Thing},
    rules::{SideEffects, TodaysChoice, UnmetNeed, VisibleState},
};
use crate::{
    core::content::Phrase,
    games::zombie::{
        screen::{Effects, Face, art, effects},
        terms,
        world::{Pick, Stat},
    },
    interface::Page,
    ui::{Ink, Look, Text, t},
};

pub fn face(picture: &str, name: &'static Phrase) -> Face {
    Face { picture: art::named(picture).unwrap_or(art::BACK), name: name.into() }
}

pub fn card_name(card: &'static Card, look: &Look) -> &'static str {
    look.say((&card.name).into())
}

pub fn thing_name(content: &'static Content, thing: usize, look: &Look) -> &'static str {
    look.say((&content.things[thing].name).into())
}

pub fn stats(change: Stats, look: &Look) -> Effects {
    effects::spans(&change.listed(), look)
}

fn effect(ink: Ink, text: Text, name: &str, look: &Look) -> Span<'static> {
    look.span(ink, look.fill(text, &[&name]) + "  ")
}

pub fn gain(content: &'static Content, thing: usize, look: &Look) -> Span<'static> {
    let is_companion = content.things[thing].sort == Sort::Companion;
    let text = if is_companion { t!("{0} joins", "{0} 합류") } else { t!("Get {0}", "{0} 얻음") };
    effect(Ink::Accent, text, thing_name(content, thing, look), look)
}

pub fn loss(content: &'static Content, thing: usize, look: &Look) -> Span<'static> {
    let is_companion = content.things[thing].sort == Sort::Companion;
    let text = if is_companion { t!("Lose {0}", "{0} 떠남") } else { t!("Lose {0}", "{0} 잃음") };
    effect(Ink::Bad, text, thing_name(content, thing, look), look)
}

/// The effects of each branch of a choice in this state. Only today's card can give the day of a follow-up card.
pub fn as_offered(state: &VisibleState, offer: &TodaysChoice, is_todays: bool, look: &Look) -> Vec<Effects> {
    let content = state.survivor.content;
    each_way(offer.odds(), |is_lucky| {
        let does = &offer.choice.branch(is_lucky).does;
        let side_effects =
            if is_todays { SideEffects::today(state, does) } else { SideEffects::printed(content, does) };
        outcome(content, offer.change(is_lucky), &side_effects, look)
    })
}

/// The base effects of each branch of a choice, without perks.
pub fn as_printed(content: &'static Content, choice: &Choice, look: &Look) -> Vec<Effects> {
    each_way(choice.odds, |is_lucky| {
        let does = &choice.branch(is_lucky).does;
        outcome(content, does.stats, &SideEffects::printed(content, does), look)
    })
}

fn each_way(odds: Option<i32>, effects: impl Fn(bool) -> Effects) -> Vec<Effects> {
    let Some(odds) = odds else { return vec![effects(true)] };
    let way = |(is_lucky, chance): (bool, i32)| [vec![format!("{chance}%: ").bold()], effects(is_lucky)].concat();
    [(true, odds), (false, 100 - odds)].map(way).into()
}

pub fn outcome(content: &'static Content, change: Stats, side_effects: &SideEffects, look: &Look) -> Effects {
    let mut all = stats(change, look);
    all.extend(side_effects.gains.map(|thing| gain(content, thing, look)));
    all.extend(side_effects.loses.map(|thing| loss(content, thing, look)));
    if let Some(card) = side_effects.adds {
        let later =
            || vec![effect(Ink::Warn, t!("Later: {0}", "나중에: {0}"), card_name(&content.cards[card], look), look)];
        all.extend(side_effects.day.map_or_else(later, |day| scheduled_card(content, day, card, look)));
    }
    if let Some(card) = side_effects.removes {
        all.push(effect(Ink::Warn, t!("No more: {0}", "덱에서 뺌: {0}"), card_name(&content.cards[card], look), look));
    }
    if let Some(ending) = side_effects.ends {
        let ink = if ending.is_win() { Ink::Good } else { Ink::Bad };
        all.push(look.strong(ink, format!("{}  ", look.say(terms::ending(ending)))));
    }
    if all.is_empty() {
        all.push(look.span(Ink::Dim, format!("{}  ", look.say(t!("Nothing", "변화 없음")))));
    }
    all
}

/// A scheduled card and its day, with what its first choice needs, so that the player can prepare.
pub fn scheduled_card(content: &'static Content, day: u32, card: usize, look: &Look) -> Effects {
    let card = &content.cards[card];
    let dated = look.fill(t!("Day {0}: {1}", "{0}일째: {1}"), &[&day, &card_name(card, look)]);
    let parts = match needs(content, &card.choice(Pick::A).needs, look) {
        Some(need) => vec![format!("{dated} "), format!("({need})  ")],
        None => vec![format!("{dated}  ")],
    };
    parts.into_iter().map(|part| look.span(Ink::Warn, part)).collect()
}

pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Fight => t!("Fight", "싸움"),
        Kind::Sneak => t!("Sneak", "잠입"),
        Kind::Search => t!("Search", "수색"),
        Kind::Work => t!("Work", "작업"),
        Kind::Care => t!("Care", "처치"),
        Kind::Talk => t!("Talk", "대화"),
    }
}

pub fn unmet_need(content: &'static Content, unmet_need: UnmetNeed, look: &Look) -> String {
    match unmet_need {
        UnmetNeed::Thing(thing) => thing_name(content, thing, look).into(),
        UnmetNeed::Least(stat, least) => format!("{} {least}", look.say(effects::name(stat))),
        UnmetNeed::Most(stat, most) => {
            look.fill(t!("{0} under {1}", "{0} {1} 미만"), &[&look.say(effects::name(stat)), &(most + 1)])
        }
    }
}

/// Lists all needs, whether or not they are met.
pub fn needs(content: &'static Content, needs: &Needs, look: &Look) -> Option<String> {
    let thing = needs.has.iter().map(|thing| UnmetNeed::Thing(thing.place(&content.things)));
    let least = needs.least.iter().map(|(stat, least)| UnmetNeed::Least(*stat, *least));
    let most = needs.most.iter().map(|(stat, most)| UnmetNeed::Most(*stat, *most));
    let all: Vec<String> = thing.chain(least).chain(most).map(|need| unmet_need(content, need, look)).collect();
    if all.is_empty() { None } else { Some(all.join(", ")) }
}

pub fn perk(perk: Perk, look: &Look) -> Effects {
    let scope = look.say(perk.on.map_or(t!("Any choice", "모든 선택"), kind));
    let parts = [
        (perk.hp, t!("saves {0} HP", "체력 손실 {0} 감소"), t!("costs {0} HP more", "체력 손실 {0} 증가")),
        (perk.infection, t!("blocks {0} infection", "감염 {0} 차단"), t!("infects {0} more", "감염 {0} 증가")),
        (perk.food, t!("finds {0} more food", "식량 {0} 더 얻음"), t!("finds {0} less food", "식량 {0} 덜 얻음")),
        (perk.odds, t!("odds +{0}%", "확률 +{0}%"), t!("odds -{0}%", "확률 -{0}%")),
    ];
    let parts = parts.into_iter().filter(|(gain, ..)| *gain != 0).map(|(gain, better, worse)| {
        let (ink, text) = if gain > 0 { (Ink::Good, better) } else { (Ink::Bad, worse) };
        effect(ink, text, &gain.abs().to_string(), look)
    });
    std::iter::once(format!("{scope}: ").into()).chain(parts).collect()
}

/// The effect and its nights share one span, so that no line breaks between them. The last day has no night.
fn gift(Gift { every, stat, by }: Gift, look: &Look) -> Effects {
    let text = match (DAYS - 1) / every {
        1 => t!("{0} on night {1}  ", "{1}일째 밤에 {0}  "),
        2 => t!("{0} on nights {1}, {2}  ", "{1}, {2}일째 밤에 {0}  "),
        _ => t!("{0} on nights {1}, {2}...  ", "{1}, {2}일째... 밤에 {0}  "),
    };
    let timed =
        |what: Span| Span::styled(look.fill(text, &[&what.content.trim_end(), &every, &(2 * every)]), what.style);
    effects::spans(&[(stat, by)], look).into_iter().map(timed).collect()
}

/// What a thing does, one effect on each line.
pub fn thing_effects(content: &Content, thing: &Thing, look: &Look) -> Vec<Effects> {
    let meal = Gift { every: content.companions_eat_every, stat: Stat::Food, by: -1 };
    let mut gifts = Vec::from_iter(thing.gives);
    if thing.sort == Sort::Companion {
        gifts.push(meal);
    }
    let while_feverish = t!("While the infection is {0} or more", "감염도 {0} 이상일 때");
    let fever = thing.from.map(|from| vec![effect(Ink::Magic, while_feverish, &from.to_string(), look)]);
    let perks = thing.perk.map(|own| perk(own, look));
    fever.into_iter().chain(perks).chain(gifts.into_iter().map(|own| gift(own, look))).collect()
}

pub fn thing_page(content: &'static Content, thing: usize, look: &Look) -> Page {
    let thing = &content.things[thing];
    let Face { picture, name } = face(&thing.picture, &thing.name);
    let mut body = vec![look.say(name).bold().into(), look.say((&thing.about).into()).into(), Line::default()];
    body.extend(thing_effects(content, thing, look).into_iter().map(Line::from));
    Page { label: look.say(name).into(), picture: Some(picture), body }
}
