//! A rival's field at half its height and width, for a room.

use ratatui::{
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::Line,
    widgets::{Block, Borders, Widget},
};

use super::{
    notice::Notice,
    tiles::{hue, tiles},
    well::Well,
};
use crate::{
    games::tetris::rules::{Board, Falling, Point, Tile, VISIBLE_ROWS, WIDTH},
    ui::{Ink, Panel, Surface, centred, framed},
};

#[derive(PartialEq)]
pub struct Miniature {
    title: String,
    ink: Ink,
    /// The contents, or `None` while the well is hidden.
    inside: Option<Inside>,
}

#[derive(PartialEq)]
struct Inside {
    board: Board,
    piece: Option<Falling>,
    is_out: bool,
    garbage_rows: u32,
    badge: Option<Line<'static>>,
}

impl Miniature {
    /// The size includes the walls, the floor, and a column for incoming garbage.
    pub const SIZE: Size = Size::new(WIDTH as u16 + 4, VISIBLE_ROWS as u16 / 2 + 1);

    pub fn of(well: Well) -> Self {
        let field = well.field;
        let is_out = field.ending().is_some();
        let inside = Inside {
            board: field.board,
            piece: field.falling(),
            is_out,
            garbage_rows: if is_out { 0 } else { field.garbage.waiting() },
            badge: well.notice.and_then(Notice::badge),
        };
        Self {
            title: well.title.into(),
            ink: if is_out { Ink::Dim } else { well.ink() },
            inside: if well.is_hidden { None } else { Some(inside) },
        }
    }
}

impl Inside {
    fn tile(&self, point: Point) -> Option<Tile> {
        let falling = self.piece.into_iter().flat_map(tiles).find(|(cell, _)| *cell == point);
        falling.map(|(_, tile)| tile).or(self.board.tile(point))
    }
}

impl Panel for Miniature {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let buffer = surface.buffer();
        let walls = Block::new().borders(Borders::LEFT | Borders::RIGHT | Borders::BOTTOM);
        let walls = walls.border_style(look.ink(self.ink));
        let name = Line::from(self.title.as_str().bold()).centered();
        let inside = framed(
            walls.title_bottom(name),
            Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area },
            buffer,
        );
        let Some(shown) = &self.inside else { return };
        for place in inside.positions() {
            let (x, y) = (i32::from(place.x - inside.x), 2 * i32::from(inside.bottom() - 1 - place.y));
            let (symbol, tile) = match (shown.tile((x, y + 1)), shown.tile((x, y))) {
                (Some(upper), Some(_)) => ('█', upper),
                (Some(upper), None) => ('▀', upper),
                (None, Some(lower)) => ('▄', lower),
                (None, None) => continue,
            };
            let style = if shown.is_out {
                look.ink(Ink::Dim)
            } else {
                Style::new().fg(look.hue(hue(tile)).unwrap_or_default())
            };
            buffer[place].set_char(symbol).set_style(style);
        }
        for row in inside.rows().rev().take(shown.garbage_rows.div_ceil(2) as usize) {
            buffer[(area.x, row.y)].set_char('█').set_style(look.ink(Ink::Bad));
        }
        if let Some(badge) = &shown.badge {
            badge.render(centred(inside, (inside.width, 1)), buffer);
        }
    }
}
