//! The reference pages for the deck, the log and the pack.

use ratatui::{style::Stylize, text::Line};

use super::presentation::{DayAccount, Presentation};
use crate::{
    interface::{Page, Reference},
    ui::{Ink, Look, Text, t},
};

pub const DECK: Text = t!("Deck", "덱");
pub const LOG: Text = t!("Log", "일지");
pub const PACK: Text = t!("Party and gear", "일행과 장비");

pub fn all<W: Presentation>(world: &W, log: &[W::Report], look: &Look) -> Vec<Reference> {
    let cards = world.listed(look).into_iter().map(|(card, note)| card_page(world, card, &note, look));
    let days =
        log.iter().enumerate().rev().map(|(index, report)| day_page(index + 1, world.day_account(report, look), look));
    let mut references = vec![
        Reference { id: "deck", title: look.say(DECK).into(), pages: cards.collect() },
        Reference { id: "log", title: look.say(LOG).into(), pages: days.collect() },
    ];
    if W::HAS_A_PACK {
        references.push(Reference { id: "pack", title: look.say(PACK).into(), pages: world.pack(look) });
    }
    references
}

/// A card's page, with what its choices would do now. `note` goes before the card's name in the list.
fn card_page<W: Presentation>(world: &W, card: W::Card, note: &str, look: &Look) -> Page {
    let (face, scene) = world.card(card);
    let mut body: Vec<Line> = vec![look.say(face.name).bold().into(), look.say(scene).into()];
    body.extend(world.condition(card, look).map(|condition| look.span(Ink::Warn, condition).into()));
    for pick in world.picks(card).iter().copied() {
        let wording = world.wording(card, pick, look);
        let mut heading = Line::from(look.strong(Ink::Accent, look.say(wording.label)));
        let tag = wording.tags().next();
        let notes = [(Ink::Dim, tag), (Ink::Warn, wording.closed_reason)];
        heading.extend(notes.into_iter().filter_map(|(ink, note)| Some(look.span(ink, format!("  {}", note?)))));
        body.extend([Line::default(), heading]);
        body.extend(wording.parts.into_iter().filter(|part| !part.is_empty()).map(Line::from));
    }
    Page { label: label(note, face.name, look), picture: Some(face.picture), body }
}

fn label(note: &str, name: Text, look: &Look) -> Line<'static> {
    Line::from(vec![look.span(Ink::Dim, format!("{note:>2} ")), look.say(name).into()])
}

fn day_page(day: usize, DayAccount { face, label: choice, outcome, later, account }: DayAccount, look: &Look) -> Page {
    let mut body: Vec<Line> = vec![
        look.fill(t!("Day {0}: {1}", "{0}일째: {1}"), &[&day, &look.say(face.name)]).bold().into(),
        look.strong(Ink::Accent, look.say(choice)).into(),
        look.say(outcome).into(),
    ];
    body.extend(later.into_iter().map(Line::from));
    body.push(Line::default());
    let cause = |cause: Text| look.span(Ink::Dim, format!("{}: ", look.say(cause)));
    body.extend(account.into_iter().map(|(name, effects)| std::iter::once(cause(name)).chain(effects).collect()));
    Page { label: label(&day.to_string(), face.name, look), picture: Some(face.picture), body }
}
