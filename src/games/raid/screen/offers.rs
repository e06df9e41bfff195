//! What the hero may do.

use ratatui::{
    layout::{Margin, Rect},
    style::{Style, Stylize},
    text::Line,
};

use super::{controls, words};
use crate::{
    games::raid::rules::{Action, Raid},
    ui::{Canvas, Ink, Selection, columns, row, t},
};

pub fn draw(game: &Raid, selection: Selection, hint: Option<Action>, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let title = if game.is_resting() { t!("Take a reward", "보상 선택") } else { t!("Your move", "내 차례") };
    let inside = canvas.panel(area, look.say(title)).outer(Margin::new(1, 0));
    let offers = game.offers();
    let height = (inside.height / offers.len() as u16).min(2);
    for (index, (action, key)) in offers.into_iter().zip(controls::offer_keys(game)).enumerate() {
        let area = Rect { y: inside.y + index as u16 * height, height, ..inside };
        let (name, effect) = words::offer(action, game.fight.hero, look);
        let marker = if selection.is_on(index) { "▸" } else { " " };
        let mut label =
            Line::from(vec![marker.into(), look.strong(Ink::Accent, look.key(key)), format!(" {name}").bold()]);
        label.extend((hint == Some(action)).then(|| look.hint_mark()));
        let effect = look.span(Ink::Dim, effect + " ");
        let lines = match height {
            1 => vec![columns(label, effect, area.width)],
            _ => vec![
                columns(label, words::odds(game, action, look).unwrap_or_default() + " ", area.width),
                Line::from(vec!["   ".into(), effect]),
            ],
        };
        let style = if selection.is_on(index) { Style::new().underlined() } else { Style::new() };
        canvas.lines(area, lines);
        canvas.buffer.set_style(row(area.inner(Margin::new(1, 0)), 0), style);
        canvas.target(area, index);
    }
}
