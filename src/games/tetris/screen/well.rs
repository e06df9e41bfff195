//! The field itself: the stack, the piece, its ghost, and the effects behind them.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::Line,
    widgets::{Block, BorderType, Widget},
};

use super::{
    callout::Callout,
    controls::GHOST,
    notice::Notice,
    tiles::{Face, Tiler, tiles},
    view::Effects,
};
use crate::{
    core::Seat,
    games::tetris::{
        bot::Hint,
        rules::{BOX_REACH, Effect, Falling, Field, Kind, Phase, Point, Tetris, VISIBLE_ROWS, WIDTH},
    },
    interface::{Scene, Viewer},
    ui::{Ink, Surface, framed, t},
};

/// A stack this high turns the walls to a warning.
const DANGER_HEIGHT: usize = 16;
/// As a new piece lies.
const GHOST_HEIGHT: u16 = 2;

#[derive(Clone, Copy)]
pub struct Well<'a> {
    pub tiler: Tiler<'a>,
    pub field: &'a Field,
    pub title: &'a str,
    pub hint: Option<Hint>,
    pub effects: Effects,
    pub is_hidden: bool,
    pub notice: Option<&'a Notice<'a>>,
}

impl Widget for Well<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inside = framed(self.walls(), area, buffer);
        self.render_part(inside, inside, buffer);
        if let Some(notice) = self.notice.filter(|_| !self.is_hidden) {
            notice.render(area, buffer);
        }
    }
}

impl<'a> Well<'a> {
    /// With no title and no notice.
    pub fn of(scene: &Scene<'a, Tetris>, seat: Seat, tiler: Tiler<'a>) -> Self {
        let foreseen = scene.view.coming.map(|landing| Hint::Place { hold: false, landed: landing.piece });
        Self {
            tiler,
            field: scene.game.field_of(seat),
            title: "",
            hint: scene.hint.or(foreseen).filter(|_| seat == scene.lineup.own),
            effects: scene.view.of(seat).effects(scene.moment(tiler.look)),
            is_hidden: scene.viewer == Viewer::Paused,
            notice: None,
        }
    }

    pub fn place(self, surface: &mut Surface, area: Rect) {
        surface.draw(self, area);
    }

    /// Draws every tile that shows in `part`. Each layer covers those before it, so no effect can hide a tile.
    pub fn render_part(self, inside: Rect, part: Rect, buffer: &mut Buffer) {
        if self.is_hidden {
            return;
        }
        let (top, side) = (self.rows_in_view().end, self.tiler.side);
        let rows = top - i32::from((2 * (part.bottom() - inside.y)).div_ceil(side))
            ..top - i32::from(2 * (part.y - inside.y) / side);
        let columns = i32::from((part.x - inside.x) / side)..i32::from((part.right() - inside.x) / side);
        let points = || rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
        let landing = self.field.falling().map(|falling| self.field.board.dropped(falling));
        self.lay(
            points()
                .filter(|(_, y)| *y < self.field.tally.rules.rows)
                .map(|point| (point, self.ground(point, landing))),
            inside,
            buffer,
        );
        if let Some(cause) = self.effects.call {
            let taken = self.field.board.stack().len() as u16 + GHOST_HEIGHT;
            let headroom = inside.height.saturating_sub(taken * self.tiler.side / 2);
            Callout { tiler: self.tiler, cause, headroom }.render(inside, buffer);
        }
        self.lay(points().filter_map(|point| Some((point, self.settled(point, landing)?))), inside, buffer);
        self.lay(self.moving(landing).filter(|((x, y), _)| columns.contains(x) && rows.contains(y)), inside, buffer);
    }

    /// With its walls.
    pub fn size(side: u16) -> Size {
        Size::new(WIDTH as u16 * side + 2, VISIBLE_ROWS as u16 * side / 2 + 2)
    }

    /// The view rises with a piece that is above the field, since a small window has no row to spare for it.
    fn rows_in_view(&self) -> Range<i32> {
        let cells = self.field.falling().or(self.advised()).into_iter().flat_map(Falling::cells);
        let rows = self.field.tally.rules.rows;
        let top = cells.map(|(_, y)| y + 1).fold(rows, i32::max);
        top - rows..top
    }

