//! A well is a field on the screen: the walls, the stack, the piece, its ghost and the effects.

use std::ops::Range;

use ratatui::{
    layout::{Margin, Rect, Size},
    style::Stylize,
    text::Line,
    widgets::{Block, BorderType},
};

use super::{
    cells::{self, CalledOut, Cell, Row},
    controls::GHOST,
    notice::Notice,
    scenery::{Aim, Flash, Scenery},
    tiles::{Face, Tiler, tiles},
    view::Effects,
};
use crate::{
    core::Seat,
    games::tetris::{
        bot::Hint,
        rules::{DrillKind, Effect, Falling, Field, Phase, Point, Tetris, Tile, VISIBLE_ROWS, WIDTH},
    },
    interface::{Scene, Viewer},
    ui::{Ink, Panel, Surface, t},
};

/// The walls turn to a warning colour at this stack height.
const DANGER_HEIGHT: usize = 16;
/// The height of a new piece's ghost.
const GHOST_HEIGHT: u16 = 2;

#[derive(Clone, Copy)]
pub struct Well<'a> {
    pub tiler: Tiler<'a>,
    pub field: &'a Field,
    pub title: &'a str,
    pub hint: Option<Hint>,
    /// The empty cells that the coach points to.
    pub marks: &'a [Point],
    pub effects: Effects,
    pub is_hidden: bool,
    pub notice: Option<&'a Notice<'a>>,
}

#[derive(PartialEq)]
struct Walls {
    title: String,
    ink: Ink,
}

impl Panel for Walls {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let mut walls = Block::bordered().border_type(BorderType::Thick).border_style(surface.look.ink(self.ink));
        if !self.title.is_empty() {
            walls = walls.title(Line::from(format!(" {} ", self.title).bold()).centered());
        }
        surface.draw(walls, area);
    }
}

impl<'a> Well<'a> {
    /// A seat's well, with no title and no notice.
    pub fn of(scene: &Scene<'a, Tetris>, seat: Seat, tiler: Tiler<'a>) -> Self {
        let field = scene.game.field_of(seat);
        let target = field.drill.as_ref().and_then(|drill| drill.target());
        let coming = scene.view.coming.map(|landing| landing.piece);
        let marked = target.or(coming).map(|landed| Hint::Place { hold: target.is_some(), landed });
        Self {
            tiler,
            field,
            title: "",
            hint: if seat == scene.lineup.own { scene.hint.or(marked) } else { None },
            marks: &[],
            effects: scene.view.of(seat).effects(scene.moment(tiler.look)),
            is_hidden: scene.viewer == Viewer::Paused,
            notice: None,
        }
    }

    /// The size of a well with its walls.
    pub fn size(side: u16) -> Size {
        Size::new(WIDTH as u16 * side + 2, VISIBLE_ROWS as u16 * side / 2 + 2)
    }

    pub fn ink(&self) -> Ink {
        if self.field.board.stack().len() >= DANGER_HEIGHT && self.field.drill.is_none() {
            Ink::Bad
        } else {
            Ink::Accent
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.show(Walls { title: self.shown_title().into(), ink: self.ink() }, area);
        if self.is_hidden {
            return;
        }
        let inside = area.inner(Margin::new(1, 1));
        let side = self.tiler.side;
        // A race and a combo have no points to celebrate, and their player needs the whole well.
        let rules = &self.field.tally.rules;
        if let Some(cause) = self.effects.call
            && !rules.is_about_time()
            && rules.drill() != Some(DrillKind::Combo)
        {
            let taken = self.field.board.stack().len() as u16 + GHOST_HEIGHT;
            let headroom = inside.height.saturating_sub(taken * side / 2);
            surface.show(CalledOut { side, rows: self.rows(), cause, headroom }, inside);
        } else {
            cells::show(self.rows(), side, surface, inside);
        }
        if let Some(notice) = self.notice {
            surface.draw(notice, area);
        }
    }

    fn shown_title(&self) -> &str {
        let look = self.tiler.look;
        let is_another = |landed: Falling| self.field.falling().is_some_and(|falling| falling.piece != landed.piece);
        match self.hint {
            Some(Hint::Place { hold: true, landed }) if !self.field.hold_used && is_another(landed) => {
                look.say(t!("Hold first", "먼저 홀드"))
            }
            Some(Hint::Undo) => look.say(t!("Undo first", "먼저 되돌리기")),
            _ => self.title,
        }
    }

    /// The rows in view, from the top.
    fn rows(&self) -> Vec<Row> {
        let in_view = self.rows_in_view();
        let landing = self.field.falling().map(|falling| self.field.board.dropped(falling));
        let scenery = self.scenery(landing);
        let mut rows: Vec<Row> = in_view.clone().rev().map(|y| self.settled_row(y, &scenery)).collect();

        // Each piece covers those before it.
        let mut lay = |piece: Option<Falling>, face: fn(Tile) -> Face| {
            for ((x, y), tile) in piece.into_iter().flat_map(tiles).filter(|((_, y), _)| in_view.contains(y)) {
                rows[(in_view.end - 1 - y) as usize][x as usize].cover = Some(face(tile));
            }
        };
        if self.tiler.look.prefs.is_on(&GHOST) {
            lay(landing, Face::Ghost);
        }
        lay(self.advised(), |_| Face::Hint);
        if let Phase::Steering(piece) | Phase::Busy(Effect::Drill(piece)) = self.field.phase {
            lay(Some(piece), Face::Solid);
        }
        rows
    }

    fn settled_row(&self, y: i32, scenery: &Scenery) -> Row {
        let tiles = self.field.board.row(y);
        let is_in_the_field = y < self.field.tally.rules.rows;
        std::array::from_fn(|x| {
            let point = (x as i32, y);
            let ground = if is_in_the_field { Some(scenery.ground(point)) } else { None };
            Cell { ground, cover: scenery.settled(point, &tiles) }
        })
    }

    fn scenery(&self, landing: Option<Falling>) -> Scenery<'a> {
        let tally = &self.field.tally;

        // A puzzle's guide shows where to build until a clear moves the rows.
        let guide = match (tally.rules.puzzle(), &self.field.drill) {
            (Some(puzzle), _) if tally.lines == 0 => puzzle.board.guide.clone(),
            (_, Some(drill)) => drill.guide(&self.field.board),
            _ => Vec::new(),
        };
        let flash = match self.field.phase {
            Phase::Busy(Effect::Rows) => Some(Flash::FullRows(self.effects.swept)),
            Phase::Busy(Effect::AllClear) => Some(Flash::EveryTile),
            Phase::Busy(Effect::Box(centre)) => Some(Flash::Around(centre)),
            _ => None,
        };
        Scenery { burst: self.effects.burst, aim: landing.and_then(Aim::of), guide, marks: self.marks, flash }
    }

    /// The view rises with a piece that is above the field, since a small window has no row to spare for it.
    fn rows_in_view(&self) -> Range<i32> {
        let rows = self.field.tally.rules.rows;
        let top = self.field.falling().or(self.advised()).map_or(rows, |piece| rows_of(piece).end.max(rows));
        top - rows..top
    }

    fn advised(&self) -> Option<Falling> {
        if let Some(Hint::Place { landed, .. }) = self.hint { Some(landed) } else { None }
    }
}

fn rows_of(piece: Falling) -> Range<i32> {
    let (bottom, top) = piece.cells().fold((i32::MAX, i32::MIN), |(bottom, top), (_, y)| (bottom.min(y), top.max(y)));
    bottom..top + 1
}
