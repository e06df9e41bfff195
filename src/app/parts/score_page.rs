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
    pub leaderboards: Vec<Leaderboard>,
    pub leaderboard: usize,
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
        leaderboard: &WhichLeaderboard,
        count: usize,
    ) -> store::Result<Self> {
        let has_results =
            |game: &usize| reader.leaderboards(GAMES[*game].id).is_ok_and(|leaderboards| !leaderboards.is_empty());
        let game = game.or_else(|| (0..GAMES.len()).find(has_results)).unwrap_or(0) % GAMES.len();
        let info = GAMES[game];
        let mut leaderboards = reader.leaderboards(info.id)?;
        if let WhichLeaderboard::Same(leaderboard) = leaderboard
            && let Err(place) = leaderboards.binary_search(leaderboard)
        {
            leaderboards.insert(place, leaderboard.clone());
        }
        // All-time leaderboards come first, in the menu's order, and then the daily ones, newest first.
        let place = |leaderboard: &Leaderboard| info.modes.iter().position(|mode| mode.id == leaderboard.mode);
        let number = |leaderboard: &Leaderboard| {
            leaderboard.division.rsplit_once('-').and_then(|(_, end)| end.parse::<u32>().ok())
        };
        leaderboards.sort_by_key(|leaderboard| {
            (!leaderboard.daily.is_empty(), Reverse(leaderboard.daily.clone()), place(leaderboard), number(leaderboard))
        });

        let leaderboard = match leaderboard {
            WhichLeaderboard::Number(number) => number % leaderboards.len().max(1),
            WhichLeaderboard::Same(wanted) => {
                leaderboards.iter().position(|leaderboard| leaderboard == wanted).unwrap_or(0)
            }
        };
        let mut page = Self { game, leaderboard, leaderboards, ..Self::default() };
        if let Some(leaderboard) = page.leaderboards.get(page.leaderboard) {
            page.entries = reader.ranking(leaderboard, player, count)?;
            page.summary = reader.summary(leaderboard, player)?;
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
