//! How good a board is. The features are Dellacherie's, in whole numbers.

use crate::games::tetris::rules::{Board, FULL_ROW, Falling, WIDTH};

const ROW_EDGE: i32 = -32;
const COLUMN_EDGE: i32 = -93;
const HOLE: i32 = -79;
const WELL_CELL: i32 = -34;
const LANDING_ROW: i32 = -45;
const CLEARED_ROW: i32 = 34;
/// Up to this height, a player that wants to attack can afford to wait for big clears.
const SAFE_HEIGHT: usize = 10;
const RIGHT_COLUMN: u16 = 1 << (WIDTH - 1);

/// Whether to build toward four-row clears, which send garbage and pay well, or only to stay low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Survive,
    Attack,
}

impl Aim {
    /// The aim to use on this board. Attacking gives way to surviving on a stack that is high or has holes.
    pub fn on(self, board: &Board) -> Self {
        let stack = board.stack();
        let well_floor = stack.iter().rposition(|row| row & RIGHT_COLUMN != 0).map_or(0, |row| row + 1);
        let has_no_holes = stack[well_floor..].windows(2).all(|rows| rows[1] & !rows[0] == 0);
        if stack.len() <= SAFE_HEIGHT && has_no_holes { self } else { Self::Survive }
    }

    pub fn judge_move(self, landed: Falling, rows: u32) -> i32 {
        let landing =
            if landed.piece.kind.turns() { landed.cells().map(|(_, y)| y).sum::<i32>() * LANDING_ROW / 4 } else { 0 };
        match (self, rows) {
            (Self::Survive, _) => landing + CLEARED_ROW * rows as i32,
            (Self::Attack, 0) if landed.cells().any(|(x, _)| x == WIDTH - 1) => landing - 300,
            (Self::Attack, 4..) => landing + 800,
            (Self::Attack, _) => landing - 100 * rows as i32,
        }
    }

    pub fn judge_board(self, board: &Board) -> i32 {
        // An attacker keeps the right column open on purpose, so that column counts as a wall and not as a well.
        let reserved = if self == Self::Attack { RIGHT_COLUMN } else { 0 };
        let mut value = 0;
        let mut above = reserved;
        let mut covered = 0;
        let mut wells = [0; WIDTH as usize];
        for row in board.stack().iter().rev().map(|row| row | reserved) {
            let walled = 1 << (WIDTH + 1) | row << 1 | 1;
            value += ROW_EDGE * (count((walled ^ walled >> 1) & (FULL_ROW << 1 | 1)) - 2);
            value += COLUMN_EDGE * count(row ^ above) + HOLE * count(covered & !row);
            value += WELL_CELL * deepen(&mut wells, !row & walled & walled >> 2);
            above = row;
            covered |= row;
        }
        value + COLUMN_EDGE * count(FULL_ROW & !above)
    }
}

fn count(bits: u16) -> i32 {
    bits.count_ones() as i32
}

/// Updates each column's well depth for one more row and returns the sum, so deeper well cells cost more.
fn deepen(depths: &mut [i32], well_cells: u16) -> i32 {
    for (x, depth) in depths.iter_mut().enumerate() {
        *depth = if well_cells & 1 << x == 0 { 0 } else { *depth + 1 };
    }
    depths.iter().sum()
}
