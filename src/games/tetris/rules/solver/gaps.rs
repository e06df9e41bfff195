//! The cells that a perfect clear has yet to fill.

use crate::games::tetris::rules::{Board, FULL_ROW, WIDTH};

/// The most rows that a search covers. A piece needs four more above them, and all twelve must fit in [`Cells`].
pub const MOST_ROWS: u32 = 8;
pub const ROW: u32 = WIDTH as u32;

/// A set of cells, with ten bits for each row from the floor up.
pub type Cells = u128;

/// The leftmost cell of each of twelve rows.
const FIRST_COLUMN: Cells = rows_under(12) / FULL_ROW as Cells;

pub const fn rows_under(y: u32) -> Cells {
    (1 << (y * ROW)) - 1
}

pub const fn columns_left_of(x: u32) -> Cells {
    FIRST_COLUMN * ((1 << x) - 1)
}

/// The empty cells of the rows that are to be cleared. Every one of those rows has at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gaps(pub Cells);

impl Gaps {
    /// The gaps in the lowest `rows` rows. Whatever is above those counts as open air.
    pub fn under(board: &Board, rows: u32) -> Self {
        let low_rows = board.stack().iter().take(rows as usize);
        let filled = low_rows.rev().fold(0, |cells, row| cells << ROW | Cells::from(*row));
        Self(rows_under(rows) & !filled)
    }

    /// The gaps at each height up to `most_rows` that whole pieces could fill, lowest first.
    pub fn at_each_height(board: &Board, most_rows: u32) -> Vec<Self> {
        let lowest = board.stack().len().max(1) as u32;
        let all = (lowest..=most_rows.min(MOST_ROWS)).map(|rows| Self::under(board, rows));
        all.filter(|gaps| gaps.0.count_ones().is_multiple_of(4)).collect()
    }

    pub fn rows(self) -> u32 {
        (Cells::BITS - self.0.leading_zeros()).div_ceil(ROW)
    }

    /// The number of pieces that fill the gaps.
    pub fn pieces(self) -> usize {
        self.0.count_ones() as usize / 4
    }

    pub fn is_cleared(self) -> bool {
        self.0 == 0
    }

    /// The number of sides at which a gap meets a filled cell, a wall or the floor, and the gaps under a filled cell
    /// once more.
    pub fn outline(self) -> u32 {
        let gaps = self.0;
        let beside_a_gap = gaps & gaps >> 1 & columns_left_of(ROW - 1);
        let sides = 2 * (gaps.count_ones() - beside_a_gap.count_ones());
        let floors = gaps & !(gaps << ROW);
        let roofs = gaps & !(gaps >> ROW) & rows_under(self.rows().saturating_sub(1));
        sides + floors.count_ones() + 2 * roofs.count_ones()
    }

    /// The gaps once `piece` has locked and full rows have cleared.
    pub fn after(self, piece: Cells) -> Self {
        let mut unread = self.0 & !piece;
        let mut kept = 0;
        let mut shift = 0;
        while unread != 0 {
            let row = unread & Cells::from(FULL_ROW);
            if row != 0 {
                kept |= row << shift;
                shift += ROW;
            }
            unread >>= ROW;
        }
        Self(kept)
    }

    /// Whether a wall cuts off a number of gaps that pieces cannot fill. Two columns have a wall between them if no row
    /// has a gap in both, and no clear can change that.
    pub fn is_split_unevenly(self) -> bool {
        let mut crossings = self.0 & self.0 >> 1;
        for rows in [4, 2, 1] {
            crossings |= crossings >> (rows * ROW);
        }
        let mut walls = !(crossings as u32) & ((1 << (ROW - 1)) - 1);
        while walls != 0 {
            let on_the_left = self.0 & columns_left_of(walls.trailing_zeros() + 1);
            if !on_the_left.count_ones().is_multiple_of(4) {
                return true;
            }
            walls &= walls - 1;
        }
        false
    }
}
