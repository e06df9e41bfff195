//! A board as the search holds it: a word for each column, with a bit for each filled cell.

use std::{array, sync::LazyLock};

use strum::VariantArray;

use crate::games::tetris::rules::{BOX_REACH, Board, Falling, Kind, Piece, Point, ROWS, WIDTH};

pub const COLUMNS: usize = WIDTH as usize;
/// How far a piece's corner can lie outside the field, to the left and below.
pub const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid(pub [u32; COLUMNS]);

/// A piece in one facing, measured from its corner.
pub struct Shape {
    pub cells: Vec<Point>,
    /// The smallest x and the smallest y of the cells.
    pub origin: Point,
    /// A bit mask for each column, from the left.
    columns: Vec<u32>,
}

static SHAPES: LazyLock<Vec<[Shape; 4]>> =
    LazyLock::new(|| Kind::VARIANTS.iter().map(|kind| array::from_fn(|facing| Shape::new(*kind, facing))).collect());

impl Shape {
    /// A piece's shapes, indexed by facing.
    pub fn all(kind: Kind) -> &'static [Self; 4] {
        &SHAPES[kind as usize]
    }

    fn new(kind: Kind, facing: usize) -> Self {
        let cells: Vec<Point> =
            Falling { piece: Piece::plain(kind), corner: (0, 0), facing: facing as u8 }.cells().collect();
        let origin = cells.iter().fold((WIDTH, WIDTH), |(left, low), (x, y)| (left.min(*x), low.min(*y)));
        let column = |x: i32| cells.iter().filter(|cell| cell.0 == x).map(|(_, y)| 1 << (y - origin.1)).sum();
        let columns = (origin.0..).map(column).take_while(|bits| *bits != 0).collect();
        Self { cells, origin, columns }
    }
}

/// A bit mask of the rows under `y`.
pub fn below(y: i32) -> u32 {
    ((1_u64 << y.clamp(0, 32)) - 1) as u32
}

pub fn height(column: u32) -> i32 {
    (u32::BITS - column.leading_zeros()) as i32
}

/// A column after the rows in the mask `rows` are cleared.
pub fn without(mut column: u32, mut rows: u32) -> u32 {
    while rows != 0 {
        let kept = below(height(rows) - 1);
        column = column & kept | column >> 1 & !kept;
        rows &= kept;
    }
    column
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let column = |x: usize| board.stack().iter().enumerate().map(|(y, row)| u32::from(row >> x & 1) << y).sum();
        Self(array::from_fn(column))
    }

    pub fn heights(&self) -> [i32; COLUMNS] {
        self.0.map(height)
    }

    pub fn top(&self) -> i32 {
        height(self.0.iter().fold(0, |any, column| any | column))
    }

    pub fn full_rows(&self) -> u32 {
        self.0.iter().fold(u32::MAX, |all, column| all & column)
    }

    pub fn fits(&self, falling: Falling) -> bool {
        let is_free = |(x, y): Point| {
            (0..ROWS as i32).contains(&y) && self.0.get(x as usize).is_some_and(|column| column >> y & 1 == 0)
        };
        falling.cells().all(is_free)
    }

    pub fn roofs_over(&self, falling: Falling) -> bool {
        falling.cells().any(|(x, y)| self.0[x as usize] >> y != 0)
    }

    /// Adds a piece to the grid, and returns the row of its lowest cells.
    pub fn settle(&mut self, falling: Falling) -> i32 {
        let shape = &Shape::all(falling.piece.kind)[usize::from(falling.facing)];
        let (left, bottom) = (falling.corner.0 + shape.origin.0, falling.corner.1 + shape.origin.1);
        for (column, bits) in self.0[left as usize..].iter_mut().zip(&shape.columns) {
            *column |= bits << bottom;
        }
        bottom
    }

    pub fn remove(&mut self, rows: u32) {
        self.0 = self.0.map(|column| without(column, rows));
    }

    pub fn blast(&mut self, (centre_x, centre_y): Point) {
        for x in (centre_x - BOX_REACH).max(0)..=(centre_x + BOX_REACH).min(WIDTH - 1) {
            let column = &mut self.0[x as usize];
            let kept = *column & below(centre_y - BOX_REACH);
            let fallen = (*column & !below(centre_y + BOX_REACH + 1)).count_ones();
            *column = kept | below(fallen as i32) << height(kept);
        }
    }

    pub fn drill(&mut self, weight: Falling) {
        for (x, y) in weight.cells() {
            self.0[x as usize] &= !below(y + 1);
        }
    }
}
