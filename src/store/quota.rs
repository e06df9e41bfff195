//! A player's share of an arcade's store. Once it is full, results still count but their replays are not kept.

use rusqlite::{Connection, params};

use super::{
    error::{Result, StoreError},
    ids::{Player, PlayerId},
};

/// The approximate size of these rows on disk, with their indexes.
const BYTES_A_RUN: i64 = 700;
const BYTES_AN_UNPACKED_MOVE: i64 = 24;
/// Unfinished games may go this far past the share, so that a full share stops nobody from saving.
const RESERVE_BYTES: u64 = 4 << 20;
const MOST_RESULTS_WITHOUT_REPLAYS: u32 = 100_000;
const WARN_FROM_PERCENT: u64 = 80;

/// A warning about a player's share, shown after a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    NearlyFull {
        percent: u64,
        share_kib: u64,
    },
    /// The result is kept without its replay.
    Full {
        share_kib: u64,
    },
}

/// The bytes that count against the share. Results with no replay are left out, so deleting a game always makes room.
pub fn used_bytes(connection: &Connection, player: &PlayerId) -> Result<u64> {
    let mut query = connection.prepare_cached(
        "SELECT (SELECT total(packed_bytes + ?2) FROM runs WHERE player = ?1 AND has_replay)
              + (SELECT total(length - packed) * ?3 FROM runs WHERE player = ?1 AND finished = 0)",
    )?;
    let used: f64 = query.query_row(params![player, BYTES_A_RUN, BYTES_AN_UNPACKED_MOVE], |row| row.get(0))?;
    Ok(used as u64)
}

/// Fails if the share and the reserve for unfinished games are both used up.
pub fn check_room_to_save(connection: &Connection, player: &Player) -> Result<()> {
    match player.quota_bytes {
        Some(share) if used_bytes(connection, &player.id)? > share + RESERVE_BYTES => {
            Err(StoreError::OverQuota(share >> 10))
        }
        _ => Ok(()),
    }
}

/// Fails if the share is full and the player is at the limit on results that have no replay.
pub fn check_room_for_a_result(connection: &Connection, player: &Player) -> Result<()> {
    let Some(share) = player.quota_bytes else { return Ok(()) };
    let mut query =
        connection.prepare_cached("SELECT count(*) FROM runs WHERE player = ? AND finished = 1 AND has_replay = 0")?;
    let count: u32 = query.query_row([&player.id], |row| row.get(0))?;
    if count >= MOST_RESULTS_WITHOUT_REPLAYS && used_bytes(connection, &player.id)? + BYTES_A_RUN as u64 > share {
        return Err(StoreError::TooManyResults(MOST_RESULTS_WITHOUT_REPLAYS));
    }
    Ok(())
}

/// The warning to give, if any. Call it after the new result is stored.
pub fn shortage(connection: &Connection, player: &Player) -> Result<Option<Shortage>> {
    let Some(share) = player.quota_bytes else { return Ok(None) };
    let used = used_bytes(connection, &player.id)?;
    let share_kib = share >> 10;
    if used > share {
        return Ok(Some(Shortage::Full { share_kib }));
    }
    let percent = used * 100 / share.max(1);
    if percent < WARN_FROM_PERCENT {
        return Ok(None);
    }
    Ok(Some(Shortage::NearlyFull { percent, share_kib }))
}
