//! Fumens, the text format in which players share positions. Versions 110 and 115 are read, and 115 is written.
//!
//! A fumen is a list of pages, each with a field, a piece and a comment. The `fumen` crate checks this module in tests.
//! It is not used otherwise, because it panics on damaged text and lacks version 110.

mod digits;
mod error;
mod grid;
mod pages;
mod quiz;
#[cfg(test)]
mod tests;

pub use self::error::FumenError;
use self::{
    digits::Digits,
    grid::Grid,
    pages::{Page, Pages},
    quiz::Quiz,
};
use super::{Board, ROWS};

/// What follows the field: no piece, and the usual colours.
const PLAIN_PAGE: &str = "AgH";

/// Where a game starts.
#[derive(Debug)]
pub struct Position {
    /// The board, with any full rows cleared.
    pub board: Board,
    pub quiz: Option<Quiz>,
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
    digits.take(PLAIN_PAGE.len())?;
    Ok(grid.board())
}

pub fn write(board: &Board) -> String {
    let field: String = Grid::of(board).runs().into_iter().flat_map(digits::write_pair).collect();
    // An unchanged field is followed by the number of further pages that repeat it.
    let repeats = if Grid::of(board) == Grid::default() { "A" } else { "" };
    format!("v115@{field}{repeats}{PLAIN_PAGE}")
}