    fn advised(&self) -> Option<Falling> {
        if let Some(Hint::Place { landed, .. }) = self.hint { Some(landed) } else { None }
    }

    fn lay(&self, faces: impl IntoIterator<Item = (Point, Face)>, inside: Rect, buffer: &mut Buffer) {
        let rows = self.rows_in_view();
        for ((x, y), face) in faces.into_iter().filter(|((_, y), _)| rows.contains(y)) {
            let corner = (x as u16 * self.tiler.side, (rows.end - 1 - y) as u16 * self.tiler.side);
            self.tiler.put(face, corner, inside, buffer);
        }
    }

    pub fn ink(&self) -> Ink {
        if self.field.board.stack().len() >= DANGER_HEIGHT { Ink::Bad } else { Ink::Accent }
    }

    fn walls(&self) -> Block<'static> {
        let look = self.tiler.look;
        let title = match self.hint {
            Some(Hint::Place { hold: true, .. }) if !self.field.hold_used => look.say(t!("Hold first", "먼저 홀드")),
            Some(Hint::Undo) => look.say(t!("Undo first", "먼저 되돌리기")),
            _ => self.title,
        };
        let walls = Block::bordered().border_type(BorderType::Thick).border_style(look.ink(self.ink()));
        if title.is_empty() { walls } else { walls.title(Line::from(format!(" {title} ").bold()).centered()) }
    }

    fn ground(&self, point: Point, landing: Option<Falling>) -> Face {
        if self.effects.burst.is_some_and(|(centre, radius)| distance(point, centre) == radius) {
            Face::Spark
        } else if self.is_aimed_at(point, landing) {
            Face::Aim
        } else {
            self.guide(point).map_or(Face::Empty(point.0), Face::Guide)
        }
    }

    /// It shows where to build until a clear moves the rows.
    fn guide(&self, point: Point) -> Option<Kind> {
        let puzzle = self.field.tally.rules.puzzle().filter(|_| self.field.tally.lines == 0)?;
        puzzle.board.guide.iter().find(|(place, _)| *place == point).map(|(_, kind)| *kind)
    }

    fn is_aimed_at(&self, point: Point, landing: Option<Falling>) -> bool {
        let aim = landing.filter(|landing| self.effects.shows_aim && landing.piece.kind == Kind::Box);
        aim.is_some_and(|aim| distance(point, aim.corner) <= BOX_REACH)
    }

    fn settled(&self, point @ (x, y): Point, landing: Option<Falling>) -> Option<Face> {
        let tile = self.field.board.tile(point);
        match self.field.phase {
            Phase::Busy(Effect::Rows) if self.field.board.is_full(y) => {
                (x >= self.effects.swept).then_some(Face::Flash)
            }
            Phase::Busy(Effect::AllClear) if tile.is_some() => Some(Face::Flash),
            Phase::Busy(Effect::Box(centre)) if distance(point, centre) <= BOX_REACH => Some(Face::Flash),
            // The letter of an item matters more.
            _ if self.is_aimed_at(point, landing) && tile?.mark.is_none() => tile.map(Face::Doomed),
            _ => tile.map(Face::Solid),
        }
    }

    fn moving(&self, landing: Option<Falling>) -> impl Iterator<Item = (Point, Face)> {
        let piece = match self.field.phase {
            Phase::Steering(piece) | Phase::Busy(Effect::Drill(piece)) => Some(piece),
            _ => None,
        };
        let ghost = landing.filter(|_| self.tiler.look.prefs.is_on(&GHOST));
        let ghost = ghost.into_iter().flat_map(tiles).map(|(point, tile)| (point, Face::Ghost(tile)));
        let hint = self.advised().into_iter().flat_map(Falling::cells).map(|point| (point, Face::Hint));
        ghost.chain(hint).chain(piece.into_iter().flat_map(tiles).map(|(point, tile)| (point, Face::Solid(tile))))
    }
}

/// In a king's moves.
fn distance((x, y): Point, (other_x, other_y): Point) -> i32 {
    (x - other_x).abs().max((y - other_y).abs())
}
