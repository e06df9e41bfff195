//! What follows a page's field: one number that holds, from its low end, the piece's colour, its facing, its cell and
//! the page's flags.

use super::grid::{self, CELLS, COLOURS, HEIGHT};
use crate::games::tetris::rules::{Falling, Kind, Point};

pub const DIGITS: usize = 3;

pub const RAISES_GARBAGE: usize = 1;
pub const MIRRORS: usize = 2;
/// This flag only picks the editor's colours, and counts only on the first page.
pub const HAS_USUAL_COLOURS: usize = 4;
pub const HAS_COMMENT: usize = 8;
pub const STAYS_UNLOCKED: usize = 16;

// Facings, in clockwise quarter turns.
const NORTH: u8 = 0;
const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 3;
/// The facings, in the order in which a fumen numbers them.
const FACINGS: [u8; 4] = [SOUTH, EAST, NORTH, WEST];

pub fn unpack(number: usize, height: usize) -> (Option<Falling>, usize) {
    let cells = grid::cell_count(height);
    let colour = number % 8;
    let facing = FACINGS[number / 8 % 4];
    let cell = number / 32 % cells;
    let flags = number / 32 / cells;
    let Some(kind) = colour.checked_sub(1).map(|index| COLOURS[index]) else { return (None, flags) };
    let piece = Falling::centred(kind, facing, grid::point(cell, height));
    (Some(piece.moved(offset_of_centre(kind, facing))), flags)
}

/// Whether a page can hold this piece. It knows no items, and is lower than a board.
pub fn can_hold(piece: Falling) -> bool {
    piece.piece.kind.turns() && piece.cells().all(|(_, y)| y < HEIGHT as i32)
}

pub fn pack(piece: Option<Falling>, flags: usize) -> usize {
    let Some(piece) = piece else { return flags * CELLS * 32 };
    let kind = piece.piece.kind;
    let (right, up) = offset_of_centre(kind, piece.facing);
    let cell = grid::cell_number(piece.moved((-right, -up)).centre());
    let facing = FACINGS.iter().position(|facing| *facing == piece.facing).unwrap_or(0);
    (flags * CELLS + cell) * 32 + facing * 8 + grid::colour(Some(kind))
}

/// A fumen places a piece by its centre, except that facings with the same shape all use the same cell.
fn offset_of_centre(kind: Kind, facing: u8) -> Point {
    match (kind, facing) {
        (Kind::O, WEST) => (1, -1),
        (Kind::O | Kind::I, SOUTH) | (Kind::Z, WEST) => (1, 0),
        (Kind::O | Kind::S | Kind::Z, NORTH) | (Kind::I, WEST) => (0, -1),
        (Kind::S, EAST) => (-1, 0),
        _ => (0, 0),
    }
}
