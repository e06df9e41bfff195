//! The panels that hold pieces: the held one, and those to come.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::{
    tiles::{Face, Tiler, tiles},
    well::Well,
};
use crate::{
    games::tetris::rules::{Piece, Tile},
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

    pub fn hold(well: Well<'a>) -> Self {
        let face = if well.field.hold_used { Face::Spent } else { Face::Solid };
        Self::beside(well, t!("Hold", "홀드"), well.field.hold, face)
    }

    pub fn next(well: Well<'a>) -> Self {
        Self::beside(well, t!("Next", "다음"), well.field.dealer.preview(), Face::Solid)
    }

    /// It has the well's tiles, and is empty while the well is hidden.
    fn beside(well: Well<'a>, title: Text, pieces: impl IntoIterator<Item = Piece>, face: fn(Tile) -> Face) -> Self {
        let pieces = if well.is_hidden { Vec::new() } else { pieces.into_iter().collect() };
        Self { tiler: well.tiler, title, pieces, face }
    }
}

impl Widget for Tray<'_> {
    /// Each piece is centred in a space four cells wide and two high.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Tiler { look, side, .. } = self.tiler;
        let inside = framed(look.thin_box(look.say(self.title)), area, buffer);
        let room = (2 * i32::from(inside.height) / i32::from(side) + 1) / 3;
        for (place, falling) in (0..room).zip(self.pieces.into_iter().map(Piece::spawned)) {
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
