//! The panels that hold pieces: the held one, and those to come.

use ratatui::layout::{Margin, Rect, Size};

use super::{
    tiles::{Face, Tiler, tiles},
    well::Well,
};
use crate::{
    games::tetris::rules::{PREVIEWS, Piece},
    ui::{Panel, Surface, Text, t},
};

pub struct Tray {
    title: Text,
    contents: Contents,
}

/// The frame is a panel of its own, so that a new piece does not draw it again.
#[derive(PartialEq)]
struct Frame(Text);

#[derive(PartialEq)]
struct Contents {
    side: u16,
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
        let contents = Contents { is_spent: well.field.hold_used, ..Contents::of(well, well.field.hold.into_iter()) };
        Self { title: t!("Hold", "홀드"), contents }
    }

    pub fn next(well: Well) -> Self {
        Self { title: t!("Next", "다음"), contents: Contents::of(well, well.field.dealer.preview()) }
    }

    pub fn draw(self, surface: &mut Surface, area: Rect) {
        surface.show(Frame(self.title), area);
        surface.show(self.contents, area.inner(Margin::new(2, 1)));
    }
}

impl Panel for Frame {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.boxed(area, surface.look.say(self.0));
    }
}

impl Contents {
    /// A tray uses its well's tile size, and is empty while the well is hidden.
    fn of(well: Well, mut pieces: impl Iterator<Item = Piece>) -> Self {
        let pieces = if well.is_hidden { [None; PREVIEWS] } else { std::array::from_fn(|_| pieces.next()) };
        Self { side: well.tiler.side, pieces, is_spent: false }
    }
}

impl Panel for Contents {
    /// Each piece is centred in a space four cells wide and two high.
    fn draw(&self, surface: &mut Surface, inside: Rect) {
        let side = self.side;
        let tiler = Tiler::new(side, surface.look);
        let face = if self.is_spent { Face::Spent } else { Face::Solid };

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
