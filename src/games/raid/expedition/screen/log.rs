//! The newest lines of the log. Effects queued for the next fight, and any error, take the last rows.

use ratatui::{layout::Rect, style::Style, text::Line};

use super::controls::{OFFERS, open_keys};
use crate::{
    games::raid::expedition::{
        rules::Expedition,
        words::{offers, reports, situation},
    },
    interface::Scene,
    ui::{Ink, Surface, wrap},
};

pub fn draw(scene: &Scene<Expedition>, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let game = scene.game;
    let error =
        scene.view.turn.refusal_for(scene.viewer).map(|refusal| {
            look.error(&offers::refusal(refusal, &open_keys(game, |index| look.key(OFFERS[index])), look))
        });
    let told = scene.view.turn.log().map(|step| reports::step(step, game, look)).filter(|told| !told.is_empty());
    let newest_first = told.enumerate().flat_map(|(age, told)| {
        let style = if age == 0 { Style::new() } else { look.ink(Ink::Dim) };
        wrap(&told.join(" "), area.width, style).into_iter().rev()
    });
    let omens = situation::omens(game, look).map(|omens| wrap(&omens, area.width, look.ink(Ink::Warn)));
    let omens = omens.into_iter().flatten().rev();
    let mut lines: Vec<Line> = error.into_iter().chain(omens).chain(newest_first).take(area.height.into()).collect();
    lines.resize(area.height.into(), Line::default());
    lines.reverse();
    surface.lines(area, lines);
}
