//! How one cell of the field looks. Shapes and letters carry the meaning, and colour only helps.

mod pixels;
mod text;

use ratatui::{buffer::Buffer, layout::Rect};

use super::controls::TILES;
use crate::{
    games::tetris::rules::{Falling, Kind, Mark, Point, Tile},
    ui::{Depth, Hue, Look, prefs},
};

#[derive(Clone, Copy)]
pub enum Face {
    /// With its column.
    Empty(i32),
    /// Within reach of a Box, where it would land.
    Aim,
    /// A tile within that reach.
    Doomed(Tile),
    /// Where a puzzle wants a piece of this kind.
    Guide(Kind),
    Spark,
    Ghost(Tile),
    Hint,
    Flash,
    Solid(Tile),
    /// A held piece that cannot be swapped yet.
    Spent(Tile),
}

#[derive(Clone, Copy, Default, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum TileStyle {
    #[default]
    Bricks,
    Solid,
    Studs,
}

/// Draws cells at one size.
#[derive(Clone, Copy)]
pub struct Tiler<'a> {
    pub look: &'a Look,
    /// A cell's side in pixels, which are a column wide and half a row high.
    pub side: u16,
    style: TileStyle,
    is_calm: bool,
}

impl<'a> Tiler<'a> {
    pub const SMALLEST_SIDE: u16 = 2;

    /// From the largest. A side of three splits rows, which text cannot.
    pub fn all(look: &'a Look) -> impl Iterator<Item = Self> {
        let style = look.prefs.choice(&TILES).parse().unwrap_or_default();
        let is_calm = look.prefs.is_on(&prefs::REDUCED_FLASHING);
        let all = [4, 3, Self::SMALLEST_SIDE].map(|side| Self { look, side, style, is_calm });
        all.into_iter().filter(|tiler| tiler.side % 2 == 0 || tiler.is_in_pixels())
    }

    /// Shading takes more than 16 colours. The smallest tiles are text, which costs the fewest bytes.
    pub fn is_in_pixels(self) -> bool {
        self.side > Self::SMALLEST_SIDE && self.look.has_sprites() && self.look.capabilities.depth != Depth::Sixteen
    }

    /// `corner` counts pixels from the top left of `area`.
    pub fn put(self, face: Face, corner: (u16, u16), area: Rect, buffer: &mut Buffer) {
        if self.is_in_pixels() {
            pixels::put(self, face, corner, area, buffer);
        } else {
            text::put(self, face, (area.x + corner.0, area.y + corner.1 / 2), buffer);
        }
    }
}

pub fn tiles(falling: Falling) -> impl Iterator<Item = (Point, Tile)> {
    falling.marked_cells().map(move |(point, mark)| (point, Tile { kind: Some(falling.piece.kind), mark }))
}

pub fn hue(tile: Tile) -> Hue {
    match tile.kind {
        _ if tile.mark.is_some() => Hue::Pink,
        Some(Kind::I) => Hue::Cyan,
        Some(Kind::O) => Hue::Yellow,
        Some(Kind::T) => Hue::Purple,
        Some(Kind::S) => Hue::Green,
        Some(Kind::Z) => Hue::Red,
        Some(Kind::J) => Hue::Blue,
        Some(Kind::L) => Hue::Orange,
        Some(Kind::AllClear | Kind::Box) => Hue::Pink,
        Some(Kind::Weight) => Hue::Bronze,
        None => Hue::Grey,
    }
}

fn guide(kind: Kind) -> (Hue, char) {
    (hue(Tile { kind: Some(kind), mark: None }), <&str>::from(kind).chars().next().unwrap_or(' ').to_ascii_lowercase())
}

fn letter(tile: Tile) -> Option<char> {
    match (tile.mark, tile.kind) {
        (Some(Mark::Line), _) => Some('L'),
        (Some(Mark::Double), _) => Some('D'),
        (_, Some(Kind::AllClear)) => Some('A'),
        (_, Some(Kind::Box)) => Some('B'),
        (_, Some(Kind::Weight)) => Some('W'),
        _ => None,
    }
}
