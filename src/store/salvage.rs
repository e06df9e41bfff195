//! Carries whatever can still be read out of a damaged store. Columns go by position, since a name may be the damage.

use std::collections::BTreeMap;

use rusqlite::{
    Connection, Row, params, params_from_iter,
    types::{Value, ValueRef},
};

use super::{
    error::{Result, StoreError},
    ids::{IS_GUEST, PlayerId, RunId},
    results::{self, Judge},
    runs, schema,
};
use crate::engine::Move;

/// A bad page hides the rows on it. After this many in a row, the rest of the table is taken for lost.
const MOST_LOST_ROWS: i64 = 100_000;

/// Fails only if `new` cannot be written.
pub fn copy(old: &Connection, new: &mut Connection, judge: Judge) -> Result<()> {
    schema::migrate(new)?;
    // This also makes SQLite pass over a table whose definition it cannot read.
    old.pragma_update(None, "writable_schema", true).ok();
    new.pragma_update(None, "foreign_keys", false)?;
    let new = new.transaction()?;
    for table in ["accounts", "runs", "results", "keys", "bans", "attempts", "matches", "places", "adjourned"] {
        copy_table(old, &new, table)?;
    }
    reopen_accounts(old, &new)?;
    // An account that has lost all its keys gets back its first.
    let keyless = format!(
        "SELECT player, player, 0 FROM accounts WHERE NOT {IS_GUEST} AND player NOT IN (SELECT player FROM keys)"
    );
    new.execute(&format!("INSERT OR IGNORE INTO keys {keyless}"), [])?;
    // A result whose run is lost keeps its place, with no replay.
    new.execute(
        "INSERT OR IGNORE INTO runs (id, player, game, setup, lease, finished)
        SELECT id, player, game, '', -id, 1 FROM results WHERE id NOT IN (SELECT id FROM runs)",
        [],
    )?;
    let ids: Vec<RunId> = new.prepare("SELECT id FROM runs")?.query_map([], |row| row.get(0))?.flatten().collect();
    for id in ids {
        copy_moves(old, &new, id)?;
    }
    judge_again(&new, judge)?;
    Ok(new.commit()?)
}

fn copy_table(old: &Connection, new: &Connection, table: &str) -> Result<()> {
    let Ok(mut from) = old.prepare(&format!("SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid")) else {
        return Ok(());
    };
    let columns = new.prepare(&format!("SELECT * FROM {table}"))?.column_count();
    let mut insert =
        new.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; columns].join(", ")))?;
    let (mut next, mut last_read) = (0_i64, 0);
    while next - last_read < MOST_LOST_ROWS {
        let Ok(mut rows) = from.query([next]) else { break };
        loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                Ok(None) => return Ok(()),
                Err(_) => break,
            };
            last_read = row.get(0).unwrap_or(next).clamp(next, i64::MAX / 2);
            next = last_read;
            let inserted = insert.execute(params_from_iter((1..=columns).map(|column| value(row, column))));
            if let Some(error) = inserted.err().map(StoreError::from).filter(|error| !error.is_local()) {
                return Err(error);
            }
        }
        next += 1;
    }
    Ok(())
}

/// An account whose row is lost is still in its two indexes. Its settings are not, and may have asked for privacy.
fn reopen_accounts(old: &Connection, new: &Connection) -> Result<()> {
    let indexed = |column: &str| -> rusqlite::Result<BTreeMap<i64, String>> {
        let mut query = old.prepare(&format!("SELECT rowid, {column} FROM accounts ORDER BY {column}"))?;
        Ok(query.query_map([], |row| row.try_into())?.map_while(std::result::Result::ok).collect())
    };
    let nicknames = indexed("nickname").unwrap_or_default();
    let mut insert = new.prepare("INSERT OR IGNORE INTO accounts VALUES (?, ?, 'watchers = false\n')")?;
    for (row, player) in indexed("player").unwrap_or_default() {
        insert.execute(params![player, nicknames.get(&row)])?;
    }
    Ok(())
}

fn value(row: &Row, column: usize) -> Value {
    match row.get_ref(column) {
        Ok(ValueRef::Text(text)) => Value::Text(String::from_utf8_lossy(text).into()),
        Ok(ValueRef::Integer(number)) => Value::Integer(number),
        _ => Value::Null,
    }
}

/// Moves count up to the first that is lost. An unfinished game goes back to there.
fn copy_moves(old: &Connection, new: &Connection, id: RunId) -> Result<()> {
    let moves = readable_moves(old, id).unwrap_or_default();
    runs::add_moves(new, id, 0, &moves)?;
    let clock = moves.last().map_or(0, |last| last.at as i64);
    let cut = "UPDATE runs SET length = ?1, clock = ?2 WHERE id = ?3 AND length > ?1 AND NOT finished";
    new.prepare_cached(cut)?.execute(params![moves.len() as i64, clock, id])?;
    Ok(())
}

fn readable_moves(old: &Connection, id: RunId) -> rusqlite::Result<Vec<Move>> {
    let mut query = old.prepare_cached(
        "WITH known (run, number, at, action) AS (SELECT * FROM moves)
        SELECT at, action, number FROM known WHERE run = ? ORDER BY number",
    )?;
    let rows = query.query_map([id], |row| Ok((runs::read_move(row)?, row.get::<_, i64>(2)?)))?;
    Ok(rows
        .zip(0..)
        .map_while(|(row, expected)| row.ok().filter(|(_, number)| *number == expected))
        .map(|(made, _)| made)
        .collect())
}

/// A run is a replay, so a result that is lost can be had by playing it again.
fn judge_again(new: &Connection, judge: Judge) -> Result<()> {
    let mut query = new.prepare(
        "SELECT id, player, hinted, saved_ms / 1000 FROM runs WHERE finished AND id NOT IN (SELECT id FROM results)",
    )?;
    let lost: Vec<(RunId, PlayerId, bool, i64)> = query.query_map([], |row| row.try_into())?.flatten().collect();
    for (id, player, hinted, finished_at) in lost {
        let Ok(record) = runs::record(new, id) else { continue };
        if let Some(finish) = judge(&record, hinted) {
            results::add(new, id, &player, &record.setup, record.clock, &finish, finished_at)?;
        }
    }
    Ok(())
}
