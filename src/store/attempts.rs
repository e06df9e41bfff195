//! An arcade's daily games, where only each player's first attempt counts.

use jiff::{SignedDuration, civil::Date, tz::TimeZone};
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    error::Result,
    ids::{PlayerId, RunId},
};
use crate::core::Setup;

/// How long a daily game counts: its day, and one more hour to finish a game that began late.
const OPEN_FOR: SignedDuration = SignedDuration::from_hours(25);
const OF_THE_GAME: &str = "attempts.player = ?1 AND attempts.game = ?2 AND mode = ?3 AND daily = ?4";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    NotMade,
    /// The attempt's run, and the day of its daily game.
    Unfinished(RunId, Date),
    Made,
}

/// Whether a run counts as the player's one attempt at an arcade's daily game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The run is that attempt, or is not an arcade's daily game.
    Counts,
    LaterAttempt,
    PastItsDay,
}

fn is_open(day: Date, now: i64) -> bool {
    day.to_zoned(TimeZone::UTC).is_ok_and(|start| now < start.timestamp().as_second() + OPEN_FOR.as_secs())
}

fn secret_day(setup: &Setup) -> Option<Date> {
    if setup.is_seed_secret { setup.daily } else { None }
}

/// Records a new run as the attempt. A second run could rehearse an unfinished first one, so then neither counts.
pub fn note(connection: &Connection, player: &PlayerId, setup: &Setup, run: RunId) -> Result<()> {
    let Some(day) = secret_day(setup) else { return Ok(()) };
    let values = params![player, setup.game, setup.mode, day.to_string(), run];
    let void = format!(
        "UPDATE attempts SET run = 0 WHERE {OF_THE_GAME} AND run != ?5 AND run IN (SELECT id FROM runs WHERE player = ?1 AND NOT finished)"
    );
    connection.execute(&void, values)?;
    connection.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", values)?;
    Ok(())
}

/// `at` is the time of the run's latest move.
pub fn verdict(connection: &Connection, player: &PlayerId, setup: &Setup, run: RunId, at: i64) -> Result<Verdict> {
    let Some(day) = secret_day(setup) else { return Ok(Verdict::Counts) };
    let mut query = connection.prepare_cached(&format!("SELECT 1 FROM attempts WHERE {OF_THE_GAME} AND run = ?5"))?;
    if !query.exists(params![player, setup.game, setup.mode, day.to_string(), run])? {
        return Ok(Verdict::LaterAttempt);
    }
    Ok(if is_open(day, at) { Verdict::Counts } else { Verdict::PastItsDay })
}

/// The attempt at `day`'s game, or the one of the day before while that is unfinished and can still count.
pub fn current(connection: &Connection, player: &PlayerId, contest: [&str; 2], day: Date, now: i64) -> Result<Attempt> {
    if let Ok(day_before) = day.yesterday()
        && is_open(day_before, now)
        && let unfinished @ Attempt::Unfinished(..) = find(connection, player, contest, day_before)?
    {
        return Ok(unfinished);
    }
    find(connection, player, contest, day)
}

fn find(connection: &Connection, player: &PlayerId, [game, mode]: [&str; 2], day: Date) -> Result<Attempt> {
    let query = format!("SELECT id FROM attempts LEFT JOIN runs ON id = run AND NOT finished WHERE {OF_THE_GAME}");
    let found =
        connection.query_row(&query, params![player, game, mode, day.to_string()], |row| row.get(0)).optional()?;
    Ok(match found {
        None => Attempt::NotMade,
        Some(None) => Attempt::Made,
        Some(Some(run)) => Attempt::Unfinished(run, day),
    })
}

/// Whether seeing this game would help the player in an attempt that is still to be made.
pub fn would_spoil(connection: &Connection, player: &PlayerId, setup: &Setup) -> Result<bool> {
    let Some(day) = secret_day(setup) else { return Ok(false) };
    if !is_open(day, jiff::Timestamp::now().as_second()) {
        return Ok(false);
    }
    Ok(find(connection, player, [&setup.game, &setup.mode], day)? != Attempt::Made)
}
