//! One leaderboard of one game, and everything that the high scores show with it, read at one moment.

use std::cmp::Reverse;

use crate::{
    games::GAMES,
    interface::GameInfo,
    store::{self, Eligibility, Entry, Leaderboard, PlayerId, Reader, Summary},
};

const HISTORY_LENGTH: u32 = 1000;
/// The recent average is that of so many results.
pub const AVERAGE_OF: usize = 10;

#[derive(Default)]
pub struct ScorePage {
    pub game: usize,
    /// All of the game's, in the order of [`leaderboards`].
    pub leaderboards: Vec<Leaderboard>,
    /// This is `None` if the game has no results.
    pub ranking: Option<Ranking>,
    pub found: Vec<&'static str>,
}

pub struct Ranking {
    pub leaderboard: Leaderboard,
    pub entries: Vec<Entry>,
    pub summary: Summary,
    /// The player's latest results in this mode and division on any day, oldest first.
    pub history: Vec<Milestone>,
}

pub struct Milestone {
    pub entry: Entry,
    /// The result was better than all of the player's earlier ones.
    pub was_a_best: bool,
}

#[derive(Clone)]
pub enum Which {
    /// The leaderboard of the player's latest result, in the game with this index or in any.
    LastPlayed(Option<usize>),
    /// This leaderboard, even if it no longer has any results.
    Same(Leaderboard),
}

/// The all-time leaderboards come first, in the menu's order, and then the daily ones, newest first.
pub fn leaderboards(reader: &Reader, info: &GameInfo) -> store::Result<Vec<Leaderboard>> {
    let mut leaderboards = reader.leaderboards(info.id)?;
    sort(&mut leaderboards, info);
    Ok(leaderboards)
}

fn sort(leaderboards: &mut [Leaderboard], info: &GameInfo) {
    let modes = info.modes_for_a_list();
    leaderboards.sort_by_cached_key(|Leaderboard { mode, division, daily, .. }| {
        let number = division.rsplit_once('-').and_then(|(_, end)| end.parse::<u32>().ok());
        (!daily.is_empty(), Reverse(daily.clone()), modes.iter().position(|known| known.id == mode), number)
    });
}

pub fn found_endings(reader: &Reader, player: &PlayerId, info: &GameInfo) -> store::Result<Vec<&'static str>> {
    let mut found = Vec::new();
    for ending in info.endings_to_find {
        if reader.has_found(Some(player), info.id, ending)? {
            found.push(*ending);
        }
    }
    Ok(found)
}

impl ScorePage {
    /// Reads the first `count` entries. A player with no results gets the first game that has any.
    pub fn read(reader: &Reader, player: &PlayerId, which: &Which, count: usize) -> store::Result<Self> {
        let (asked_game, wanted) = match which {
            Which::LastPlayed(game) => (*game, reader.last_played(player, game.map(|game| GAMES[game].id))?),
            Which::Same(leaderboard) => (None, Some(leaderboard.clone())),
        };
        let wanted_game = wanted.as_ref().and_then(|wanted| GAMES.iter().position(|info| info.id == wanted.game));
        let has_results = |info: &&GameInfo| reader.leaderboards(info.id).is_ok_and(|all| !all.is_empty());
        let game = wanted_game.or(asked_game).or_else(|| GAMES.iter().position(has_results)).unwrap_or(0);
        let info = GAMES[game];

        let mut all = leaderboards(reader, info)?;
        let shown = wanted.filter(|wanted| wanted.game == info.id).or_else(|| all.first().cloned());
        let mut ranking = None;
        if let Some(leaderboard) = shown {
            if !all.contains(&leaderboard) {
                all.push(leaderboard.clone());
                sort(&mut all, info);
            }
            ranking = Some(Ranking::read(reader, player, leaderboard, count)?);
        }
        Ok(Self { game, leaderboards: all, ranking, found: found_endings(reader, player, info)? })
    }

    pub fn info(&self) -> &'static GameInfo {
        GAMES[self.game]
    }

    pub fn entries(&self) -> &[Entry] {
        self.ranking.as_ref().map_or(&[], |ranking| &ranking.entries)
    }
}

impl Ranking {
    pub fn read(reader: &Reader, player: &PlayerId, leaderboard: Leaderboard, count: usize) -> store::Result<Self> {
        let Leaderboard { game, mode, division, .. } = &leaderboard;
        let latest = reader.latest(player, [game, mode], Some(division), HISTORY_LENGTH)?;
        let mut best_rank = match latest.first() {
            Some(oldest) => reader.best_rank_before(oldest)?,
            None => None,
        };
        let mut history = Vec::new();
        for entry in latest {
            let was_a_best = entry.eligibility == Eligibility::Ranked && best_rank.is_none_or(|best| entry.rank > best);
            if was_a_best {
                best_rank = Some(entry.rank);
            }
            history.push(Milestone { entry, was_a_best });
        }
        let entries = reader.ranking(&leaderboard, player, count)?;
        Ok(Self { summary: reader.summary(&leaderboard, player)?, leaderboard, entries, history })
    }
}
