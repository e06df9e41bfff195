//! Where the wells and panels go, from a narrow window to a very large one.

use ratatui::layout::{Layout, Rect, Size};

use super::{panels, tray::Tray, well::Well, words};
use crate::{
    engine::Game,
    games::{
        Scene, Viewer,
        tetris::rules::{Award, Tetris},
    },
    ui::{Canvas, centred},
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
        let is_versus = game.seats() > 1;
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

pub fn draw(scene: &Scene<Tetris>, canvas: &mut Canvas, area: Rect) {
    let Scene { game, view, lineup, viewer, hint } = *scene;
    let shape = Shape::fitting(game, area.as_size());
    let area = centred(area, shape.size());
    let is_hidden = viewer == Viewer::Paused;
    let well =
        Well { look: canvas.look, field: game.field_of(lineup.own), title: "", scale: shape.scale, hint, is_hidden };
    let Some(rival) = lineup.rivals().next() else {
        return solo(game, well, view.awards(lineup.own), shape, canvas, area);
    };

    let widths = [shape.side, 1, shape.well(), 2, shape.well(), 1, shape.side];
    let [own_side, own_meter, own_well, _, rival_well, rival_meter, rival_side] =
        Layout::horizontal(widths).areas(area);
    let [own_name, rival_name] = [lineup.own, rival].map(|seat| words::name(scene, seat, canvas.look));
    versus_half(Well { title: &own_name, ..well }, view.awards(lineup.own), canvas, [own_side, own_meter, own_well]);
    let well = Well { field: game.field_of(rival), title: &rival_name, hint: None, ..well };
    versus_half(well, view.awards(rival), canvas, [rival_side, rival_meter, rival_well]);
}

fn solo(game: &Tetris, well: Well, awards: &[Award], shape: Shape, canvas: &mut Canvas, area: Rect) {
    let Well { look, field, scale, is_hidden, .. } = well;
    let [Size { width, height: hold_height }, next_tray] = [1, 5].map(|count| Tray::size(count, scale));
    let [left, middle, right] = Layout::horizontal([shape.side, shape.well(), shape.side]).areas(area);
    let [hold, figures, account] = Layout::vertical([hold_height, 7, 11]).areas(left);
    let [next, item] = Layout::vertical([next_tray.height, 6]).areas(right);
    canvas.draw(well, middle);
    let hold = Rect { x: hold.right().saturating_sub(width), width, ..hold };
    canvas.draw(Tray::hold(field, scale, look).hidden(is_hidden), hold);
    canvas.draw(Tray::next(field, scale, look).hidden(is_hidden), Rect { width, ..next });
    if shape.side == NARROW {
        panels::stacked_figures(game, field, canvas, figures.union(account));
        panels::latest_award(field, awards, canvas, middle);
    } else {
        panels::figures(game, field, canvas, figures);
        panels::awards(field, awards, canvas, account);
        panels::note(field, is_hidden, canvas, item);
    }
}

fn versus_half(well: Well, awards: &[Award], canvas: &mut Canvas, [side, meter, middle]: [Rect; 3]) {
    let Well { look, field, scale, is_hidden, .. } = well;
    let [hold, next, figures] = Layout::vertical([Tray::size(1, 1).height, Tray::size(5, 1).height, 2]).areas(side);
    canvas.draw(well, middle);
    canvas.draw(Tray::hold(field, 1, look).hidden(is_hidden), hold);
    canvas.draw(Tray::next(field, 1, look).hidden(is_hidden), next);
    panels::match_figures(field, canvas, figures);
    panels::meter(field, scale, canvas, meter);
    panels::latest_award(field, awards, canvas, middle);
}
