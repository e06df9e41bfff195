//! A fumen's pages, read in order, since each one is written as a change from the one before.

use std::sync::Arc;

use super::{
    FumenError, comment,
    digits::Digits,
    flags::{self, HAS_COMMENT, MIRRORS, RAISES_GARBAGE, STAYS_UNLOCKED},
    grid::Grid,
    quiz::Quiz,
};
use crate::games::tetris::rules::Falling;

#[derive(Clone, Default)]
pub struct Page {
    /// The field, without the page's piece.
    pub grid: Grid,
    pub quiz: Option<Quiz>,
    pub piece: Option<Falling>,
    /// A page with no comment of its own shares that of the page before.
    pub comment: Arc<str>,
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
        (page.piece, page.flags) = flags::unpack(self.digits.take(flags::DIGITS)?, self.digits.height);
        if page.has(HAS_COMMENT) {
            page.comment = comment::read(&mut self.digits)?.into();
            page.quiz = Quiz::read(&page.comment);
        }
        self.next = page.clone().start_of_next();
        Ok(page)
    }
}
