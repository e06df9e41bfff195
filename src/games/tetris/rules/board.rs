//! The settled cells, and everything that adds to them or takes from them.

use std::str::FromStr;

use super::{Falling, Kind, Mark, Point};

pub const WIDTH: i32 = 10;
/// How far a Box blasts on each side of itself.
pub const BOX_REACH: i32 = 2;
pub const VISIBLE_ROWS: i32 = 20;
/// The board's height, including the hidden rows above the field.
pub const ROWS: usize = 28;
pub const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// What a filled cell holds. Garbage and preset cells have no kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub kind: Option<Kind>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// A bit for each filled cell, which makes collision checks and the bot's search cheap.
    bits: [u16; ROWS],
    tiles: [[Tile; WIDTH as usize]; ROWS],
}

/// The full rows of one clear, and the marks in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleared {
    pub rows: u32,
    pub doubled: u32,
    pub line_bonus: bool,
}

impl Board {
    /// The rows from the floor up to the highest filled one.
    pub fn stack(&self) -> &[u16] {
        &self.bits[..self.bits.iter().rposition(|row| *row != 0).map_or(0, |top| top + 1)]
    }

    /// Cells beyond the walls, floor and ceiling are not free.
    pub fn is_free(&self, (x, y): Point) -> bool {
        (0..WIDTH).contains(&x) && self.bits.get(y as usize).is_some_and(|row| row & (1 << x) == 0)
    }

    pub fn tile(&self, (x, y): Point) -> Option<Tile> {
        let tile = self.tiles.get(y as usize)?.get(x as usize)?;
        (!self.is_free((x, y))).then_some(*tile)
    }

    /// A row's cells from the left. A row outside the board is empty.
    pub fn row(&self, y: i32) -> [Option<Tile>; WIDTH as usize] {
        match self.bits.get(y as usize) {
            None | Some(0) => [None; WIDTH as usize],
            Some(bits) => std::array::from_fn(|x| (bits >> x & 1 == 1).then_some(self.tiles[y as usize][x])),
        }
    }

    pub fn is_full(&self, y: i32) -> bool {
        self.bits.get(y as usize) == Some(&FULL_ROW)
    }

    pub fn has_full_row(&self) -> bool {
        self.bits.contains(&FULL_ROW)
    }

    pub fn fits(&self, falling: Falling) -> bool {
        falling.cells().all(|cell| self.is_free(cell))
    }

    pub fn shifted(&self, falling: Falling, by: Point) -> Option<Falling> {
        let moved = falling.moved(by);
        self.fits(moved).then_some(moved)
    }

    /// Where a piece appears: in its usual place, or up to two rows higher.
    pub fn entry(&self, spawned: Falling) -> Option<Falling> {
        (0..=2).find_map(|up| self.shifted(spawned, (0, up)))
    }

    /// Where a piece stops when it slides left (`by` is -1) or right (1).
    pub fn slid(&self, falling: Falling, by: i32) -> Falling {
        std::iter::successors(Some(falling), |at| self.shifted(*at, (by, 0))).last().unwrap_or(falling)
    }

    /// Where a piece comes to rest.
    pub fn dropped(&self, falling: Falling) -> Falling {
        let open_air = (falling.bottom() - self.stack().len() as i32).max(0);
        let mut falling = falling.moved((0, -open_air));
        while let Some(lower) = self.shifted(falling, (0, -1)) {
            falling = lower;
        }
        falling
    }

    pub fn settle(&mut self, falling: Falling) {
        for (cell, mark) in falling.marked_cells() {
            self.set(cell, Some(Tile { kind: Some(falling.piece.kind), mark }));
        }
    }

    /// The board once a tetromino has locked and full rows have cleared.
    pub fn after(mut self, landed: Falling) -> Self {
        self.settle(landed);
        self.clear_full_rows();
        self
    }

