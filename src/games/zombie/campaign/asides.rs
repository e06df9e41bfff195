//! The panels under the day's text, as far as they fit: the things on offer, the pack, the city and the latest days.

use ratatui::{
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};

use super::{
    content::Sort,
    places,
    rules::{Campaign, Report, Survivor, TodaysChoice},
    words,
};
use crate::{
    core::content::Set,
    games::zombie::screen::references::{LOG, PACK},
    ui::{Ink, Look, Surface, Text, flow, format, t, take_rows},
};

const INDENT: &str = "  ";
const PLACE_WIDTH: usize = 10;
const LOGGED_DAYS_BESIDE_THE_CITY: usize = 4;
pub const CITY: Text = t!("The city", "도시");

pub fn draw(world: &Campaign, log: &[Report], card: Option<usize>, surface: &mut Surface, mut area: Rect) {
    let look = surface.look;
    let survivor = &world.state.survivor;
    let on_offer = card.into_iter().flat_map(|card| things_on_offer(survivor, card));
    let width = area.width;
    let entry = |thing: usize| hanging(described(survivor, thing, look), width);
    let lines: Vec<Line> = on_offer.flat_map(entry).take(area.height.into()).collect();
    surface.lines(take_rows(&mut area, lines.len() as u16), lines);

    let in_full: Vec<Line> = survivor.things().iter().flat_map(entry).collect();
    let pack = if in_full.len() + 2 <= area.height.into() { in_full } else { flow(names(survivor, look), area.width) };
    section(look.say(PACK), pack, surface, &mut area);
    // The city gives way to the log once that has something to say.
    if usize::from(area.height) > survivor.content.places.len() + 1 + log.len().min(LOGGED_DAYS_BESIDE_THE_CITY) {
        section(look.say(CITY), city(world, look), surface, &mut area);
    }

    let day = |report: &Report| {
        let name = words::card_name(&survivor.content.cards[report.card], look);
        let start = look.span(Ink::Dim, format!("{:>2} {name}  ", report.before.survivor.day));
        flow([vec![start], words::stats(report.change, look)].concat(), area.width).swap_remove(0)
    };
    let days = log.iter().rev().take(area.height.saturating_sub(2).into()).map(day).collect();
    section(look.say(LOG), days, surface, &mut area);
}

/// A line for each place.
pub fn city(world: &Campaign, look: &Look) -> Vec<Line<'static>> {
    let line = |place: usize| {
        let name = Span::from(format::pad(places::name(world.content(), place, look), PLACE_WIDTH));
        let state = world.place_state(place).map(|state| vec![look.dim(state)]);
        [vec![name], state.unwrap_or_else(|| places::tendencies(world.content(), place, look))].concat().into()
    };
    (0..world.content().places.len()).map(line).collect()
}

/// Wraps with a hanging indent, so that a continued line does not look like the next entry.
fn hanging(spans: Vec<Span<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines = flow(spans, width.saturating_sub(INDENT.len() as u16));
    lines.iter_mut().skip(1).for_each(|line| line.spans.insert(0, INDENT.into()));
    lines
}

/// Draws a section only if all of it fits.
fn section(title: &str, lines: Vec<Line<'static>>, surface: &mut Surface, area: &mut Rect) {
    let height = lines.len() as u16 + 1;
    if !lines.is_empty() && height <= area.height {
        take_rows(area, u16::from(height < area.height));
        let inside = surface.section(take_rows(area, height), title);
        surface.lines(inside, lines);
    }
}

/// The new things that a card's choices could give, which the player needs to know about to choose.
pub fn things_on_offer(survivor: &Survivor, card: usize) -> impl Iterator<Item = usize> {
    let content = survivor.content;
    let gained = TodaysChoice::all(survivor, card).filter_map(|offer| offer.choice.then.does.gains.as_ref());
    gained.map(|thing| thing.place(&content.things)).collect::<Set>().without(survivor.things()).iter()
}

pub fn described(survivor: &Survivor, thing: usize, look: &Look) -> Vec<Span<'static>> {
    let content = survivor.content;
    let mut thing_effects =
        words::thing_effects(&content.things[thing], survivor.hardships.companions_eat_every, look).concat();
    if thing_effects.is_empty() {
        thing_effects.push(look.dim((&content.things[thing].about).into()));
    }
    [vec![name(survivor, thing, look)], thing_effects].concat()
}

fn names(survivor: &Survivor, look: &Look) -> Vec<Span<'static>> {
    survivor.things().iter().map(|thing| name(survivor, thing, look)).collect()
}

fn name(survivor: &Survivor, thing: usize, look: &Look) -> Span<'static> {
    let name = format!("{}  ", words::thing_name(survivor.content, thing, look));
    match survivor.content.things[thing].sort {
        Sort::Companion => look.strong(Ink::Accent, name),
        Sort::Gear => name.bold(),
        Sort::Power => look.strong(Ink::Magic, name),
    }
}
