//! What a cell shows, whether it is drawn in text or in pixels.

use crate::{
    games::tetris::rules::{Falling, Kind, Mark, Point, Tile},
    ui::Hue,
};

#[derive(Clone, Copy)]
pub enum Face {
    /// An empty cell, and its column.
    Empty(i32),
    /// An empty cell that the falling Box would blast.
    Aim,
    /// A tile that the falling Box would blast.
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

pub fn guide(kind: Kind) -> (Hue, char) {
    (hue(Tile { kind: Some(kind), mark: None }), <&str>::from(kind).chars().next().unwrap_or(' ').to_ascii_lowercase())
}

pub fn letter(tile: Tile) -> Option<char> {
    match (tile.mark, tile.kind) {
        (Some(Mark::Line), _) => Some('L'),
        (Some(Mark::Double), _) => Some('D'),
        (_, Some(Kind::AllClear)) => Some('A'),
        (_, Some(Kind::Box)) => Some('B'),
        (_, Some(Kind::Weight)) => Some('W'),
        _ => None,
    }
}
