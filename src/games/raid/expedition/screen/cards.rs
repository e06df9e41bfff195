//! Offers as a row of cards: the skills in a fight, and the prizes of a draft.

use ratatui::{
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    style::Stylize,
    text::{Line, Span},
    widgets::{Block, BorderType},
};

use super::{
    card_text::{Card, potion_line, prize_card, skill_card, text_width},
    menu::{Menu, is_advised},
};
use crate::{
    games::raid::expedition::{
        rules::{Expedition, Fight, Offer, Play},
        words::offers::{self, Wording},
    },
    interface::Scene,
    ui::{Ink, Look, Surface, framed},
};

const WIDEST_SKILL: u16 = 24;
const WIDEST_PRIZE: u16 = 30;

pub struct Cards<'a> {
    scene: &'a Scene<'a, Expedition>,
    menu: Menu,
    cards: Vec<Card>,
    width: u16,
    /// The offers that have no card, and share one row instead: potions, or taking nothing.
    others: Vec<(usize, Line<'static>)>,
}

impl<'a> Cards<'a> {
    /// `rows` is the height of a card.
    pub fn of_a_fight(scene: &'a Scene<'a, Expedition>, fight: &Fight, width: u16, rows: u16, look: &Look) -> Self {
        let menu = scene.view.menu(scene.game);
        let width = (width / fight.hero.skills().count() as u16).min(WIDEST_SKILL);
        let mut row = Self { scene, cards: Vec::new(), width, others: Vec::new(), menu };
        for (index, offer) in row.menu.offers.iter().copied().enumerate() {
            let Offer::Play(play, aim) = offer else { continue };
            let forecast = match scene.game.closed_reason(offer) {
                Some(reason) => Err(offers::closed_reason(reason, look)),
                None => Ok(fight.forecast(play, aim)),
            };
            let wording = Wording::of(offer, scene.game, look);
            match (play, wording.costs) {
                (Play::Skill(..), Some(costs)) => {
                    row.cards.push(skill_card(index, wording, costs, forecast, Size::new(width, rows), look));
                }
                _ => row.others.push((index, potion_line(wording.name, forecast, look))),
            }
        }
        row
    }

    pub fn of_a_draft(scene: &'a Scene<'a, Expedition>, width: u16, look: &Look) -> Self {
        let game = scene.game;
        let menu = scene.view.menu(game);
        let width = (width / menu.offers.len().saturating_sub(1).max(1) as u16).min(WIDEST_PRIZE);
        let mut row = Self { scene, cards: Vec::new(), width, others: Vec::new(), menu };
        for (index, offer) in row.menu.offers.iter().copied().enumerate() {
            let wording = Wording::of(offer, game, look);
            match offer.item() {
                Some(item) => row.cards.push(prize_card(index, item, wording, game, width, look)),
                None => {
                    let text = look.span(Ink::Dim, format!(": {}", wording.text));
                    row.others.push((index, Line::from(vec![wording.name.bold(), text])));
                }
            }
        }
        row
    }

    pub fn height(&self) -> u16 {
        let tallest = self.cards.iter().map(|card| card.lines.len()).max().unwrap_or(0);
        tallest as u16 + 2 + u16::from(!self.others.is_empty())
    }

    pub fn draw(self, surface: &mut Surface, area: Rect) {
        let others_rows = u16::from(!self.others.is_empty());
        let [cards, others] =
            Layout::vertical([area.height.saturating_sub(others_rows), others_rows].map(Length)).areas(area);
        let places = Layout::horizontal(vec![Length(self.width); self.cards.len()]).flex(Flex::Center).split(cards);
        for (card, place) in self.cards.iter().zip(places.iter()) {
            self.draw_card(card, surface, *place);
        }
        let widest = others.width / self.others.len().max(1) as u16;
        let widths = self.others.iter().map(|(_, line)| Length((line.width() as u16 + 5).min(widest)));
        let places = Layout::horizontal(widths).flex(Flex::Center).split(others);
        for ((index, line), place) in self.others.iter().zip(places.iter()) {
            let mut line = line.clone();
            line.spans.insert(0, self.key(*index, surface.look));
            surface.line(*place, self.faded_if_closed(*index, line, surface.look));
            self.scene.view.turn.place_offer(*index, self.scene.viewer, surface, *place, 0);
        }
    }

    /// An offer's key, after a mark if the offer is selected or advised.
    fn key(&self, index: usize, look: &Look) -> Span<'static> {
        let key = look.key(self.menu.keys[index]);
        if self.scene.view.turn.is_selected(index, self.scene.viewer) {
            look.strong(Ink::Accent, format!("▸{key} "))
        } else if is_advised(self.menu.offers[index], self.scene.hint) {
            look.strong(Ink::Warn, format!("★{key} "))
        } else {
            look.strong(Ink::Accent, format!(" {key} "))
        }
    }

    fn faded_if_closed(&self, index: usize, mut line: Line<'static>, look: &Look) -> Line<'static> {
        if self.scene.game.closed_reason(self.menu.offers[index]).is_some() {
            line.spans.iter_mut().for_each(|span| span.style = look.ink(Ink::Dim));
        }
        line
    }

    fn draw_card(&self, card: &Card, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let Scene { view, viewer, hint, .. } = *self.scene;
        let (border, ink) = if view.turn.is_selected(card.index, viewer) {
            (BorderType::Thick, Ink::Accent)
        } else if is_advised(self.menu.offers[card.index], hint) {
            (BorderType::Thick, Ink::Warn)
        } else {
            (BorderType::Rounded, Ink::Dim)
        };
        let faded = |line: Line<'static>| self.faded_if_closed(card.index, line, look);
        let block = Block::bordered()
            .border_type(border)
            .border_style(look.ink(ink))
            .title(faded(self.key(card.index, look).into()))
            .title(faded(card.corner.clone().into()).right_aligned())
            .title_bottom(faded(card.foot.clone().into()).centered());
        let inside = framed(block, area.intersection(surface.area()), surface.buffer());
        let width = text_width(area.width).min(inside.width);
        let inside = Rect { x: inside.x + (inside.width - width) / 2, width, ..inside };
        surface.lines(inside, card.lines.iter().cloned().map(faded).collect());
        view.turn.place_offer(card.index, viewer, surface, area, 1);
    }
}
