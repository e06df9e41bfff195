//! The panels that hold pieces: the held one, and those to come.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::tiles::{Face, Tiler, tiles};
use crate::{
    games::tetris::rules::{Field, Piece, Tile},
    ui::{Text, framed, t},
};

pub struct Tray<'a> {
    tiler: Tiler<'a>,
    title: Text,
    pieces: Vec<Piece>,
    face: fn(Tile) -> Face,
}

impl<'a> Tray<'a> {
    /// The room for `count` pieces, a row of the field apart.
    pub fn size(count: u16, side: u16) -> Size {
        Size::new(4 * side + 4, ((3 * count - 1) * side).div_ceil(2) + 2)
    }

    pub fn hold(field: &Field, tiler: Tiler<'a>) -> Self {
        let face = if field.hold_used { Face::Spent } else { Face::Solid };
        Self { tiler, title: t!("Hold", "홀드"), pieces: field.hold.into_iter().collect(), face }
    }

    pub fn next(field: &Field, tiler: Tiler<'a>) -> Self {
        Self { tiler, title: t!("Next", "다음"), pieces: field.dealer.preview().collect(), face: Face::Solid }
    }

    pub fn hidden(self, is_hidden: bool) -> Self {
        if is_hidden { Self { pieces: Vec::new(), ..self } } else { self }
    }
}

impl Widget for Tray<'_> {
    /// Each piece is centred in a space four cells wide and two high.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Tiler { look, side, .. } = self.tiler;
        let inside = framed(look.panel(look.say(self.title)), area, buffer);
        for (place, falling) in (0..).zip(self.pieces.into_iter().map(Piece::spawned)) {
            let (left, right) =
                falling.cells().fold((i32::MAX, 0), |(left, right), (x, _)| (left.min(x), right.max(x)));
            for ((x, y), tile) in tiles(falling) {
                let across = (2 * (x - left) + 3 - (right - left)) as u16;
                let down = (3 * place + 1 - (y - falling.bottom())) as u16;
                self.tiler.put((self.face)(tile), (side * across / 2, side * down), inside, buffer);
            }
        }
    }
}
