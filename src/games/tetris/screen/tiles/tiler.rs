//! The size and the style in which cells are drawn.

use crate::{
    games::tetris::screen::controls::TILES,
    ui::{Depth, Look, prefs},
};

#[derive(Clone, Copy, Default, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TileStyle {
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
    pub style: TileStyle,
    pub is_calm: bool,
}

impl<'a> Tiler<'a> {
    pub const SMALLEST_SIDE: u16 = 2;

    pub fn new(side: u16, look: &'a Look) -> Self {
        let style = look.prefs.choice(&TILES).parse().unwrap_or_default();
        Self { look, side, style, is_calm: look.prefs.is_on(&prefs::REDUCED_FLASHING) }
    }

    /// Every usable size, largest first. A side of three splits screen rows, so it needs pixels.
    pub fn all(look: &'a Look) -> impl Iterator<Item = Self> {
        let smallest = Self::new(Self::SMALLEST_SIDE, look);
        let all = [4, 3, Self::SMALLEST_SIDE].map(|side| Self { side, ..smallest });
        all.into_iter().filter(|tiler| tiler.side % 2 == 0 || tiler.is_in_pixels())
    }

    /// Shading needs partial blocks, and more than 16 colours.
    pub fn is_shaded(self) -> bool {
        self.look.has_sprites() && self.look.capabilities.depth != Depth::Sixteen
    }

    /// The smallest tiles are never in pixels, since a move would take too many bytes.
    pub fn is_in_pixels(self) -> bool {
        self.side > Self::SMALLEST_SIDE && self.is_shaded()
    }
}
