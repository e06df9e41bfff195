//! What may come: the cards left in the deck.

use ratatui::{layout::Rect, style::Style, text::Line};

use super::story;
use crate::{
    games::zombie::rules::Zombie,
    ui::{Canvas, Ink, Look, row, t},
};

const COLUMN_WIDTH: u16 = 22;

pub fn title(game: &Zombie, look: &Look) -> String {
    match game.deck.left() {
        0 => look.say(t!("Deck: reshuffles", "덱: 다시 섞음")).into(),
        left => look.fill(t!("Deck: {0} left", "덱: {0}장 남음"), &[&left]),
    }
}

pub fn height(game: &Zombie, width: u16) -> u16 {
    1 + (game.deck.counts().len() as u16).div_ceil(column_count(width))
}

pub fn draw(game: &Zombie, canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.section(area, &title(game, canvas.look)));
    let across = column_count(area.width);
    let width = area.width / across;
    for (index, (card, copies)) in (0..).zip(game.deck.counts()) {
        let place = Rect { x: inside.x + index % across * width, width, ..row(inside, index / across) };
        let style = if copies == 0 { look.ink(Ink::Dim) } else { Style::new() };
        canvas.line(place, Line::styled(format!("{copies} {}", look.say(story::card(card).name)), style));
    }
}

fn column_count(width: u16) -> u16 {
    (width / COLUMN_WIDTH).max(1)
}
