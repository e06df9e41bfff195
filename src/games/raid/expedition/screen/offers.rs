//! The offers, as a table. Skills have columns for their MP and wait, and in a fight for their forecast.

use ratatui::{
    layout::{Constraint::Length, Margin, Rect},
    style::{Style, Stylize},
    text::{Line, Span, Text},
    widgets::{Row, Table},
};
use unicode_width::UnicodeWidthStr;

use super::controls::OFFERS;
use crate::{
    games::raid::expedition::{
        content::Skill,
        rules::{ClosedReason, Expedition, Forecast, Offer},
        words::{
            offers::{self, Wording},
            span_of,
        },
    },
    interface::Scene,
    ui::{Ink, Look, Surface, columns, format, row, t, take_rows, wrap},
};

const KEY_WIDTH: u16 = 2;
const NAME_WIDTH: u16 = 13;
const COSTS_WIDTH: u16 = 9;
const FORECAST_WIDTH: u16 = 12;
const DEALT_WIDTH: usize = 4;

struct Entry {
    wording: Wording,
    aside: Line<'static>,
    is_closed: bool,
    is_advised: bool,
}

pub struct Offers<'a> {
    scene: &'a Scene<'a, Expedition>,
    entries: Vec<Entry>,
    /// The column widths: the key, the name, a skill's MP and wait, the text and the note on the right.
    widths: [u16; 5],
}

impl<'a> Offers<'a> {
    pub fn new(scene: &'a Scene<'a, Expedition>, width: u16, look: &Look) -> Self {
        let game = scene.game;
        let entry = |offer: Offer| Entry {
            wording: Wording::of(offer, game, look),
            aside: aside(offer, game, look),
            is_closed: game.closed_reason(offer).is_some(),
            is_advised: scene.hint == Some(offer),
        };
        let entries: Vec<Entry> = game.offers().into_iter().map(entry).collect();
        let widest = |width: fn(&Entry) -> usize| entries.iter().map(width).max().unwrap_or(0) as u16;
        let name = widest(|entry| entry.wording.name.width());
        let has_skills = entries.iter().any(|entry| entry.wording.skill.is_some());
        let costs = if has_skills { COSTS_WIDTH } else { 0 };
        let name = if has_skills { name.max(NAME_WIDTH) } else { name };
        let aside = if game.fight().is_some() { FORECAST_WIDTH } else { widest(|entry| entry.aside.width()) };
        let text = width.saturating_sub(KEY_WIDTH + name + costs + aside + 4);
        Self { scene, entries, widths: [KEY_WIDTH, name, costs, text, aside] }
    }

    /// The number of rows, including the heading.
    pub fn height(&self) -> u16 {
        1 + self.entries.iter().map(|entry| self.text(entry).len() as u16).sum::<u16>()
    }

    pub fn draw(&self, surface: &mut Surface, mut area: Rect) {
        let look = surface.look;
        let view = &self.scene.view.turn;
        let viewer = self.scene.viewer;
        self.draw_heading(surface, take_rows(&mut area, 1).inner(Margin::new(1, 0)));
        let rows = self.entries.iter().enumerate();
        let rows = rows.map(|(index, entry)| self.row(index, entry, view.is_selected(index, viewer), look));
        surface.draw(Table::new(rows, self.widths.map(Length)), area);
        for (index, entry) in self.entries.iter().enumerate() {
            let place = take_rows(&mut area, self.text(entry).len() as u16);
            view.place_offer(index, viewer, surface, place, 0);
        }
    }

