//! One leaderboard of one game, and everything that the high scores show with it, read at one moment.

use std::cmp::Reverse;

use crate::{
    games::GAMES,
    interface::GameInfo,
    store::{self, Entry, Leaderboard, PlayerId, Reader, Summary},
};

#[derive(Default)]
pub struct ScorePage {
    pub game: usize,
    pub boards: Vec<Leaderboard>,
    pub board: usize,
    pub entries: Vec<Entry>,
    pub summary: Summary,
    pub found: Vec<&'static str>,
}

#[derive(Clone)]
pub enum WhichLeaderboard {
    /// A number past the end wraps around.
    Number(usize),
    /// This leaderboard, even if it no longer has any results.
    Same(Leaderboard),
}

impl ScorePage {
    /// Without a `game`, reads the first game that has results. A number past the end wraps around.
    pub fn read(
        reader: &Reader,
        player: &PlayerId,
        game: Option<usize>,
        board: &WhichLeaderboard,
        count: usize,
    ) -> store::Result<Self> {
        let has_results = |game: &usize| reader.boards(GAMES[*game].id).is_ok_and(|boards| !boards.is_empty());
        let game = game.or_else(|| (0..GAMES.len()).find(has_results)).unwrap_or(0) % GAMES.len();
        let info = GAMES[game];
        let mut boards = reader.boards(info.id)?;
        if let WhichLeaderboard::Same(board) = board
            && let Err(place) = boards.binary_search(board)
        {
            boards.insert(place, board.clone());
        }
        // All-time leaderboards come first, in the menu's order, and then the daily ones, newest first.
        let place = |board: &Leaderboard| info.modes.iter().position(|mode| mode.id == board.mode);
        let number = |board: &Leaderboard| board.division.rsplit_once('-').and_then(|(_, end)| end.parse::<u32>().ok());
        boards
            .sort_by_key(|board| (!board.daily.is_empty(), Reverse(board.daily.clone()), place(board), number(board)));

        let board = match board {
            WhichLeaderboard::Number(number) => number % boards.len().max(1),
            WhichLeaderboard::Same(wanted) => boards.iter().position(|board| board == wanted).unwrap_or(0),
        };
        let mut page = Self { game, board, boards, ..Self::default() };
        if let Some(board) = page.boards.get(page.board) {
            page.entries = reader.ranking(board, player, count)?;
            page.summary = reader.summary(board, player)?;
        }
        for ending in info.endings_to_find {
            if reader.has_found(Some(player), info.id, ending)? {
                page.found.push(ending);
            }
        }
        Ok(page)
    }

    pub fn info(&self) -> &'static GameInfo {
        GAMES[self.game]
    }
}
