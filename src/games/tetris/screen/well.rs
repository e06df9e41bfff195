//! The field itself: the stack, the piece, its ghost, and what flashes.

use ratatui::{
    layout::{Position, Rect},
    style::Stylize,
    text::Line,
    widgets::{Block, BorderType},
};

use super::{controls::GHOST, tiles::Face};
use crate::{
    games::{
        Sight,
        tetris::{
            bot::Plan,
            rules::{Effect, Falling, Field, Phase, Point, Tile, VISIBLE_ROWS, WIDTH},
        },
    },
    ui::{Canvas, Ink, t},
};

/// A stack this high turns the walls to a warning.
const DANGER_HEIGHT: usize = 16;

#[derive(Clone, Copy)]
pub struct Well<'a> {
    pub field: &'a Field,
    pub scale: u16,
    pub hint: Option<Plan>,
    pub sight: Sight,
}

pub fn tiles(falling: Falling) -> impl Iterator<Item = (Point, Tile)> {
    falling.marked_cells().map(move |(point, mark)| (point, Tile { kind: Some(falling.piece.kind), mark }))
}

impl Well<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: &str) {
        let look = canvas.look;
        let ink = if self.field.board.stack().len() >= DANGER_HEIGHT { Ink::Bad } else { Ink::Accent };
        let title = match self.hint {
            Some(Plan { hold: true, .. }) if !self.field.hold_used => look.say(t!("Hold first", "먼저 홀드")),
            _ => title,
        };
        let walls = Block::bordered().border_type(BorderType::Thick).border_style(look.ink(ink));
        canvas.draw(
            if title.is_empty() { walls } else { walls.title(Line::from(format!(" {title} ").bold()).centered()) },
            area,
        );
        if self.sight == Sight::Hidden {
            return;
        }
        let background =
            (0..VISIBLE_ROWS).flat_map(|y| (0..WIDTH).map(move |x| (x, y))).map(|point| (point, self.settled(point)));
        for ((x, y), face) in background.chain(self.moving(look.prefs.is_on(&GHOST))) {
            if (0..VISIBLE_ROWS).contains(&y) {
                let (right, down) = (x as u16 * 2 * self.scale, (VISIBLE_ROWS - 1 - y) as u16 * self.scale);
                face.draw(canvas, Position::new(area.x + 1 + right, area.y + 1 + down), self.scale);
            }
        }
    }

    fn settled(&self, (x, y): Point) -> Face {
        let tile = self.field.board.tile((x, y));
        match self.field.phase {
            Phase::Busy(Effect::Rows) if self.field.board.is_full(y) => Face::Flash,
            Phase::Busy(Effect::AllClear) if tile.is_some() => Face::Flash,
            Phase::Busy(Effect::Box((box_x, box_y))) if x.abs_diff(box_x).max(y.abs_diff(box_y)) <= 2 => Face::Flash,
            _ => tile.map_or(Face::Empty, Face::Solid),
        }
    }

    /// Later entries cover earlier ones.
    fn moving(&self, with_ghost: bool) -> Vec<(Point, Face)> {
        let (Phase::Steering(piece) | Phase::Busy(Effect::Drill(piece))) = self.field.phase else { return Vec::new() };
        let ghost = self.field.falling().filter(|_| with_ghost).map(|falling| self.field.board.dropped(falling));
        let ghost = ghost.into_iter().flat_map(Falling::cells).map(|point| (point, Face::Ghost));
        let hint =
            self.hint.into_iter().flat_map(|plan| plan.placement.landed.cells()).map(|point| (point, Face::Hint));
        ghost.chain(hint).chain(tiles(piece).map(|(point, tile)| (point, Face::Solid(tile)))).collect()
    }
}
