//! Describes effects, needs and perks. The text is generated from the numbers that the rules use, so it matches them.

use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{
    content::{Card, Choice, Content, DAYS, Does, Gift, Kind, Needs, Perk, Sort, Stats, Thing},
    rules::{SideEffects, TodaysChoice, UnmetNeed, VisibleState},
};
use crate::{
    core::content::{EntryId, Phrase},
    games::zombie::{
        screen::{Effects, Face, art, effects},
        terms,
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
        let side_effects = if is_todays {
            SideEffects::of_a_choice(state, offer, is_lucky)
        } else {
            SideEffects::printed(content, does)
        };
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
        all.push(effect(
            Ink::Warn,
            t!("Will not come: {0}", "덱에서 뺌: {0}"),
            card_name(&content.cards[card], look),
            look,
        ));
    }
    if let Some(place) = side_effects.closes {
        all.push(effect(
            Ink::Bad,
            t!("{0} is destroyed", "{0} 무너짐"),
            look.say((&content.places[place].name).into()),
            look,
        ));
    }
    if side_effects.puts_off {
        all.push(look.span(Ink::Warn, look.say(t!("It waits for you  ", "나중에 다시 올 수 있음  "))));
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
    let parts = match needs(content, &card.usual_choices()[0].needs, look) {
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
        UnmetNeed::Past => look.say(t!("another past", "다른 사연")).into(),
        UnmetNeed::Time => look.say(t!("another day", "하루 더")).into(),
    }
}

/// Lists all needs, whether or not they are met.
pub fn needs(content: &'static Content, needs: &Needs, look: &Look) -> Option<String> {
    let name = |thing: &EntryId| thing_name(content, thing.place(&content.things), look);
    let mut all: Vec<String> = needs.has.iter().chain(&needs.with).map(|thing| name(thing).into()).collect();
    if !needs.any.is_empty() {
        all.push(needs.any.iter().map(name).collect::<Vec<&str>>().join("/"));
    }
    if let Some(background) = &needs.background {
        all.push(look.say((&content.backgrounds[background.place(&content.backgrounds)].name).into()).into());
    }
    if let Some(deed) = &needs.did {
        let card = card_name(&content.cards[deed.card.place(&content.cards)], look);
        all.push(look.fill(t!("a choice on {0}", "'{0}'에서의 선택"), &[&card]));
    }
    let least = needs.least.iter().map(|(stat, least)| UnmetNeed::Least(*stat, *least));
    let most = needs.most.iter().map(|(stat, most)| UnmetNeed::Most(*stat, *most));
    all.extend(least.chain(most).map(|need| unmet_need(content, need, look)));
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

/// How often something happens at night.
pub fn every_so_many_nights(what: &str, nights: u32, look: &Look) -> String {
    let words = match nights {
        1 => t!("{0} every night", "밤마다 {0}"),
        2 => t!("{0} every other night", "이틀마다 {0}"),
        3 => t!("{0} every third night", "사흘마다 {0}"),
        4 => t!("{0} every fourth night", "나흘마다 {0}"),
        5 => t!("{0} every fifth night", "닷새마다 {0}"),
        // The last day has no night.
        _ if 2 * nights >= DAYS => t!("{0} on night {1}", "{1}일째 밤에 {0}"),
        _ => t!("{0} every {1} nights", "{1}일마다 {0}"),
    };
    look.fill(words, &[&what, &nights])
}

/// The effect and its nights share one span, so that no line breaks between them.
fn gift(Gift { every, stat, by }: Gift, look: &Look) -> Effects {
    let timed =
        |what: Span| Span::styled(every_so_many_nights(what.content.trim_end(), every, look) + "  ", what.style);
    effects::spans(&[(stat, by)], look).into_iter().map(timed).collect()
}

/// What a thing does, one effect on each line.
pub fn thing_effects(thing: &Thing, eats_every: u32, look: &Look) -> Vec<Effects> {
    let eats = || {
        let words = every_so_many_nights(look.say(t!("Eats", "식량을 먹음")), eats_every, look);
        vec![look.span(Ink::Bad, words + "  ")]
    };
    let meal = (thing.sort == Sort::Companion).then(eats);
    let while_feverish = t!("While the infection is {0} or more", "감염도 {0} 이상일 때");
    let fever = thing.from.map(|from| vec![effect(Ink::Magic, while_feverish, &from.to_string(), look)]);
    let perks = thing.perk.map(|own| perk(own, look));
    fever.into_iter().chain(perks).chain(thing.gives.map(|own| gift(own, look))).chain(meal).collect()
}

/// What it costs to miss a story. It is empty if the story only ends.
pub fn price_of_missing(state: &VisibleState, does: &Does, look: &Look) -> Effects {
    let side_effects = SideEffects { day: None, ..SideEffects::today(state, does) };
    if does.stats == Stats::default() && side_effects.loses.is_none() && side_effects.adds.is_none() {
        return Vec::new();
    }
    outcome(state.survivor.content, does.stats, &side_effects, look)
}

pub fn thing_page(content: &'static Content, thing: usize, eats_every: u32, look: &Look) -> Page {
    let thing = &content.things[thing];
    let Face { picture, name } = face(&thing.picture, &thing.name);
    let mut body = vec![look.say(name).bold().into(), look.say((&thing.about).into()).into(), Line::default()];
    body.extend(thing_effects(thing, eats_every, look).into_iter().map(Line::from));
    Page { label: look.say(name).into(), picture: Some(picture), body }
}
