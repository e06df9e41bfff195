//! Games as records that grow. A save adds only the new moves, so its cost does not depend on the game's length.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Result, StoreError, results};
use crate::engine::{
    Millis, Move, Outcome, Setup,
    replay::{self, Record},
};

/// What a quota counts, close to what the rows take on disk.
const BYTES_A_MOVE: u64 = 24;
const BYTES_A_RUN: u64 = 600;

/// The part of a run that is not stored yet.
pub struct Save {
    pub player: String,
    pub lease: i64,
    pub setup: Setup,
    pub first_move: usize,
    pub moves: Vec<Move>,
    pub clock: Millis,
    pub hinted: bool,
    pub is_ranked: bool,
    pub outcome: Option<Outcome>,
    pub quota_bytes: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub id: i64,
    pub setup: Setup,
    pub clock: Millis,
    pub saved_at: i64,
}

/// Tells whether the run has ended as a personal best.
pub fn save(connection: &mut Connection, save: &Save) -> Result<bool> {
    let transaction = connection.transaction()?;
    let id = leased_run(&transaction, save)?;
    let (length, now) = ((save.first_move + save.moves.len()) as i64, jiff::Timestamp::now());
    transaction
        .prepare_cached("UPDATE runs SET length = ?, clock = ?, hinted = ?, finished = ?, saved_ms = ? WHERE id = ?")?
        .execute(params![length, save.clock as i64, save.hinted, save.outcome.is_some(), now.as_millisecond(), id])?;
    check_quota(&transaction, save)?;
    add_moves(&transaction, id, save)?;
    let is_best =
        save.outcome.as_ref().map(|outcome| results::add(&transaction, id, save, outcome, now)).transpose()?;
    transaction.commit()?;
    Ok(is_best.unwrap_or(false))
}

fn add_moves(connection: &Connection, id: i64, save: &Save) -> Result<()> {
    let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)")?;
    for (number, Move { at, action }) in (save.first_move as i64..).zip(&save.moves) {
        insert.execute(params![id, number, *at as i64, action.as_str()])?;
    }
    Ok(())
}

fn leased_run(connection: &Connection, save: &Save) -> Result<i64> {
    let found =
        connection.prepare_cached("SELECT id FROM runs WHERE lease = ?")?.query_row([save.lease], |row| row.get(0));
    match found.optional()? {
        Some(id) => Ok(id),
        None if save.first_move > 0 => Err(StoreError::Taken),
        None => {
            let values = params![save.player, save.setup.game, replay::write_setup(&save.setup), save.lease];
            connection.execute("INSERT INTO runs (player, game, setup, lease) VALUES (?, ?, ?, ?)", values)?;
            Ok(connection.last_insert_rowid())
        }
    }
}

fn check_quota(connection: &Connection, save: &Save) -> Result<()> {
    let Some(quota) = save.quota_bytes else { return Ok(()) };
    let mut query = connection.prepare_cached("SELECT sum(length * ? + ?) FROM runs WHERE player = ?")?;
    let used: i64 = query.query_row(params![BYTES_A_MOVE as i64, BYTES_A_RUN as i64, save.player], |row| row.get(0))?;
    if used.unsigned_abs() > quota { Err(StoreError::OverQuota(quota >> 10)) } else { Ok(()) }
}

/// A player's unfinished runs, the latest first. One that this release cannot read is left for one that can.
pub fn unfinished(connection: &Connection, player: &str) -> Result<Vec<Unfinished>> {
    let mut query = connection.prepare_cached(
        "SELECT id, setup, clock, saved_ms / 1000 FROM runs WHERE player = ? AND finished = 0 ORDER BY saved_ms DESC, id DESC",
    )?;
    let rows: Vec<(i64, String, i64, i64)> =
        query.query_map([player], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let read = |(id, setup, clock, saved_at): (i64, String, i64, i64)| {
        Some(Unfinished { id, setup: replay::read_setup(&setup).ok()?, clock: clock.unsigned_abs(), saved_at })
    };
    Ok(rows.into_iter().filter_map(read).collect())
}

/// Takes over an unfinished run, and tells whether it had hints. A copy still playing it goes on in a run of its own.
pub fn resume(connection: &mut Connection, player: &str, id: i64, lease: i64) -> Result<(Record, bool)> {
    let take = "UPDATE runs SET lease = ? WHERE id = ? AND player = ? AND finished = 0 RETURNING hinted";
    let hinted = connection.query_row(take, params![lease, id, player], |row| row.get(0)).optional()?;
    let hinted = hinted.ok_or(StoreError::Missing(id))?;
    Ok((record(connection, id)?, hinted))
}

pub fn record(connection: &Connection, id: i64) -> Result<Record> {
    let head = connection.query_row("SELECT setup, clock, length FROM runs WHERE id = ?", [id], |row| row.try_into());
    let (setup, clock, length): (String, i64, i64) = head.optional()?.ok_or(StoreError::Missing(id))?;
    let read = |row: &rusqlite::Row| {
        Ok(Move { at: row.get::<_, i64>(0)?.unsigned_abs(), action: row.get_ref(1)?.as_str()?.into() })
    };
    let mut query = connection.prepare("SELECT at, action FROM moves WHERE run = ? AND number < ? ORDER BY number")?;
    let moves = query.query_map([id, length], read)?.collect::<rusqlite::Result<_>>()?;
    Ok(Record {
        setup: replay::read_setup(&setup).map_err(StoreError::Unreadable)?,
        moves,
        clock: clock.unsigned_abs(),
    })
}

/// Deletes one of the player's own runs, with its result if it has one.
pub fn delete(connection: &Connection, player: &str, id: i64) -> Result<()> {
    Ok(connection.execute("DELETE FROM runs WHERE id = ? AND player = ?", params![id, player]).map(drop)?)
}

pub fn abandon(connection: &Connection, lease: i64) -> Result<()> {
    Ok(connection.execute("DELETE FROM runs WHERE lease = ? AND finished = 0", [lease]).map(drop)?)
}
