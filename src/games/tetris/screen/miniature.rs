//! A rival's field at half its height and width, for a room.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::Line,
    widgets::{Block, Borders, Widget},
};

use super::{
    tiles::{hue, tiles},
    well::Well,
};
use crate::{
    games::tetris::rules::{Point, Tile, VISIBLE_ROWS, WIDTH},
    ui::{Ink, centred, framed},
};

/// It has the well's field and title, and is empty while the well is hidden.
pub struct Miniature<'a>(pub Well<'a>);

impl Miniature<'_> {
    /// With its walls, its floor, and a column for the garbage that is coming.
    pub const SIZE: Size = Size::new(WIDTH as u16 + 4, VISIBLE_ROWS as u16 / 2 + 1);

    fn tile(&self, point: Point) -> Option<Tile> {
        let falling = self.0.field.falling().into_iter().flat_map(tiles).find(|(cell, _)| *cell == point);
        falling.map(|(_, tile)| tile).or(self.0.field.board.tile(point))
    }
}

impl Widget for Miniature<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Well { tiler, field, title, is_hidden, .. } = self.0;
        let (look, is_out) = (tiler.look, field.ending().is_some());
        let walls = Block::new().borders(Borders::LEFT | Borders::RIGHT | Borders::BOTTOM);
        let walls = walls.border_style(look.ink(if is_out { Ink::Dim } else { self.0.ink() }));
        let name = Line::from(title.to_string().bold()).centered();
        let inside = framed(
            walls.title_bottom(name),
            Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area },
            buffer,
        );
        if is_hidden {
            return;
        }
        for place in inside.positions() {
            let (x, y) = (i32::from(place.x - inside.x), 2 * i32::from(inside.bottom() - 1 - place.y));
            let (symbol, tile) = match (self.tile((x, y + 1)), self.tile((x, y))) {
                (Some(upper), Some(_)) => ('█', upper),
                (Some(upper), None) => ('▀', upper),
                (None, Some(lower)) => ('▄', lower),
                (None, None) => continue,
            };
            let style =
                if is_out { look.ink(Ink::Dim) } else { Style::new().fg(look.hue(hue(tile)).unwrap_or_default()) };
            buffer[place].set_char(symbol).set_style(style);
        }
        for y in
            inside.rows().rev().take(field.garbage.waiting().div_ceil(2) as usize).filter(|_| !is_out).map(|row| row.y)
        {
            buffer[(area.x, y)].set_char('█').set_style(look.ink(Ink::Bad));
        }
        if let Some(badge) = self.0.notice.and_then(|notice| notice.badge()) {
            badge.render(centred(inside, (inside.width, 1)), buffer);
        }
    }
}
