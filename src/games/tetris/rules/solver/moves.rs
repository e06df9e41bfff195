//! Where a piece can lock among the gaps. Each step is taken from all places at once.
//!
//! A place is the bottom left cell of the smallest rectangle around a piece, so a set of places is a set of cells.

use std::{array, sync::LazyLock};

use super::gaps::{Cells, Gaps, ROW, columns_left_of, rows_under};
use crate::games::tetris::rules::{Falling, Kind, Piece, Point, rotation};

/// The turns that a player may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotations {
    #[default]
    Quarters,
    QuartersAndHalves,
}

/// A tetromino in one facing.
struct Shape {
    /// The piece at place 0.
    piece: Falling,
    cells: Cells,
    /// The number of each cell, counted from the piece's place.
    offsets: [u32; 4],
    height: u32,
    /// The places at which the piece is between the walls.
    between_walls: Cells,
    /// The kicks of each turn, by its number of clockwise quarters less one.
    kicks: [[Kick; 5]; 3],
}

#[derive(Clone, Copy)]
struct Kick {
    /// The change in the number of the place.
    shift: i32,
    /// The places from which the kick does not cross a wall.
    allowed_from: Cells,
}

/// One way in which a piece can lock.
#[derive(Clone, Copy)]
pub struct Lock {
    shape: &'static Shape,
    place: u32,
}

static SHAPES: LazyLock<[[Shape; 4]; 7]> =
    LazyLock::new(|| Kind::TETROMINOES.map(|kind| array::from_fn(|facing| Shape::new(kind, facing as u8))));

/// The place of a piece whose turning square has its corner at (0, 0).
fn place_in_its_square(kind: Kind, facing: u8) -> Point {
    let cells = Falling { piece: Piece::plain(kind), corner: (0, 0), facing }.cells();
    cells.fold((i32::MAX, i32::MAX), |(left, bottom), (x, y)| (left.min(x), bottom.min(y)))
}

impl Shape {
    fn new(kind: Kind, facing: u8) -> Self {
        let (left, bottom) = place_in_its_square(kind, facing);
        let piece = Falling { piece: Piece::plain(kind), corner: (-left, -bottom), facing };
        let points: Vec<(u32, u32)> = piece.cells().map(|(x, y)| (x as u32, y as u32)).collect();
        let offsets: [u32; 4] = array::from_fn(|index| points[index].0 + ROW * points[index].1);
        let (right, top) = points.iter().fold((0, 0), |(right, top), (x, y)| (right.max(*x), top.max(*y)));
        let kicks = [1, 2, 3].map(|quarters| {
            let (new_left, new_bottom) = place_in_its_square(kind, (facing + quarters) % 4);
            rotation::kicks(kind, facing, quarters).map(|(x, y)| Kick::by(x + new_left - left, y + new_bottom - bottom))
        });
        let cells = offsets.iter().map(|offset| 1 << offset).sum();
        Self { piece, cells, offsets, height: top + 1, between_walls: columns_left_of(ROW - right), kicks }
    }

    /// The places at which the piece would overlap one of the `filled` cells.
    fn blocked_by(&self, filled: Cells) -> Cells {
        self.offsets.iter().fold(0, |blocked, offset| blocked | filled >> offset)
    }
}

impl Kick {
    fn by(right: i32, up: i32) -> Self {
        let columns = right.unsigned_abs();
        let allowed_from = if right < 0 { !columns_left_of(columns) } else { columns_left_of(ROW - columns) };
        Self { shift: right + ROW as i32 * up, allowed_from }
    }
}

impl Lock {
    pub fn cells(self) -> Cells {
        self.shape.cells << self.place
    }

    pub fn piece(self) -> Falling {
        self.shape.piece.moved(((self.place % ROW) as i32, (self.place / ROW) as i32))
    }
}

fn shifted(places: Cells, by: i32) -> Cells {
    if by >= 0 { places << by } else { places >> -by }
}

