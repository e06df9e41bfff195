//! How one cell of the field looks. Shapes and letters carry the meaning, and colour only helps.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    widgets::Widget,
};

use crate::{
    games::tetris::rules::{Falling, Kind, Mark, Point, Tile},
    ui::{Hue, Ink, Look, prefs},
};

/// A cell's rows at the usual size and at double size.
type Glyph = (&'static str, [&'static str; 2]);

const BRICK: Glyph = ("[]", ["┌──┐", "└──┘"]);

#[derive(Clone, Copy)]
pub enum Face {
    Empty,
    Ghost,
    Hint,
    Flash,
    Solid(Tile),
    /// A held piece that cannot be swapped yet.
    Spent(Tile),
}

fn hue(kind: Option<Kind>) -> Hue {
    match kind {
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

fn letter(tile: Tile) -> Option<Glyph> {
    match (tile.mark, tile.kind) {
        (Some(Mark::Line), _) => Some(("L ", [" LL ", " LL "])),
        (Some(Mark::Double), _) => Some(("D ", [" DD ", " DD "])),
        (_, Some(Kind::AllClear)) => Some(("A ", [" AA ", " AA "])),
        (_, Some(Kind::Box)) => Some(("B ", [" BB ", " BB "])),
        (_, Some(Kind::Weight)) => Some(("W ", [" WW ", " WW "])),
        _ => None,
    }
}

fn solid(tile: Tile, hue: Hue, look: &Look) -> (Glyph, Style) {
    match (letter(tile), look.hue(hue)) {
        (Some(letter), Some(colour)) => (letter, Style::new().fg(Color::Black).bg(colour)),
        (Some(letter), None) => (letter, Style::new().bold().reversed()),
        // Among 16 colours, garbage would otherwise look like an L.
        (None, Some(Color::Reset)) if hue == Hue::Grey => (("##", ["####"; 2]), look.ink(Ink::Dim).reversed()),
        (None, colour) => (BRICK, Style::new().fg(colour.unwrap_or_default()).reversed()),
    }
}

/// A face, filling an area of two columns by one row, or of four by two.
pub struct Square<'a>(pub Face, pub &'a Look);

impl Square<'_> {
    pub fn area(x: u16, y: u16, scale: u16) -> Rect {
        Rect::new(x, y, 2 * scale, scale)
    }
}

impl Widget for Square<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(face, look) = self;
        let ((usual, double), style) = face.appearance(look);
        let style = Style::reset().patch(style);
        let rows = if area.height == 1 { &[usual][..] } else { &double };
        for (y, text) in (area.y..).zip(rows) {
            for (x, symbol) in (area.x..).zip(text.chars()) {
                if let Some(cell) = buffer.cell_mut((x, y)) {
                    cell.set_char(symbol).set_style(style);
                }
            }
        }
    }
}

pub fn tiles(falling: Falling) -> impl Iterator<Item = (Point, Tile)> {
    falling.marked_cells().map(move |(point, mark)| (point, Tile { kind: Some(falling.piece.kind), mark }))
}

impl Face {
    fn appearance(self, look: &Look) -> (Glyph, Style) {
        match self {
            Self::Empty => ((" .", ["    ", "  . "]), look.ink(Ink::Dim)),
            Self::Ghost => (BRICK, look.ink(Ink::Dim)),
            Self::Hint => (("<>", [" /\\ ", " \\/ "]), look.ink(Ink::Accent).bold()),
            Self::Flash if look.prefs.is_on(&prefs::REDUCED_FLASHING) => (("==", ["===="; 2]), look.ink(Ink::Dim)),
            Self::Flash => (("**", ["****"; 2]), Style::new().bold().reversed()),
            Self::Solid(tile) => solid(tile, if tile.mark.is_some() { Hue::Pink } else { hue(tile.kind) }, look),
            Self::Spent(tile) => (letter(tile).unwrap_or(BRICK), look.ink(Ink::Dim)),
        }
    }
}
