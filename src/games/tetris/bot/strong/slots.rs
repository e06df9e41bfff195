//! Notches on top of a stack that a T can spin into.

use super::grid::{COLUMNS, Grid, MARGIN};
use crate::games::tetris::rules::{Falling, Kind, Piece, Point};

pub struct Slot {
    pub t: Falling,
    /// The grid with the T in the slot.
    pub filled: Grid,
}

impl Slot {
    /// Whether the T stands upright, as for a triple, and needs the longest kick to get in.
    pub fn is_upright(&self) -> bool {
        self.t.facing != 2
    }
}

/// `roofed` has a bit for each empty cell that lies under a filled one.
pub fn find(grid: &Grid, heights: &[i32; COLUMNS], roofed: &[u32; COLUMNS]) -> Option<Slot> {
    let t = (0..COLUMNS).filter(|roof| roofed[*roof] != 0).find_map(|roof| {
        let from = |near: usize, far: usize| {
            let columns = Columns { grid, heights, roof, near, far };
            // Both kinds of slot are open from the side, under the roof.
            let is_open = far < COLUMNS && roofed[roof] >> heights[near] != 0;
            if is_open { columns.flat().or_else(|| columns.upright()) } else { None }
        };
        from(roof.wrapping_sub(1), roof.wrapping_sub(2)).or_else(|| from(roof + 1, roof + 2))
    })?;
    let mut filled = *grid;
    filled.settle(t);
    Some(Slot { t, filled })
}

/// Three adjacent columns, from the one with the roof to the side that the T comes from.
struct Columns<'a> {
    grid: &'a Grid,
    heights: &'a [i32; COLUMNS],
    roof: usize,
    near: usize,
    far: usize,
}

fn t(facing: u8, (x, y): Point) -> Falling {
    Falling { piece: Piece::plain(Kind::T), corner: (x - 1, y - 1), facing }
}

impl Columns<'_> {
    /// A column's cells from row `y` up. Cells under the floor count as filled.
    fn cells(&self, x: usize, y: i32) -> u32 {
        !(!self.grid.0[x] << MARGIN) >> (y + MARGIN)
    }

    /// ```text
    /// #..
    /// TTT
    /// #T#
    /// ```
    fn flat(&self) -> Option<Falling> {
        let y = self.heights[self.far];
        let is_slot = self.heights[self.near] < y && self.cells(self.roof, y - 1) & 0b111 == 0b101;
        is_slot.then(|| t(2, (self.near as i32, y)))
    }

    /// ```text
    ///  #..
    /// #...
    /// #T#
    /// #TT
    /// #T
    /// ```
    fn upright(&self) -> Option<Falling> {
        let ledge = self.heights[self.near];
        let back = (2 * self.roof).checked_sub(self.near).filter(|x| *x < COLUMNS);
        let is_slot = ledge >= 3
            && self.cells(self.roof, ledge - 3) & 0b11111 == 0b10000
            && self.cells(self.near, ledge - 2) & 1 == 0
            && self.heights[self.far] <= ledge
            && back.is_none_or(|back| self.cells(back, ledge - 3) & 0b1101 == 0b1101);
        if !is_slot {
            return None;
        }
        let facing = if self.near > self.roof { 1 } else { 3 };
        Some(t(facing, (self.roof as i32, ledge - 2)))
    }
}
