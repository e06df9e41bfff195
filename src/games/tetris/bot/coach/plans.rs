//! Whether a placement was part of something that the player went on to make.
//!
//! Each function takes the turns from that placement on, as far as they lead straight to each other.

use super::turns::Turn;
use crate::games::tetris::rules::{Board, Ending, Falling, Kind, Point, Spin, drill::OPENERS};

/// An opener counts once this many of its pieces are in place, which is its first bag but for a held piece.
const PIECES_OF_AN_OPENER: usize = 6;

/// Four rows take this many pieces.
const PIECES_OF_A_PERFECT_CLEAR: usize = 10;

pub fn is_part_of_a_plan(turns: &[Turn]) -> bool {
    let is_perfect = |turn: &Turn| turn.rows_cleared() > 0 && turn.before.board.after(turn.landed()).stack().is_empty();
    turns.iter().take(PIECES_OF_A_PERFECT_CLEAR).any(is_perfect) || is_part_of_a_spin(turns)
}

/// Unlike the others, this takes all the turns that follow, since a puzzle may have items.
pub fn solves_a_puzzle(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| turn.after.tally.rules.puzzle().is_some() && turn.after.ending() == Some(Ending::Finished))
}

/// How many of the placements build a known opener on an empty board.
pub fn length_of_an_opener(turns: &[Turn]) -> usize {
    if turns.first().is_none_or(|first| !first.before.board.stack().is_empty()) {
        return 0;
    }
    let lengths = OPENERS.iter().flat_map(|opener| opener.shapes()).map(|mut shape| {
        let in_place = turns.iter().map(|turn| turn.played.landed).take_while(|piece| {
            let has_a_slot = shape.spin_needed_at(*piece).is_some();
            shape = shape.after(*piece);
            has_a_slot
        });
        in_place.count()
    });
    lengths.filter(|length| *length >= PIECES_OF_AN_OPENER).max().unwrap_or(0)
}

/// The empty cells that were open from above, and that a piece has closed. The piece's own rows may yet clear.
pub fn cells_covered_by(piece: Falling, board: &Board) -> Vec<Point> {
    let mut covered = Vec::new();
    for (x, y) in piece.cells() {
        let is_under_a_roof = (y..board.stack().len() as i32).any(|above| !board.is_free((x, above)));
        if !is_under_a_roof {
            let is_open = |cell: &Point| board.is_free(*cell) && piece.cells().all(|own| own != *cell);
            covered.extend((0..y).rev().map(|below| (x, below)).take_while(is_open));
        }
    }
    covered
}

/// A piece is part of a T-spin if it is the T, lies in a row that the spin clears, or forms the slot. It must also
/// have needed no repair: no small clear comes before the spin, and the spins themselves free whatever it covered.
fn is_part_of_a_spin(turns: &[Turn]) -> bool {
    let Some(first) = turns.first() else { return false };
    let mut own: Vec<Point> = first.played.landed.cells().collect();
    let mut covered = cells_covered_by(first.played.landed, &first.before.board);
    let mut is_part = false;
    for turn in turns {
        let piece = turn.played.landed;
        let mut board = turn.before.board;
        board.settle(piece);
        let is_a_spin = piece.piece.kind == Kind::T && turn.played.spin == Spin::Full;
        if is_a_spin {
            covered.retain(|cell| board.is_free(*cell));
        } else if covered.iter().any(|cell| !board.is_free(*cell)) {
            return false;
        }
        match turn.rows_cleared() {
            0 => continue,
            _ if is_a_spin => {
                is_part |= own.iter().any(|cell| board.is_full(cell.1) || is_by_the_slot(*cell, piece));
                covered.retain(|cell| !is_by_the_slot(*cell, piece) || cell.1 <= piece.centre().1);
            }
            1..=3 => return false,
            _ => {}
        }
        own = after_the_clear(&own, &board);
        covered = after_the_clear(&covered, &board);
        covered.retain(|(x, y)| own.iter().any(|lid| lid.0 == *x && lid.1 > *y));
        if is_part && covered.is_empty() {
            return true;
        }
    }
    false
}

/// A triple's roof is three rows above the T's centre, and a double's only one.
fn is_by_the_slot((x, y): Point, t: Falling) -> bool {
    let (centre_x, centre_y) = t.centre();
    let is_upright = t.facing % 2 == 1;
    let reach = if is_upright { 3 } else { 1 };
    (x - centre_x).abs() <= 1 && (-1..=reach).contains(&(y - centre_y))
}

/// Where cells are once the full rows of `board` have cleared. Cells in those rows are gone.
fn after_the_clear(cells: &[Point], board: &Board) -> Vec<Point> {
    let lowered = |(x, y): &Point| (*x, y - (0..*y).filter(|below| board.is_full(*below)).count() as i32);
    cells.iter().filter(|(_, y)| !board.is_full(*y)).map(lowered).collect()
}