    fn text(&self, entry: &Entry) -> Vec<Line<'static>> {
        wrap(&entry.wording.text, self.widths[3], Style::new())
    }

    fn draw_heading(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let game = self.scene.game;
        let [key, name, costs, ..] = self.widths;
        surface.section(area, look.say(offers::question(game)));
        if costs > 0 {
            let titles = look.span(Ink::Dim, format!("  MP {} ", look.say(t!("wait", "대기"))));
            surface.line(Rect { x: area.x + key + name + 1, ..area }.intersection(area), titles);
        }
        if game.fight().is_some() {
            surface.line(area, Line::from(look.dim(t!(" deal    take", " 공격    피격"))).right_aligned());
        }
        if let Some(index) = self.entries.iter().position(|entry| entry.is_advised) {
            let hint = vec![look.hint_mark(), look.strong(Ink::Warn, format!("{} ", look.key(OFFERS[index])))];
            surface.line(Rect { x: area.x + area.width / 2, ..row(area, 0) }.intersection(area), hint);
        }
    }

    fn row(&self, index: usize, entry: &Entry, is_selected: bool, look: &Look) -> Row<'static> {
        let marker = if is_selected {
            "▸".into()
        } else if entry.is_advised {
            look.strong(Ink::Warn, "★")
        } else {
            " ".into()
        };
        let key = if entry.is_closed {
            look.key(OFFERS[index]).into()
        } else {
            look.strong(Ink::Accent, look.key(OFFERS[index]))
        };
        let name = Span::from(entry.wording.name.clone());
        let name = if is_selected {
            name.bold().underlined()
        } else if entry.is_closed {
            name
        } else {
            name.bold()
        };
        let costs = entry.wording.skill.map(|skill| costs(skill, entry.is_closed, look)).unwrap_or_default();
        let text = self.text(entry);
        let height = text.len() as u16;
        let cells: [Text; 5] =
            [Line::from(vec![marker, key]).into(), name.into(), costs.into(), text.into(), entry.aside.clone().into()];
        Row::new(cells).height(height).style(if entry.is_closed { look.ink(Ink::Dim) } else { Style::new() })
    }
}

fn costs(skill: &Skill, is_closed: bool, look: &Look) -> Line<'static> {
    let ink = if is_closed {
        Ink::Dim
    } else if skill.is_a_spell() {
        Ink::Magic
    } else {
        Ink::Accent
    };
    let wait = match skill.wait {
        _ if skill.once => look.say(t!("once", "1회")).into(),
        0 => "-".into(),
        turns => turns.to_string(),
    };
    Line::from(vec![look.span(ink, format!("{:>+4} ", skill.mp)), format::pad(&wait, 4).into()])
}

fn aside(offer: Offer, game: &Expedition, look: &Look) -> Line<'static> {
    let line = match (offer, game.closed_reason(offer), game.fight()) {
        (Offer::Buy(_, price), Some(ClosedReason::Gold(_)), _) => offers::price(price, look).into(),
        (Offer::Buy(_, price), ..) => look.span(Ink::Warn, offers::price(price, look)).into(),
        (_, Some(reason), _) => offers::closed_reason(reason, look).into(),
        (Offer::Go(spot), ..) => look.span(Ink::Dim, offers::beyond(spot, game, look).unwrap_or_default()).into(),
        (Offer::Use(slot, _), _, Some(fight)) => forecast(fight.forecast(slot), look),
        _ => Line::default(),
    };
    line.right_aligned()
}

fn forecast(
    Forecast { dealt, taken, kills, may_be_fatal, is_fatal, still_to_take }: Forecast,
    look: &Look,
) -> Line<'static> {
    let dealt = match dealt {
        _ if kills => look.strong(Ink::Good, format!("{:>DEALT_WIDTH$}", "KO")),
        0 => look.span(Ink::Dim, format!("{dealt:>DEALT_WIDTH$}")),
        _ => format!("{dealt:>DEALT_WIDTH$}").bold(),
    };
    let taken = match (taken, still_to_take) {
        _ if is_fatal => look.strong(Ink::Bad, look.say(t!("death", "사망"))).reversed(),
        _ if may_be_fatal => look.strong(Ink::Bad, format!("{}!", span_of(taken, look))).reversed(),
        (_, Some(still_to_take)) if !kills => look.span(Ink::Dim, format!("({})", span_of(still_to_take, look))),
        ((_, 0), _) => look.span(Ink::Dim, "0"),
        _ => look.span(Ink::Bad, span_of(taken, look)),
    };
    columns(dealt, taken, FORECAST_WIDTH)
}
