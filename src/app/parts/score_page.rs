//! One board of one game, and all else that the high scores show with it, read at one moment.

use std::cmp::Reverse;

use crate::{
    games::{CABINETS, Cabinet},
    store::{self, Board, Entry, PlayerId, Reader, Summary},
};

#[derive(Default)]
pub struct ScorePage {
    pub game: usize,
    pub boards: Vec<Board>,
    pub board: usize,
    pub entries: Vec<Entry>,
    pub summary: Summary,
    pub found: Vec<&'static str>,
}

#[derive(Clone)]
pub enum WhichBoard {
    /// A number past the end goes round.
    Number(usize),
    /// It is shown even if it has no results any more.
    Same(Board),
}

impl ScorePage {
    /// With no game named, it is the first that has anything to show. A number past the end goes round.
    pub fn read(
        reader: &Reader,
        player: &PlayerId,
        game: Option<usize>,
        board: &WhichBoard,
        count: usize,
    ) -> store::Result<Self> {
        let has_results = |game: &usize| reader.boards(CABINETS[*game].id).is_ok_and(|boards| !boards.is_empty());
        let game = game.or_else(|| (0..CABINETS.len()).find(has_results)).unwrap_or(0) % CABINETS.len();
        let cabinet = CABINETS[game];
        let mut boards = reader.boards(cabinet.id)?;
        if let WhichBoard::Same(board) = board
            && let Err(place) = boards.binary_search(board)
        {
            boards.insert(place, board.clone());
        }
        // Standing boards in the menu's order, and then the daily ones from the latest.
        let place = |board: &Board| cabinet.modes.iter().position(|mode| mode.id == board.mode);
        let number = |board: &Board| board.division.rsplit_once('-').and_then(|(_, end)| end.parse::<u32>().ok());
        boards
            .sort_by_key(|board| (!board.daily.is_empty(), Reverse(board.daily.clone()), place(board), number(board)));

        let board = match board {
            WhichBoard::Number(number) => number % boards.len().max(1),
            WhichBoard::Same(wanted) => boards.iter().position(|board| board == wanted).unwrap_or(0),
        };
        let mut page = Self { game, board, boards, ..Self::default() };
        if let Some(board) = page.boards.get(page.board) {
            page.entries = reader.ranking(board, player, count)?;
            page.summary = reader.summary(board, player)?;
        }
        for ending in cabinet.endings_to_find {
            if reader.has_found(Some(player), cabinet.id, ending)? {
                page.found.push(ending);
            }
        }
        Ok(page)
    }

    pub fn cabinet(&self) -> &'static Cabinet {
        CABINETS[self.game]
    }
}
