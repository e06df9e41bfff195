//! The field itself: the stack, the piece, its ghost, and what flashes.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::Line,
    widgets::{Block, BorderType, Widget},
};

use super::{
    controls::GHOST,
    tiles::{Face, Square, tiles},
};
use crate::{
    games::tetris::{
        bot::Plan,
        rules::{Effect, Falling, Field, Phase, Point, VISIBLE_ROWS, WIDTH},
    },
    ui::{Ink, Look, format, framed, t},
};

/// A stack this high turns the walls to a warning.
const DANGER_HEIGHT: usize = 16;

#[derive(Clone, Copy)]
pub struct Well<'a> {
    pub look: &'a Look,
    pub field: &'a Field,
    pub title: &'a str,
    /// Rows of the screen for each row of the field.
    pub scale: u16,
    pub hint: Option<Plan>,
    pub is_hidden: bool,
}

impl Widget for Well<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inside = framed(self.walls(), area, buffer);
        if self.is_hidden {
            return;
        }
        let points = (0..VISIBLE_ROWS).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let faces = points.map(|point| (point, self.settled(point))).chain(self.moving(self.look.prefs.is_on(&GHOST)));
        for ((x, y), face) in faces.filter(|((_, y), _)| (0..VISIBLE_ROWS).contains(y)) {
            let (right, down) = (x as u16 * 2 * self.scale, (VISIBLE_ROWS - 1 - y) as u16 * self.scale);
            Square(face, self.look).render(Square::area(inside.x + right, inside.y + down, self.scale), buffer);
        }
    }
}

impl Well<'_> {
    fn walls(&self) -> Block<'static> {
        let ink = if self.field.board.stack().len() >= DANGER_HEIGHT { Ink::Bad } else { Ink::Accent };
        let title = match self.hint {
            Some(Plan { hold: true, .. }) if !self.field.hold_used => self.look.say(t!("Hold first", "먼저 홀드")),
            _ => self.title,
        };
        let title = format::cut(title, usize::from(2 * self.scale) * WIDTH as usize - 2);
        let walls = Block::bordered().border_type(BorderType::Thick).border_style(self.look.ink(ink));
        if title.is_empty() { walls } else { walls.title(Line::from(format!(" {title} ").bold()).centered()) }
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
