//! The list of skills or rewards on offer.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Style, Stylize},
    text::Line,
    widgets::Widget,
};

use super::{controls, words};
use crate::{
    games::raid::rules::{Action, Raid},
    interface::Scene,
    ui::{Ink, Look, Surface, columns, framed, row, t, take_rows},
};

/// An offer with at least this many rows has a frame.
const FRAMED: u16 = 3;
/// The possible heights of an offer, tallest first.
pub const HEIGHTS: [u16; 4] = [5, FRAMED, 2, 1];

/// Draws the offers at the top of `area`, each `height` rows high, and removes those rows from `area`.
pub fn draw(scene: &Scene<Raid>, height: u16, surface: &mut Surface, area: &mut Rect) {
    let look = surface.look;
    let game = scene.game;
    let title = if game.is_resting() { words::TAKE_A_REWARD } else { t!("Your move", "내 차례") };
    surface.section(take_rows(area, 1), look.say(title));

    for (index, (action, key)) in game.offers().into_iter().zip(controls::offer_keys(game)).enumerate() {
        let place = take_rows(area, height);
        let is_selected = scene.view.is_selected(index, scene.viewer);
        let is_advised = scene.hint == Some(action);
        surface.draw(OfferWidget { look, game, action, key: look.key(key), is_selected, is_advised }, place);
        scene.view.place_offer(index, scene.viewer, surface, place, u16::from(height >= FRAMED));
    }
}

struct OfferWidget<'a> {
    look: &'a Look,
    game: &'a Raid,
    action: Action,
    key: String,
    is_selected: bool,
    is_advised: bool,
}

impl Widget for OfferWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, game, action, key, .. } = self;
        let (name, effect) = words::offer(action, game.fight.hero, look);
        let odds = words::odds(game, action, look).unwrap_or_default();
        let hint = if self.is_advised { Some(look.hint_mark()) } else { None };
        if area.height >= FRAMED {
            let panel = look.choice_box(&key, name, self.is_selected);
            let inside = framed(panel.title(Line::from_iter(hint).right_aligned()), area, buffer);
            return columns(effect, odds, inside.width).render(row(inside, inside.height / 2), buffer);
        }
        let marker = if self.is_selected { "▸" } else { " " };
        let mut label = Line::from(vec![marker.into(), look.strong(Ink::Accent, key), format!(" {name}").bold()]);
        label.extend(hint);
        let effect = look.span(Ink::Dim, effect);
        if area.height == 1 {
            columns(label, effect, area.width).render(area, buffer);
        } else {
            columns(label, odds, area.width).render(area, buffer);
            Line::from(vec!["   ".into(), effect]).render(row(area, 1), buffer);
        }
        if self.is_selected {
            buffer.set_style(row(area.inner(Margin::new(1, 0)), 0), Style::new().underlined());
        }
    }
}
