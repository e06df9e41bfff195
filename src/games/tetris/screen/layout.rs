//! Where the wells and panels go, from a narrow window to a very large one.

use ratatui::layout::{Rect, Size};

use super::{panels, well::Well, words};
use crate::{
    games::{
        Sight,
        tetris::{
            bot::Plan,
            rules::{Field, Tetris},
        },
    },
    ui::{Canvas, across, centred, down},
};

const NARROW: u16 = 12;
const WIDE: u16 = 27;

#[derive(Clone, Copy)]
pub struct Shape {
    /// Rows of the screen for each row of the field.
    scale: u16,
    /// The width of the panels on each side.
    side: u16,
    is_versus: bool,
}

impl Shape {
    pub fn fitting(game: &Tetris, available: Size) -> Self {
        let is_versus = game.rival.is_some();
        let roomy = if is_versus { NARROW } else { WIDE };
        let [large, usual, small] =
            [(2, roomy), (1, roomy), (1, NARROW)].map(|(scale, side)| Self { scale, side, is_versus });
        let fits = |shape: &Self| shape.size().width <= available.width && shape.size().height <= available.height;
        [large, usual].into_iter().find(fits).unwrap_or(small)
    }

    pub fn size(self) -> Size {
        let width = if self.is_versus { 2 * (self.side + 1 + self.well()) + 2 } else { 2 * self.side + self.well() };
        Size::new(width, self.well())
    }

    /// A well is square, counted in the screen's cells.
    fn well(self) -> u16 {
        20 * self.scale + 2
    }
}

/// The panel that holds `count` pieces, a row of the field apart.
fn tray(count: u16, scale: u16) -> Size {
    Size::new(8 * scale + 4, (3 * count - 1) * scale + 2)
}

pub fn draw(game: &Tetris, hint: Option<Plan>, sight: Sight, canvas: &mut Canvas, area: Rect) {
    let shape = Shape::fitting(game, area.as_size());
    let area = centred(area, shape.size());
    let well = Well { field: game.field(), scale: shape.scale, hint, sight };
    let Some(rival) = game.rival_field() else { return solo(game, &well, shape, canvas, area) };

    let widths = [shape.side, 1, shape.well(), 2, shape.well(), 1, shape.side];
    let [own_side, own_meter, own_well, _, rival_well, rival_meter, rival_side] = across(area, widths);
    let [own_name, rival_name] = words::names(game, sight, canvas.look);
    well.draw(canvas, own_well, &own_name);
    Well { field: rival, hint: None, ..well }.draw(canvas, rival_well, &rival_name);
    for (field, side, meter, well) in
        [(game.field(), own_side, own_meter, own_well), (rival, rival_side, rival_meter, rival_well)]
    {
        versus_side(field, sight, canvas, side);
        panels::meter(field, shape.scale, canvas, meter);
        panels::latest_award(field, canvas, well);
    }
}

fn solo(game: &Tetris, well: &Well, shape: Shape, canvas: &mut Canvas, area: Rect) {
    let [left, middle, right] = across(area, [shape.side, shape.well(), shape.side]);
    well.draw(canvas, middle, "");
    let [Size { width, height: hold_height }, next_tray] = [1, 5].map(|count| tray(count, shape.scale));
    let [hold, figures, awards] = down(left, [hold_height, 7, 11]);
    let [next, item] = down(right, [next_tray.height, 6]);
    panels::hold(
        well.field,
        well.sight,
        shape.scale,
        canvas,
        Rect { x: hold.right().saturating_sub(width), width, ..hold },
    );
    panels::next(well.field, well.sight, shape.scale, canvas, Rect { width, ..next });
    if shape.side == NARROW {
        panels::stacked_figures(game, canvas, figures.union(awards));
        panels::latest_award(well.field, canvas, middle);
    } else {
        panels::figures(game, canvas, figures);
        panels::awards(well.field, canvas, awards);
        panels::note(game, well.sight, canvas, item);
    }
}

fn versus_side(field: &Field, sight: Sight, canvas: &mut Canvas, area: Rect) {
    let [hold, next, figures] = down(area, [tray(1, 1).height, tray(5, 1).height, 2]);
    panels::hold(field, sight, 1, canvas, hold);
    panels::next(field, sight, 1, canvas, next);
    panels::match_figures(field, canvas, figures);
}
