//! What each player has reached: endings, solved lessons, and the levels and finds of a career. Deleting a result
//! changes none of it.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, params};

use super::{
    error::Result,
    ids::{IS_BANNED, IS_GUEST, PlayerId},
    results::{CareerStep, Entry},
};

/// The kind of row for an ending. Its name is the ending's id.
const ENDING: &str = "ending";
/// The kind of row for a division that was won. Each lesson is a division of its own.
const DIVISION_WON: &str = "division-won";
/// The kinds of row for a career's levels. Their name is the level's number.
const LEVEL_PLAYED: &str = "level-played";
const LEVEL_WON: &str = "level-won";
/// The kind of row for a collected find.
const FIND: &str = "find";

pub const ADD_UP: &str =
    "ON CONFLICT DO UPDATE SET times = times + excluded.times, lowest_score = min(lowest_score, excluded.lowest_score)";

/// One player's career in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CareerTotals {
    pub runs: usize,
    pub wins: usize,
    pub highest_level_won: Option<usize>,
    pub finds: BTreeSet<String>,
}

/// Adds a result to its player's progress. Call it once for each result.
pub fn record(connection: &Connection, result: &Entry, step: Option<&CareerStep>) -> Result<()> {
    let mut insert =
        connection.prepare_cached(&format!("INSERT INTO progress VALUES (?, ?, ?, ?, ?, 1, ?) {ADD_UP}"))?;
    let Entry { player, leaderboard, score, .. } = result;
    let mut add = |kind: &str, name: &str| {
        insert.execute(params![player, leaderboard.game, leaderboard.mode, kind, name, *score as i64])
    };
    add(ENDING, &result.ending)?;
    if result.won {
        add(DIVISION_WON, &leaderboard.division)?;
    }
    let Some(CareerStep { level, finds }) = step else { return Ok(()) };
    add(LEVEL_PLAYED, &level.to_string())?;
    if result.won {
        add(LEVEL_WON, &level.to_string())?;
    }
    for find in finds {
        add(FIND, find)?;
    }
    Ok(())
}

struct Reached {
    name: String,
    times: usize,
    lowest_score: u64,
}

fn reached(connection: &Connection, player: &PlayerId, [game, mode]: [&str; 2], kind: &str) -> Result<Vec<Reached>> {
    let mut query = connection.prepare_cached(
        "SELECT name, times, lowest_score FROM progress WHERE player = ? AND game = ? AND kind = ? AND mode = ?",
    )?;
    let read = |row: &rusqlite::Row| {
        let (name, times, score): (String, u32, i64) = row.try_into()?;
        Ok(Reached { name, times: times as usize, lowest_score: score.unsigned_abs() })
    };
    Ok(query.query_map(params![player, game, kind, mode], read)?.collect::<rusqlite::Result<_>>()?)
}

/// `contest` is a game and a mode, here and below.
pub fn career(connection: &Connection, player: &PlayerId, contest: [&str; 2]) -> Result<CareerTotals> {
    let played = reached(connection, player, contest, LEVEL_PLAYED)?;
    let won = reached(connection, player, contest, LEVEL_WON)?;
    Ok(CareerTotals {
        runs: played.iter().map(|level| level.times).sum(),
        wins: won.iter().map(|level| level.times).sum(),
        highest_level_won: won.iter().filter_map(|level| level.name.parse().ok()).max(),
        finds: reached(connection, player, contest, FIND)?.into_iter().map(|find| find.name).collect(),
    })
}

/// The player's lowest winning score in each division that they have won, ranked or not.
pub fn lowest_wins(connection: &Connection, player: &PlayerId, contest: [&str; 2]) -> Result<BTreeMap<String, u64>> {
    let divisions = reached(connection, player, contest, DIVISION_WON)?;
    Ok(divisions.into_iter().map(|division| (division.name, division.lowest_score)).collect())
}

/// Whether `player` has reached `ending`. With no player, whether anybody has, except guests and banned players.
pub fn has_found(connection: &Connection, player: Option<&PlayerId>, game: &str, ending: &str) -> Result<bool> {
    let whose = match player {
        Some(_) => "player = ?4".into(),
        None => format!("?4 IS NULL AND NOT {IS_GUEST} AND NOT {IS_BANNED}"),
    };
    let query = format!("SELECT 1 FROM progress WHERE game = ?1 AND kind = ?2 AND name = ?3 AND {whose}");
    Ok(connection.prepare_cached(&query)?.exists(params![game, ENDING, ending, player])?)
}
