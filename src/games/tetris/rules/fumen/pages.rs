//! A fumen's pages, read in order, since each one is written as a change from the one before.

use super::{
    FumenError,
    digits::Digits,
    grid::{self, COLOURS, Grid},
    quiz::Quiz,
};
use crate::games::tetris::rules::{Falling, Kind, Point};

// The flags of a page. The bit between the second and the third only picks the editor's colours.
const RAISES_GARBAGE: usize = 1;
const MIRRORS: usize = 2;
const HAS_COMMENT: usize = 8;
const STAYS_UNLOCKED: usize = 16;

// Facings, in clockwise quarter turns.
const NORTH: u8 = 0;
const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 3;
/// The facings, in the order in which a fumen numbers them.
const FACINGS: [u8; 4] = [SOUTH, EAST, NORTH, WEST];

/// A comment's letters are ASCII from the space on, four to a number.
const COMMENT_BASE: usize = 96;

#[derive(Clone, Default)]
pub struct Page {
    /// The field, without the page's piece.
    pub grid: Grid,
    pub quiz: Option<Quiz>,
    piece: Option<Falling>,
    flags: usize,
}

pub struct Pages {
    digits: Digits,
    /// What the next page starts from.
    next: Page,
    /// How many more pages leave out their field because it does not change.
    repeats: usize,
}

impl Page {
    pub fn place_piece(&mut self) {
        let Some(piece) = self.piece.take() else { return };
        self.grid.place(piece);
        self.quiz = self.quiz.take().and_then(|quiz| quiz.after(piece.piece.kind));
    }

    fn has(&self, flag: usize) -> bool {
        self.flags & flag != 0
    }

    /// What the next page starts from.
    fn start_of_next(mut self) -> Self {
        if self.has(STAYS_UNLOCKED) {
            return self;
        }
        self.place_piece();
        self.grid.clear_full_rows();
        if self.has(RAISES_GARBAGE) {
            self.grid.raise_garbage();
        }
        if self.has(MIRRORS) {
            self.grid.mirror();
        }
        self
    }
}

impl Pages {
    pub fn new(digits: Digits) -> Self {
        Self { digits, next: Page::default(), repeats: 0 }
    }

    pub fn is_at_the_end(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn read(&mut self) -> Result<Page, FumenError> {
        let mut page = std::mem::take(&mut self.next);
        if self.repeats > 0 {
            self.repeats -= 1;
        } else if !page.grid.read_changes(&mut self.digits)? {
            self.repeats = self.digits.take(1)?;
        }
        (page.piece, page.flags) = read_piece_and_flags(&mut self.digits)?;
        if page.has(HAS_COMMENT) {
            page.quiz = Quiz::read(&read_comment(&mut self.digits)?);
        }
        self.next = page.clone().start_of_next();
        Ok(page)
    }
}

/// One number holds, from its low end, the piece's colour, its facing, its cell and the flags.
fn read_piece_and_flags(digits: &mut Digits) -> Result<(Option<Falling>, usize), FumenError> {
    let number = digits.take(3)?;
    let cells = grid::cell_count(digits.height);
    let colour = number % 8;
    let facing = FACINGS[number / 8 % 4];
    let cell = number / 32 % cells;
    let flags = number / 32 / cells;
    let Some(kind) = colour.checked_sub(1).map(|index| COLOURS[index]) else { return Ok((None, flags)) };
    let piece = Falling::centred(kind, facing, grid::point(cell, digits.height));
    Ok((Some(piece.moved(offset_of_centre(kind, facing))), flags))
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

fn read_comment(digits: &mut Digits) -> Result<String, FumenError> {
    let length = digits.take(2)?;
    let mut letters = Vec::new();
    while letters.len() < length {
        let number = digits.take(5)?;
        letters.extend((0..4).map(|place| b' ' + (number / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8));
    }
    Ok(percent_encoding::percent_decode(&letters[..length]).decode_utf8_lossy().into())
}
