//! Games as records: a set-up, and moves that only grow.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{
    error::{Result, StoreError},
    ids::{Lease, PlayerId, RunId},
    moves,
};
use crate::core::{
    Millis, Setup,
    replay::{self, Record},
};

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub id: RunId,
    pub game: String,
    /// A game whose set-up this release cannot read is still listed, and is kept for a release that can.
    pub setup: Result<Setup>,
    pub clock: Millis,
    pub hinted: bool,
    pub saved_at: i64,
}

fn read_setup(text: &str) -> Result<Setup> {
    replay::read_setup(text).map_err(|error| StoreError::Unreadable(format!("its set-up cannot be read: {error}")))
}

pub fn unfinished(connection: &Connection, player: &PlayerId) -> Result<Vec<Unfinished>> {
    let mut query = connection.prepare(
        "SELECT id, game, setup, clock, hinted, saved_ms FROM runs WHERE player = ? AND finished = 0
        ORDER BY saved_ms DESC, id DESC",
    )?;
    let read = |row: &Row| {
        Ok(Unfinished {
            id: row.get("id")?,
            game: row.get("game")?,
            setup: read_setup(row.get_ref("setup")?.as_str()?),
            clock: row.get::<_, i64>("clock")?.unsigned_abs(),
            hinted: row.get("hinted")?,
            saved_at: row.get::<_, i64>("saved_ms")? / 1000,
        })
    };
    Ok(query.query_map([player], read)?.collect::<rusqlite::Result<_>>()?)
}

/// The set-ups of the player's unfinished games and latest results in one mode, newest first.
pub fn recent_setups(connection: &Connection, player: &PlayerId, [game, mode]: [&str; 2]) -> Result<Vec<Setup>> {
    let mut query = connection.prepare(
        "SELECT setup FROM runs WHERE id IN (
            SELECT id FROM runs WHERE player = ?1 AND finished = 0 AND game = ?2
            UNION ALL
            SELECT * FROM (SELECT id FROM results WHERE player = ?1 AND game = ?2 AND mode = ?3 ORDER BY id DESC LIMIT 50)
        ) ORDER BY id DESC",
    )?;
    let texts: Vec<String> =
        query.query_map(params![player, game, mode], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    Ok(texts.iter().flat_map(|text| read_setup(text)).filter(|setup| setup.mode == mode).collect())
}

pub fn record(connection: &Connection, id: RunId) -> Result<Record> {
    let head = connection
        .query_row("SELECT setup, clock, length, has_replay FROM runs WHERE id = ?", [id], |row| row.try_into());
    let (setup, clock, length, has_replay): (String, i64, i64, bool) =
        head.optional()?.ok_or(StoreError::Missing(id))?;
    if !has_replay {
        return Err(StoreError::NoReplay);
    }
    let setup = read_setup(&setup)?;
    let mut moves = moves::read(connection, id)?;
    if (moves.len() as i64) < length {
        return Err(StoreError::Unreadable("some of its moves are lost".into()));
    }
    moves.truncate(length as usize);
    Ok(Record { setup, moves, clock: clock.unsigned_abs() })
}

/// Deletes one of the player's own runs, with its result if it has one.
pub fn delete(connection: &Connection, player: &PlayerId, id: RunId) -> Result<()> {
    connection.execute("DELETE FROM runs WHERE id = ? AND player = ?", params![id, player])?;
    Ok(())
}

pub fn abandon(connection: &Connection, lease: Lease) -> Result<()> {
    connection.execute("DELETE FROM runs WHERE lease = ? AND finished = 0", [lease.0])?;
    Ok(())
}
