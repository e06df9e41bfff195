//! Shaded cells of two characters, for the usual window.
//!
//! A piece and its ghost share their foreground, and the ghost and the floor their background. So a move costs one change
//! of colour.

use ratatui::{buffer::Buffer, style::Color};

use super::{
    Face, Tiler,
    face::guide,
    hue,
    shades::{AIM, BLACK, FLOOR, GREY, WHITE, index, lightened},
    tiler::TileStyle,
};
use crate::{
    games::tetris::screen::item::Item,
    ui::{Hue, art},
};

pub fn put(tiler: Tiler, face: Face, (left, y): (u16, u16), buffer: &mut Buffer) {
    let (symbols, foreground, background) = appearance(tiler, face);
    art::uncover(buffer, (left, y).into());
    for (x, symbol) in (left..).zip(symbols) {
        if let Some(cell) = buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(symbol).set_fg(Color::Indexed(foreground)).set_bg(Color::Indexed(background));
        }
    }
}

/// A cell's two characters, its foreground and its background.
fn appearance(tiler: Tiler, face: Face) -> ([char; 2], u8, u8) {
    let colour = |hue: Hue| index(hue, tiler.look);
    let floor = FLOOR[0];
    match face {
        Face::Empty { .. } => ([' '; 2], floor, floor),
        Face::Aim => ([' '; 2], AIM, AIM),
        Face::Doomed(tile) => (['>', '<'], AIM, colour(hue(tile))),
        Face::Guide(kind) => ([' ', guide(kind).1], colour(guide(kind).0), floor),
        Face::Spark => ([':'; 2], colour(Hue::Orange), floor),
        Face::Ghost(tile) => (['▒'; 2], lightened(colour(hue(tile)), -1), floor),
        Face::Hint => (['<', '>'], WHITE, floor),
        Face::Flash if tiler.is_calm => (['='; 2], GREY, floor),
        Face::Flash => (['*'; 2], BLACK, WHITE),
        Face::Solid(tile) => solid(tiler, Item::of(tile), colour(hue(tile))),
        Face::Spent(tile) => solid(tiler, Item::of(tile), GREY),
    }
}

fn solid(tiler: Tiler, item: Option<Item>, colour: u8) -> ([char; 2], u8, u8) {
    if let Some(item) = item {
        return (item.signs(), BLACK, colour);
    }
    let symbols = match tiler.style {
        TileStyle::Bricks => ['▁', '▟'],
        TileStyle::Solid => [' '; 2],
        TileStyle::Studs => ['(', ')'],
    };
    (symbols, lightened(colour, -1), colour)
}
