//! A player's daily games: what became of one of today's, and the days on which they played any.

use std::collections::BTreeSet;

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    attempts::Attempt,
    error::Result,
    ids::PlayerId,
    results::{self, ENTRY, Eligibility, Entry, Leaderboard},
};

pub struct Today {
    pub attempt: Attempt,
    /// The player's first result in this mode's game of the day.
    pub own: Option<Entry>,
    pub leader: Option<Entry>,
}

pub fn read(connection: &Connection, player: &PlayerId, leaderboard: &Leaderboard, attempt: Attempt) -> Result<Today> {
    let Leaderboard { game, mode, daily, .. } = leaderboard;
    let own = first_result(connection, player, [game, mode, daily])?;
    Ok(Today { attempt, own, leader: leader(connection, leaderboard, player)? })
}

pub fn leader(connection: &Connection, leaderboard: &Leaderboard, player: &PlayerId) -> Result<Option<Entry>> {
    let top = results::ranking(connection, leaderboard, player, 1)?;
    Ok(top.into_iter().find(|entry| entry.eligibility == Eligibility::Ranked))
}

pub fn first_result(connection: &Connection, player: &PlayerId, [game, mode, day]: [&str; 3]) -> Result<Option<Entry>> {
    let query =
        format!("{ENTRY} WHERE player = ? AND daily = ? AND daily != '' AND game = ? AND mode = ? ORDER BY id LIMIT 1");
    Ok(connection.query_row(&query, params![player, day, game, mode], results::entry).optional()?)
}

/// The days whose daily games the player has finished any of.
pub fn days_played(connection: &Connection, player: &PlayerId) -> Result<BTreeSet<Date>> {
    let mut query = connection.prepare("SELECT DISTINCT daily FROM results WHERE player = ? AND daily != ''")?;
    let days: Vec<String> = query.query_map([player], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    Ok(days.iter().filter_map(|day| day.parse().ok()).collect())
}
