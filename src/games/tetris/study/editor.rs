//! Paints training's board, with the mouse or with keys.

use ratatui::{
    layout::{Flex, Layout, Rect, Size},
    style::Stylize,
    text::Line,
};

use super::practice::practice;
use crate::{
    games::tetris::{
        rules::{Board, Field, Kind, Point, Tile, VISIBLE_ROWS, WIDTH},
        screen::still::{self, Still},
    },
    interface::{GameScreen, Response},
    ui::{Code, Event, Ink, Legend, Look, Nav, Surface, centred, controls, row, t, take_rows, wrap},
};

const SIDE_WIDTH: u16 = 30;
const SMALLEST: Size = Size::new(22 + 2 + SIDE_WIDTH, 22);
/// Grey, and then a colour for each tetromino.
const BRUSHES: usize = 1 + Kind::TETROMINOES.len();
/// The click targets of the brushes come after those of the cells.
const FIRST_BRUSH: usize = (WIDTH * VISIBLE_ROWS) as usize;
const MOST_UNDOS: usize = 100;

pub struct Editor {
    /// The position that is being edited. Its queue and hold stay as they are.
    field: Field,
    cursor: Point,
    brush: usize,
    /// What a drag puts into each cell, which is what its click put into the first.
    stroke: Option<Tile>,
    earlier_boards: Vec<Board>,
}

fn tile_of(brush: usize) -> Tile {
    Tile { kind: brush.checked_sub(1).map(|index| Kind::TETROMINOES[index]), mark: None }
}

fn cell_of(target: usize) -> Point {
    (target as i32 % WIDTH, target as i32 / WIDTH)
}

impl Editor {
    pub fn new(field: Field) -> Self {
        Self { field, cursor: (0, 0), brush: 0, stroke: None, earlier_boards: Vec::new() }
    }

    fn remember(&mut self) {
        if self.earlier_boards.len() == MOST_UNDOS {
            self.earlier_boards.remove(0);
        }
        self.earlier_boards.push(self.field.board);
    }

    /// Paints the cell under the cursor, or empties it if it has the brush's colour already.
    fn toggle(&mut self) {
        self.remember();
        let tile = tile_of(self.brush);
        self.stroke = if self.field.board.tile(self.cursor) == Some(tile) { None } else { Some(tile) };
        self.field.board.set(self.cursor, self.stroke);
    }

    /// Fills the cursor's row but for the cursor's own cell, and goes up a row.
    fn fill_the_row(&mut self) {
        self.remember();
        let (hole, y) = self.cursor;
        for x in 0..WIDTH {
            self.field.board.set((x, y), if x == hole { None } else { Some(tile_of(self.brush)) });
        }
        self.move_by(0, 1);
    }

    fn move_by(&mut self, right: i32, up: i32) {
        let (x, y) = self.cursor;
        self.cursor = ((x + right).rem_euclid(WIDTH), (y + up).clamp(0, VISIBLE_ROWS - 1));
    }

    fn handle_key(&mut self, key: char) {
        match key {
            ' ' => self.toggle(),
            'f' => self.fill_the_row(),
            'c' => {
                self.remember();
                self.field.board = Board::default();
            }
            'u' => self.field.board = self.earlier_boards.pop().unwrap_or(self.field.board),
            '1'..='8' => self.brush = key as usize - '1' as usize,
            _ => {}
        }
    }

    fn play(&self) -> Response {
        let mut field = self.field.clone();
        field.board.clear_full_rows();
        Response::NewGame(practice(&field))
    }

    fn draw_the_side(&self, surface: &mut Surface, mut area: Rect) {
        let look = surface.look;
        let list = surface.section(take_rows(&mut area, BRUSHES as u16 + 2), look.say(t!("Brush", "색")));
        for brush in 0..BRUSHES {
            let place = row(list, brush as u16);
            let name = tile_of(brush).kind.map_or(look.say(t!("Grey", "회색")), <&str>::from);
            let line = Line::from(format!("{} {}     {name} ", if brush == self.brush { "▸" } else { " " }, brush + 1));
            surface.line(place, if brush == self.brush { line.style(look.ink(Ink::Accent)).bold() } else { line });
            still::draw_a_tile(tile_of(brush), surface, Rect { x: place.x + 5, ..place });
            surface.target(place, FIRST_BRUSH + brush);
        }
        let inside = surface.section(area, look.say(t!("Painting", "그리기")));
        let words = t!(
            "Click or drag to paint, and do so again to erase. Full rows clear when you play. The queue and the hold stay.",
            "클릭하거나 끌어서 칠하고, 한 번 더 하면 지웁니다. 시작할 때 꽉 찬 줄은 지워지고, 블록 순서와 홀드는 그대로입니다."
        );
        surface.lines(inside, wrap(look.say(words), inside.width, look.ink(Ink::Dim)));
    }
}

impl GameScreen for Editor {
    fn handle(&mut self, event: &Event, look: &Look) -> Response {
        match (event, look.prefs.nav(event)) {
            (_, Some(Nav::Back)) => return Response::Back,
            (_, Some(Nav::Pick)) => return self.play(),
            (_, Some(Nav::Left)) => self.move_by(-1, 0),
            (_, Some(Nav::Right)) => self.move_by(1, 0),
            (_, Some(Nav::Up)) => self.move_by(0, 1),
            (_, Some(Nav::Down)) => self.move_by(0, -1),
            (_, Some(Nav::Switch)) => self.brush = (self.brush + 1) % BRUSHES,
            (Event::Choose(target @ FIRST_BRUSH..), _) => self.brush = target - FIRST_BRUSH,
            (Event::Choose(target), _) => {
                self.cursor = cell_of(*target);
                self.toggle();
            }
            (Event::DragOver(target @ ..FIRST_BRUSH), _) => {
                self.cursor = cell_of(*target);
                self.field.board.set(self.cursor, self.stroke);
            }
            _ if let Some(Code::Char(key)) = event.pressed() => self.handle_key(key),
            _ => {}
        }
        Response::Stay
    }

    fn smallest(&self) -> Option<Size> {
        Some(SMALLEST)
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default()
            .fixed("Space", t!("paint", "칠하기"))
            .fixed("f", t!("fill row", "줄 채우기"))
            .fixed("c", t!("clear", "비우기"))
            .fixed("u", t!("undo", "취소"))
            .with(&[&controls::PICK], t!("play", "시작"))
            .back();
        let body = surface.wide_page(SMALLEST.height, look.say(t!("Paint the board", "판 그리기")), "", legend);
        let size =
            still::largest_well(look, |size| size.width + 2 + SIDE_WIDTH <= body.width && size.height <= body.height);
        let columns = Layout::horizontal([size.width, SIDE_WIDTH]).spacing(2).flex(Flex::Center);
        let [well, side] = columns.areas(centred(body, (body.width, size.height)));

        let mut field = self.field.clone();
        field.halt();
        Still { field: &field, title: "", hint: None, marks: &[] }.draw(surface, well);
        for target in 0..FIRST_BRUSH {
            surface.target(still::area_of(cell_of(target), well), target);
        }
        still::draw_the_cursor(self.cursor, surface, well);
        self.draw_the_side(surface, side);
    }
}
