//! What a cell shows, whether it is drawn in text or in pixels.

use crate::{
    games::tetris::{
        rules::{Falling, Kind, Point, Tile},
        screen::item::Item,
    },
    ui::Hue,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Empty {
        is_in_an_odd_column: bool,
    },
    /// An empty cell within reach of the falling Box or Weight.
    Aim,
    /// A tile that the falling Box or Weight would destroy.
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

pub fn tiles(falling: Falling) -> impl Iterator<Item = (Point, Tile)> {
    falling.marked_cells().map(move |(point, mark)| (point, Tile { kind: Some(falling.piece.kind), mark }))
}

pub fn hue(tile: Tile) -> Hue {
    if let Some(item) = Item::of(tile) {
        return item.hue();
    }
    match tile.kind {
        Some(Kind::I) => Hue::Cyan,
        Some(Kind::O) => Hue::Yellow,
        Some(Kind::T) => Hue::Purple,
        Some(Kind::S) => Hue::Green,
        Some(Kind::Z) => Hue::Red,
        Some(Kind::J) => Hue::Blue,
        Some(Kind::L) => Hue::Orange,
        _ => Hue::Grey,
    }
}

pub fn guide(kind: Kind) -> (Hue, char) {
    (hue(Tile { kind: Some(kind), mark: None }), <&str>::from(kind).chars().next().unwrap_or(' ').to_ascii_lowercase())
}