/// The `places`, and every place under one of them.
fn with_all_below(mut places: Cells) -> Cells {
    for rows in [1, 2, 4] {
        places |= places >> (rows * ROW);
    }
    places
}

/// The number of facings in which a piece has different cells. The later facings repeat the earlier ones.
fn distinct_facings(kind: Kind) -> usize {
    match kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        _ => 4,
    }
}

/// Calls `found` for each way to lock a tetromino inside the gaps, with the gaps that it leaves. It skips those that
/// `is_wanted` refuses, which it asks first because finding a way under a roof is slow.
pub fn locks(
    gaps: Gaps,
    kind: Kind,
    rotations: Rotations,
    is_wanted: impl Fn(Gaps) -> bool,
    mut found: impl FnMut(Lock, Gaps),
) {
    let rows = gaps.rows();
    let filled = rows_under(rows) & !gaps.0;
    let facings = distinct_facings(kind);
    let mut reached = None;
    for (facing, shape) in SHAPES[kind as usize].iter().enumerate().take(facings) {
        let blocked = shape.blocked_by(filled);
        let free = !blocked & shape.between_walls;
        let roofed = with_all_below(blocked);
        let mut resting = free & !(free << ROW) & rows_under((rows + 1).saturating_sub(shape.height));
        while resting != 0 {
            let lock = Lock { shape, place: resting.trailing_zeros() };
            resting &= resting - 1;
            let left = gaps.after(lock.cells());
            if !is_wanted(left) {
                continue;
            }
            if roofed >> lock.place & 1 == 1 {
                let reached: &[Cells; 4] = reached.get_or_insert_with(|| reachable(filled, rows, kind, rotations));
                if reached[facing..].iter().step_by(facings).all(|places| places >> lock.place & 1 == 0) {
                    continue;
                }
            }
            found(lock, left);
        }
    }
}

/// The places that a piece can get to from above, in each facing.
fn reachable(filled: Cells, rows: u32, kind: Kind, rotations: Rotations) -> [Cells; 4] {
    let shapes = &SHAPES[kind as usize];
    let free = shapes.each_ref().map(|shape| !shape.blocked_by(filled) & shape.between_walls);
    let mut reached = shapes.each_ref().map(|shape| !with_all_below(shape.blocked_by(filled)) & shape.between_walls);
    let all_quarters: &[usize] = match rotations {
        _ if kind == Kind::O => &[],
        Rotations::Quarters => &[1, 3],
        Rotations::QuartersAndHalves => &[1, 2, 3],
    };
    // A turn that starts any higher ends where a plain drop gets to.
    let low_enough = rows_under(rows + 1);
    let mut turned_from = [0; 4];
    while let Some(facing) = (0..4).find(|facing| reached[*facing] & low_enough != turned_from[*facing]) {
        reached[facing] = slid_and_fallen(reached[facing], free[facing]);
        let fresh = reached[facing] & low_enough & !turned_from[facing];
        turned_from[facing] |= fresh;
        for quarters in all_quarters {
            let to = (facing + quarters) % 4;
            reached[to] |= turned(fresh, &shapes[facing].kicks[quarters - 1], free[to]);
        }
    }
    reached
}

fn slid_and_fallen(mut reached: Cells, free: Cells) -> Cells {
    let off_the_right_wall = columns_left_of(ROW - 1);
    loop {
        let next = (reached & off_the_right_wall) << 1 | reached >> 1 & off_the_right_wall | reached >> ROW;
        if next & free & !reached == 0 {
            return reached;
        }
        reached |= next & free;
    }
}

/// Where a turn takes the piece from each of the `waiting` places. Each place uses the first kick that fits.
fn turned(mut waiting: Cells, kicks: &[Kick], free: Cells) -> Cells {
    let mut arrived = 0;
    for kick in kicks {
        let kicked = shifted(waiting & kick.allowed_from, kick.shift) & free;
        arrived |= kicked;
        waiting &= !shifted(kicked, -kick.shift);
    }
    arrived
}
