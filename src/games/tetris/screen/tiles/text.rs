//! Cells made of plain characters, for a terminal with few colours or few symbols.

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};

use super::{Face, Tiler, face::guide, hue, tiler::TileStyle};
use crate::{
    games::tetris::{
        rules::{Kind, Tile},
        screen::item::Item,
    },
    ui::{Hue, Ink, art},
};

/// A cell's rows at the usual size and at double size.
type Glyph = (&'static str, [&'static str; 2]);

const BRICK: Glyph = ("[]", ["┌──┐", "└──┘"]);
/// An item's letter takes the place of each `?`, and its sign that of each `&`.
const LETTERED: Glyph = ("?&", [" ?& "; 2]);
const GUIDE: Glyph = (" ?", ["    ", "  ? "]);

pub fn put(tiler: Tiler, face: Face, (left, top): (u16, u16), buffer: &mut Buffer) {
    let ((usual, double), style) = appearance(tiler, face);
    let signs = match face {
        Face::Solid(tile) | Face::Spent(tile) => Item::of(tile).map(Item::signs),
        Face::Guide(kind) => Some([guide(kind).1; 2]),
        _ => None,
    };
    let style = Style::reset().patch(style);
    let rows = if tiler.side == Tiler::SMALLEST_SIDE { &[usual][..] } else { &double };
    for (y, text) in (top..).zip(rows) {
        art::uncover(buffer, (left, y).into());
        for (x, symbol) in (left..).zip(text.chars()) {
            if let Some(cell) = buffer.cell_mut((x, y)) {
                let symbol = match (symbol, signs) {
                    ('?', Some([letter, _])) => letter,
                    ('&', Some([_, sign])) => sign,
                    _ => symbol,
                };
                cell.set_char(symbol).set_style(style);
            }
        }
    }
}

fn appearance(tiler: Tiler, face: Face) -> (Glyph, Style) {
    let look = tiler.look;
    let tinted = |hue: Hue| Style::new().fg(look.hue(hue).unwrap_or_default());
    match face {
        Face::Empty { .. } => ((" .", ["    ", "  . "]), look.ink(Ink::Dim)),
        Face::Aim => ((" +", ["    ", "  + "]), tinted(Hue::Pink)),
        Face::Doomed(tile) => (("++", ["++++"; 2]), solid(tiler, tile).1),
        Face::Guide(Kind::O) => (GUIDE, look.ink(Ink::Warn)),
        Face::Guide(kind) => (GUIDE, tinted(guide(kind).0)),
        Face::Spark => (("::", ["::::"; 2]), tinted(Hue::Orange)),
        // Yellow text cannot be seen on white.
        Face::Ghost(tile) if hue(tile) == Hue::Yellow => (BRICK, look.ink(Ink::Warn)),
        Face::Ghost(tile) => (BRICK, tinted(hue(tile))),
        Face::Hint => (("<>", [" /\\ ", " \\/ "]), look.ink(Ink::Accent).bold()),
        Face::Flash if tiler.is_calm => (("==", ["===="; 2]), look.ink(Ink::Dim)),
        Face::Flash => (("**", ["****"; 2]), Style::new().bold().reversed()),
        Face::Solid(tile) => solid(tiler, tile),
        Face::Spent(tile) => (if Item::of(tile).is_some() { LETTERED } else { BRICK }, look.ink(Ink::Dim)),
    }
}

fn solid(tiler: Tiler, tile: Tile) -> (Glyph, Style) {
    let glyph = match tiler.style {
        TileStyle::Bricks => BRICK,
        TileStyle::Solid => ("  ", ["    "; 2]),
        TileStyle::Studs => ("()", [" ╭╮ ", " ╰╯ "]),
    };
    match (Item::of(tile), tiler.look.hue(hue(tile))) {
        (Some(_), Some(colour)) => (LETTERED, Style::new().fg(Color::Black).bg(colour)),
        (Some(_), None) => (LETTERED, Style::new().bold().reversed()),
        // With only 16 colours, garbage would otherwise look like an L.
        (None, Some(Color::Reset)) if tile.kind.is_none() => (("##", ["####"; 2]), tiler.look.ink(Ink::Dim).reversed()),
        (None, colour) => (glyph, Style::new().fg(colour.unwrap_or_default()).reversed()),
    }
}
