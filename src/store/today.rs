//! The state of one mode's daily game, for the list of daily games.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    attempts::Attempt,
    error::Result,
    ids::PlayerId,
    results::{self, Eligibility, Entry, Leaderboard},
};

const OF_THE_DAY: &str = "FROM results WHERE game = ?1 AND mode = ?2 AND daily = ?3 AND ranked > 0";

pub struct Today {
    pub attempt: Attempt,
    /// The best result on the day's busiest leaderboard.
    pub leader: Option<Entry>,
}

pub fn read(
    connection: &Connection,
    player: &PlayerId,
    [game, mode]: [&str; 2],
    day: Date,
    attempt: Attempt,
) -> Result<Today> {
    let daily = day.to_string();
    // Local play records no attempts, so a result counts as one.
    let mut own_result = connection.prepare(&format!("SELECT 1 {OF_THE_DAY} AND player = ?4"))?;
    let attempt = match attempt {
        Attempt::NotMade if own_result.exists(params![game, mode, daily, player])? => Attempt::Made,
        attempt => attempt,
    };
    let busiest = format!("SELECT division {OF_THE_DAY} GROUP BY division ORDER BY count(*) DESC LIMIT 1");
    let Some(division) = connection.query_row(&busiest, [game, mode, &daily], |row| row.get(0)).optional()? else {
        return Ok(Today { attempt, leader: None });
    };
    let leaderboard = Leaderboard { game: game.into(), mode: mode.into(), division, daily };
    let top = results::ranking(connection, &leaderboard, player, 1)?;
    Ok(Today { attempt, leader: top.into_iter().find(|entry| entry.eligibility == Eligibility::Ranked) })
}
