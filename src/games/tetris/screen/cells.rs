//! The cells of a well. Each is a panel, so that a key draws again only those that it changes.

use ratatui::layout::{Rect, Size};

use super::{
    callout::Callout,
    tiles::{Face, Tiler},
};
use crate::{
    games::tetris::rules::{Cause, WIDTH},
    ui::{Grid, Panel, Surface},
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

/// Two cells by two. Cells of three pixels share rows of the screen, and their patterns repeat every second cell.
#[derive(PartialEq)]
struct Square([[Cell; 2]; 2]);

/// A whole well with a callout. It is one panel, because the callout lies between the ground and tiles of many rows.
#[derive(PartialEq)]
pub struct CalledOut {
    pub side: u16,
    pub rows: Vec<Row>,
    pub cause: Cause,
    /// The rows of the screen above the stack and the ghost.
    pub headroom: u16,
}

/// Shows `rows` in `area`, from the top.
pub fn show(rows: Vec<Row>, side: u16, surface: &mut Surface, area: Rect) {
    if side.is_multiple_of(2) {
        surface.show_grid(Grid::new(rows.into_flattened(), WIDTH as u16, Size::new(side, side / 2)), area);
    } else {
        surface.show_grid(Grid::new(squares(&rows), WIDTH as u16 / 2, Size::new(2 * side, side)), area);
    }
}

fn squares(rows: &[Row]) -> Vec<Square> {
    let mut squares = Vec::new();
    for two_rows in rows.chunks(2) {
        let upper = two_rows[0];
        let lower = two_rows.get(1).copied().unwrap_or_default();
        for x in (0..upper.len()).step_by(2) {
            squares.push(Square([[upper[x], upper[x + 1]], [lower[x], lower[x + 1]]]));
        }
    }
    squares
}

impl Panel for Cell {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        draw_cells(&[[*self]], surface, area);
    }
}

impl Panel for Square {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        draw_cells(&self.0, surface, area);
    }
}

/// Draws rows of cells at the size that fills `area`.
fn draw_cells<const COLUMNS: usize>(rows: &[[Cell; COLUMNS]], surface: &mut Surface, area: Rect) {
    let tiler = Tiler::new(area.width / COLUMNS as u16, surface.look);
    // Only tiles of pixels let the ground show through.
    if tiler.is_in_pixels() {
        draw_layer(rows, |cell| cell.ground, tiler, surface, area);
        draw_layer(rows, |cell| cell.cover, tiler, surface, area);
    } else {
        draw_layer(rows, |cell| cell.cover.or(cell.ground), tiler, surface, area);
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

fn draw_layer<const COLUMNS: usize>(
    rows: &[[Cell; COLUMNS]],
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
