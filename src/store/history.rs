//! One player's results over time, and where a result stands among the others.

use rusqlite::{Connection, OptionalExtension, Row, named_params, params};

use super::{
    error::Result,
    ids::{IS_BANNED, IS_GUEST, PlayerId},
    results::{self, ENTRY, Entry, Leaderboard, ON_BOARD},
};

/// A result's place, counting from 1, and how many results it competes with, itself included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub number: u32,
    pub among: u32,
}

/// The player's best ranked results on a leaderboard, the best first.
pub fn best(connection: &Connection, leaderboard: &Leaderboard, player: &PlayerId, count: u32) -> Result<Vec<Entry>> {
    let mut query = connection.prepare_cached(&format!(
        "{ENTRY} WHERE id IN (SELECT id FROM results INDEXED BY results_by_player
            WHERE player = :player AND {ON_BOARD} AND ranked > 0 ORDER BY rank DESC, id LIMIT :count)
        ORDER BY rank DESC, id"
    ))?;
    let values = named_params! { ":player": player, ":count": count };
    Ok(query.query_map(&*leaderboard.with(values), results::entry)?.collect::<rusqlite::Result<_>>()?)
}

/// The places of the player's latest result, which has this `rank`: among their own results, and among everybody's.
pub fn places(connection: &Connection, leaderboard: &Leaderboard, player: &PlayerId, rank: i64) -> Result<[Place; 2]> {
    let place_among = |whose: &str| {
        let query = format!(
            "SELECT coalesce(sum(rank >= :rank), 0), count(*) FROM results WHERE {ON_BOARD} AND ranked > 0 AND ({whose})"
        );
        let values = named_params! { ":player": player, ":rank": rank };
        let read = |row: &Row| Ok(Place { number: row.get(0)?, among: row.get(1)? });
        connection.prepare_cached(&query)?.query_row(&*leaderboard.with(values), read)
    };
    let everybody = format!("player = :player OR NOT {IS_GUEST} AND NOT {IS_BANNED}");
    Ok([place_among("player = :player")?, place_among(&everybody)?])
}

/// The player's latest results in a mode, oldest first, daily games among them. Practice is left out. With no
/// `division`, the results are of every division.
pub fn latest(
    connection: &Connection,
    player: &PlayerId,
    [game, mode]: [&str; 2],
    division: Option<&str>,
    count: u32,
) -> Result<Vec<Entry>> {
    let mut query = connection.prepare(&format!(
        "{ENTRY} WHERE id IN (SELECT id FROM results INDEXED BY results_by_player
            WHERE player = ?1 AND game = ?2 AND mode = ?3 AND division = coalesce(?4, division) AND ranked != 0
            ORDER BY id DESC LIMIT ?5)
        ORDER BY id"
    ))?;
    let entries = query.query_map(params![player, game, mode, division, count], results::entry)?;
    Ok(entries.collect::<rusqlite::Result<_>>()?)
}

/// The highest rank that the player had reached in the mode and division of `entry` before that result.
pub fn best_rank_before(connection: &Connection, entry: &Entry) -> Result<Option<i64>> {
    let Leaderboard { game, mode, division, .. } = &entry.leaderboard;
    let query = "SELECT max(rank) FROM results INDEXED BY results_by_player
        WHERE player = ? AND game = ? AND mode = ? AND division = ? AND ranked > 0 AND id < ?";
    Ok(connection.query_row(query, params![entry.player, game, mode, division, entry.id], |row| row.get(0))?)
}

/// The leaderboard of the player's latest result, in one game or in any.
pub fn last_played(connection: &Connection, player: &PlayerId, game: Option<&str>) -> Result<Option<Leaderboard>> {
    let query = "SELECT game, mode, division, daily FROM results WHERE id =
        (SELECT max(id) FROM results INDEXED BY results_by_player WHERE player = ?1 AND game = coalesce(?2, game))";
    Ok(connection.query_row(query, params![player, game], Leaderboard::read).optional()?)
}
