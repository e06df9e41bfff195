//! The perfect-clear drill: the first pieces of two bags are stacked, and the rest can finish the clear.

use crate::{
    core::Chance,
    games::tetris::rules::{
        Board, Falling, Kind, Point, ROWS as BOARD_ROWS, bags,
        solver::{self, Gaps, Rotations},
    },
};

pub const ROWS: u32 = 4;
const PIECES: usize = 10;
const FEWEST_LEFT: usize = 3;
/// The queue, with its spare piece, is then still all in view, and a search takes far less than a frame.
const MOST_LEFT: usize = 5;
/// A streak of this length leaves one more piece to the player.
const STREAK_A_PIECE: usize = 3;
/// How far chance may outweigh a tidy stack.
const UNTIDINESS: u32 = 2;

/// A board, the pieces for it, and a way to clear it.
pub fn deal(streak: u32, chance: &mut Chance) -> (Board, Vec<Kind>, Vec<Falling>) {
    let left = (FEWEST_LEFT + streak as usize / STREAK_A_PIECE).min(MOST_LEFT);
    loop {
        let pieces = bags::first_pieces(PIECES + 1, chance);
        let (stacked, queue) = pieces.split_at(PIECES - left);
        if let Some(board) = stack(stacked, chance)
            && let Some(way) = solver::solve(&board, queue, ROWS, Rotations::Quarters)
        {
            return (board, queue.into(), way);
        }
    }
}

/// Stacks the pieces as a player would, close together and with no row cleared.
fn stack(pieces: &[Kind], chance: &mut Chance) -> Option<Board> {
    let mut board = Board::default();
    for kind in pieces {
        let mut places = Vec::new();
        let is_wanted = |left: Gaps| left.rows() == ROWS && !left.is_split_unevenly();
        solver::locks(Gaps::under(&board, ROWS), *kind, Rotations::Quarters, is_wanted, |lock, left| {
            places.push((left.outline() + chance.below(UNTIDINESS), lock.piece()));
        });
        board.settle(places.into_iter().min_by_key(|(cost, _)| *cost)?.1);
    }
    Some(board)
}

/// A way with no half turn if there is one, since not every player has a key for that.
pub fn way(board: &Board, pieces: &[Kind], rows: u32) -> Option<Vec<Falling>> {
    [Rotations::Quarters, Rotations::QuartersAndHalves]
        .into_iter()
        .find_map(|rotations| solver::solve(board, pieces, rows, rotations))
}

/// Where the way's pieces lie on `board`, as if no row cleared meanwhile.
pub fn guide(board: &Board, way: &[Falling]) -> Vec<(Point, Kind)> {
    let mut board = *board;
    let mut rows_left: Vec<i32> = (0..BOARD_ROWS as i32).collect();
    let mut guide = Vec::new();
    for piece in way {
        guide.extend(piece.cells().map(|(x, y)| ((x, rows_left[y as usize]), piece.piece.kind)));
        board.settle(*piece);
        let with_heights = (0..).zip(rows_left);
        rows_left = with_heights.filter(|(y, _)| !board.is_full(*y)).map(|(_, row)| row).collect();
        board.clear_full_rows();
    }
    guide
}