    pub fn clear_full_rows(&mut self) -> Cleared {
        let mut cleared = Cleared::default();
        while let Some(y) = self.bits.iter().position(|row| *row == FULL_ROW) {
            let holds = |mark| self.tiles[y].iter().any(|tile| tile.mark == Some(mark));
            cleared.rows += 1;
            cleared.doubled += u32::from(holds(Mark::Double));
            cleared.line_bonus |= holds(Mark::Line);
            self.bits[y..].rotate_left(1);
            self.tiles[y..].rotate_left(1);
            self.fill_row(ROWS - 1, 0);
        }
        cleared
    }

    /// Empties a Box's square, and lets each cell above it fall until it rests.
    pub fn blast(&mut self, (centre_x, centre_y): Point) {
        for x in centre_x - BOX_REACH..=centre_x + BOX_REACH {
            (centre_y - BOX_REACH..=centre_y + BOX_REACH).for_each(|y| self.set((x, y), None));
            let mut rest = (0..centre_y).rfind(|y| self.tile((x, *y)).is_some()).map_or(0, |y| y + 1);
            for y in centre_y + BOX_REACH + 1..ROWS as i32 {
                let Some(tile) = self.tile((x, y)) else { continue };
                self.set((x, y), None);
                self.set((x, rest), Some(tile));
                rest += 1;
            }
        }
    }

    /// Sinks a Weight by a row, emptying the cells that it enters. Returns `None` once it is at the floor.
    pub fn drill(&mut self, weight: Falling) -> Option<Falling> {
        let lower = weight.moved((0, -1));
        if lower.bottom() < 0 {
            return None;
        }
        lower.cells().for_each(|cell| self.set(cell, None));
        Some(lower)
    }

    /// Pushes a garbage row in from below. Returns false if the stack has no room to rise.
    pub fn raise(&mut self, hole: u32) -> bool {
        if self.bits[ROWS - 1] != 0 {
            return false;
        }
        self.bits.rotate_right(1);
        self.tiles.rotate_right(1);
        self.fill_row(0, FULL_ROW & !(1 << hole));
        true
    }

    /// The visible rows, top first, in the letters that `from_str` reads.
    pub fn letters(&self) -> Vec<String> {
        let letter = |cell| match self.tile(cell).map(|tile| tile.mark) {
            None => '.',
            Some(None) => '#',
            Some(Some(Mark::Line)) => 'L',
            Some(Some(Mark::Double)) => 'D',
        };
        (0..VISIBLE_ROWS).rev().map(|y| (0..WIDTH).map(|x| letter((x, y))).collect()).collect()
    }

    fn fill_row(&mut self, y: usize, bits: u16) {
        self.bits[y] = bits;
        self.tiles[y] = Default::default();
    }

    /// Cells outside the field are ignored, which cuts a Box's square at the edges.
    pub fn set(&mut self, (x, y): Point, tile: Option<Tile>) {
        let Some(slot) = self.tiles.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) else { return };
        *slot = tile.unwrap_or_default();
        self.bits[y as usize] = self.bits[y as usize] & !(1 << x) | u16::from(tile.is_some()) << x;
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut board = Self::default();
        for (y, row) in (0..).zip(text.rsplit('/').map(str::trim)) {
            if y == VISIBLE_ROWS || row.chars().count() != WIDTH as usize {
                return Err(format!("use up to {VISIBLE_ROWS} rows of {WIDTH} cells, joined by '/', or a fumen"));
            }
            for (x, letter) in (0..).zip(row.chars()) {
                board.set((x, y), read_tile(letter)?);
            }
            if board.is_full(y) {
                return Err(format!("the row '{row}' is full; leave a '.' in every row"));
            }
        }
        Ok(board)
    }
}

fn read_tile(letter: char) -> Result<Option<Tile>, String> {
    let mark = match letter.to_ascii_uppercase() {
        '.' => return Ok(None),
        '#' => None,
        'L' => Some(Mark::Line),
        'D' => Some(Mark::Double),
        _ => return Err(format!("'{letter}' is not a cell; use '.', '#', 'L' or 'D'")),
    };
    Ok(Some(Tile { kind: None, mark }))
}
