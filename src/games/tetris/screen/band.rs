//! A band is one or two rows of a well. Wells are drawn in bands, so that a key redraws only the rows that it changes.

use ratatui::layout::Rect;

use super::{
    callout::Callout,
    tiles::{Face, Tiler},
};
use crate::{
    games::tetris::rules::{Cause, WIDTH},
    ui::{Panel, Surface, take_rows},
};

/// What one cell of the field shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cell {
    /// A cell above the field has no ground.
    pub ground: Option<Face>,
    /// The tile, ghost or hint that lies on the ground.
    pub cover: Option<Face>,
}

pub type Row = [Cell; WIDTH as usize];

#[derive(PartialEq)]
pub struct Band {
    side: u16,
    upper: Row,
    lower: Option<Row>,
}

/// A whole well with a callout. It is one panel, because the callout lies between the ground and tiles of many rows.
#[derive(PartialEq)]
pub struct CalledOut {
    pub side: u16,
    pub rows: Vec<Row>,
    pub cause: Cause,
    /// The rows of the screen above the stack and the ghost.
    pub headroom: u16,
}

/// Shows `rows` in `area`, from the top. Tiles three pixels high share rows of the screen, so those go two to a band.
pub fn show(rows: &[Row], side: u16, surface: &mut Surface, mut area: Rect) {
    let rows_a_band: u16 = if side.is_multiple_of(2) { 1 } else { 2 };
    for rows in rows.chunks(rows_a_band.into()) {
        let band = Band { side, upper: rows[0], lower: rows.get(1).copied() };
        surface.show(band, take_rows(&mut area, rows_a_band * side / 2));
    }
}

impl Panel for Band {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let tiler = Tiler::new(self.side, surface.look);
        let rows = || [&self.upper].into_iter().chain(&self.lower);
        // Only tiles of pixels let the ground show through.
        if tiler.is_in_pixels() {
            draw_layer(rows(), |cell| cell.ground, tiler, surface, area);
            draw_layer(rows(), |cell| cell.cover, tiler, surface, area);
        } else {
            draw_layer(rows(), |cell| cell.cover.or(cell.ground), tiler, surface, area);
        }
    }
}

impl Panel for CalledOut {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let tiler = Tiler::new(self.side, surface.look);
        draw_layer(&self.rows, |cell| cell.ground, tiler, surface, area);
        surface.draw(Callout { tiler, cause: self.cause, headroom: self.headroom }, area);
        draw_layer(&self.rows, |cell| cell.cover, tiler, surface, area);
    }
}

fn draw_layer<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    layer: fn(&Cell) -> Option<Face>,
    tiler: Tiler,
    surface: &mut Surface,
    area: Rect,
) {
    let buffer = surface.buffer();
    for (y, row) in (0..).zip(rows) {
        for (x, cell) in (0..).zip(row) {
            if let Some(face) = layer(cell) {
                tiler.put(face, (x * tiler.side, y * tiler.side), area, buffer);
            }
        }
    }
}
