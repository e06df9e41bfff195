//! The panels that hold pieces: the held one, and those to come.

use ratatui::layout::{Rect, Size};

use super::{
    tiles::{Face, Tiler, tiles},
    well::Well,
};
use crate::{
    games::tetris::rules::{PREVIEWS, Piece},
    ui::{Panel, Surface, Text, t},
};

#[derive(PartialEq)]
pub struct Tray {
    side: u16,
    title: Text,
    pieces: [Option<Piece>; PREVIEWS],
    /// The held piece cannot be swapped yet.
    is_spent: bool,
}

impl Tray {
    /// The room for `count` pieces, a row of the field apart.
    pub fn size(count: u16, side: u16) -> Size {
        Size::new(4 * side + 4, ((3 * count - 1) * side).div_ceil(2) + 2)
    }

    pub fn hold(well: Well) -> Self {
        Self { is_spent: well.field.hold_used, ..Self::beside(well, t!("Hold", "홀드"), well.field.hold.into_iter()) }
    }

    pub fn next(well: Well) -> Self {
        Self::beside(well, t!("Next", "다음"), well.field.dealer.preview())
    }

    /// A tray uses its well's tile size, and is empty while the well is hidden.
    fn beside(well: Well, title: Text, mut pieces: impl Iterator<Item = Piece>) -> Self {
        let pieces = if well.is_hidden { [None; PREVIEWS] } else { std::array::from_fn(|_| pieces.next()) };
        Self { side: well.tiler.side, title, pieces, is_spent: false }
    }
}

impl Panel for Tray {
    /// Each piece is centred in a space four cells wide and two high.
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let side = self.side;
        let tiler = Tiler::new(side, surface.look);
        let face = if self.is_spent { Face::Spent } else { Face::Solid };
        let inside = surface.boxed(area, surface.look.say(self.title));
        let room = (2 * i32::from(inside.height) / i32::from(side) + 1) / 3;
        for (place, falling) in (0..room).zip(self.pieces.into_iter().flatten().map(Piece::spawned)) {
            let (left, right) =
                falling.cells().fold((i32::MAX, 0), |(left, right), (x, _)| (left.min(x), right.max(x)));
            for ((x, y), tile) in tiles(falling) {
                let across = (2 * (x - left) + 3 - (right - left)) as u16;
                let down = (3 * place + 1 - (y - falling.bottom())) as u16;
                tiler.put(face(tile), (side * across / 2, side * down), inside, surface.buffer());
            }
        }
    }
}
