//! The combo drill: a well four cells wide, in which every piece must clear a row.

use crate::games::tetris::rules::{
    Board, Falling, Kind, PREVIEWS, Tile, VISIBLE_ROWS,
    solver::{self, Gaps, Order, Rotations},
};

const WALL_COLUMNS: [i32; 6] = [0, 1, 2, 7, 8, 9];
/// The walls rise above the place where pieces appear, so that a slide stops at them.
const WALL_HEIGHT: i32 = VISIBLE_ROWS + 3;
/// A combo that goes on never reaches above this row.
const LOW_ROWS: u32 = 7;
/// The three cells that a combo starts with.
const STARTS: [[(i32, i32); 3]; 6] = [
    [(3, 1), (4, 1), (3, 0)],
    [(6, 1), (5, 1), (6, 0)],
    [(3, 0), (4, 0), (5, 0)],
    [(6, 0), (5, 0), (4, 0)],
    [(3, 1), (3, 0), (4, 0)],
    [(6, 1), (6, 0), (5, 0)],
];

pub fn raise_the_walls(board: &mut Board) {
    for y in 0..WALL_HEIGHT {
        for x in WALL_COLUMNS {
            board.set((x, y), Some(Tile::default()));
        }
    }
}

/// A new well, with the start that suits the coming pieces best.
pub fn well_for(pieces: &[Kind]) -> Board {
    let wells = STARTS.map(|cells| {
        let mut board = Board::default();
        raise_the_walls(&mut board);
        cells.into_iter().for_each(|cell| board.set(cell, Some(Tile::default())));
        board
    });
    wells.into_iter().max_by_key(|board| prospects(board, in_view(pieces))).unwrap_or_default()
}

/// The clear that lets the combo go on longest, if there is any clear.
pub fn best_placement(board: &Board, pieces: &[Kind]) -> Option<Falling> {
    let moves = in_view(pieces).choices().flat_map(|(kind, rest)| {
        clears(board, kind).into_iter().map(move |(piece, after)| (piece, prospects(&after, rest)))
    });
    moves.max_by_key(|(_, prospects)| *prospects).map(|(piece, _)| piece)
}

fn in_view(pieces: &[Kind]) -> Order {
    Order::of(&pieces[..pieces.len().min(PREVIEWS + 1)])
}

/// How many of the pieces can clear one after another, and how many kinds of piece could clear after those.
fn prospects(board: &Board, order: Order) -> (usize, usize) {
    let mut best = None;
    for (kind, rest) in order.choices() {
        for (_, after) in clears(board, kind) {
            let (length, kinds) = prospects(&after, rest);
            best = best.max(Some((length + 1, kinds)));
        }
    }
    best.unwrap_or_else(|| (0, Kind::TETROMINOES.iter().filter(|kind| !clears(board, **kind).is_empty()).count()))
}

/// Each placement that clears a row, with the board that it leaves.
fn clears(board: &Board, kind: Kind) -> Vec<(Falling, Board)> {
    let mut found = Vec::new();
    let has_cleared = |left: Gaps| left.rows() < LOW_ROWS;
    solver::locks(Gaps::under(board, LOW_ROWS), kind, Rotations::Quarters, has_cleared, |lock, _| {
        found.push((lock.piece(), board.after(lock.piece())));
    });
    found
}
