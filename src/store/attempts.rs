//! An arcade's daily games, where only each player's first attempt counts.

use jiff::{SignedDuration, civil::Date, tz::TimeZone};
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    error::Result,
    ids::{PlayerId, RunId},
    results::{self, Board, Entry},
};
use crate::engine::Setup;

/// A day, and an hour more in which to finish a game that began late.
const OPEN_FOR: SignedDuration = SignedDuration::from_hours(25);
const OF_THE_GAME: &str = "attempts.player = ?1 AND attempts.game = ?2 AND mode = ?3 AND daily = ?4";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    NotMade,
    Unfinished(RunId),
    Made,
}

/// How one mode's daily game stands.
pub struct Today {
    pub attempt: Attempt,
    /// Of the board that most have played on.
    pub leader: Option<Entry>,
}

fn is_open(day: Date, now: i64) -> bool {
    day.to_zoned(TimeZone::UTC).is_ok_and(|start| now < start.timestamp().as_second() + OPEN_FOR.as_secs())
}

fn secret_day(setup: &Setup) -> Option<Date> {
    setup.daily.filter(|_| setup.is_seed_secret)
}

/// Notes a new run. Another would be a rehearsal for one that is unfinished, so then neither counts.
pub fn note(connection: &Connection, player: &PlayerId, setup: &Setup, run: RunId) -> Result<()> {
    let Some(day) = secret_day(setup) else { return Ok(()) };
    let values = params![player, setup.game, setup.mode, day.to_string(), run];
    let void = format!(
        "UPDATE attempts SET run = 0 WHERE {OF_THE_GAME} AND run != ?5 AND run IN (SELECT id FROM runs WHERE player = ?1 AND NOT finished)"
    );
    connection.execute(&void, values)?;
    Ok(connection.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", values).map(drop)?)
}

/// Whether a run is a later attempt, or has gone on past its day.
pub fn is_repeat(connection: &Connection, player: &PlayerId, setup: &Setup, run: RunId, now: i64) -> Result<bool> {
    let Some(day) = secret_day(setup) else { return Ok(false) };
    let mut query = connection.prepare_cached(&format!("SELECT 1 FROM attempts WHERE {OF_THE_GAME} AND run = ?5"))?;
    Ok(!is_open(day, now) || !query.exists(params![player, setup.game, setup.mode, day.to_string(), run])?)
}

pub fn find(connection: &Connection, player: &PlayerId, [game, mode]: [&str; 2], day: Date) -> Result<Attempt> {
    let query = format!("SELECT id FROM attempts LEFT JOIN runs ON id = run AND NOT finished WHERE {OF_THE_GAME}");
    let found =
        connection.query_row(&query, params![player, game, mode, day.to_string()], |row| row.get(0)).optional()?;
    Ok(found.map_or(Attempt::NotMade, |run: Option<RunId>| run.map_or(Attempt::Made, Attempt::Unfinished)))
}

/// Whether seeing this game would help the player in an attempt that is still to be made.
pub fn would_spoil(connection: &Connection, player: &PlayerId, setup: &Setup) -> Result<bool> {
    let Some(day) = secret_day(setup).filter(|day| is_open(*day, jiff::Timestamp::now().as_second())) else {
        return Ok(false);
    };
    Ok(find(connection, player, [&setup.game, &setup.mode], day)? != Attempt::Made)
}

pub fn today(connection: &Connection, player: &PlayerId, [game, mode]: [&str; 2], day: Date) -> Result<Today> {
    let (daily, of_the_day) = (day.to_string(), "FROM results WHERE game = ?1 AND mode = ?2 AND daily = ?3");
    let busiest =
        format!("SELECT division {of_the_day} AND ranked > 0 GROUP BY division ORDER BY count(*) DESC LIMIT 1");
    let division = connection.query_row(&busiest, [game, mode, &daily], |row| row.get(0)).optional()?;
    // Away from an arcade no attempt is noted, and a result stands for one.
    let has_a_result = connection
        .prepare(&format!("SELECT 1 {of_the_day} AND player = ?4 AND ranked > 0"))?
        .exists(params![game, mode, daily, player])?;
    let attempt = match find(connection, player, [game, mode], day)? {
        Attempt::NotMade if has_a_result => Attempt::Made,
        attempt => attempt,
    };
    let board = division.map(|division| Board { game: game.into(), mode: mode.into(), division, daily });
    let top = board.map(|board| results::ranking(connection, &board, player, 1)).transpose()?;
    Ok(Today { attempt, leader: top.into_iter().flatten().find(|entry| entry.standing == results::Standing::Ranked) })
}
