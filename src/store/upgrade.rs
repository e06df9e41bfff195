//! The long part of a migration, which goes through every run. It is done in batches, so it can be stopped at any
//! moment.

use rusqlite::{Connection, OptionalExtension};

use super::{
    error::{Result, StoreError},
    ids::RunId,
    moves, progress,
    results::{self, CareerStep, RulesHooks},
    runs,
};

/// A batch ends at whichever of these it reaches first.
const RUNS_A_BATCH: usize = 500;
const MOVES_A_BATCH: usize = 500_000;

pub fn is_done(connection: &Connection) -> Result<bool> {
    Ok(!connection.prepare_cached("SELECT 1 FROM backlog")?.exists([])?)
}

/// Upgrades one batch of runs, and returns how many are left.
pub fn do_a_batch(connection: &Connection, hooks: RulesHooks) -> Result<u64> {
    let mut next = connection.prepare("SELECT run FROM backlog ORDER BY run LIMIT ?")?;
    let ids: Vec<RunId> = next.query_map([RUNS_A_BATCH as i64], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    let mut move_count = 0;
    for id in ids {
        move_count += pack(connection, id)?;
        record_progress(connection, id, hooks)?;
        connection.prepare_cached("DELETE FROM backlog WHERE run = ?")?.execute([id])?;
        if move_count >= MOVES_A_BATCH {
            break;
        }
    }
    Ok(connection.query_row("SELECT count(*) FROM backlog", [], |row| row.get::<_, i64>(0))?.unsigned_abs())
}

/// Packs a run's moves if it is finished or they fill a block. Returns the number of its moves.
fn pack(connection: &Connection, id: RunId) -> Result<usize> {
    let mut query = connection.prepare_cached("SELECT length, packed, finished FROM runs WHERE id = ?")?;
    let run: Option<(u32, u32, bool)> = query.query_row([id], |row| row.try_into()).optional()?;
    let Some((length, packed, is_finished)) = run else { return Ok(0) };
    let length = length as usize;
    let packed = packed as usize;
    if length > packed && (is_finished || length - packed >= moves::MOVES_A_BLOCK) {
        moves::pack_rows(connection, id, packed, &[])?;
    }
    Ok(length)
}

fn record_progress(connection: &Connection, id: RunId, hooks: RulesHooks) -> Result<()> {
    let result = match results::find(connection, id) {
        Err(StoreError::Missing(_)) => return Ok(()),
        result => result?,
    };
    let has_a_career = (hooks.has_a_career)(&result.leaderboard.game, &result.leaderboard.mode);
    let step = if has_a_career { career_step(connection, id, hooks)? } else { None };
    progress::record(connection, &result, step.as_ref())
}

/// A run that cannot be played again adds nothing to a career.
fn career_step(connection: &Connection, id: RunId, hooks: RulesHooks) -> Result<Option<CareerStep>> {
    match runs::record(connection, id) {
        Ok(record) => Ok((hooks.finish)(&record, false).and_then(|finish| finish.career)),
        Err(error) if error.is_refusal() => Ok(None),
        Err(error) => Err(error),
    }
}
