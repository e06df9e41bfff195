//! The offers of a shop, an event or the map, as a table. Skills have columns for their MP and wait.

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
        content::Rarity,
        rules::{ClosedReason, Expedition, Item, Offer},
        words::offers::{self, Costs, Wording},
    },
    interface::Scene,
    ui::{Ink, Look, Surface, format, row, t, take_rows, wrap},
};

const KEY_WIDTH: u16 = 2;
const NAME_WIDTH: u16 = 13;
const COSTS_WIDTH: u16 = 9;

struct Entry {
    wording: Wording,
    /// For an item that is no skill, its kind. It takes the place of a skill's MP and wait.
    kind: Option<Span<'static>>,
    is_rare: bool,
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
            kind: offer.item().map(|item| kind(item, look)),
            is_rare: offer.item().is_some_and(|item| item.rarity() == Rarity::Rare),
            aside: aside(offer, game, look),
            is_closed: game.closed_reason(offer).is_some(),
            is_advised: scene.hint == Some(offer),
        };
        let entries: Vec<Entry> = game.offers().into_iter().map(entry).collect();
        let widest = |width: fn(&Entry) -> usize| entries.iter().map(width).max().unwrap_or(0) as u16;
        let name = widest(|entry| entry.wording.name.width());
        let has_skills = entries.iter().any(|entry| entry.wording.costs.is_some());
        let costs = if has_skills { COSTS_WIDTH } else { 0 };
        let name = if has_skills { name.max(NAME_WIDTH) } else { name };
        let aside = widest(|entry| entry.aside.width());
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
        wrap(&entry.wording.with_warning(), self.widths[3], Style::new())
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
        } else if entry.is_rare {
            name.style(look.ink(Ink::Warn)).bold()
        } else {
            name.bold()
        };
        let costs = match entry.wording.costs {
            Some(own) => costs(own, entry.is_closed, look),
            None => entry.kind.clone().unwrap_or_default().into(),
        };
        let text = self.text(entry);
        let height = text.len() as u16;
        let cells: [Text; 5] =
            [Line::from(vec![marker, key]).into(), name.into(), costs.into(), text.into(), entry.aside.clone().into()];
        Row::new(cells).height(height).style(if entry.is_closed { look.ink(Ink::Dim) } else { Style::new() })
    }
}

fn kind(item: Item, look: &Look) -> Span<'static> {
    match item {
        Item::Relic(_) => look.dim(t!(" relic", " 유물")),
        Item::Potion(_) => look.dim(t!(" potion", " 물약")),
        Item::Skill(_) | Item::Salve(_) => Span::default(),
    }
}

fn costs(Costs { skill, mp, wait }: Costs, is_closed: bool, look: &Look) -> Line<'static> {
    let ink = if is_closed {
        Ink::Dim
    } else if skill.is_a_spell() {
        Ink::Magic
    } else {
        Ink::Accent
    };
    let wait = match wait {
        _ if skill.once => look.say(t!("once", "1회")).into(),
        0 => "-".into(),
        turns => turns.to_string(),
    };
    Line::from(vec![look.span(ink, format!("{:>+4} ", mp)), format::pad(&wait, 4).into()])
}

fn aside(offer: Offer, game: &Expedition, look: &Look) -> Line<'static> {
    let line = match (offer, game.closed_reason(offer)) {
        (Offer::Buy(_, price), Some(ClosedReason::Gold(_))) => offers::price(price, look).into(),
        (_, Some(reason)) => offers::closed_reason(reason, look).into(),
        (Offer::Buy(_, price), None) => look.span(Ink::Warn, offers::price(price, look)).into(),
        (Offer::Go(spot), None) => look.span(Ink::Dim, offers::beyond(spot, game, look).unwrap_or_default()).into(),
        _ => Line::default(),
    };
    line.right_aligned()
}
