//! Writes fumens of version 115.

use super::{comment, digits, flags, grid::Grid};
use crate::games::tetris::rules::{Board, Falling};

const EDITOR: &str = "https://fumen.zui.jp/?";

pub struct NewPage {
    /// The board, without the piece.
    pub board: Board,
    /// The piece that locks on this page. An item is left out, and its effect shows in the next page's board.
    pub piece: Option<Falling>,
    /// With `None`, the last page's comment goes on.
    pub comment: Option<String>,
}

pub fn write(board: &Board) -> String {
    write_pages(&[NewPage { board: *board, piece: None, comment: None }])
}

pub fn write_pages(pages: &[NewPage]) -> String {
    let mut text = String::from("v115@");
    let mut before = Grid::default();
    for (index, page) in pages.iter().enumerate() {
        let mut grid = Grid::of(&page.board);
        grid.runs_from(&before).into_iter().for_each(|run| digits::write(run, 2, &mut text));
        if grid == before {
            // An unchanged field is followed by the number of further pages that leave theirs out.
            digits::write(0, 1, &mut text);
        }

        let piece = page.piece.filter(|piece| flags::can_hold(*piece));
        let mut set = if index == 0 { flags::HAS_USUAL_COLOURS } else { 0 };
        if page.comment.is_some() {
            set |= flags::HAS_COMMENT;
        }
        digits::write(flags::pack(piece, set), flags::DIGITS, &mut text);
        if let Some(words) = &page.comment {
            comment::write(words, &mut text);
        }

        if let Some(piece) = piece {
            grid.place(piece);
        }
        grid.clear_full_rows();
        before = grid;
    }
    text
}

/// The address at which the fumen editor opens a fumen.
pub fn link(fumen: &str) -> String {
    format!("{EDITOR}{fumen}")
}
