//! The public keys that open each account.

use rusqlite::{Connection, params};

use crate::store::{
    error::{Result, StoreError},
    ids::PlayerId,
};

const MOST_KEYS: u32 = 10;

#[derive(Clone, Debug)]
pub struct Key {
    pub fingerprint: String,
    pub added_at: Option<i64>,
}

/// The player's keys, oldest first.
pub fn of(connection: &Connection, player: &PlayerId) -> Result<Vec<Key>> {
    let mut query = connection
        .prepare_cached("SELECT fingerprint, nullif(added_at, 0) FROM keys WHERE player = ? ORDER BY rowid")?;
    let keys = query.query_map([player], |row| Ok(Key { fingerprint: row.get(0)?, added_at: row.get(1)? }))?;
    Ok(keys.collect::<rusqlite::Result<_>>()?)
}

pub fn add(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    if of(connection, player)?.len() >= MOST_KEYS as usize {
        return Err(StoreError::TooManyKeys(MOST_KEYS));
    }
    connection.execute("INSERT OR REPLACE INTO keys VALUES (?, ?, unixepoch())", params![key, player])?;
    Ok(())
}

pub fn remove(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    connection.execute("DELETE FROM keys WHERE player = ? AND fingerprint = ?", params![player, key])?;
    if of(connection, player)?.is_empty() { Err(StoreError::LastKey) } else { Ok(()) }
}
