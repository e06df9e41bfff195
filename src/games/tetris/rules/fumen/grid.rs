//! A page's field. A fumen encodes it from the top, as runs of cells with the same change from the page before.

use super::{FumenError, digits::Digits};
use crate::games::tetris::rules::{Board, Falling, Kind, Point, Tile, WIDTH};

const COLUMNS: usize = WIDTH as usize;
pub const HEIGHT: usize = 23;
/// The number of cells, including the garbage row under the floor.
pub const CELLS: usize = (HEIGHT + 1) * COLUMNS;
/// The piece that each colour number stands for, starting at 1.
pub const COLOURS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const EMPTY: usize = 0;
const GREY: usize = 8;
/// A run stores the change in colour number plus this offset.
const NO_CHANGE: usize = 8;

type Row = [usize; COLUMNS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// The rows, from the floor up.
    rows: [Row; HEIGHT],
    /// The row that lies under the floor until a page raises it.
    garbage: Row,
}

/// Where a cell lies, by its number from the top left of a field of this height.
pub fn point(cell: usize, height: usize) -> Point {
    ((cell % COLUMNS) as i32, height as i32 - 1 - (cell / COLUMNS) as i32)
}

/// The opposite of [`point`], in a field of version 115.
pub fn cell_number((x, y): Point) -> usize {
    (HEIGHT - 1 - y as usize) * COLUMNS + x as usize
}

pub fn cell_count(height: usize) -> usize {
    (height + 1) * COLUMNS
}

pub fn colour(kind: Option<Kind>) -> usize {
    COLOURS.iter().position(|known| Some(*known) == kind).map_or(GREY, |index| index + 1)
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let cell = |x: usize, y: usize| board.tile((x as i32, y as i32)).map_or(EMPTY, |tile| colour(tile.kind));
        Self { rows: std::array::from_fn(|y| std::array::from_fn(|x| cell(x, y))), garbage: Row::default() }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (y, row) in (0..).zip(self.rows) {
            for (x, colour) in (0..).zip(row).filter(|(_, colour)| *colour != EMPTY) {
                board.set((x, y), Some(Tile { kind: COLOURS.get(colour - 1).copied(), mark: None }));
            }
        }
        board
    }

    /// Encodes this grid as runs of changes from the one `before`.
    pub fn runs_from(&self, before: &Self) -> Vec<usize> {
        let cells = |grid: &Self| grid.rows.into_iter().rev().flatten().chain(grid.garbage);
        let changes: Vec<usize> = cells(self).zip(cells(before)).map(|(new, old)| new + NO_CHANGE - old).collect();
        changes.chunk_by(usize::eq).map(|run| run[0] * CELLS + run.len() - 1).collect()
    }

    /// Applies one page's runs. Returns false if the page is a single run of no change.
    pub fn read_changes(&mut self, digits: &mut Digits) -> Result<bool, FumenError> {
        let count = cell_count(digits.height);
        let mut start = 0;
        let mut is_changed = true;
        while start < count {
            let run = digits.take(2)?;
            let (change, length) = (run / count, run % count + 1);
            is_changed = (change, length) != (NO_CHANGE, count);
            // Some programs write a last run that is too long, and the editor accepts it.
            for cell in start..count.min(start + length) {
                self.change(point(cell, digits.height), change)?;
            }
            start += length;
        }
        Ok(is_changed)
    }

    fn change(&mut self, (x, y): Point, change: usize) -> Result<(), FumenError> {
        let row = if y < 0 { &mut self.garbage } else { &mut self.rows[y as usize] };
        let colour = (row[x as usize] + change).checked_sub(NO_CHANGE);
        row[x as usize] = colour.filter(|colour| *colour <= GREY).ok_or(FumenError::BadField)?;
        Ok(())
    }

    /// Cells outside the field are left out.
    pub fn place(&mut self, piece: Falling) {
        for (x, y) in piece.cells() {
            if let Some(cell) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
                *cell = colour(Some(piece.piece.kind));
            }
        }
    }

    pub fn clear_full_rows(&mut self) {
        while let Some(y) = self.rows.iter().position(|row| !row.contains(&EMPTY)) {
            self.rows[y..].rotate_left(1);
            self.rows[HEIGHT - 1] = Row::default();
        }
    }

    pub fn raise_garbage(&mut self) {
        self.rows.rotate_right(1);
        self.rows[0] = std::mem::take(&mut self.garbage);
    }

    pub fn mirror(&mut self) {
        self.rows.iter_mut().for_each(|row| row.reverse());
    }
}
