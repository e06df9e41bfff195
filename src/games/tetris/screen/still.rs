//! A board that is not in play, as the coach, the editor and a fumen's pages show it.

use ratatui::layout::{Margin, Rect, Size};

use super::{
    tiles::{Face, Tiler},
    view::History,
    well::Well,
};
use crate::{
    games::tetris::{
        bot::Hint,
        rules::{Field, Point, Tile, VISIBLE_ROWS, WIDTH},
    },
    ui::{Ink, Look, Moment, Motion, Surface},
};

pub struct Still<'a> {
    /// Its falling piece is drawn, and so a field with none must be halted.
    pub field: &'a Field,
    pub title: &'a str,
    pub hint: Option<Hint>,
    pub marks: &'a [Point],
}

/// The size of a well with the largest tiles for which `fits` holds, or else with the smallest.
pub fn largest_well(look: &Look, fits: impl Fn(Size) -> bool) -> Size {
    let mut sizes = Tiler::all(look).map(|tiler| Well::size(tiler.side));
    sizes.find(|size| fits(*size)).unwrap_or(Well::size(Tiler::SMALLEST_SIDE))
}

fn side_of(well: Rect) -> u16 {
    (well.width.saturating_sub(2) / WIDTH as u16).max(Tiler::SMALLEST_SIDE)
}

/// The part of the screen that a cell takes, in a well that was drawn in `well`.
pub fn area_of((x, y): Point, well: Rect) -> Rect {
    let side = side_of(well);
    let inside = well.inner(Margin::new(1, 1));
    let rows_above = (VISIBLE_ROWS - 1 - y) as u16;
    let [top, bottom] = [rows_above, rows_above + 1].map(|rows| rows * side / 2);
    Rect::new(inside.x + x as u16 * side, inside.y + top, side, bottom - top)
}

/// Marks a cell, and leaves its middle or its colour in view.
pub fn draw_the_cursor(cell: Point, surface: &mut Surface, well: Rect) {
    let area = area_of(cell, well).intersection(surface.area());
    let style = surface.look.ink(Ink::Accent).bold();
    for y in area.top()..area.bottom() {
        for (x, sign) in [(area.left(), '>'), (area.right() - 1, '<')] {
            surface.buffer()[(x, y)].set_char(sign).set_style(style);
        }
    }
    surface.cursor = Some(area.as_position());
}

/// One tile of the smallest size, at the top left of `area`.
pub fn draw_a_tile(tile: Tile, surface: &mut Surface, area: Rect) {
    Tiler::new(Tiler::SMALLEST_SIDE, surface.look).put(Face::Solid(tile), (0, 0), area, surface.buffer());
}

impl Still<'_> {
    /// `area` has a size from [`largest_well`].
    pub fn draw(self, surface: &mut Surface, area: Rect) {
        let Self { field, title, hint, marks } = self;
        let tiler = Tiler::new(side_of(area), surface.look);
        let effects = History::default().effects(Moment { now: 0, motion: Motion::Off });
        Well { tiler, field, title, hint, marks, effects, is_hidden: false, notice: None }.draw(surface, area);
    }
}
