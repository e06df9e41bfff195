//! Fumens, the text format in which players share positions. Versions 110 and 115 are read, and 115 is written.
//!
//! A fumen is a list of pages, each with a field, a piece and a comment. The `fumen` crate checks this module in tests.
//! It is not used otherwise, because it panics on damaged text and lacks version 110.

mod comment;
mod digits;
mod error;
mod flags;
mod grid;
mod pages;
mod quiz;
#[cfg(test)]
mod tests;

mod writer;

use self::{
    digits::Digits,
    grid::Grid,
    pages::{Page, Pages},
    quiz::Quiz,
};
pub use self::{
    error::FumenError,
    quiz::quiz,
    writer::{NewPage, link, write, write_pages},
};
use super::{Board, Falling, ROWS};

/// Where a game starts.
#[derive(Debug)]
pub struct Position {
    /// The board, with any full rows cleared.
    pub board: Board,
    pub quiz: Option<Quiz>,
}

/// A page as the editor shows it.
pub struct PageView {
    /// The board without the piece. Its full rows have yet to clear.
    pub board: Board,
    pub piece: Option<Falling>,
    /// The comment, unless it is a quiz.
    pub comment: String,
    pub quiz: Option<Quiz>,
}

/// Reads every page, and so finds any damage.
pub fn count_pages(text: &str) -> Result<usize, FumenError> {
    let mut pages = Pages::new(Digits::find_in(text)?);
    pages.read()?;
    let mut count = 1;
    while !pages.is_at_the_end() {
        pages.read()?;
        count += 1;
    }
    Ok(count)
}

/// `number` counts from 1.
pub fn view(text: &str, number: usize) -> Result<PageView, FumenError> {
    let Page { grid, quiz, piece, comment, .. } = numbered_page(&mut Pages::new(Digits::find_in(text)?), number)?;
    let comment = if comment.starts_with(quiz::PREFIX) { String::new() } else { comment.to_string() };
    Ok(PageView { board: grid.board(), piece, comment, quiz })
}

pub fn looks_like_fumen(text: &str) -> bool {
    text.contains(['@', '%']) || text.contains("://")
}

/// Reads a fumen, bare or in its URL. `page` counts from 1.
pub fn read(text: &str, page: Option<usize>) -> Result<Position, FumenError> {
    let mut pages = Pages::new(Digits::find_in(text)?);
    let page = match page {
        Some(number) => numbered_page(&mut pages, number)?,
        None => default_page(&mut pages)?,
    };
    let mut board = page.grid.board();
    board.clear_full_rows();
    Ok(Position { board, quiz: page.quiz })
}

fn numbered_page(pages: &mut Pages, number: usize) -> Result<Page, FumenError> {
    let mut page = pages.read()?;
    for count in 1..number {
        if pages.is_at_the_end() {
            return Err(FumenError::NoSuchPage(count));
        }
        page = pages.read()?;
    }
    Ok(page)
}

/// The first page, unless it is empty and has no quiz. Such a fumen builds up its position, so the last page is used.
fn default_page(pages: &mut Pages) -> Result<Page, FumenError> {
    let mut page = pages.read()?;
    if page.quiz.is_some() || !page.grid.board().stack().is_empty() {
        return Ok(page);
    }
    while !pages.is_at_the_end() {
        page = pages.read()?;
    }
    page.place_piece();
    Ok(page)
}

/// Reads a board as saves and replays hold it: rows, or a fumen of which only the first field counts.
pub fn read_stored_board(text: &str) -> Result<Board, String> {
    if !looks_like_fumen(text) {
        return text.parse();
    }
    let board = read_first_field(text).map_err(|error| error.to_string())?;
    match (0..ROWS as i32).find(|y| board.is_full(*y)) {
        Some(y) => Err(format!("row {} from the floor is full; leave a gap in every row", y + 1)),
        None => Ok(board),
    }
}

fn read_first_field(text: &str) -> Result<Board, FumenError> {
    let mut digits = Digits::find_in(text)?;
    let mut grid = Grid::default();
    grid.read_changes(&mut digits)?;
    digits.take(flags::DIGITS)?;
    Ok(grid.board())
}
